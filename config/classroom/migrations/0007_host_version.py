from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("classroom", "0006_split_names")]

    operations = [migrations.RenameField("classroom", "pulse", "host_version")]
