from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("claveseccreta", "0014_fill_entries"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="board",
            name="member",
        ),
        migrations.RemoveField(
            model_name="riddleattempt",
            name="pupil",
        ),
    ]
