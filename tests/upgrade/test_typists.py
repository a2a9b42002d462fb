"""Format 3 did not store who typed a name of Dados."""

import pytest

STORE_AND_UPGRADE = """
from uuid import UUID
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

creator, guest, former, heir = (UUID(int=number) for number in range(1, 5))
seats = [
    {"visitor": creator},
    {"visitor": guest},
    {"visitor": creator, "is_vacant": True},
    {"visitor": guest, "is_vacant": True, "first_visitor": former},
    {"visitor": heir, "first_visitor": former},
    {"visitor": guest, "name": "Anónimo 6"},
]
old = MigrationExecutor(connection).migrate([("dados", "0011_fill_trials")]).apps
table = old.get_model("dados", "Table").objects.create(creator_visitor=creator)
for seat, fields in enumerate(seats, 1):
    table.players.create(seat=seat, **{"name": "Noa"} | fields)
new = MigrationExecutor(connection).migrate([("dados", "0013_fill_typists")]).apps
players = new.get_model("dados", "Player").objects.order_by("seat")
print(*(player.typist_visitor and player.typist_visitor.int for player in players))
"""


@pytest.mark.both
@pytest.mark.from_nothing
def test_stored_names_are_given_to_whoever_most_likely_typed_them(new_server):
    assert new_server().python(STORE_AND_UPGRADE) == "1 2 1 3 1 None"
