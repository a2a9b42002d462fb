from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0004_drop_seat_signs")]
    operations = [
        migrations.RenameField("pupil", "name", "given"),
        migrations.AlterField(
            "pupil", "given", models.CharField(blank=True, max_length=80, verbose_name="nombre")
        ),
        migrations.AddField(
            "pupil", "family", models.CharField(blank=True, max_length=80, verbose_name="apellidos")
        ),
        migrations.AddField(
            "pupil",
            "position",
            models.PositiveIntegerField(null=True, verbose_name="número de lista"),
        ),
        migrations.RenameField("pupil", "first_visitor", "typist_visitor"),
    ]
