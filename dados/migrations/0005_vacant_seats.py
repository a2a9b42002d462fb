from django.db import migrations
from django.db.models import F


def fill(apps, schema_editor):
    """The creator of a shared game held the seats that nobody had taken."""
    alias = schema_editor.connection.alias
    players = (
        apps.get_model("dados", "Player").objects.using(alias).filter(table__code__isnull=False)
    )
    players.filter(seat__gt=1, visitor=F("table__creator_visitor")).update(is_vacant=True)
    apps.get_model("dados", "Table").objects.using(alias).update(moved_at=F("active_at"))


class Migration(migrations.Migration):
    dependencies = [("dados", "0004_players")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
