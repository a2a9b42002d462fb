from django.db import migrations, models


def links(room, member):
    """Point puzzles and boards at these models."""
    to_room = models.ForeignKey(
        to=room, related_name="puzzles", verbose_name="sala", null=True, on_delete=models.CASCADE
    )
    to_member = models.ForeignKey(
        to=member,
        related_name="boards",
        verbose_name="jugador",
        null=True,
        on_delete=models.CASCADE,
    )
    return [
        migrations.AlterField("puzzle", "room", to_room),
        migrations.AlterField("board", "member", to_member),
    ]


def proxy(name, base, singular, plural):
    options = {"proxy": True, "verbose_name": singular, "verbose_name_plural": plural}
    return migrations.CreateModel(name, fields=[], options=options, bases=(base,))


class Migration(migrations.Migration):
    dependencies = [("claveseccreta", "0005_copy_rooms")]
    operations = [
        *links("classroom.classroom", "classroom.pupil"),
        migrations.DeleteModel("Member"),
        migrations.DeleteModel("Room"),
        proxy("Room", "classroom.classroom", "sala", "salas"),
        proxy("Member", "classroom.pupil", "jugador", "jugadores"),
        migrations.SeparateDatabaseAndState(
            state_operations=links("claveseccreta.room", "claveseccreta.member")
        ),
    ]
