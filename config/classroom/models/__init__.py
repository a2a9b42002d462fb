"""A room as stored: its pupils, its rounds, and a score for each pupil in each round."""

from config.classroom.models.door import MOST_PUPILS, NameTaken
from config.classroom.models.pupils import Pupil
from config.classroom.models.rooms import Classroom, Screen, ending
from config.classroom.models.rounds import Round, Score

__all__ = ["MOST_PUPILS", "Classroom", "NameTaken", "Pupil", "Round", "Score", "Screen", "ending"]
