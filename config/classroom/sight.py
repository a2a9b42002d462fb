"""Deprecated: what a viewer sees of a room is in `projector` and `lobby`."""

from config.classroom.screens.lobby import LobbyPresenter
from config.classroom.screens.projector import ProjectorPresenter, Step
from config.classroom.screens.projector import Tag as Seat

__all__ = ["LobbyPresenter", "ProjectorPresenter", "Seat", "Step"]
