from datetime import timedelta

from django.db import migrations
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import get_random_string

CODE_LIFETIME = timedelta(hours=3)


def has_acted(detail):
    """Whether a stored score is of a pupil who was there. The idle got one too."""
    signs = ("used", "prediction", "rolled")
    if any(sign in detail for sign in signs):
        return any(map(detail.get, signs))
    return detail.get("result") != "absent"


def fill(apps, schema_editor):
    """Everyone is present at their room's latest lesson, so one under way goes on."""
    rooms = apps.get_model("classroom", "Classroom").objects.using(schema_editor.connection.alias)
    for room in rooms.iterator():
        day = timezone.localdate((room.code_expires_at or room.created_at) - CODE_LIFETIME)
        room.pupils.update(present_on=day, seen_round=0)
        room.pupils.filter(first_visitor=None).update(first_visitor=F("visitor"))
        room.pupils.filter(is_away=True).update(missed_round=room.round)
        for pupil in room.pupils.exclude(claimant_visitor=None):
            mark = get_random_string(3, "CDFHJKMNPRTWXY3479")
            room.requests.get_or_create(
                visitor=pupil.claimant_visitor, defaults={"pupil": pupil, "mark": mark}
            )
        for round in room.rounds.all():
            scores = round.scores.order_by("pupil").values_list("pupil", "detail")
            round.present = [pupil for pupil, detail in scores if has_acted(detail)]
            round.save(update_fields=["present"])


class Migration(migrations.Migration):
    dependencies = [("classroom", "0002_register")]
    operations = [migrations.RunPython(fill)]
