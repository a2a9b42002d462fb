"""Whatever happens in a term, points are for playing. A model of the room checks each round."""

from collections import Counter
from contextlib import suppress
from itertools import permutations
from random import Random, SystemRandom
from uuid import uuid4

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

from config.classroom.models import Classroom, Score
from config.classroom.reports.standings import standings
from config.classroom.roster.names import FullName
from config.core.refusals import Refusal
from tests.clock import Clock
from tresenraya.models import Match, Pairing

NAMES = ["Ana", "Beto", "Carla", "Dani", "Eva"]
chance = Random()
names = st.sampled_from(NAMES)
racing = precondition(lambda self: self.room.is_racing)


class Term(RuleBasedStateMachine):
    seen = Counter()

    def __init__(self):
        super().__init__()
        self.savepoint, self.clock = transaction.savepoint(), Clock().__enter__()
        chance.seed(0)
        self.host, self.devices = uuid4(), {name: uuid4() for name in NAMES}
        self.id = Classroom.open(self.host).pk
        self.room.register.add(self.host, dict(enumerate(map(FullName, NAMES))))
        self.ids = dict(self.room.pupils.values_list("nickname", "pk"))
        self.played = {}  # by round, the pupils who made a move
        self.kept_waiting = {}  # by pupil, the rounds that they did nothing in since their last act
        self.checked = 0

    def teardown(self):
        self.clock.__exit__()
        transaction.savepoint_rollback(self.savepoint)

    @property
    def room(self):
        return Classroom.objects.get(pk=self.id)

    def game_of(self, name):
        room = self.room
        game = room.latest_round().activity.game_of(room.pupils.get(nickname=name))
        return game and type(game).objects.get(pk=game.pk)

    def acted(self, name):
        self.kept_waiting[self.ids[name]] = [-self.room.round]

    @initialize(count=st.integers(2, 5), partner=names)
    def arrive(self, count, partner):
        for name in NAMES[:count]:
            self.join(name)
        self.team_up("Ana", partner)

    @rule(name=names)
    def join(self, name):
        with suppress(Refusal):
            self.room.seating.take(self.devices[name], name)
            self.acted(name)

    @rule(name=names)
    def leave(self, name):
        with suppress(Refusal):
            self.room.seating.leave(self.devices[name])

    @rule(name=names, partner=names)
    def team_up(self, name, partner):
        with suppress(Refusal):
            self.room.seating.add_partner(self.devices[name], partner)

    @rule(name=names, is_undone=st.booleans())
    def remove(self, name, is_undone):
        def state():
            games = Match.objects.values_list("pk", "outcome", "version")
            return [*self.room.pupils.values()], set(games)

        before, was_racing = state(), self.room.is_racing
        is_fresh = self.room.pupils.get(nickname=name) in self.room.register.present
        self.room.register.expel(self.host, self.ids[name])
        if is_undone:
            self.readmit(name)
            if is_fresh and self.room.is_racing == was_racing:  # the host is warned of the rest
                assert state() == before

    @rule(name=names)
    def readmit(self, name):
        self.room.register.readmit(self.host, self.ids[name])

    @precondition(lambda self: not self.room.is_racing)
    @rule(game=st.sampled_from(["tresenraya"] * 4 + ["claveseccreta", "dados"]))
    def start(self, game):
        self.scores_are_for_playing()
        room = self.room
        with suppress(Refusal):
            room.start_round(self.host, room.version, game)
            if game == "tresenraya":
                self.check_pairings(room.latest_round())

    def check_pairings(self, round):
        counted = [r for r in self.room.rounds.filter(is_void=False) if r.day == round.day]
        pairs = Pairing.objects.filter(round=round).values_list("x_pupil", "o_pupil", "is_spare")
        latest = {}
        earlier = Pairing.objects.filter(round__in=counted[:-1], is_spare=False).order_by("pk")
        for x, o in earlier.values_list("x_pupil", "o_pupil"):
            latest |= {x: o, o: x}
        seated = [id for pair in pairs for id in pair[:2] if id]
        assert sorted(seated) == sorted(pupil.pk for pupil in self.room.register.teams)
        paired = [pair[:2] for pair in pairs if not pair[2]]
        for x, _o, is_spare in pairs:
            if is_spare:  # only for missing a round of today that counts, since their last act
                self.seen["spare"] += 1
                last_act, *missed = self.kept_waiting[x]
                assert {r.number for r in counted if r.number > -last_act} & set(missed)

        def repeats(ids):
            """How many get the rival, or the machine, of their latest game, in this order."""
            sides = [*zip(ids[::2], ids[1::2], strict=True), *zip(ids[1::2], ids[::2], strict=True)]
            return sum(
                (1 if other else 2) for id, other in sides if id and latest.get(id, 0) == other
            )

        chosen = [id for pair in paired for id in pair]
        self.seen["paired again"] += bool(latest)
        assert repeats(chosen) == min(map(repeats, permutations(chosen)))

    @racing
    @rule(who=st.lists(names, min_size=1, max_size=8))
    def move(self, who):
        for name in who:
            number, game, device = self.room.round, self.game_of(name), self.devices[name]
            with suppress(Refusal):
                if isinstance(game, Match):
                    game.play(device, game.version, (game.game.legal_moves() or [0])[0])
                elif hasattr(game, "guess"):
                    game.guess(device, game.version, game.puzzle.secret if game.used else "01234")
                elif game:
                    game.predict(device, game.version, 7)
                else:
                    continue
                self.played.setdefault(number, set()).add(self.ids[name])
                self.acted(name)

    @racing
    @rule(name=names)
    def turn_to_the_machine(self, name):
        if not isinstance(game := self.game_of(name), Match) or not game.is_online or game.is_over:
            return
        pupil = self.room.pupils.get(nickname=name)
        mark = game.tie.mark_of(pupil)
        if pupil in self.room.register.teams and len(game.game.moves) == "OX".index(mark):
            self.clock.wait(seconds=20)
            assert game.turn_to_machine(self.devices[name], game.version).against_machine
            self.acted(name)
            self.seen["turned"] += 1

    @racing
    @rule(is_void=st.booleans())
    def end(self, is_void):
        room = self.room
        room.end_round(self.host, room.version)
        self.scores_are_for_playing()
        self.room.void(self.host, room.round, is_void)

    @rule(impatient=names, who=st.lists(names, max_size=8), is_void=st.booleans())
    def play_a_tournament_round(self, impatient, who, is_void):
        if not self.room.is_racing:
            self.start("tresenraya")
        if self.room.is_racing:
            self.turn_to_the_machine(impatient)
            self.move(who)
        if self.room.is_racing:
            self.end(is_void)

    @rule(time=st.sampled_from([{"seconds": 30}, {"seconds": 90}, {"days": 1}]))
    def wait(self, time):
        self.clock.wait(**time)
        self.room.reopen()

    @invariant()
    def scores_are_for_playing(self):
        room = self.room
        if not room.is_between_rounds or self.checked == room.round:
            return
        round, self.checked = room.latest_round(), room.round
        played, scores = self.played.get(round.number, set()), list(round.scores.all())
        points = {score.pupil_id: score.points for score in scores}
        partners = {int(id): lead for id, lead in round.teams.items() if lead in played}
        assert sorted(score.pupil_id for score in scores) == sorted(played | partners.keys())
        assert all(points[id] == points[lead] for id, lead in partners.items())
        self.seen.update(scores=len(scores), partners=len(partners))
        for pairing in Pairing.objects.filter(round=round):
            ids = {pupil.pk: pupil for pupil in pairing.pupils.values()}
            if len(ids) == 2 and len(alone := ids.keys() & played) == 1 and ids[min(alone)].is_in:
                self.seen["idle rival"] += 1
                assert points[min(alone)] == 10
            for id in ids.keys() - played:
                self.kept_waiting[id].append(round.number)

    @invariant()
    def totals_are_the_rounds_that_count(self):
        counted = Counter()
        for pupil, points in Score.objects.filter(round__is_void=False).values_list(
            "pupil", "points"
        ):
            counted[pupil] += points
        assert all(one.points == counted[one.id] for one in standings(self.room))


def test_points_are_for_playing(db, monkeypatch):
    for source in ("random", "getrandbits"):  # pairings and the machine's moves are seeded too
        monkeypatch.setattr(SystemRandom, source, getattr(chance, source))
    # Shrinking a term takes minutes.
    quick = settings(max_examples=25, stateful_step_count=30, phases=[Phase.generate])
    run_state_machine_as_test(Term, settings=quick)
    reached = {kind for kind, count in Term.seen.items() if count}
    assert reached == {"scores", "partners", "spare", "idle rival", "turned", "paired again"}
