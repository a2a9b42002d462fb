from django.db import migrations
from django.db.models import OuterRef, Subquery


def number_bets(apps, schema_editor):
    """A stored match holds the bets of its latest round alone."""
    bets = apps.get_model("dados", "Bet").objects.using(schema_editor.connection.alias)
    tables = apps.get_model("dados", "Table").objects.filter(pk=OuterRef("table"))
    bets.filter(table__round__gt=1).update(round=Subquery(tables.values("round")))


class Migration(migrations.Migration):
    dependencies = [("dados", "0008_bets_of_every_round")]

    operations = [migrations.RunPython(number_bets)]
