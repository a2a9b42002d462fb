import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0, verbose_name="versión")),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("won", "ganada"),
                            ("lost", "perdida"),
                            ("draw", "empate"),
                            ("resigned", "rendición"),
                            ("abandoned", "abandonada"),
                            ("finished", "terminada"),
                        ],
                        max_length=9,
                        verbose_name="resultado",
                    ),
                ),
                (
                    "created_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="creación"
                    ),
                ),
                (
                    "active_at",
                    models.DateTimeField(
                        db_index=True,
                        default=django.utils.timezone.now,
                        verbose_name="última actividad",
                    ),
                ),
                ("ended_at", models.DateTimeField(blank=True, null=True, verbose_name="fin")),
                ("series", models.UUIDField(default=uuid.uuid4, verbose_name="serie")),
                ("number", models.PositiveIntegerField(default=1, verbose_name="número")),
                ("is_followed", models.BooleanField(default=False, verbose_name="tiene siguiente")),
                (
                    "code",
                    models.CharField(
                        blank=True, max_length=6, null=True, unique=True, verbose_name="código"
                    ),
                ),
                (
                    "code_expires_at",
                    models.DateTimeField(null=True, verbose_name="caducidad del código"),
                ),
                ("size", models.PositiveSmallIntegerField(verbose_name="tamaño")),
                ("line", models.PositiveSmallIntegerField(verbose_name="en raya")),
                (
                    "opponent",
                    models.CharField(
                        choices=[
                            ("local", "Dos en esta pantalla"),
                            ("online", "Alguien en otro dispositivo"),
                            ("easy", "Máquina fácil"),
                            ("medium", "Máquina media"),
                            ("perfect", "Máquina perfecta"),
                        ],
                        max_length=7,
                        verbose_name="rival",
                    ),
                ),
                (
                    "side",
                    models.CharField(
                        choices=[("X", "X"), ("O", "O")],
                        max_length=1,
                        verbose_name="ficha de quien invita",
                    ),
                ),
                ("x_visitor", models.UUIDField(db_index=True, null=True)),
                ("o_visitor", models.UUIDField(db_index=True, null=True)),
                (
                    "winner",
                    models.CharField(
                        blank=True,
                        choices=[("X", "X"), ("O", "O")],
                        max_length=1,
                        verbose_name="gana",
                    ),
                ),
                (
                    "undo_asked_by",
                    models.CharField(
                        blank=True,
                        choices=[("X", "X"), ("O", "O")],
                        max_length=1,
                        verbose_name="pide deshacer",
                    ),
                ),
                (
                    "previous",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="tresenraya.match",
                        verbose_name="anterior",
                    ),
                ),
            ],
            options={
                "verbose_name": "partida",
                "verbose_name_plural": "partidas",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(verbose_name="número")),
                ("cell", models.PositiveSmallIntegerField(verbose_name="casilla")),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="tresenraya.match",
                        verbose_name="partida",
                    ),
                ),
            ],
            options={
                "verbose_name": "jugada",
                "verbose_name_plural": "jugadas",
                "ordering": ["number"],
            },
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("ended_at", None), ("outcome", "")),
                    models.Q(
                        models.Q(("outcome", ""), _negated=True),
                        models.Q(("ended_at", None), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="tresenraya_match_ends_with_an_outcome",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                fields=("series", "number"), name="tresenraya_match_place_in_series"
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(("line__range", (3, models.F("size"))), ("size__in", (3, 4, 5))),
                name="tresenraya_line_fits_the_board",
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(
                fields=("match", "number"), name="tresenraya_one_move_a_turn"
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(
                fields=("match", "cell"), name="tresenraya_one_mark_a_cell"
            ),
        ),
    ]
