"""A game of a round belongs to an entry, which says whose it is."""

from itertools import groupby

from django.db import migrations

from config.classroom.migrations._entries import Entries


def fill(apps, schema_editor):
    entries = Entries(apps, schema_editor)
    rounds = {(one.room_id, one.number): one for one in entries.rows("classroom.Round")}
    for board in entries.rows("claveseccreta.Board").exclude(member=None).select_related("puzzle"):
        board.entry = entries.of(
            rounds[board.puzzle.room_id, board.puzzle.round],
            board.member_id,
            board.visitor,
            f"/clave-secreta/{board.pk}/",
            note=f"{board.used}/{board.puzzle.attempts}",
            has_begun=board.used > 0,
            is_over=bool(board.outcome),
        )
        board.save(update_fields=["entry"])
    # One guess is not a skill. Its review keeps its grades.
    single = entries.rows("classroom.Entry").filter(round__game="claveseccreta", detail__used=1)
    single.exclude(reasoning__isnull=True).update(reasoning={})

    attempts = (
        entries.rows("claveseccreta.RiddleAttempt")
        .exclude(pupil=None)
        .select_related("problem__round")
    )
    ordered = attempts.order_by("problem__round", "pupil", "problem__number")
    for _, some in groupby(ordered, lambda one: (one.problem.round_id, one.pupil_id)):
        own = list(some)
        in_hand = next((one for one in own if not one.outcome), own[-1])
        entry = entries.of(
            in_hand.problem.round,
            in_hand.pupil_id,
            in_hand.visitor,
            f"/clave-secreta/acertijo/{in_hand.pk}/",
            note=f"{in_hand.problem.number - 1}/{len(own)}",
            has_begun=any(one.progress or one.outcome == "resigned" for one in own),
            is_over=bool(in_hand.outcome),
        )
        attempts.filter(pk__in=[one.pk for one in own]).update(entry=entry)


class Migration(migrations.Migration):
    dependencies = [("claveseccreta", "0013_entries")]

    operations = [migrations.RunPython(fill)]
