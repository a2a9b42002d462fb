import pytest

from tests.claveseccreta.test_daily import finish
from tests.rooms import begin, finish_round, open_room


@pytest.fixture
def play_everything(new_visitor):
    """Stores one game of each kind, with a row in every table."""

    def play():
        player = new_visitor()
        player.clave()
        player.guess("01234")
        finish(player, 0)
        player.get(f"{player.path}repaso/")
        player.tres()
        player.play(0, 3, 1, 4, 2)
        player.dados()
        player.act("bet", bet1=1, bet2=2, bet3=3)
        player.roll_to_the_end()
        for path in ("/clave-secreta/acertijo/", "/tres-en-raya/problema/", "/dados/problema/"):
            player.post(path)
            player.post(f"{path}hoja/")
        host, pupils = open_room(new_visitor, 1)
        pupils[0].guess("01234")
        new_visitor().post(f"{host.path}ask", nickname="Peque 1")
        for game in ("tresenraya", "carrera", "dados"):
            finish_round(host)
            begin(host, pupils, game)
        key = host.post(f"{host.path}llave/").value("data-room-key")
        substitute = new_visitor()
        substitute.post(substitute.get(f"/unirse?code={key}").path)
        host.post(f"{host.path}void", round=1)

    return play
