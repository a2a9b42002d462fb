"""A visitor's record against each level and each named rival."""

from collections import Counter, defaultdict
from typing import NamedTuple

from django.db.models import Count
from django.utils.translation import gettext as _

from config.core.models import Outcome
from config.core.names import tagged
from config.core.visitors import Visitor
from config.people.models import Person
from tresenraya.machine import Level
from tresenraya.models import SEATS, Match, Opponent
from tresenraya.models.seats import tallied

MOST_RIVALS = 20
Tally = Counter[str]


class Line(NamedTuple):
    """Whose line it is, and the games won, drawn and lost."""

    name: str
    won: int
    drawn: int
    lost: int


def records(visitor: Visitor) -> dict[str, list[Line]]:
    """A table each for the machine, rivals on other devices, and people named on this screen."""
    levels: dict[str, Tally] = {level: Counter() for level in Level}
    rivals: defaultdict[Visitor, Tally] = defaultdict(Counter)
    local: defaultdict[str, Tally] = defaultdict(Counter)
    for mark, seat in SEATS.items():
        groups = Match.objects.filter(**{seat: visitor}).values_list(*tallied(mark))
        for opponent, rival, x_name, o_name, room, outcome, winner, games in groups.annotate(
            games=Count("*")
        ):
            if room or not (winner or outcome == Outcome.DRAW):
                continue
            result = "drawn" if not winner else "won" if winner == mark else "lost"
            if opponent == Opponent.ONLINE:
                rivals[rival][result] += games
            elif opponent != Opponent.LOCAL:
                levels[opponent][result] += games
            elif name := (x_name if mark == "X" else o_name):
                local[name][result] += games
    most_played = sorted(rivals, key=lambda rival: -rivals[rival].total())[: 10 * MOST_RIVALS]
    names = dict(
        Person.objects.filter(pk__in=most_played).exclude(name="").values_list("pk", "name")
    )
    lines = [
        _line(tagged(names[rival]), rivals.pop(rival))
        for rival in [r for r in most_played if r in names][:MOST_RIVALS]
    ]
    rest = sum(rivals.values(), Counter[str]())
    by_games = sorted(local, key=lambda name: -local[name].total())[:MOST_RIVALS]
    return {
        _("Contra la máquina"): [
            _line(str(Opponent(level).label), levels[level]) for level in Level
        ],
        _("A distancia"): lines + ([_line(_("Otros rivales"), rest)] if rest else []),
        _("En esta pantalla"): [_line(tagged(name), local[name]) for name in by_games],
    }


def _line(name: str, tally: Tally) -> Line:
    """A tally under a name."""
    return Line(name, tally["won"], tally["drawn"], tally["lost"])
