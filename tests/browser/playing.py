"""What a person does in the browser. Each step waits for its answer.

What only leads up to a test is posted with the page's cookies; the `_by_form` twins tap their way.
"""

from contextlib import contextmanager
from urllib.parse import urljoin


def press(page, label):
    page.get_by_role("button", name=label, exact=True).first.click()


def status(page):
    return page.get_attribute("#game", "data-status")


def post(page, path, **fields):
    """Send a form as this person, without opening it, and give the address that it leads to."""
    if not (token := _token(page)):
        page.request.get("/perfil/")
        token = _token(page)
    reply = page.request.post(path, form={"csrfmiddlewaretoken": token, **fields}, max_redirects=0)
    assert reply.status == 302, reply.text()
    return urljoin(reply.url, reply.headers["location"])


def _token(page):
    return next((one["value"] for one in page.context.cookies() if one["name"] == "csrftoken"), "")


def open_as(page, visitor):
    """Open the page of a visitor who has no browser, with their cookies."""
    jar = visitor.cookies.items()
    page.context.add_cookies(
        [{"name": name, "value": value, "domain": "127.0.0.1", "path": "/"} for name, value in jar]
    )
    page.goto(visitor.path)


def start(page, path, **options):
    """Open a new game."""
    page.goto(post(page, path, **options))


def start_by_form(page, path, **options):
    """Start a game from its options form."""
    page.goto(path)
    for name, value in options.items():
        if page.locator(f"select[name={name}]").count():
            page.select_option(f"[name={name}]", value)
        else:
            page.check(f"[name={name}][value='{value}']")
    with page.expect_navigation():
        press(page, "Jugar")


def cell(page, number):
    return page.locator(f"[name=cell][value='{number}']")


def tap(page, *cells):
    for number in cells:
        cell(page, number).click()
        page.wait_for_selector(f"[name=cell][value='{number}'][data-mark]")


def guess(page, *guesses):
    page.wait_for_load_state()
    for digits in guesses:
        played = page.locator("tr.played").count()
        page.keyboard.type(f"{digits}\n")
        page.locator("tr.played").nth(played).wait_for(state="attached")


def join_room(page, url, nickname):
    page.goto(post(page, f"{url}join", nickname=nickname))


def join_room_by_form(page, url, nickname):
    page.goto(url)
    page.fill("input[name=nickname]", nickname)
    press(page, "Unirse")
    page.wait_for_selector("[name=nickname]", state="detached")


def create_dice(page):
    start(page, "/createGame", player1="Ana", player2="Luis", player3="Eva")


def create_dice_by_form(page, *names):
    page.goto("/createGame")
    for seat, name in enumerate(names or ("Ana", "Luis", "Eva"), 1):
        page.fill(f"[name=player{seat}]", name)
    with page.expect_navigation():
        press(page, "Crear juego")


def bet(page, **bets):
    for name, number in bets.items():
        page.fill(f"[name={name}]", number)
    press(page, "Guardar apuestas")


def roll_to_the_end(page):
    """Roll until someone wins."""
    for count in range(page.locator("[data-roll]").count(), 200):
        press(page, "Lanzar dado")
        page.locator("[data-roll]").nth(count).wait_for()
        if status(page) != "playing":
            return
    raise AssertionError("200 rolls matched no bet")


@contextmanager
def slow_link(page):
    """No request gets through until the block ends, however long a busy machine takes over it."""
    held, is_slow = [], True
    page.route("**/*", lambda route: held.append(route) if is_slow else route.continue_())
    yield
    is_slow = False
    for route in held:
        route.continue_()


def settle(page):
    """Wait until whatever the page has just sent is answered."""
    page.evaluate("fetch('/healthz').then(() => {})")
    page.wait_for_selector(".htmx-request", state="detached")


def posts_of(page):
    """A list that gathers the address of each action that the page sends from now on."""
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    return posts


def online_pair(new_page, **options):
    """Two people seated at one game of Tres en raya, X and O."""
    x, o = new_page(**options), new_page(**options)
    game = post(x, "/tres-en-raya/", opponent="online")
    post(o, f"{game}join")
    for page in (x, o):
        page.goto(game)
        page.wait_for_selector("#game[data-status=playing]")
    return x, o
