"""A team's work says nothing of any one of its members."""

from django.db.models import Exists, OuterRef, Q

from config.classroom.models import Entry
from config.problems.models import Purpose

_HAS_PARTNERS = Exists(Entry.objects.filter(lead=OuterRef("entry")))
# Whether an attempt was a team's. In a round for points, only its entry knows.
IS_TEAMS = Q(purpose=Purpose.TEAM) | Q(_HAS_PARTNERS, purpose=Purpose.RACE)
