"""Whatever happens in a term, the record is what someone in the room would have written down."""

from collections import Counter, defaultdict
from contextlib import suppress
from functools import partial
from itertools import permutations
from random import Random, SystemRandom
from uuid import uuid4

import pytest
from django.db import transaction
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from claveseccreta.models import Board
from config.classroom.models import Classroom, Entry, Presence
from config.classroom.models.corrections import Corrector
from config.classroom.reports.results import Order, lines
from config.classroom.roster.names import FullName
from config.core.refusals import Refusal
from dados.models import Trial
from tests.clock import Clock
from tresenraya.models import Match, Pairing

NAMES = ["Ana", "Beto", "Carla", "Dani", "Eva"]
chance = Random()
names, tablets = st.sampled_from(NAMES), st.integers(0, 3)
racing = precondition(lambda self: self.room.is_racing)


class Notebook:
    """What a helper at the back of the room notes of one lesson. She knows tablets by number."""

    def __init__(self):
        self.names = {}  # by tablet, whose games it plays
        self.partners = {}  # by name, the tablet that they share
        self.left = set()  # tablets
        self.moved = defaultdict(set)  # by round, the tablets that made a move
        self.credit = defaultdict(dict)  # by round and name, the tablet whose game is theirs
        self.dealt = defaultdict(set)  # by round, the tablets that have a game

    @property
    def present(self):
        return {*self.names.values(), *self.partners}

    def forget(self, name):
        self.partners.pop(name, None)
        self.names = {tablet: one for tablet, one in self.names.items() if one != name}
        for credit in self.credit.values():
            credit.pop(name, None)

    def deal(self, round, tablet):
        self.dealt[round].add(tablet)
        team = [name for name, shared in self.partners.items() if shared == tablet]
        for name in (self.names[tablet], *team):
            self.credit[round].setdefault(name, tablet)


class Term(RuleBasedStateMachine):
    seen = Counter()

    def __init__(self):
        super().__init__()
        self.savepoint, self.clock = transaction.savepoint(), Clock().__enter__()
        chance.seed(0)
        self.host, self.devices = uuid4(), [uuid4() for _ in range(4)]
        self.id = Classroom.open(self.host).pk
        self.room.register.add(self.host, dict(enumerate(map(FullName, NAMES))))
        self.ids = dict(self.room.pupils.values_list("nickname", "pk"))
        self.lessons, self.void, self.removed = [Notebook()], set(), set()
        self.is_locked, self.last_names = False, {}

    def teardown(self):
        self.clock.__exit__()
        transaction.savepoint_rollback(self.savepoint)

    @property
    def room(self):
        return Classroom.objects.get(pk=self.id)

    @property
    def today(self):
        return self.lessons[-1]

    def games_of(self, tablet):
        own = {"round__room": self.id, "round__number": self.room.round}
        entries = Entry.objects.filter(visitor=self.devices[tablet], **own)
        found = [m.objects.filter(entry__in=entries) for m in (Board, Trial)]
        found += [Match.objects.filter(**{f"pairing__{side}_entry__in": entries}) for side in "xo"]
        return [game for games in found for game in games]

    @initialize(order=st.permutations(NAMES), count=st.integers(2, 4))
    def arrive(self, order, count):
        for tablet, name in enumerate(order[:count]):
            self.tap(tablet, name)
        self.team_up(0, order[-1])

    @rule(tablet=tablets, name=names)
    def tap(self, tablet, name):
        today, room = self.today, self.room
        if tablet in today.names:
            name = today.names[tablet]
        elif today.partners.get(name, tablet) != tablet:
            return  # who moves from a team to a device of their own has scenarios of their own
        try:
            room.seating.take(self.devices[tablet], name)
        except Refusal:
            is_shut = self.is_locked and self.last_names.get(tablet) != name
            assert is_shut or name in today.present | self.removed
            self.seen["locked out"] += is_shut
            return
        assert not self.is_locked or self.last_names.get(tablet) == name or tablet in today.names
        self.last_names = {t: n for t, n in self.last_names.items() if n != name} | {tablet: name}
        today.partners.pop(name, None)
        today.names[tablet] = name
        today.left.discard(tablet)
        for round, dealt in today.dealt.items():
            if tablet in dealt:
                self.seen["renamed"] += name not in today.credit[round]
                today.credit[round].setdefault(name, tablet)
        if room.is_racing and tablet not in today.dealt[room.round]:
            today.deal(room.round, tablet)

    @rule(tablet=tablets, name=names, is_by_host=st.booleans())
    def not_me(self, tablet, name, is_by_host):
        wrong = self.today.names.get(tablet)
        if wrong and wrong not in self.removed:
            who = self.host if is_by_host else self.devices[tablet]
            self.room.seating.release(who, self.ids[wrong])
            self.today.forget(wrong)
            self.tap(tablet, name)

    @rule(tablet=tablets)
    def leave(self, tablet):
        with suppress(Refusal):
            self.room.seating.leave(self.devices[tablet])
            self.today.left.add(tablet)

    @rule(tablet=tablets, name=names)
    def team_up(self, tablet, name):
        if name not in self.today.present:
            is_open = self.room.is_racing and any(not g.is_over for g in self.games_of(tablet))
            with suppress(Refusal):
                self.room.seating.add_partner(self.devices[tablet], name)
                self.today.partners[name] = tablet
                if is_open:
                    self.today.credit[self.room.round][name] = tablet

    @rule(tablet=tablets, name=names)
    def take_off(self, tablet, name):
        self.team_up(tablet, name)
        if name := min(self.today.partners, default=None):
            with suppress(Refusal):
                self.room.seating.release(self.devices[self.today.partners[name]], self.ids[name])
                self.today.forget(name)
                self.seen["taken off"] += 1

    @rule(name=names)
    def remove_and_readmit(self, name):
        def state():
            games = Match.objects.values_list("pk", "outcome", "version")
            return [*Presence.objects.values()], [*Entry.objects.values()], set(games)

        before, was_racing = state(), self.room.is_racing
        Corrector(self.room, self.host).remove([self.ids[name]])
        self.room.register.readmit(self.host, self.ids[name])
        if self.room.is_racing == was_racing:  # the host is warned of the rest
            assert state() == before

    @rule(is_locked=st.sampled_from([False, False, True]))
    def lock(self, is_locked):
        self.room.lock(self.host, is_locked)
        self.is_locked = is_locked

    @precondition(lambda self: not self.room.is_racing)
    @rule(game=st.sampled_from(["tresenraya"] * 2 + ["claveseccreta", "dados"]))
    def start(self, game):
        room, here = self.room, self.today.names.keys() - self.today.left
        try:
            room.referee.start(self.host, room.version, game)
        except Refusal:
            assert not here
            return
        for tablet in here:
            self.today.deal(room.round, tablet)
        if game == "tresenraya":
            self.check_pairings(room.latest_round())

    def check_pairings(self, round):
        sides = ("x_entry__presence", "o_entry__presence")
        pairs = Pairing.objects.filter(round=round).values_list(*sides, "is_spare")
        counted, latest = round.lesson.rounds.filter(is_void=False).exclude(pk=round.pk), {}
        for x, o in (
            Pairing.objects.filter(round__in=counted, is_spare=False)
            .order_by("pk")
            .values_list(*sides)
        ):
            latest |= {x: o, o: x}
        seated = [id for pair in pairs for id in pair[:2] if id]
        assert sorted(seated) == sorted(seat.pk for seat in self.room.register.today.teams)
        for x, _o, is_spare in pairs:
            if is_spare:  # only for missing a round of this lesson that counts, with no move since
                self.seen["spare"] += 1
                seat = Presence.objects.get(pk=x)
                tablet, missed = self.devices.index(seat.visitor), seat.missed_round
                assert counted.filter(number=missed).exists()
                assert not any(tablet in who for n, who in self.today.moved.items() if n >= missed)

        def repeats(ids):
            """How many get the rival, or the machine, of their latest game, in this order."""
            sides = [*zip(ids[::2], ids[1::2], strict=True), *zip(ids[1::2], ids[::2], strict=True)]
            return sum(
                (1 if other else 2) for id, other in sides if id and latest.get(id, 0) == other
            )

        chosen = [id for pair in pairs if not pair[2] for id in pair[:2]]
        self.seen["paired again"] += bool(latest)
        assert repeats(chosen) == min(map(repeats, permutations(chosen)))

    @racing
    @rule(who=st.lists(tablets, min_size=1, max_size=8))
    def move(self, who):
        for tablet in who:
            number, device = self.room.round, self.devices[tablet]
            for game in self.games_of(tablet):
                with suppress(Refusal):
                    if isinstance(game, Match):
                        game.play(device, game.version, (game.game.legal_moves() or [0])[0])
                    elif isinstance(game, Board):
                        game.guess(
                            device, game.version, game.puzzle.secret if game.used else "01234"
                        )
                    else:
                        game.predict(device, game.version, 7)
                    self.today.moved[number].add(tablet)

    @racing
    @rule(tablet=tablets)
    def turn_to_the_machine(self, tablet):
        if tablet not in self.today.names.keys() - self.today.left:
            return
        for game in self.games_of(tablet):
            if isinstance(game, Match) and game.is_online and not game.is_over:
                (mark,) = game.marks_of(self.devices[tablet])
                if len(game.game.moves) == "OX".index(mark):
                    self.clock.wait(seconds=20)
                    assert game.turn_to_machine(self.devices[tablet], game.version).against_machine
                    self.seen["turned"] += 1

    @racing
    @rule(is_void=st.sampled_from([False, False, True]))
    def end(self, is_void):
        room = self.room
        room.referee.end(self.host, room.version)
        self.check_idle_rivals(room.latest_round())
        if is_void:
            Corrector(self.room, self.host).void(room.round, True)
            self.void.add(room.round)

    def check_idle_rivals(self, round):
        for pairing in (
            Pairing.objects.filter(round=round).exclude(x_entry=None).exclude(o_entry=None)
        ):
            both = Entry.objects.filter(pk__in=pairing.entry_ids.values())
            moved = [
                one
                for one in both
                if self.devices.index(one.visitor) in self.today.moved[round.number]
            ]
            if len(moved) == 1 and Entry.objects.seated().filter(pk=moved[0].pk).exists():
                self.seen["idle rival"] += 1
                assert moved[0].points == 10

    @rule(
        game=st.sampled_from(["tresenraya"] * 2 + ["claveseccreta", "dados"]),
        impatient=tablets,
        who=st.lists(tablets, max_size=8),
        is_left_open=st.booleans(),
    )
    def play_a_round(self, game, impatient, who, is_left_open):
        if not self.room.is_racing:
            self.start(game)
        if self.room.is_racing:
            self.turn_to_the_machine(impatient)
            self.move(who)
        if self.room.is_racing and not is_left_open:
            self.end(is_void=False)

    @rule(seconds=st.sampled_from([30, 90]))
    def wait(self, seconds):
        self.clock.wait(seconds=seconds)

    @rule(is_ended=st.booleans(), days=st.sampled_from([1, 7]), order=st.permutations(NAMES))
    def next_lesson(self, is_ended, days, order):
        if not (is_ended or self.room.is_racing):
            self.start("claveseccreta")
            self.move([0, 1])
        self.seen["left open"] += self.room.is_racing and not is_ended
        if is_ended:
            self.room.timetable.end(self.host)
        self.clock.wait(days=days)
        self.room.timetable.begin()
        assert not (self.room.is_racing or self.room.register.today.present)
        self.lessons.append(Notebook())
        self.arrive(order, 3)

    @invariant()
    def a_device_has_one_game_in_a_round(self):
        for tablet in range(4):
            assert len(self.games_of(tablet)) <= 1

    @invariant()
    def the_record_is_the_notebooks(self):
        room, points = self.room, Counter()
        worth = Entry.objects.filter(lead=None).values_list("round__number", "visitor", "points")
        worth = {(round, self.devices.index(device)): n for round, device, n in worth}
        for lesson in self.lessons:
            for round, credit in lesson.credit.items():
                if round == room.round and room.is_racing:
                    continue
                for name, tablet in credit.items():
                    assert (worth[round, tablet] is not None) == (tablet in lesson.moved[round])
                    points[name] += (worth[round, tablet] or 0) * (round not in self.void)
                    self.seen["partner's points"] += name in lesson.partners
        came = Counter(name for lesson in self.lessons for name in lesson.present)
        record = {one.nickname: (one.total, one.attended) for one in lines(room, None, Order.LIST)}
        assert record == {name: (points[name], came[name]) for name in NAMES}


@pytest.fixture(autouse=True)
def seeded(db, monkeypatch):
    for source in ("random", "getrandbits"):  # pairings and the machine's moves are seeded too
        monkeypatch.setattr(SystemRandom, source, getattr(chance, source))


def test_the_record_is_true_in_any_term():
    # Shrinking a term takes minutes.
    quick = settings(max_examples=10, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(Term, settings=quick)


def test_the_record_is_true_in_a_term_that_has_every_mishap():
    term = Term()
    term.seen = Counter()
    steps = [
        partial(term.arrive, NAMES, 4),
        *(partial(term.play_a_round, "tresenraya", n % 4, [0, 1, 0, 1], False) for n in range(6)),
        *(partial(term.play_a_round, "tresenraya", 3, [n], False) for n in (0, 1)),
        partial(term.take_off, 1, NAMES[-1]),
        partial(term.not_me, 2, NAMES[-1], False),
        partial(term.lock, True),
        partial(term.not_me, 3, NAMES[2], True),
        partial(term.next_lesson, False, 7, NAMES),
    ]
    try:
        for step in steps:
            step()
            term.a_device_has_one_game_in_a_round()
            term.the_record_is_the_notebooks()
    finally:
        term.teardown()
    assert {kind for kind, count in term.seen.items() if count} == {
        *("spare", "idle rival", "turned", "paired again", "partner's points"),
        *("locked out", "renamed", "taken off", "left open"),
    }
