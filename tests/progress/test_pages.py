"""Progreso, Informes and the homework."""

import re

import pytest

from config.classroom.models import Entry, Presence, Pupil, Round
from config.classroom.models.corrections import Corrector
from config.problems.climbers import place
from config.problems.ladders import ladders
from dados.problems.ladder import LADDER as DADOS
from dados.solver.problems import Misconception
from tests.config.test_queries import queries
from tests.problems.solving import err, solve
from tests.progress.terms import Term
from tests.rooms import begin, finish_round, lobby
from tests.visitors import Reply
from tresenraya.problems.ladder import LADDER as TRES

NAMES = ["Abril", "Bruno", "Chloe", "Darío", "Emma"]
PAGES = ["progreso/", "informes/", "deberes/tresenraya/"]
IMPROVING = "m" * 20 + "u" * 20


@pytest.fixture
def term(ana):
    return Term(ana, NAMES)


def parts(page):
    """Each pupil's row of the grid, or their page."""
    found = re.findall(r'<(\w+)[^>]*data-pupil="([^"]*)">(.*?)</\1>', page.text, re.S)
    return {name: Reply(200, None, text, "") for _tag, name, text in found}


def rungs(term):
    return [row.values("data-rung")[1] for row in parts(term.get("progreso/")).values()]


def advice(term):
    return re.findall(r'data-advice="\d+">(.*?)</span>', term.get("progreso/").text)


@pytest.mark.parametrize("page", PAGES)
def test_only_a_host_may_look_and_names_wait_for_a_press(new_visitor, page):
    host, [pupil] = lobby(new_visitor, 1)
    assert pupil.get(host.path + page).status == new_visitor().get(host.path + page).status == 403
    is_open = re.compile(r"<details[^>]*\sopen").search
    assert not is_open(shut := host.get(host.path + page).text)
    assert "Peque" not in shut.partition("<details")[0]
    assert is_open(host.get(f"{host.path}{page}?ver=1").text)


def test_an_empty_room_and_an_unknown_game(ana):
    term = Term(ana, [])
    assert [term.get(page).values("data-pupil") for page in PAGES] == [[], [], []]
    assert ana.get(f"{term.path}deberes/ajedrez/").status == 404


def test_a_round_that_is_really_played_shows_everywhere(new_visitor):
    host, (quick, slow) = lobby(new_visitor, 2)
    begin(host, [quick, slow], "tresenraya-ladder")
    solve(quick)
    err(slow)
    finish_round(host)
    assert f'href="{host.path}progreso/"' in host.get(f"{host.path}resultados/").text
    grid = host.get(f"{host.path}progreso/")
    assert grid.values("data-ladder") == ["claveseccreta", "tresenraya", "dados"] * 2
    assert grid.values("data-rung") == ["", "2", "", "", "1", ""]
    assert grid.values("data-trend") == ["early"] * 2 and "pronto para decirlo" in grid.words
    first, second = parts(host.get(f"{host.path}informes/")).values()
    assert "resolvió sin ayuda" in first.words and "resolvió" not in second.words
    assert "Ya sabe" not in first.words + second.words


def test_the_grid_has_trends_and_the_rung_that_the_host_set(term):
    term.climb(TRES, IMPROVING, "uuum" * 10, "u")
    place(TRES, term.pupils[3], TRES.rung(7))
    assert rungs(term) == ["7", "3", "2", "7", ""]
    assert term.get("progreso/").values("data-trend") == ["up", "unclear", "early", "early"]
    told = ["Ha mejorado" in page.words for page in parts(term.get("informes/")).values()]
    assert told == [True, False, False, False, False]


@pytest.mark.both
def test_advice_counts_pupils_and_leads_to_a_lesson(term):
    term.climb(DADOS, "mm", "um", "m", "u", "", mistake=Misconception.ALL_EQUAL)
    term.race(["used_miss"], ["used_miss"] * 2, ["used_miss"], ["used_miss", "counts"], [])
    assert advice(term) == [
        "4 de 5 volvieron a usar una cifra descartada.",
        "3 de 4 han respondido como quien cree que todos los resultados son igual de probables.",
    ]
    plan = re.search(r'name="plan"\s+value="([^"]+)"', term.get("progreso/").text)[1]
    assert "Siguiente" in term.host.post(f"{term.path}curso/", plan=plan).words


def test_advice_is_three_sentences_at_most_and_each_has_its_own_lesson(term):
    for ladder in ladders():
        for kind in ladder.mistakes:
            term.climb(ladder, *"mmm", mistake=kind)
    plans = re.findall(r'name="plan"\s+value="([^"]+)"', term.get("progreso/").text)
    assert len(advice(term)) == len(set(plans)) == 3


def test_advice_forgets_old_lessons_of_a_game_but_not_for_lessons_of_another(term):
    term.climb(TRES, *"mmm", mistake="blocks")
    for ladder, sentences in [(DADOS, 1), (TRES, 1), (TRES, 1), (TRES, 0)]:
        term.new_lesson()
        term.climb(ladder, *"uuu")
        assert len(advice(term)) == sentences
    assert "ningún fallo se repite" in term.get("progreso/").words


STRIKES = {
    "void": lambda entry: Round.objects.update(is_void=True),
    "cleared": lambda entry: Entry.objects.filter(presence=entry.presence).update(is_cleared=True),
    "absent": lambda entry: Presence.objects.filter(pk=entry.presence_id).update(is_present=False),
    "moved": lambda entry: Entry.objects.filter(presence=entry.presence).update(presence=None),
}


@pytest.mark.parametrize("strike", STRIKES)
def test_what_the_host_strikes_out_is_on_no_page(term, strike):
    entry, *_ = term.climb(TRES, *["uuuum"] * 3, mistake="blocks")
    term.race(*[["used_miss"]] * 3)
    assert len(advice(term)) == 2 and "Ya sabe" in parts(term.get("informes/"))["Abril"].words
    STRIKES[strike](entry)
    assert not advice(term) and "pronto para decirlo. Jugad" in term.get("progreso/").words
    page = parts(term.get("informes/"))["Abril"].words
    assert rungs(term)[0] == "" and "Ya sabe" not in page and "resolvió" not in page


def test_a_merged_pupil_has_the_work_of_both_and_a_removed_one_has_no_page(term):
    term.climb(TRES, "uu", "u")
    abril, bruno, *_, emma = term.pupils
    corrector = Corrector(term.room, term.room.host_visitor)
    corrector.merge(emma.pk, abril.pk, [])
    corrector.remove([bruno.pk])
    assert rungs(term) == ["", "", "3"]
    assert [term.get(page).values("data-pupil") for page in PAGES] == [NAMES[2:]] * 3


@pytest.mark.both
@pytest.mark.parametrize("purpose", ["team", "race"])
def test_a_teams_work_is_shown_as_the_teams_and_says_nothing_of_anyone(term, purpose):
    lead, *_ = term.climb(TRES, *["uuum"] * 3, mistake="blocks", purpose=purpose)
    Entry.objects.create(round=lead.round, presence=term.seats[4], lead=lead)
    assert not advice(term) and rungs(term) == [""] * 5
    pages = parts(term.get("informes/"))
    assert all("con su equipo" in pages[name].words for name in ("Abril", "Emma"))
    assert ("sin ayuda" in pages["Bruno"].words) == (purpose == "race")


def test_a_report_tells_of_its_own_pupil_alone(term):
    term.climb(TRES, "uuuu", "m", "u" * 14)
    Pupil.objects.filter(nickname="Emma").update(given="<b>Emma")
    pages = parts(term.get("informes/"))
    for name, page in pages.items():
        assert [one for one in NAMES if one in page.text] == [name]
        assert not re.search("[Pp]eldaño|[Pp]uesto|puntos", page.words)
    first, second, _third, _fourth, fifth = (TRES.skills[rung.level] for rung in TRES.rungs[:5])
    assert f"Ya sabe {first}{second} Lo siguiente {fifth}" in pages["Abril"].words
    assert "resolvió con ayuda" in pages["Bruno"].words and "Ya sabe" not in pages["Bruno"].words
    assert pages["Darío"].words.count("Lo siguiente Empezar con") == 3
    assert "los más difíciles" in pages["Chloe"].words and "<b>Emma Gil" in pages["Emma"].words


@pytest.mark.parametrize("ladder", ladders(), ids=lambda ladder: ladder.app)
def test_homework_is_at_each_pupils_rung_with_the_answers_apart(term, ladder):
    assert set(ladder.skills) == {rung.level for rung in ladder.rungs}
    term.climb(ladder, "uu")
    page = term.get(f"deberes/{ladder.app}/")
    sheets = parts(page)
    assert str(ladder.skills[ladder.rung(3).level]) in sheets["Abril"].words
    assert str(ladder.skills[ladder.rung(1).level]) in sheets["Emma"].words
    for name, sheet in sheets.items():
        assert [one for one in NAMES if one in sheet.text] == [name]
        assert sheet.text.count('class="stage"') == 6 and not sheet.values("data-answer")
    answers = page.values("data-answer")
    assert len(answers) == 30 and answers == term.get(f"deberes/{ladder.app}/").values(
        "data-answer"
    )


def test_queries_do_not_grow_with_pupils_or_lessons(new_visitor):
    counts = []
    for size in (1, 5):
        term = Term(new_visitor(), NAMES[:size])
        for _ in range(size):
            term.new_lesson()
            term.race(*[["used_miss"]] * size)
            for ladder in ladders():
                term.climb(ladder, *["um"] * size)
        counts.append([queries(term.get, page) for page in PAGES])
    assert counts[0] == counts[1]
