from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("classroom", "0003_fill_the_register")]
    operations = [
        migrations.RemoveField("pupil", name)
        for name in ("claimant_visitor", "denied_visitor", "is_away")
    ]
