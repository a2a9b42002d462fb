from itertools import takewhile

from django.db import migrations


def split(name, nickname):
    """A list's nickname is the given names, then perhaps initials, so it tells how many they are."""
    words = name.split(" ")
    pairs = zip(words, nickname.split(" "), strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    # A surname of one letter has no stop after it, and the last word is always a surname.
    is_initial = shared > 1 and len(words[shared - 1]) == 1
    count = max(min(shared - is_initial, len(words) - 1), 1)
    return " ".join(words[:count]), " ".join(words[count:])


def typist_of(pupil, room):
    """Who typed a nickname, where the stored row tells."""
    if pupil.was_renamed or (pupil.given and not pupil.typist_visitor):
        return room.host_visitor
    lead = pupil.plays_with
    if not pupil.typist_visitor and lead and lead.present_on == pupil.present_on:
        return lead.visitor
    return pupil.typist_visitor


def fill(apps, schema_editor):
    """Split each whole name, and number each list in the order in which it was pasted."""
    rooms = apps.get_model("classroom", "Classroom").objects.using(schema_editor.connection.alias)
    for room in rooms.iterator():
        pupils = list(room.pupils.select_related("plays_with").order_by("pk"))
        for pupil in pupils:
            pupil.typist_visitor = typist_of(pupil, room)
        for position, pupil in enumerate((pupil for pupil in pupils if pupil.given), 1):
            pupil.given, pupil.family = split(pupil.given, pupil.own_nickname or pupil.nickname)
            pupil.position = position
        room.pupils.bulk_update(pupils, ["given", "family", "position", "typist_visitor"])


class Migration(migrations.Migration):
    dependencies = [("classroom", "0005_parts_of_names")]
    operations = [migrations.RunPython(fill)]
