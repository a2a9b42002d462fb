from django.db import migrations
from django.db.models import F


def fill(apps, schema_editor):
    """A game's last activity is the best that is known of its last move."""
    alias = schema_editor.connection.alias
    apps.get_model("tresenraya", "Match").objects.using(alias).update(moved_at=F("active_at"))


class Migration(migrations.Migration):
    dependencies = [("tresenraya", "0003_players")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
