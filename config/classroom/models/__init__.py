"""A room as stored: its register, its rounds, and a score for each pupil who played one."""

from config.classroom.models.pupils import Pupil, SeatRequest
from config.classroom.models.register import MOST_PUPILS
from config.classroom.models.rooms import Classroom, Screen, ending
from config.classroom.models.rounds import Round, Score
from config.classroom.models.seating import NameTaken

__all__ = [
    "MOST_PUPILS",
    "Classroom",
    "NameTaken",
    "Pupil",
    "Round",
    "Score",
    "Screen",
    "SeatRequest",
    "ending",
]
