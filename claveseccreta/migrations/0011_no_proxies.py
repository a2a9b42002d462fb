from django.db import migrations

HEIRS = {"room": "classroom", "member": "pupil"}


def hand_over(apps, schema_editor):
    """Whoever could see or delete rooms and pupils through the proxies still can."""
    alias = schema_editor.connection.alias
    types = apps.get_model("contenttypes", "ContentType").objects.using(alias)
    permissions = apps.get_model("auth", "Permission").objects.using(alias)
    history = apps.get_model("admin", "LogEntry").objects.using(alias)
    for old in types.filter(app_label="claveseccreta", model__in=HEIRS):
        new, _made = types.get_or_create(app_label="classroom", model=HEIRS[old.model])
        for permission in permissions.filter(content_type=old):
            action = permission.codename.partition("_")[0]
            heir, _made = permissions.get_or_create(
                content_type=new,
                codename=f"{action}_{new.model}",
                defaults={"name": f"Can {action} {new.model}"},
            )
            heir.user_set.add(*permission.user_set.all())
            heir.group_set.add(*permission.group_set.all())
        history.filter(content_type=old).update(content_type=new)
        old.delete()


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("claveseccreta", "0010_problems_in_rounds"),
    ]
    operations = [
        migrations.DeleteModel("Member"),
        migrations.DeleteModel("Room"),
        migrations.RunPython(hand_over, migrations.RunPython.noop),
    ]
