from tests.browser.playing import (
    bet,
    create_dice,
    create_dice_by_form,
    posts_of,
    press,
    roll_to_the_end,
    slow_link,
)


def test_a_whole_game_follows_the_specifications_addresses(page, server, expect):
    create_dice_by_form(page)
    assert page.url == f"{server.url}/startGame"
    expect(page.get_by_role("button", name="Lanzar dado")).to_be_disabled()
    page.fill("#bet3", "４")
    page.locator(".faces [data-face='4']").first.click()
    page.fill("#bet2", "4")
    expect(page.locator(".order")).to_have_text(["2.º", "3.º", "1.º"])
    expect(page.locator(".note")).to_have_text(["Repetida: no puede ganar."] * 2 + [""])
    press(page, "Guardar apuestas")
    expect(page.locator(".seat input:disabled")).to_have_count(3)
    expect(page.locator(".order")).to_have_text(["2.º", "3.º", "1.º"])
    roll_to_the_end(page)
    expect(page.locator(".die")).to_have_attribute("data-face", "4")
    page.wait_for_url("/game/fffff-ggg-jjjjj/winner")
    expect(page.locator("[data-winner]")).to_have_text("Eva")
    press(page, "Otra ronda")
    page.wait_for_url("/startGame")


def test_a_refused_bet_keeps_the_others_and_their_order(page, expect):
    create_dice(page)
    bet(page, bet3="1", bet1="2", bet2="tres")
    expect(page.get_by_role("alert")).to_contain_text("número entero")
    expect(page.locator("#bet2")).to_be_focused()
    bet(page, bet2="3")
    expect(page.locator("#bet3:disabled")).to_have_value("1")
    expect(page.locator(".order")).to_have_text(["2.º", "3.º", "1.º"])


def test_a_double_click_on_a_slow_link_rolls_once(page, expect):
    create_dice(page)
    bet(page, bet1="1", bet2="1", bet3="1")
    page.wait_for_selector("[data-focus]")
    posts = posts_of(page)
    with slow_link(page):
        page.get_by_role("button", name="Lanzar dado").dblclick()
    expect(page.locator("[data-roll]")).to_have_count(1)
    assert len(posts) == 1
