"""The quick queries give what Django's own do."""

from uuid import uuid4

import pytest

from claveseccreta.models.boards import BOARDS, GUESSES, Board
from claveseccreta.models.rooms import ROOMS, Room
from dados.models import FACES, PLAYERS, TABLES, Table
from tresenraya.models import CELLS, MATCHES, Match


def contents(row):
    """A row's values, with those of the rows joined to it."""
    if not hasattr(row, "_meta"):
        return row
    joined = {name: other and str(other) for name, other in row._state.fields_cache.items()}
    return [getattr(row, field.attname) for field in row._meta.concrete_fields], joined


@pytest.mark.parametrize(
    ("model", "lookups"),
    [
        (Board, [BOARDS, GUESSES]),
        (Room, [ROOMS]),
        (Match, [MATCHES, CELLS]),
        (Table, [TABLES, PLAYERS, FACES]),
    ],
)
def test_a_lookup_gives_what_filtering_does(play_everything, model, lookups):
    play_everything()
    play_everything()
    for lookup in lookups:
        assert lookup(uuid4()) == []
        for game in model.objects.all():
            expected = lookup.rows.filter(**{lookup.field: game.pk})
            assert (
                [contents(row) for row in lookup(game.pk)]
                == [contents(row) for row in expected]
                != []
            )
