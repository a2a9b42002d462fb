from tests.browser.playing import cell, posts_of, press, slow_link, start, status, tap

OPTIONS = "/tres-en-raya/"


def marks(page):
    return page.eval_on_selector_all(
        "[name=cell]", "cells => cells.map(c => c.dataset.mark ?? '.').join('')"
    )


def test_a_whole_game_is_played_with_no_page_load(page, expect):
    start(page, OPTIONS)
    page.evaluate("window.samePage = true")
    tap(page, 0, 3, 1, 4, 2)
    expect(page.locator(".strike")).to_be_visible()
    expect(page.locator(".moves tbody tr")).to_have_count(5)
    assert (status(page), page.evaluate("samePage")) == ("won", True)
    press(page, "Reiniciar")
    expect(page.locator("[data-mark]")).to_have_count(0)
    expect(page.locator(".score strong")).to_have_text(["1", "0", "0"])


def test_quick_taps_on_a_slow_link_show_at_once_and_each_counts_once(page, expect):
    start(page, OPTIONS)
    posts = posts_of(page)
    with slow_link(page):
        for number in (0, 0, 4, 8):
            cell(page, number).dispatch_event("click")
        early = page.eval_on_selector_all("[data-early]", "all => all.map((c) => c.dataset.early)")
    assert early == ["X", "O", "X"]
    expect(page.locator("[data-mark]")).to_have_count(3)
    assert (marks(page), len(posts), page.get_by_role("alert").count()) == ("X...O...X", 3, 0)


def test_move_undo_and_move_quickly_against_the_machine(page, expect):
    start(page, OPTIONS, opponent="perfect")
    tap(page, 0)
    with slow_link(page):
        cell(page, 8).click()
        press(page, "Deshacer")
        cell(page, 2).click()
    expect(page.locator("#game")).to_have_attribute("data-version", "3")
    assert (marks(page), page.get_by_role("alert").count()) == ("X...O....", 0)
    expect(page.locator("#status")).to_contain_text("Tu turno")


def test_an_older_tab_says_that_the_game_ended_and_catches_up(page, expect):
    start(page, OPTIONS)
    older = page.context.new_page()
    older.goto(page.url)
    tap(page, 0, 3, 1, 4, 2)
    cell(older, 8).click()
    expect(older.get_by_role("alert")).to_contain_text("había cambiado")
    assert (status(older), marks(older), older.locator("[data-early]").count()) == (
        "won",
        "XXXOO....",
        0,
    )


def test_back_shows_a_whole_current_page(page, expect):
    start(page, OPTIONS, opponent="easy")
    tap(page, 4)
    press(page, "Pista")
    expect(page.locator(".best")).to_have_count(1)
    page.get_by_role("link", name="Inicio").click()
    page.wait_for_selector(".cards")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Tres en raya")
    expect(page.locator("[data-mark]")).to_have_count(2)


def test_the_review_steps_through_the_moves(page, expect):
    start(page, OPTIONS)
    tap(page, 0, 3, 1, 4, 2)
    for link, count in (("Repaso", 2), ("Siguiente", 3), ("Siguiente", 4), ("Anterior", 3)):
        page.get_by_role("link", name=link).click()
        expect(page.locator("[data-mark]")).to_have_count(count)
