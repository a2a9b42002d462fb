from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("dados", "0013_fill_typists")]
    operations = [migrations.RemoveField("player", "first_visitor")]
