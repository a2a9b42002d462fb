"""Every sentence of a review, against keys counted one by one."""

import re
from itertools import permutations
from random import Random
from uuid import uuid4

import pytest

from claveseccreta.models import Board, Puzzle
from claveseccreta.presenters.review import Summary
from claveseccreta.rules import clues_for

GUESSES = ["".join(digits) for digits in permutations("0123456789", 3)]
KEYS = [guess for guess in GUESSES if guess[0] != "0"]
ATTEMPTS = 6


def reviewed(secret, mode, choose):
    """Play a game, and give each remark with its guess and the keys before and after it."""
    puzzle = Puzzle.objects.create(secret=secret, digits=3, attempts=ATTEMPTS, mode=mode)
    board, keys, rows = Board.objects.create(puzzle=puzzle, visitor=uuid4()), KEYS, []
    while not board.is_over:
        guess = choose(keys)
        board.guess(board.visitor, board.version, guess)
        left = [k for k in keys if clues_for(k, guess, mode) == clues_for(secret, guess, mode)]
        rows.append((guess, keys, left))
        keys = left
    return list(zip(Summary(board, rows).remarks, rows, strict=True))


def claims(remark, guess, before, after, secret, earlier):
    """Each sentence that a review can hold, and what must be so for it to be true."""
    could_win, has_zero, is_last = guess in before, guess[0] == "0", len(earlier) == ATTEMPTS - 1
    has_better = remark.skill < 75 and remark.suggestion != guess

    def slip(check):
        return lambda row, digit: check(earlier[int(row) - 1], digit) and not could_win

    def stays(old, digit, within):
        return old.find(digit) == within.find(digit)

    return {
        "Solo quedaba esta clave, y la viste.": lambda: before == [guess],
        "¡Era una de las posibles, y acertaste!": lambda: guess == secret and len(before) > 1,
        "No podía ser la clave, que nunca empieza por cero.": lambda: has_zero,
        "Podía ser la clave: en el último intento .*": lambda: could_win and is_last,
        "Buen sondeo, aunque la clave nunca .*": lambda: has_zero and remark.skill >= 75,
        "Buen sondeo, aunque no podía .*": lambda: not could_win and remark.skill >= 75,
        "La clave nunca empieza por cero, y había un intento mejor.": lambda: (
            has_zero and has_better
        ),
        "Muy buen intento: podía ser la clave.": lambda: could_win and remark.skill >= 90,
        "Buen intento: podía ser la clave.": lambda: could_win and remark.skill >= 70,
        "Podía ser la clave, pero había un intento mejor.": lambda: could_win and has_better,
        "No descarta ninguna clave.": lambda: before == after,
        r"Descarta (\d+) de las (\d+) posibles.": lambda gone, of: (
            (int(gone), int(of)) == (len(before) - len(after), len(before)) and int(of) > 1
        ),
        r"Contradice el intento (\d): el (\d) no estaba en la clave.": slip(
            lambda old, digit: digit in old and digit in guess and digit not in secret
        ),
        r"Contradice el intento (\d): el (\d) ya tenía su sitio.": slip(
            lambda old, digit: stays(old, digit, secret) and not stays(old, digit, guess)
        ),
        r"Contradice el intento (\d): faltaba colocar el (\d).": slip(
            lambda old, digit: digit in old and digit in secret and digit not in guess
        ),
        r"Contradice el intento (\d): el (\d) no iba en ese sitio.": slip(
            lambda old, digit: stays(old, digit, guess) and not stays(old, digit, secret)
        ),
        r"Contradice el intento (\d): si este número fuera (la clave).*": slip(
            lambda old, _: clues_for(guess, old, "counts") != clues_for(secret, old, "counts")
        ),
    }


def test_a_guess_that_discards_one_key_is_said_to(db):
    guesses = iter(["815", "825", "835", "845", "895"])
    verdicts = [r.verdict for r, _ in reviewed("895", "counts", lambda keys: next(guesses))]
    assert all("Descarta 1 de las" in verdict for verdict in verdicts[2:4])


@pytest.mark.parametrize("mode", ["colors", "counts"])
def test_every_verdict_is_true_of_its_own_numbers(db, mode):
    rng, said = Random(0), set()
    for _ in range(60):
        secret, earlier = rng.choice(KEYS), []
        game = reviewed(secret, mode, lambda keys: rng.choice(rng.choice([keys, GUESSES])))
        for remark, (guess, before, after) in game:
            assert (remark.before, remark.after) == (len(before), len(after))
            known = claims(remark, guess, before, after, secret, earlier)
            for sentence in re.split(r"(?<=\.) ", remark.verdict):
                (pattern,) = [one for one in known if re.fullmatch(one, sentence)]
                assert known[pattern](*re.fullmatch(pattern, sentence).groups()), (secret, sentence)
                said.add(pattern)
            earlier.append(guess)
    assert len(said) >= 10
