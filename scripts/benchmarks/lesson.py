"""A lesson as rooms really have it: joining, then a round of each game, in real time."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

from scripts.benchmarks import servers
from tests.keys import wrong_guesses
from tests.servers import Server
from tests.tabs import Sent, Tab

GAMES = ("claveseccreta", "tresenraya", "dados")
PUPILS = 30
# In seconds. Rounds are shorter than a class's, so their starts and ends weigh more here.
LATEST_BELL, JOINING, ROUND, BREAK, READING = 20, 15, 40, 10, 5
THINKING = (2, 12)
# A move that the end of its round overtakes is refused as stale, which is no error.
ANSWERS = {200, 204, 302, 409}
OFFERS = {
    "guess": 'id="guess"',
    "mark": "Tu turno",
    "predict": 'id="predict"',
    "roll": 'id="sample"',
}


class Pupil:
    """Every third is quick, and finishes early. Every fourth opens their reviews."""

    def __init__(self, server: Server, number: int, seed: float) -> None:
        self.server, self.number, self.rng = server, number, Random(seed)
        self.tab, self.is_quick = Tab(servers.visitor(server)), number % 3 == 0
        self.moves: list[Sent] = []
        self.reviewed: set[str] = set()

    def attend(self, room: str, is_over: Event) -> None:
        """Join, and then do whatever the page offers, after some thought."""
        with self.tab as tab:
            is_over.wait(self.rng.uniform(0, JOINING - 2))
            tab.open(room)
            tab.press("join", nickname=f"Peque {self.number}")
            while not is_over.is_set():
                tab.wait(READING, until=self.offer)
                if self.offer():
                    tab.wait(self.rng.uniform(*THINKING) / (1 + self.is_quick))
                    if offer := self.offer():
                        getattr(self, offer)()

    def offer(self) -> str:
        """The name of the method for what there is to do, or ""."""
        text, path = self.tab.page.text, self.tab.path
        if self.number % 4 == 0 and f"{path}repaso/" in text and path not in self.reviewed:
            return "review"
        return next((name for name, sign in OFFERS.items() if sign in text), "")

    def guess(self) -> None:
        """The quick find their key at the third try."""
        key, used = self.server.secret(self.tab.path), self.tab.page.text.count('class="played"')
        self.move(
            "guess", guess=key if self.is_quick and used == 2 else wrong_guesses(key, 6)[used]
        )

    def mark(self) -> None:
        """Any free cell."""
        self.move("move", cell=self.rng.choice(sorted({*range(9)} - {*self.tab.page.marks})))

    def predict(self) -> None:
        """The likeliest sum."""
        self.move("predict", prediction=7)

    def roll(self) -> None:
        """The quick use up their rolls in two presses."""
        self.move("roll", times=100 if self.is_quick else 10)

    def move(self, action: str, **fields: int | str) -> None:
        """Press, and note how long the answer took."""
        first = len(self.tab.sent)
        self.tab.press(action, **fields)
        self.moves.append(self.tab.sent[first])

    def review(self) -> None:
        """Read the review, and go back unless the room has called meanwhile."""
        game = self.tab.path
        self.reviewed.add(game)
        self.tab.open(f"{game}repaso/")
        self.tab.wait(READING)
        if self.tab.path.endswith("repaso/"):
            self.tab.open(game)


class Room:
    """A host, on the projector, and her class. Each room takes the games in another order."""

    def __init__(self, server: Server, number: int) -> None:
        self.rng, self.tab = Random(number), Tab(servers.visitor(server))
        self.games = [GAMES[(number + turn) % len(GAMES)] for turn in range(len(GAMES))]
        self.pupils = [Pupil(server, seat, self.rng.random()) for seat in range(PUPILS)]

    def teach(self) -> None:
        """Open the room, and start and end each round."""
        is_over = Event()
        is_over.wait(self.rng.uniform(0, LATEST_BELL))
        with self.tab as tab, ThreadPoolExecutor(PUPILS) as pool:
            tab.open("/sala/")
            tab.press("")
            attending = [pool.submit(pupil.attend, tab.path, is_over) for pupil in self.pupils]
            try:
                tab.wait(JOINING)
                for game in self.games:
                    tab.press("start", activity=game)
                    tab.wait(ROUND)
                    if tab.page.state == "playing":
                        tab.press("end")
                    tab.wait(BREAK)
            finally:
                is_over.set()
        for pupil in attending:
            pupil.result()


class School:
    """Some rooms on one server, and what their pages sent."""

    def __init__(self, server: Server, rooms: int) -> None:
        self.rooms = [Room(server, number) for number in range(rooms)]
        self.pupils = [pupil for room in self.rooms for pupil in room.pupils]
        self.tabs = [one.tab for one in (*self.rooms, *self.pupils)]

    def teach(self) -> "School":
        """Hold all the lessons."""
        with ThreadPoolExecutor(len(self.rooms)) as pool:
            list(pool.map(Room.teach, self.rooms))
        return self

    @property
    def waits(self) -> list[float]:
        """How many seconds each move took."""
        return [move.seconds for pupil in self.pupils for move in pupil.moves]

    @property
    def errors(self) -> int:
        """How many requests failed."""
        return sum(sent.status not in ANSWERS for tab in self.tabs for sent in tab.sent)
