import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Table",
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
                ("creator_visitor", models.UUIDField(db_index=True)),
                (
                    "previous",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="dados.table",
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
            name="Roll",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(verbose_name="número")),
                ("face", models.PositiveSmallIntegerField(verbose_name="cara")),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rolls",
                        to="dados.table",
                        verbose_name="partida",
                    ),
                ),
            ],
            options={
                "verbose_name": "tirada",
                "verbose_name_plural": "tiradas",
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField(verbose_name="sitio")),
                ("name", models.CharField(max_length=24, verbose_name="nombre")),
                ("visitor", models.UUIDField(db_index=True)),
                (
                    "seated_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="llegada"),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to="dados.table",
                        verbose_name="partida",
                    ),
                ),
            ],
            options={
                "verbose_name": "jugador",
                "verbose_name_plural": "jugadores",
                "db_table": "players",
                "ordering": ["seat"],
            },
        ),
        migrations.CreateModel(
            name="Bet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(verbose_name="número")),
                ("order", models.PositiveSmallIntegerField(verbose_name="orden")),
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        to="dados.player",
                        verbose_name="jugador",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="bets",
                        to="dados.table",
                        verbose_name="partida",
                    ),
                ),
            ],
            options={
                "verbose_name": "apuesta",
                "verbose_name_plural": "apuestas",
                "db_table": "bets",
                "ordering": ["order"],
            },
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("ended_at", None), ("outcome", "")),
                    models.Q(
                        models.Q(("outcome", ""), _negated=True),
                        models.Q(("ended_at", None), _negated=True),
                    ),
                    _connector="OR",
                ),
                name="dados_table_ends_with_an_outcome",
            ),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.UniqueConstraint(
                fields=("series", "number"), name="dados_table_place_in_series"
            ),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.UniqueConstraint(
                condition=models.Q(("outcome", "")),
                fields=("creator_visitor",),
                name="dados_one_open_game_a_creator",
            ),
        ),
        migrations.AddConstraint(
            model_name="roll",
            constraint=models.UniqueConstraint(
                fields=("table", "number"), name="dados_rolls_are_in_order"
            ),
        ),
        migrations.AddConstraint(
            model_name="roll",
            constraint=models.CheckConstraint(
                condition=models.Q(("face__range", (1, 6))), name="dados_roll_is_a_face"
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.UniqueConstraint(
                fields=("table", "seat"), name="dados_one_player_a_seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat__in", (1, 2, 3))), name="dados_three_seats"
            ),
        ),
        migrations.AddConstraint(
            model_name="bet",
            constraint=models.UniqueConstraint(
                fields=("table", "order"), name="dados_bets_are_in_order"
            ),
        ),
        migrations.AddConstraint(
            model_name="bet",
            constraint=models.CheckConstraint(
                condition=models.Q(("number__range", (1, 6))), name="dados_bet_is_a_face"
            ),
        ),
    ]
