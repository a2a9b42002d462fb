from django.db import migrations
from django.db.models import F, OuterRef


def fill(apps, schema_editor):
    """Each trial goes to the device that holds its pupil's seat."""
    alias = schema_editor.connection.alias
    pupils = apps.get_model("classroom", "Pupil").objects.filter(pk=OuterRef("pupil"))
    apps.get_model("dados", "Trial").objects.using(alias).update(visitor=pupils.values("visitor"))
    shown = apps.get_model("dados", "Experiment").objects.using(alias).filter(is_revealed=True)
    shown.update(revealed_counts=F("counts"))


class Migration(migrations.Migration):
    dependencies = [("dados", "0010_trials_stay_with_their_device")]
    operations = [migrations.RunPython(fill)]
