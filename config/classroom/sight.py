"""Deprecated: what a viewer sees of a room is in `projector` and `lobby`."""

from config.classroom.screens.lobby import LobbySight
from config.classroom.screens.projector import ProjectorSight, Step
from config.classroom.screens.projector import Tag as Seat

__all__ = ["LobbySight", "ProjectorSight", "Seat", "Step"]
