from django.core.management.color import no_style
from django.db import migrations

GAME = "claveseccreta"
KEPT = (
    *("id", "version", "outcome", "created_at", "active_at", "ended_at"),
    *("code", "code_expires_at", "host_visitor", "round", "pulse"),
)


def options_of(row):
    return {"digits": row.digits, "attempts": row.attempts, "mode": row.mode}


def copy_rooms(apps, schema_editor):
    """Each room becomes a classroom with the same id, and each member a pupil with the same id."""
    alias = schema_editor.connection.alias
    Classroom, Pupil = (apps.get_model("classroom", name) for name in ("Classroom", "Pupil"))
    for room in apps.get_model(GAME, "Room").objects.using(alias).iterator():
        classroom = Classroom.objects.using(alias).create(
            **{name: getattr(room, name) for name in KEPT},
            game=GAME,
            choices={GAME: options_of(room)},
            screen="round" if room.round else "lobby",
        )
        Pupil.objects.using(alias).bulk_create(
            Pupil(
                id=m.id,
                room_id=classroom.pk,
                visitor=m.visitor,
                nickname=m.nickname,
                removed=m.removed,
            )
            for m in room.members.all()
        )
        for puzzle in room.puzzles.all():
            copy_round(apps, classroom, puzzle)
    for statement in schema_editor.connection.ops.sequence_reset_sql(no_style(), [Pupil]):
        schema_editor.execute(statement)


def copy_round(apps, classroom, puzzle):
    """A round, with its scores if it is over."""
    boards = list(puzzle.boards.all())
    is_open = puzzle.round == classroom.round and not classroom.outcome
    ends = [board.ended_at for board in boards if board.ended_at]
    round = classroom.rounds.create(
        number=puzzle.round,
        game=GAME,
        options=options_of(puzzle),
        started_at=puzzle.created_at,
        closed_at=None if is_open else max(ends, default=puzzle.created_at),
    )
    for board in [] if is_open else boards:
        won = board.outcome == "won"
        round.scores.create(
            pupil_id=board.member_id,
            points=max(11 - board.used, 4) if won else 0,
            detail={"won": won, "used": board.used},
        )


class Migration(migrations.Migration):
    dependencies = [(GAME, "0004_copy_options_to_boards"), ("classroom", "0001_initial")]
    operations = [migrations.RunPython(copy_rooms)]
