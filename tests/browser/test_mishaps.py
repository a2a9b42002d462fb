"""What an open page does when something happens behind its back."""

import shutil
import sys

import pytest

from tests.browser.playing import cell, online_pair, press, start, tap
from tests.servers import ROOT, Server


def test_a_move_counts_after_a_login_to_the_admin_renews_the_token(page, server, expect):
    name, password = server.create_admin()
    start(page, "/tres-en-raya/")
    admin = page.context.new_page()
    admin.goto("/admin/tresenraya/match/")
    admin.fill("[name=username]", name)
    admin.fill("[name=password]", password)
    admin.keyboard.press("Enter")
    admin.locator("#result_list tbody a").first.click()
    expect(admin.locator("table.drawn td")).to_have_count(9)
    tap(page, 4)
    press(page, "English")
    expect(page.locator("#status")).to_contain_text("O to move")


def test_a_stopped_server_is_told_and_nothing_typed_is_lost(new_page, new_server, expect):
    server = new_server().start()
    clave, tres, dados = (new_page(base_url=server.url) for _ in range(3))
    start(clave, "/clave-secreta/")
    start(tres, "/tres-en-raya/")
    dados.goto("/createGame")
    server.kill()
    clave.keyboard.type("01234\n")
    cell(tres, 4).click()
    dados.fill("[name=player1]", "Ana")
    press(dados, "Crear juego")
    for page in (clave, tres, dados):
        expect(page.get_by_role("alert")).to_contain_text("No hay conexión")
    expect(tres.locator("[data-early]")).to_have_count(0)
    expect(dados.locator("[name=player1]")).to_have_value("Ana")
    server.start()
    clave.keyboard.press("Enter")
    expect(clave.locator("tr.played td")).to_have_text(list("01234"))
    expect(clave.get_by_role("alert")).to_have_count(0)


@pytest.mark.both
def test_a_deleted_game_is_told_and_another_offered(new_page, new_server, expect):
    server = new_server().start()
    page, (x, _) = new_page(base_url=server.url), online_pair(new_page, base_url=server.url)
    start(page, "/clave-secreta/")
    server.manage("reset_games", "--noinput", check=True)
    page.keyboard.type("01234\n")
    for told in (page, x):
        expect(told.get_by_role("alert")).to_contain_text("ya no existe")
    expect(page.locator("#guess")).to_have_value("01234")
    page.get_by_role("link", name="Empezar otra partida").click()
    page.wait_for_url("/clave-secreta/")


def test_a_proxys_error_page_does_not_replace_the_game(page, expect):
    start(page, "/tres-en-raya/")
    page.route("**/move", lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"))
    cell(page, 4).click()
    expect(page.get_by_role("alert")).to_contain_text("No hay conexión")
    expect(page.locator("[name=cell]")).to_have_count(9)


def test_in_debug_mode_pages_poll_and_reload_when_a_file_changes(new_page, tmp_path, expect):
    for folder in ("config", "claveseccreta", "tresenraya", "dados", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    command = [
        sys.executable,
        shutil.copy(ROOT / "manage.py", tmp_path),
        "serve",
        "--port",
        "{port}",
    ]

    def edit(name, old, new):
        (tmp_path / name).write_text((tmp_path / name).read_text().replace(old, new))

    def until_reloaded(check):
        """A page that is still loading misses the reloader's one event, so ask for another."""
        try:
            check()
        except AssertionError:
            (tmp_path / "config/site/static/recreo/theme.css").touch()
            check()

    with Server(tmp_path / "data", command=command, RECREO_DEBUG="1") as server:
        x, o = online_pair(new_page, base_url=server.url)
        tap(x, 4)
        tap(o, 0)
        o.context.close()
        edit("templates/tresenraya/_terms.html", "Gana quien haga", "Vence quien haga")
        until_reloaded(lambda: expect(x.locator("#game")).to_contain_text("Vence quien haga"))
        edit("config/site/static/recreo/theme.css", "--blue: #1a5dc4", "--blue: #010203")
        until_reloaded(lambda: expect(x.locator("h1")).to_have_css("color", "rgb(1, 2, 3)"))
        # A page that loads while its server restarts loses the reloader, so let it settle first.
        for _ in range(3):
            x.wait_for_event("response", lambda response: response.url.endswith("/version"))
        edit("tresenraya/presenters/headlines.py", "Tu turno", "Te toca")
        expect(x.locator("#status")).to_contain_text("Te toca")
        # Closing can hang if the page is still loading from a server that has gone.
        x.wait_for_load_state()
        x.context.close()


@pytest.mark.parametrize("undone", ["round", "pupil"])
def test_an_open_projector_catches_up_with_a_restored_backup(new_page, new_server, expect, undone):
    server = new_server().start()
    host, backup = new_page(base_url=server.url), server.folder / "copy.tar"
    host.goto("/sala/")
    with host.expect_navigation():
        press(host, "Crear sala")
    join = f"{host.url.removeprefix(server.url)}join"
    server.visitor().post(join, nickname="Ana")
    server.manage("backup", backup, check=True)
    server.visitor().post(join, nickname="Luis")
    expect(host.locator("[data-pupil]")).to_have_count(2)
    if undone == "round":
        press(host, "Empezar ronda")
        expect(host.locator("#game")).to_have_attribute("data-status", "playing")
    server.process.terminate()
    server.process.wait()
    server.manage("restore", backup, "--noinput", check=True)
    server.start()
    expect(host.locator("[data-pupil]")).to_have_count(1)
    expect(host.locator("#game")).to_have_attribute("data-status", "waiting")
    press(host, "Empezar ronda")
    expect(host.locator("#game")).to_have_attribute("data-status", "playing")
