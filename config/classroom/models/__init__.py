"""A room as stored: its register, its lessons and who came, its rounds and each pupil's entry."""

from config.classroom.models.activities import (
    MOST_POINTS,
    Activity,
    Detail,
    Onward,
    Reasoning,
    Result,
    SlipWords,
)
from config.classroom.models.corrections import Correction
from config.classroom.models.entries import Entry, moving
from config.classroom.models.hosts import Cohost
from config.classroom.models.lessons import Lesson, Presence
from config.classroom.models.pupils import Pupil, SeatRequest
from config.classroom.models.roll_call import MOST_PUPILS
from config.classroom.models.rooms import Classroom
from config.classroom.models.rounds import Round
from config.classroom.models.screens import Screen

__all__ = [
    "MOST_POINTS",
    "MOST_PUPILS",
    "Activity",
    "Classroom",
    "Cohost",
    "Correction",
    "Detail",
    "Entry",
    "Lesson",
    "Onward",
    "Presence",
    "Pupil",
    "Reasoning",
    "Result",
    "Round",
    "Screen",
    "SeatRequest",
    "SlipWords",
    "moving",
]
