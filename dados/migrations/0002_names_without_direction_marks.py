import re

from django.db import migrations

MARKS = "[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]"


def strip_marks(apps, schema_editor):
    """They turned round the text after a name. Names never differed by them alone."""
    alias = schema_editor.connection.alias
    for row in apps.get_model("dados", "Player").objects.using(alias).filter(name__regex=MARKS):
        row.name = re.sub(MARKS, "", row.name)
        row.save()


class Migration(migrations.Migration):
    dependencies = [("dados", "0001_initial")]
    operations = [migrations.RunPython(strip_marks, migrations.RunPython.noop)]
