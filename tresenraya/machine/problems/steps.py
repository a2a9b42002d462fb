"""Why a solution works: for each move, its idea and the lines that show it."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from tresenraya.machine.problems.levels import Goal
from tresenraya.machine.problems.making import main_line
from tresenraya.machine.problems.problem import Problem
from tresenraya.rules import Cell, Game, Line, Mark, lines, other


class Idea(StrEnum):
    """What a move does."""

    COMPLETES = auto()
    WINS_FIRST = auto()  # completes a line, although the rival is about to
    FORKS = auto()
    THREATENS = auto()
    PREPARES = auto()  # a fork, without a threat
    BLOCKS = auto()
    BLOCKS_ONE = auto()  # of several threats
    RESISTS = auto()  # with no threat to block, and in vain
    WOULD_COMPLETE = auto()
    WOULD_FORK = auto()
    SPOILS = auto()  # every fork


class Step(NamedTuple):
    """A mark in a cell, and the game that shows it, which lacks a mark that is only supposed."""

    idea: Idea
    mark: Mark
    cell: Cell
    lines: tuple[Line, ...]
    game: Game


class Hint(NamedTuple):
    """The marks to look at, and then the step that they call for."""

    marks: frozenset[Cell]
    step: Step


def steps(problem: Problem) -> list[Step]:
    """The solution: each move of a win, or each danger and then the move that holds."""
    if problem.goal == Goal.HOLD:
        return _defence(problem.after(), problem.solution[0])
    return _attack(problem.after(), problem.solution)


def hint(problem: Problem, moves: Sequence[Cell] = ()) -> Hint:
    """Help with the next move, after those that stand."""
    game = problem.after(moves)
    if problem.goal == Goal.HOLD:
        *telling, step = steps(problem)
    else:
        telling = _attack(game, main_line(game) if moves else problem.solution)[::2]
        step = telling[0]
    cells = frozenset(cell for one in telling for line in one.lines for cell in line)
    return Hint(cells.intersection(game.moves), step)


def attacking(game: Game, cell: Cell) -> Step:
    """A move, by what it does for its own side."""
    mark, after = game.turn, game.do_move(cell)
    if after.is_over:
        idea = Idea.WINS_FIRST if threats(game, other(mark)) else Idea.COMPLETES
        return Step(idea, mark, cell, after.winning_lines, after)
    if made := threats(after, mark):
        idea = Idea.FORKS if _is_fork(after, made) else Idea.THREATENS
        return Step(idea, mark, cell, made, after)
    begun = tuple(line for line in _open_lines(after, mark, lacking=2) if cell in line)
    return Step(Idea.PREPARES, mark, cell, begun, after)


def defending(game: Game, cell: Cell) -> Step:
    """A move, by what it does about the other side's threats."""
    faced = threats(game, other(game.turn))
    idea = Idea.BLOCKS_ONE if _is_fork(game, faced) else Idea.BLOCKS if faced else Idea.RESISTS
    return Step(idea, game.turn, cell, faced, game.do_move(cell))


def threats(game: Game, mark: Mark) -> tuple[Line, ...]:
    """The lines that a side could complete with one move."""
    return _open_lines(game, mark, lacking=1)


def _attack(game: Game, moves: Sequence[Cell]) -> list[Step]:
    """A winning line of play, move by move."""
    made = []
    for index, cell in enumerate(moves):
        made.append((defending if index % 2 else attacking)(game, cell))
        game = made[-1].game
    return made


def _defence(game: Game, answer: Cell) -> list[Step]:
    """What the rival would do if it were left to, and the move that stops it."""
    rival = other(game.turn)
    if faced := threats(game, rival):
        return [Step(Idea.WOULD_COMPLETE, rival, answer, faced, game), defending(game, answer)]
    begun = _open_lines(game, rival, lacking=2)
    forks = [
        Step(Idea.WOULD_FORK, rival, cell, crossing, game)
        for cell in game.legal_moves()
        if _is_fork(game, crossing := tuple(line for line in begun if cell in line), cell)
    ]
    spoilt = tuple(line for line in begun if answer in line)
    return [*forks, Step(Idea.SPOILS, game.turn, answer, spoilt, game.do_move(answer))]


def _is_fork(game: Game, threatened: Sequence[Line], *taken: Cell) -> bool:
    """Whether some lines need more than one block, with any further cells taken."""
    return len(set[Cell]().union(*threatened).difference(game.moves, taken)) > 1


def _open_lines(game: Game, mark: Mark, lacking: int) -> tuple[Line, ...]:
    """The lines in which a side lacks so many marks, and the other has none."""
    board = game.board
    held = {line: [board[cell] for cell in line] for line in lines(game.size, game.line)}
    return tuple(
        line
        for line, marks in held.items()
        if other(mark) not in marks and marks.count(None) == lacking
    )
