import pytest

SWAP = """ids => htmx.swap("#view", `<ul>${[...ids].map((id) =>
  `<li id="${id}"><input id="in-${id}"></li>`).join(" ")}</ul>`,
  { swapStyle: "morph" }, { contextElement: document.body })"""


@pytest.mark.parametrize("order", ["cab", "bca", "cba", "dc", "ac"])
def test_rows_move_by_id_with_their_focus_and_typing(page, expect, order):
    page.goto("/")
    page.evaluate(SWAP, "abc")
    page.fill("#in-c", "typed")
    page.evaluate(SWAP, order)
    assert page.eval_on_selector_all("#view li", "rows => rows.map((row) => row.id)") == [*order]
    expect(page.locator("#in-c")).to_be_focused()
    expect(page.locator("#in-c")).to_have_value("typed")
