"""Names as people compare them, and the admin's Spanish."""

import pytest

from dados.models import Table


@pytest.mark.parametrize(
    ("one", "other", "differ"),
    [
        ("Inés", "Ines", False),
        ("AGÜERO", "aguero", False),
        ("João", "Joao", False),
        ("Peña", "PEN\u0303A", False),
        ("Peña", "Pena", True),
        ("かんた", "がんた", True),
    ],
)
def test_two_players_of_a_game_differ_by_more_than_accents(ana, one, other, differ):
    replies = [
        ana.tres(x_name=one, o_name=other),
        ana.dados(one, other),
        ana.post("/dados/", player1=one, player2=other),
    ]
    ana.dados(one)
    replies.append(ana.act("rename", seat=2, nickname=other))
    assert [reply.status for reply in replies] == [200 if differ else 422] * 4


@pytest.mark.parametrize(
    ("typed", "found"), [("Ana y Luis", 1), ("Luis e Inés", 1), ("Ana y Noa", 0), ("y", 0)]
)
@pytest.mark.both
def test_a_search_may_join_names_as_people_say_them(admin_client, ana, typed, found):
    ana.dados("Ana", "Luis", "Inés")
    assert admin_client.get("/admin/dados/table/", {"q": typed}).context["cl"].result_count == found


def test_the_admin_tells_of_a_deletion_in_good_spanish(admin_client, ana):
    ana.dados()
    table = Table.objects.get()
    path = f"/admin/dados/table/{table.pk}/delete/"
    assert f"¿Eliminar “{table}”" in admin_client.get(path).text
    assert "Se ha eliminado “" in admin_client.post(path, {"post": "yes"}, follow=True).text
