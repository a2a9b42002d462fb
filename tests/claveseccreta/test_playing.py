import re

import pytest

from claveseccreta.models import Board
from claveseccreta.solver import suggest
from tests.keys import wrong_guesses

pytestmark = pytest.mark.usefixtures("known_secret")


def shape(reply):
    rows = re.findall(r"<tr.*?</tr>", reply.text, re.S)
    return len(rows), *{row.count("<td") for row in rows}


def without_ids(reply):
    """A reply's text, less the random ids and tokens in which any digits may turn up."""
    return re.sub(r'[0-9a-f-]{36}|\w{64}|"[0-9a-f]{10}"', "", reply.text)


@pytest.mark.parametrize(
    ("options", "rows_and_columns"),
    [({}, (6, 5)), ({"digits": "１０", "attempts": 12}, (12, 10)), ({"mode": "Counts "}, (10, 5))],
)
def test_the_table_has_a_row_for_each_attempt(ana, options, rows_and_columns):
    assert shape(ana.clave(**options)) == rows_and_columns


@pytest.mark.parametrize(
    "options",
    [
        {"digits": 2},
        {"digits": 11},
        {"attempts": 0},
        {"attempts": 13},
        {"mode": "counts", "digits": 7},
    ],
)
def test_bad_options_are_refused_with_a_reason(ana, options):
    reply = ana.clave(**options)
    assert (reply.status, len(reply.alerts), Board.objects.count()) == (422, 1, 0)


def test_a_guess_gets_its_clues_and_counts(ana):
    ana.clave()
    reply = ana.guess("12357")
    assert reply.values("data-clue") == ["hit", "miss", "hit", "present", "miss"]
    assert "2 aciertos, 1 coincidencia, 2 errores" in reply.text
    assert "Quedan 5 intentos" in reply.text
    assert re.search(r'data-key="1"\s+class="hit"', ana.guess("01234").text)


@pytest.mark.parametrize(
    ("guess", "reason"),
    [
        ("11234", "el 1 está repetido"),
        ("1234", "has escrito 4"),
        ("12a45", "solo cifras"),
        ("1²345", "solo cifras"),
    ],
)
def test_a_bad_guess_is_refused_kept_and_costs_no_attempt(ana, guess, reason):
    ana.clave()
    reply = ana.act("guess", htmx=False, guess=guess)
    assert (reply.status, Board.objects.get().used) == (422, 0)
    assert reason in reply.alerts[0]
    assert guess in reply.values("value")


@pytest.mark.parametrize("guess", ["１２３４５", "1 2 3 4 5", "\u200e12345\n", "١٢٣٤٥"])
def test_a_guess_means_the_same_however_it_is_typed(ana, guess):
    ana.clave()
    ana.guess(guess)
    assert Board.objects.get().guesses.get().digits == "12345"


def test_the_same_guess_sent_twice_counts_once(ana):
    ana.clave()
    assert [ana.act("guess", guess="12357", version=0).status for _ in range(2)] == [200, 409]
    assert Board.objects.get().guesses.count() == 1


@pytest.mark.parametrize(
    ("last", "state", "word"), [("10345", "won", "Victoria"), ("98765", "lost", "Derrota")]
)
def test_the_secret_is_told_only_at_the_end(ana, last, state, word):
    replies = [
        ana.clave(),
        *map(ana.guess, wrong_guesses("10345", 5)),
        ana.get(f"{ana.path}repaso/"),
    ]
    assert not any("10345" in f"{without_ids(reply)}{reply.headers}" for reply in replies)
    reply = ana.guess(last)
    assert (reply.state, reply.value("data-secret")) == (state, "10345")
    assert word in reply.text
    assert ana.guess("10345").status == 422


def test_a_watcher_sees_clues_but_no_digits_and_cannot_act(ana, luis):
    ana.clave()
    ana.guess("12357", "10345")
    reply = luis.get(ana.path)
    assert len(reply.values("data-clue")) == 10
    assert not re.search(r"\d</td>|10345|reto/", without_ids(reply))
    assert luis.get(f"{ana.path}repaso/").path == ana.path
    assert {luis.act(name, guess="12345").status for name in ("guess", "hint", "restart")} == {403}


def test_restarting_gives_a_new_empty_board_with_the_same_options(ana):
    old = ana.clave(digits=4, attempts=8).path
    ana.guess("1234")
    reply = ana.act("restart")
    assert (shape(reply), reply.values("data-clue")) == ((8, 4), [])
    first, second = Board.objects.order_by("number")
    assert (first.outcome, second.previous) == ("abandoned", first)
    assert first.puzzle != second.puzzle
    assert ana.get(old).value("data-next-page") == reply.path


def test_counts_mode_betrays_nothing_but_the_counts(new_visitor):
    def seen(secret):
        player = new_visitor()
        board = Board.objects.get(pk=player.clave(mode="counts").path.split("/")[2])
        board.puzzle.secret = secret
        board.puzzle.save()
        return without_ids(player.guess("12357"))

    assert seen("10345") == seen("92158")
    assert seen("10345") != seen("98640")


def test_the_hint_comes_from_the_clues_and_marks_the_game(ana):
    ana.clave()
    ana.guess("12357")
    history = [("12357", ("hit", "miss", "hit", "present", "miss"))]
    assert ana.act("hint").value("data-hint") == suggest(5, "colors", history)
    assert ana.guess("67890").value("data-hint") is None
    assert Board.objects.get().hinted


def test_the_hint_for_the_last_attempt_could_be_the_key(ana):
    ana.clave(attempts=2)
    ana.guess("10346")
    assert ana.act("hint").value("data-hint").startswith("1034")


def test_the_review_counts_the_keys_left_and_names_contradictions(ana):
    ana.clave()
    ana.guess("10346", "10362", "10345")
    review = ana.get(f"{ana.path}repaso/").text
    assert "27.216 → 5 → 4 → 1" in review
    assert "Contradice el intento 1: el 4 ya tenía su sitio." in review
    assert "27,216 → 5" in ana.get(ana.path, headers={"Accept-Language": "en"}).text


@pytest.mark.parametrize(
    ("mode", "rows"), [("colors", "🟩🟥🟩🟨🟥\n🟩🟩🟩🟩🟩"), ("counts", "🟢🟢🟡🔴🔴\n🟢🟢🟢🟢🟢")]
)
def test_the_shared_grid_has_no_digits(ana, mode, rows):
    ana.clave(mode=mode, attempts=6)
    assert (
        f">Clave Secreta · 2/6\n{rows}\nhttp://testserver/clave-secreta/<"
        in ana.guess("12357", "10345").text
    )


def test_a_challenge_gives_a_friend_the_same_secret_and_both_see_both_results(ana, luis):
    ana.clave(digits=4, attempts=3)
    link = ana.guess("1234", "1034").value("data-invite").removeprefix("http://testserver")
    assert "retado" in luis.get(link).text
    assert Board.objects.count() == 1
    board = luis.post(link)
    assert (shape(board), luis.post(link).path) == ((3, 4), board.path)
    assert luis.act("hint").status == 422
    assert "Pista" not in board.text
    assert luis.get(ana.path).value("data-secret") is None
    luis.get(board.path)
    assert ana.path in luis.guess("1034").values("href")
    assert luis.path in ana.reload().values("href")
    assert luis.get(ana.path).value("data-secret") == "1034"
