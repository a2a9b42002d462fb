from django.db import migrations
from django.db.models import OuterRef, Subquery


def fill(apps, schema_editor):
    """Give each board its puzzle's mode and size."""
    alias = schema_editor.connection.alias
    puzzle = (
        apps.get_model("claveseccreta", "Puzzle").objects.using(alias).filter(pk=OuterRef("puzzle"))
    )
    copies = {name: Subquery(puzzle.values(name)) for name in ("mode", "digits")}
    apps.get_model("claveseccreta", "Board").objects.using(alias).update(**copies)


class Migration(migrations.Migration):
    dependencies = [("claveseccreta", "0003_players")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
