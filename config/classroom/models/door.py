"""Deprecated: a room has a `register` and a `seating`."""

from config.classroom.models.register import MOST_PUPILS
from config.classroom.models.rooms import Classroom as Door
from config.classroom.models.seating import NameTaken

__all__ = ["MOST_PUPILS", "Door", "NameTaken"]
