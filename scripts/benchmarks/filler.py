"""Stores many played games at once. It runs in `manage.py shell`, on a benchmark's database."""

from collections.abc import Callable
from datetime import timedelta
from uuid import UUID, uuid4

from django.db import transaction
from django.utils import timezone

from claveseccreta.models import Board, Guess, Puzzle
from config.classroom.models import Classroom, Entry, Lesson, Presence, Pupil, Round
from dados.models import Bet, Player, Roll, Table
from tresenraya.models import Match, Move

BATCH = 1000


def fill(games: int, player: UUID | None = None) -> None:
    """Add that many month-old games, a third of each kind, of one player or each of its own."""
    for done in range(0, games // 3, BATCH):
        with transaction.atomic():
            add_of_each(range(min(BATCH, games // 3 - done)), lambda: player or uuid4())


def add_of_each(batch: range, someone: Callable[[], UUID]) -> None:
    """Add finished games of each kind, with all their parts."""
    then = timezone.now() - timedelta(days=30)
    won = {"outcome": "won", "ended_at": then, "active_at": then}

    local = {"size": 3, "line": 3, "opponent": "local", "side": "X", "winner": "X"}
    matches = Match.objects.bulk_create(
        Match(x_visitor=(visitor := someone()), o_visitor=visitor, **local, **won) for _ in batch
    )
    Move.objects.bulk_create(Move(match=m, number=n + 1, cell=n) for m in matches for n in range(7))

    puzzles = Puzzle.objects.bulk_create(
        Puzzle(secret="10345", digits=5, attempts=6, mode="colors") for _ in batch
    )
    boards = Board.objects.bulk_create(
        Board(puzzle=p, visitor=someone(), used=3, **won) for p in puzzles
    )
    rows = list(enumerate(("12357", "16389", "10345"), 1))
    Guess.objects.bulk_create(Guess(board=b, number=n, digits=d) for b in boards for n, d in rows)

    tables = Table.objects.bulk_create(Table(creator_visitor=someone(), **won) for _ in batch)
    players = Player.objects.bulk_create(
        Player(table=t, seat=s, name=f"J{s}", visitor=t.creator_visitor)
        for t in tables
        for s in (1, 2, 3)
    )
    Bet.objects.bulk_create(
        Bet(table=p.table, player=p, number=p.seat, order=p.seat) for p in players
    )
    Roll.objects.bulk_create(Roll(table=t, number=1, face=2) for t in tables)


def fill_term(room_id: str, size: int, count: int) -> int:
    """Give a room that many pupils and graded rounds, three to a lesson. Gives one pupil's id."""
    now, game = timezone.now(), "claveseccreta"
    pupils = Pupil.objects.bulk_create(
        Pupil(room_id=room_id, nickname=f"Peque {number}") for number in range(size)
    )
    result = {
        "points": 8,
        "detail": {"won": True, "used": 3},
        "reasoning": {"skill": 80, "luck": 50, "slips": []},
    }
    Lesson.objects.filter(room=room_id).delete()
    for first in range(1, count + 1, 3):
        then = now - timedelta(days=(count - first) // 3)
        lesson = Lesson.objects.create(room_id=room_id, began_at=then, ended_at=then)
        came = Presence.objects.bulk_create(Presence(lesson=lesson, pupil=one) for one in pupils)
        shared = {"room_id": room_id, "lesson": lesson, "started_at": then, "closed_at": then}
        rounds = Round.objects.bulk_create(
            Round(number=number, game=game, **shared)
            for number in range(first, min(first + 3, count + 1))
        )
        Entry.objects.bulk_create(
            Entry(round=r, presence=p, **result) for r in rounds for p in came
        )
    Classroom.objects.filter(pk=room_id).update(round=count, game=game, lesson=lesson, code=None)
    return pupils[0].pk
