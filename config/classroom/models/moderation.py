"""Deprecated: a room has a `register` and a `seating`."""

from config.classroom.models.rooms import Classroom as Moderated

__all__ = ["Moderated"]
