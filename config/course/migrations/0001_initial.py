import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classroom", "0010_drop_scores"),
    ]

    operations = [
        migrations.CreateModel(
            name="Bookmark",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=100)),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("waiting", "entrada"),
                            ("running", "en marcha"),
                            ("stopped", "parada"),
                        ],
                        default="waiting",
                        max_length=7,
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(default=1)),
                ("slide", models.PositiveSmallIntegerField(default=0)),
                ("repeats", models.PositiveIntegerField(default=0)),
                ("after_round", models.PositiveIntegerField(default=0)),
                ("discussed", models.JSONField(default=list)),
                (
                    "lesson",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="bookmarks",
                        to="classroom.lesson",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
    ]
