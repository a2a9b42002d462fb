import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0010_drop_scores"),
        ("dados", "0019_drop_pupils"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="entry",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="classroom.entry",
                verbose_name="participación",
            ),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.UniqueConstraint(
                condition=models.Q(("entry__isnull", False)),
                fields=("entry",),
                name="dados_one_table_an_entry",
            ),
        ),
        migrations.CreateModel(
            name="Heat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("pair", models.JSONField(verbose_name="caras")),
                ("throws", models.JSONField(default=list, verbose_name="tiradas")),
                ("field", models.JSONField(default=list, verbose_name="colocaciones")),
                (
                    "round",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="classroom.round",
                        verbose_name="ronda",
                    ),
                ),
            ],
            options={
                "verbose_name": "carrera de una sala",
                "verbose_name_plural": "carreras de las salas",
            },
        ),
    ]
