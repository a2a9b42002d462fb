"""How a game stands, in a few words."""

from django.utils.translation import gettext as _

from config.core.models import Outcome
from config.core.names import with_names
from tresenraya.models import Match
from tresenraya.rules import other


def called(match: Match, mark: str) -> str:
    """A side's name, or else its mark."""
    is_machine = match.room_id and match.against_machine and mark != match.side
    return _("Máquina") if is_machine else match.names[mark] or mark


def request(match: Match, you: str) -> str:
    """The request to undo that waits for an answer, as one of the two players reads it."""
    takes_two = match.undo_asked_by == match.game.turn
    if match.undo_asked_by == you:
        return (
            _("Has pedido deshacer dos jugadas…")
            if takes_two
            else _("Has pedido deshacer tu jugada…")
        )
    if takes_two:
        return _("Tu rival pide deshacer su jugada y la tuya")
    return _("Tu rival pide deshacer su jugada")


def invitation(match: Match, you: str, is_invited: bool) -> str:
    """A game whose second seat is free."""
    host = match.names["X" if match.x_visitor else "O"]
    if you:
        return (
            _("Has ofrecido la revancha…") if match.invited_visitor else _("Esperando a tu rival…")
        )
    if not is_invited:
        return _("Hay una revancha pendiente")
    return (
        with_names(_("%(name)s te invita a jugar"), name=host) if host else _("Te invitan a jugar")
    )


def turn(match: Match, you: str) -> str:
    """Whose move it is."""
    mark = match.game.turn
    if mark == you:
        return with_names(_("Tu turno: juegas con %(mark)s"), mark=mark)
    if name := match.names[mark]:
        return with_names(_("Turno de %(name)s (%(mark)s)"), name=name, mark=mark)
    text = _("Turno de %(mark)s: le toca a tu rival") if you else _("Turno de %(mark)s")
    return with_names(text, mark=mark)


def ending(match: Match, you: str) -> str:
    """Who won, and how."""
    if match.tie and not any(map(match.has_moved, you or match.tie.entry_ids)):
        return _("Se acabó la ronda sin jugar")
    if match.outcome == Outcome.ABANDONED:
        return _("No hay revancha") if match.invited_visitor else _("Partida abandonada")
    if not match.winner:
        return _("¡Empate!")
    if match.outcome == Outcome.RESIGNED:
        text = _("Gana %(winner)s: %(loser)s se ha rendido")
    elif match.outcome == Outcome.FORFEIT:
        text = _("Gana %(winner)s: %(loser)s dejó de jugar")
    elif you == match.winner:
        return with_names(_("¡Has ganado con %(winner)s!"), winner=you)
    else:
        text = _("Has perdido: gana %(winner)s") if you else _("¡Gana %(winner)s!")
    return with_names(
        text, winner=called(match, match.winner), loser=called(match, other(match.winner))
    )
