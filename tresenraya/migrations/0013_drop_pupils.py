from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("tresenraya", "0012_fill_entries"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="pairing",
            name="o_pupil",
        ),
        migrations.RemoveField(
            model_name="pairing",
            name="x_pupil",
        ),
        migrations.RemoveField(
            model_name="tresattempt",
            name="pupil",
        ),
    ]
