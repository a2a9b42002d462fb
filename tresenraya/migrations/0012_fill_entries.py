"""A game of a round belongs to an entry, which says whose it is."""

from itertools import groupby

from django.db import migrations

from config.classroom.migrations._entries import Entries


def fill(apps, schema_editor):
    entries = Entries(apps, schema_editor)
    for pairing in (
        entries.rows("tresenraya.Pairing").select_related("match", "round").order_by("pk")
    ):
        match, moves = pairing.match, pairing.match.moves.count()
        for turn, side in enumerate("xo"):
            if pupil_id := getattr(pairing, f"{side}_pupil_id"):
                entry = entries.of(
                    pairing.round,
                    pupil_id,
                    getattr(match, f"{side}_visitor"),
                    f"/tres-en-raya/{match.pk}/",
                    note=side.upper(),
                    has_begun=moves > turn,
                    is_over=bool(match.outcome),
                )
                setattr(pairing, f"{side}_entry", entry)
        pairing.save()

    attempts = (
        entries.rows("tresenraya.TresAttempt").exclude(pupil=None).select_related("problem__round")
    )
    ordered = attempts.order_by("problem__round", "pupil", "problem__number")
    for _, some in groupby(ordered, lambda one: (one.problem.round_id, one.pupil_id)):
        own = list(some)
        in_hand = next((one for one in own if not one.outcome), own[-1])
        entry = entries.of(
            in_hand.problem.round,
            in_hand.pupil_id,
            in_hand.visitor,
            f"/tres-en-raya/problema/{in_hand.pk}/",
            note=f"{in_hand.problem.number - 1}/{len(own)}",
            has_begun=any(one.progress or one.outcome == "resigned" for one in own),
            is_over=bool(in_hand.outcome),
        )
        attempts.filter(pk__in=[one.pk for one in own]).update(entry=entry)


class Migration(migrations.Migration):
    dependencies = [("tresenraya", "0011_entries")]

    operations = [migrations.RunPython(fill)]
