"""The pieces that every game stands on."""

import pytest
from django.utils import translation

from config.core.refusals import Stale
from config.site.templatetags.recreo import each
from tresenraya.models import Match
from tresenraya.presenters.drawing import Drawing
from tresenraya.rules import Game


def test_a_piece_that_was_drawn_in_one_language_is_drawn_anew_in_another():
    for language, place in (("es", "fila 1, columna 1"), ("en", "row 1, column 1")):
        with translation.override(language):
            assert place in each(Drawing(Game()).squares, "tresenraya/_square.html")


def test_of_two_who_read_the_same_version_only_the_first_writes(ana):
    ana.tres()
    first, second = Match.objects.get(), Match.objects.get()
    first.advance(undo_asked_by="X")
    with pytest.raises(Stale):
        second.advance(undo_asked_by="O")
    assert Match.objects.values_list("version", "undo_asked_by").get() == (1, "X")


def test_waiting_for_the_lock_forgets_the_position_read_before(ana):
    ana.tres()
    match = Match.objects.get()
    assert match.game.moves == ()
    ana.play(4)
    with match.locked():
        assert match.game.moves == (4,)
