import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("visitor", models.UUIDField(db_index=True)),
                ("nickname", models.CharField(max_length=24, verbose_name="apodo")),
                ("removed", models.BooleanField(default=False, verbose_name="fuera de la sala")),
            ],
            options={
                "verbose_name": "jugador",
                "verbose_name_plural": "jugadores",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Puzzle",
            fields=[
                ("digits", models.PositiveSmallIntegerField(verbose_name="cifras")),
                ("attempts", models.PositiveSmallIntegerField(verbose_name="intentos")),
                (
                    "mode",
                    models.CharField(
                        choices=[("colors", "Colores"), ("counts", "Picas y fijas")],
                        max_length=6,
                        verbose_name="modo",
                    ),
                ),
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("secret", models.CharField(max_length=10, verbose_name="clave")),
                (
                    "created_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="creación"
                    ),
                ),
                ("day", models.DateField(null=True, unique=True, verbose_name="día")),
                ("round", models.PositiveIntegerField(null=True, verbose_name="ronda")),
            ],
            options={
                "verbose_name": "clave",
                "verbose_name_plural": "claves",
            },
        ),
        migrations.CreateModel(
            name="Board",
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
                ("visitor", models.UUIDField(db_index=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("solo", "Partida libre"),
                            ("daily", "Clave del día"),
                            ("challenge", "Reto"),
                            ("room", "Sala"),
                        ],
                        default="solo",
                        max_length=9,
                        verbose_name="tipo",
                    ),
                ),
                (
                    "used",
                    models.PositiveSmallIntegerField(default=0, verbose_name="intentos usados"),
                ),
                ("hinted", models.BooleanField(default=False, verbose_name="con pista")),
                ("hint", models.CharField(blank=True, max_length=10, verbose_name="pista")),
                (
                    "previous",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="claveseccreta.board",
                        verbose_name="anterior",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="boards",
                        to="claveseccreta.member",
                        verbose_name="jugador",
                    ),
                ),
                (
                    "puzzle",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="boards",
                        to="claveseccreta.puzzle",
                        verbose_name="clave",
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
            name="Room",
            fields=[
                ("digits", models.PositiveSmallIntegerField(verbose_name="cifras")),
                ("attempts", models.PositiveSmallIntegerField(verbose_name="intentos")),
                (
                    "mode",
                    models.CharField(
                        choices=[("colors", "Colores"), ("counts", "Picas y fijas")],
                        max_length=6,
                        verbose_name="modo",
                    ),
                ),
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
                ("host_visitor", models.UUIDField(db_index=True)),
                ("round", models.PositiveIntegerField(default=0, verbose_name="ronda")),
                ("pulse", models.PositiveIntegerField(default=0, verbose_name="actividad")),
            ],
            options={
                "verbose_name": "sala",
                "verbose_name_plural": "salas",
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("ended_at", None), ("outcome", "")),
                            models.Q(
                                models.Q(("outcome", ""), _negated=True),
                                models.Q(("ended_at", None), _negated=True),
                            ),
                            _connector="OR",
                        ),
                        name="claveseccreta_room_ends_with_an_outcome",
                    )
                ],
            },
        ),
        migrations.AddField(
            model_name="puzzle",
            name="room",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="puzzles",
                to="claveseccreta.room",
                verbose_name="sala",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="room",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="members",
                to="claveseccreta.room",
                verbose_name="sala",
            ),
        ),
        migrations.CreateModel(
            name="Guess",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(verbose_name="número")),
                ("digits", models.CharField(max_length=10, verbose_name="cifras")),
                (
                    "board",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="guesses",
                        to="claveseccreta.board",
                        verbose_name="partida",
                    ),
                ),
            ],
            options={
                "verbose_name": "intento",
                "verbose_name_plural": "intentos",
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("board", "number"), name="claveseccreta_one_guess_a_row"
                    )
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="board",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("ended_at", None), ("outcome", "")),
                    models.Q(
                        models.Q(("outcome", ""), _negated=True),
                        models.Q(("ended_at", None), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="claveseccreta_board_ends_with_an_outcome",
            ),
        ),
        migrations.AddConstraint(
            model_name="board",
            constraint=models.UniqueConstraint(
                fields=("series", "number"), name="claveseccreta_board_place_in_series"
            ),
        ),
        migrations.AddConstraint(
            model_name="board",
            constraint=models.UniqueConstraint(
                fields=("puzzle", "visitor"), name="claveseccreta_one_board_each"
            ),
        ),
        migrations.AddConstraint(
            model_name="puzzle",
            constraint=models.UniqueConstraint(
                fields=("room", "round"), name="claveseccreta_one_key_a_round"
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(
                fields=("room", "visitor"), name="claveseccreta_joins_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(
                condition=models.Q(("removed", False)),
                fields=("room", "nickname"),
                name="claveseccreta_nicknames_differ",
            ),
        ),
    ]
