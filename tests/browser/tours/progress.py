"""What a host takes from a term."""

from tests.browser.playing import post


def stored_term(page, server):
    """The address of a new room, with a pupil for each rung of the longest ladder."""
    room = post(page, "/sala/").split("/")[-2]
    server.python(f"from tests.progress.terms import on_every_rung; on_every_rung({room!r})")
    return f"/sala/{room}/"


def tour(new_page, server):
    page = new_page()
    room = stored_term(page, server)
    page.goto(f"{room}progreso/?ver=1")
    yield "grid", page
    page.goto(f"{room}informes/")
    yield "reports", page
