import pytest

from tests.rooms import open_room


@pytest.fixture
def play_everything(new_visitor):
    """Stores one game of each kind, with a row in every table."""

    def play():
        player = new_visitor()
        player.clave()
        player.guess("01234")
        player.tres()
        player.play(0, 3, 1, 4, 2)
        player.dados()
        player.act("bet", bet1=1, bet2=2, bet3=3)
        player.roll_to_the_end()
        open_room(new_visitor, 1)[1][0].guess("01234")

    return play
