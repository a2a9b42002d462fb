"""Solving problems from their pages alone."""

import re
from itertools import permutations

from claveseccreta.rules import clues_for
from dados.models import DadosAttempt
from dados.solver.problems import Problem
from tests.tresenraya.brute_force import holders, winners

RIDDLES, PROBLEMS = "/clave-secreta/acertijo/", "/tres-en-raya/problema/"
CHANCES = "/dados/problema/"


def rows_of(page):
    """Each row's digits, and then its two counts or each digit's clue."""
    rows = page.values("data-row")
    if clues := page.values("data-clue") if rows else []:
        size = len(rows[0])
        return [(row, *clues[n * size : (n + 1) * size]) for n, row in enumerate(rows)]
    counts = (map(int, page.values(name)) for name in ("data-hits", "data-presents"))
    return list(zip(rows, *counts, strict=True))


def key_of(page):
    rows, keypad = rows_of(page), "".join(page.values("data-offer")) or "0123456789"
    mode = "colors" if page.values("data-clue") else "counts"
    answers = map("".join, permutations(keypad, len(rows[0][0])))
    [key] = [a for a in answers if all(clues_for(a, row[0], mode) == row[1:] for row in rows)]
    return key


def position_of(page):
    turn, size = page.value("data-turn"), int(page.value("data-size"))
    own = frozenset(cell for cell, mark in page.marks.items() if mark == turn)
    return size, int(page.value("data-line")), own, frozenset(page.marks) - own


def winning_cells(page, turns):
    return winners(*position_of(page), turns)


def quickest(page):
    """The moves that do what the page asks, as soon as it can be done."""
    if page.value("data-goal") == "hold":
        return holders(*position_of(page), int(page.value("data-moves")))
    return next(cells for turns in (1, 2, 3) if (cells := winning_cells(page, turns)))


def chance_of(player):
    """The problem of Dados on show. No page says which option is right, so it is read as stored."""
    attempt = DadosAttempt.objects.get(pk=player.path.split("/")[3])
    return Problem.load(attempt.problem.data, attempt.disguise)


def solve(player):
    """Solve the problem on show, and stay on its page."""
    if player.path.startswith(CHANCES):
        return player.act("move", answer=chance_of(player).right)
    if rows_of(player.page):
        return player.act("move", guess=key_of(player.page))
    while player.page.state == "playing":
        assert player.act("move", cell=quickest(player.page)[0]).status == 200
    return player.page


def err(player):
    """Give a wrong answer."""
    if player.path.startswith(CHANCES):
        return player.act("move", answer=int(not chance_of(player).right))
    if rows := rows_of(player.page):
        return player.act("move", guess=rows[0][0])
    free = set(map(int, player.page.values(r'name="cell"\s+value'))) - set(player.page.marks)
    return player.act("move", cell=min(free - set(quickest(player.page))))


def problem_of(page):
    if page.value("data-kind"):
        return re.search(r'class="chance".*?id="talk"', page.text, re.S)[0]
    return rows_of(page) or page.marks
