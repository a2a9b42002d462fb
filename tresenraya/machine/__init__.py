"""The machine opponent: exact on every board. `docs/machine.md` gives its reasoning."""

from tresenraya.machine.levels import Level, best_move, choose_move
from tresenraya.machine.position import Value
from tresenraya.machine.verdicts import Verdict, review

__all__ = ["Level", "Value", "Verdict", "best_move", "choose_move", "review"]
