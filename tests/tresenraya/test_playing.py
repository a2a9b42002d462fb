import re

import pytest

from tresenraya.models import Match

X_WINS = (0, 3, 1, 4, 2)
A_DRAW = (0, 1, 2, 4, 3, 5, 7, 6, 8)


def score(reply):
    """X's wins, the draws and O's wins."""
    return [int(n) for n in re.findall(r"<strong>(\d+)</strong>\s*</li>", reply.text)]


@pytest.mark.parametrize(("size", "line"), [("", 3), ("4", 4), (" ５ ", 4)])
def test_the_line_defaults_to_suit_the_board(ana, size, line):
    assert f"{line} en raya" in ana.tres(size=size).text
    assert Match.objects.get().line == line


@pytest.mark.parametrize("options", [{"size": 6}, {"line": 4}, {"opponent": "dios"}, {"side": "Z"}])
def test_bad_options_are_refused_with_a_reason(ana, options):
    reply = ana.tres(**options)
    assert (reply.status, len(reply.alerts), Match.objects.count()) == (422, 1, 0)


def test_marks_alternate_and_are_listed(ana):
    ana.tres()
    reply = ana.play(4, 0)
    assert reply.marks == {4: "X", 0: "O"}
    assert "Turno de X" in reply.words
    assert "<td>fila 2, columna 2</td>" in reply.text
    assert "<html" not in reply.text


@pytest.mark.parametrize(("cell", "reason"), [(4, "ocupada"), (9, "no existe"), ("x", "entero")])
def test_a_bad_move_changes_nothing(ana, cell, reason):
    ana.tres()
    reply = ana.play(4, cell)
    assert (reply.status, reply.marks) == (422, {4: "X"})
    assert reason in reply.alerts[0]


def test_a_win_is_struck_through_and_ends_the_game(ana):
    ana.tres()
    assert 'd="M0 0L2 0"' in ana.play(*X_WINS).text
    reply = ana.play(8)
    assert (reply.status, reply.state, len(reply.marks)) == (422, "won", 5)


def test_a_move_from_an_older_page_is_refused_and_catches_it_up(ana):
    ana.tres()
    ana.play(4)
    reply = ana.act("move", cell=0, version=0)
    assert (reply.status, reply.marks) == (409, {4: "X"})


def test_a_move_overtaken_after_its_version_passed_is_stale_too(ana, monkeypatch):
    ana.tres()

    def expect(match, version):
        monkeypatch.undo()
        match.expect(version)
        Match.objects.get().play(match.x_visitor, version, 4)

    monkeypatch.setattr(Match, "expect", expect)
    reply = ana.play(4)
    assert (reply.status, reply.marks) == (409, {4: "X"})


@pytest.mark.parametrize(
    "action", ["move", "undo", "decline", "join", "resign", "leave", "restart", "claim", "name"]
)
def test_a_watcher_cannot_act(ana, luis, action):
    ana.tres()
    ana.play(4)
    assert luis.get(ana.path).marks == {4: "X"}
    assert luis.act(action, cell=0).status == 403
    assert Match.objects.get().version == 1


def test_undo_reopens_a_finished_game_and_its_score(ana):
    ana.tres()
    assert score(ana.play(*X_WINS)) == [1, 0, 0]
    reply = ana.act("undo")
    assert (reply.state, len(reply.marks), score(reply)) == ("playing", 4, [0, 0, 0])
    assert Match.objects.get().ended_at is None


def test_there_is_nothing_to_undo_at_the_start(ana):
    ana.tres()
    assert ana.act("undo").status == 422


def test_the_score_runs_across_restarts_and_skips_abandoned_games(ana):
    ana.tres()
    for moves in (X_WINS, A_DRAW, (4,), X_WINS, (8, *X_WINS)):
        ana.play(*moves)
        reply = ana.act("restart")
    assert (reply.marks, score(reply)) == ({}, [2, 1, 1])


def test_an_older_game_leads_on_to_the_latest_and_stays_closed(ana):
    first = ana.tres().path
    ana.play(*X_WINS)
    ana.act("restart")
    latest = ana.act("restart").path
    assert ana.get(first).value("data-next-page") == latest
    assert ana.act("undo").status == 422
    assert ana.act("restart").path == latest


def test_the_machine_answers_in_the_same_reply(ana):
    ana.tres(opponent="perfect")
    assert ana.play(0).marks == {0: "X", 4: "O"}
    assert ana.act("undo").marks == {}


def test_the_machine_opens_every_game_of_a_player_who_chose_o(ana):
    opening = ana.tres(opponent="easy", side="o").marks
    assert list(opening.values()) == ["X"]
    assert ana.act("undo").status == 422
    ana.play(min(set(range(9)) - set(opening)))
    assert ana.act("undo").marks == opening
    assert list(ana.act("restart").marks.values()) == ["X"]


def test_undo_after_losing_to_the_machine_returns_to_the_players_turn(ana):
    reply = ana.tres(opponent="perfect", size=4, line=3, side="O")
    while reply.state == "playing":
        before = reply.marks
        reply = ana.play(min(set(range(16)) - set(before)))
    assert reply.state == "lost"
    reply = ana.act("undo")
    assert (reply.state, reply.marks, reply.value("data-turn")) == ("playing", before, "O")


def test_the_hint_marks_the_best_move_only_against_the_machine(ana):
    ana.tres(opponent="perfect", side="O")
    Match.objects.get().moves.update(cell=0)
    assert re.search(r'value="4"[^>]*class="best"', ana.get(f"{ana.path}?hint=1").text)
    assert '"best"' not in ana.get(f"{ana.tres().path}?hint=1").text


def test_the_review_opens_at_the_first_mistake_and_shows_a_better_move(ana):
    path = ana.tres().path
    assert ana.get(f"{path}repaso/").path == path
    ana.play(0, 1, 4, 8, 6, 3, 2)
    review = ana.get(f"{path}repaso/")
    assert review.marks == {0: "X", 1: "O"}
    assert "deja escapar el empate" in review.text
    assert "Era mejor fila 2, columna 2" in review.text
    assert len(ana.get(f"{path}repaso/?step=99").marks) == 7


def test_two_named_people_on_one_screen_take_turns_to_open(ana):
    assert "Turno de Ana (X)" in ana.tres(x_name="Ana", o_name="Luis").words
    assert "¡Gana Ana!" in ana.play(*X_WINS).words
    reply = ana.act("restart")
    assert ("Turno de Luis (X)" in reply.words, score(reply)) == (True, [0, 0, 1])


@pytest.mark.parametrize("names", [("Ana", "ana"), ("A" * 30, "")])
def test_names_that_are_not_on_show_cannot_block_a_game(ana, names):
    typed = dict(zip(("x_name", "o_name"), names, strict=True))
    assert ana.tres(opponent="local", **typed).status == 422
    assert ana.tres(opponent="easy", **typed).state == "playing"
