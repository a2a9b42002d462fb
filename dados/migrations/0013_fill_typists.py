from django.db import migrations
from django.db.models import F, OuterRef, Subquery
from django.db.models.functions import Coalesce


def fill(apps, schema_editor):
    """A table's creator typed its names, and whoever sat under one first may have corrected it.

    No row says whether they did, so the name is taken for that player's, whom it names. Once
    someone else plays under it, it is the creator's: erasing a former player must not rename them.
    """
    alias = schema_editor.connection.alias
    players = apps.get_model("dados", "Player").objects.using(alias)
    tables = apps.get_model("dados", "Table").objects.using(alias)
    players.exclude(freed_visitor=None).update(freed_seated_at=F("seated_at"))

    # A creator who gave up the first seat is no longer the table's `creator_visitor`.
    first_seat = players.filter(table=OuterRef("table"), seat=1)
    creator = Coalesce(
        Subquery(first_seat.values("first_visitor")),
        Subquery(tables.filter(pk=OuterRef("table")).values("creator_visitor")),
    )
    named = players.exclude(name__regex=r"^Anónimo [0-9]+$")
    named.filter(is_vacant=True).update(
        typist_visitor=Coalesce("first_visitor", "freed_visitor", creator)
    )
    taken = named.filter(is_vacant=False)
    taken.update(typist_visitor=F("visitor"))
    taken.exclude(first_visitor=None).exclude(first_visitor=F("visitor")).update(
        typist_visitor=creator
    )


class Migration(migrations.Migration):
    dependencies = [("dados", "0012_typists")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
