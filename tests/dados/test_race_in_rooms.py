from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from config.classroom.models import Classroom
from dados.models import Bet, Heat, Player, Table
from tests.config.test_queries import queries
from tests.dados.test_race import BEST, RARE, SEVENS, at_table, counters, place, review, sums
from tests.rooms import begin, enter, finish_round, lobby, pupil_id, results

__all__ = ["sums"]


def racing(new_visitor, *placings, **options):
    """A host, and a pupil for each placing, who has made it unless it is None."""
    host, pupils = lobby(new_visitor, len(placings))
    begin(host, pupils, "carrera", **options)
    for pupil, placing in zip(pupils, placings, strict=True):
        assert not placing or place(pupil, placing).status == 200
    host.reload()
    return host, pupils


@pytest.mark.both
def test_the_class_races_on_the_same_rolls_and_points_come_from_the_placing(new_visitor, sums):
    host, (best, piled, rare, idle) = racing(new_visitor, BEST, SEVENS, RARE, None)
    assert (counters(host.page), counters(best.reload())) == ("", "5 6 7 7 8 9")
    assert "mientras esperas" not in best.page.words
    assert "Falta 1 persona." in host.page.words and Bet.objects.count() == 18
    assert counters(new_visitor().get(best.path)) == "? ? ? ? ? ?"
    assert best.act("roll").status == at_table(best, "leave").status == 404
    assert best.post(f"{host.path}roll", version=host.page.value("data-version")).status == 403
    sums += RARE
    shown = host.page.value("data-version")
    assert host.act("roll").values("data-roll") == piled.reload().values("data-roll") == ["2"]
    assert host.act("roll", version=shown).status == 409
    assert counters(host.page) == "2 3 4 10 11 12"
    assert place(idle, BEST).alerts == ["La carrera ya ha empezado."]
    assert "¡Gana Peque 3 en 6 tiradas!" in host.act("roll", all=1).words
    assert host.act("roll").status == 422
    end = best.reload()
    assert (end.state, rare.reload().state, idle.reload().state) == ("lost", "won", "lost")
    assert end.values("data-expected") == end.values("data-best") == ["19.76"]
    assert "solo ha sido mala suerte" in end.words and not idle.page.value("data-expected")
    words = review(best)
    assert "Contra Peque 3" in words and "ganan 87,6" in words and "Peque 2" not in words
    assert results(host) == {"Peque 1": [10], "Peque 2": [5], "Peque 3": [3], "Peque 4": [None]}
    host.post(f"{host.path}expel", pupil=pupil_id(host, "Peque 3"))
    assert "Peque 3" not in host.reload().words


def test_nothing_is_rolled_for_nobody_or_in_a_pause_and_an_early_end_runs_it_out(new_visitor):
    host, (pupil,) = racing(new_visitor, None)
    assert host.act("roll").status == 422
    host.act("pause")
    assert place(pupil, BEST).status == host.act("roll").status == 422
    host.act("pause", on=0)
    late = new_visitor()
    enter(late, host, "Noa")
    assert place(late, BEST).status == 200 and place(late, RARE).status == 409
    finish_round(host)
    assert late.reload().state == "won" and results(host)["Noa"] == [10]


def test_each_round_has_other_dice_if_the_host_wants_and_may_end_with_no_counters(new_visitor):
    host, pupils = racing(new_visitor, None, dice="other")
    first = host.page.values("data-faces")
    assert first == pupils[0].page.values("data-faces") != ["1,2,3,4,5,6"] * 2
    assert "Nadie colocó sus fichas" in finish_round(host).words
    begin(host, pupils, "carrera")
    assert host.page.values("data-faces") not in (first, ["1,2,3,4,5,6"] * 2)


def test_a_pupils_table_follows_their_seat_to_another_device(new_visitor):
    host, (old,) = racing(new_visitor, None)
    host.post(f"{host.path}release", pupil=pupil_id(host, "Peque 1"))
    assert place(old, BEST).status == 403
    new = new_visitor()
    enter(new, host, "Peque 1")
    assert place(new, BEST).status == 200


@pytest.mark.both
def test_its_tables_belong_to_the_room(new_visitor, admin_client):
    host, (pupil,) = racing(new_visitor, BEST)
    assert pupil.path not in pupil.get("/").text
    host.act("roll", all=1)
    assert pupil.path not in pupil.get("/partidas/").text
    assert (
        "Peque 1"
        in admin_client.get("/admin/dados/table/?q=Peque")
        .context["cl"]
        .result_list[0]
        .entry.nickname
    )
    assert not Table.idle_since(timezone.now() + timedelta(days=1))
    call_command("reset_games", "--noinput", "--game", "dados")
    assert Bet.objects.count() == 6
    Table.remove(Table.objects.all())
    assert not any(model.objects.exists() for model in (Classroom, Heat, Table, Player, Bet))


def test_a_placing_and_a_roll_cost_the_same_queries_in_a_room_of_any_size(new_visitor, sums):
    def cost(size):
        host, pupils = racing(new_visitor, None, *[BEST] * size)
        sums.append(2)
        return queries(place, pupils[0], BEST), queries(host.reload), queries(host.act, "roll")

    assert cost(1) == cost(5)
