"""The engine's answers, each asked for once. No rule of the game is written here.

Whole layouts are too many to ask about, so the engine is shown only the bets that matter: one at a
time for a roll, and for a command those that it names, with their odds or flat bets.

It is first asked with a rack that cannot run short, and its events show how much of that rack was
needed. Only a player with less than that has it asked again, with the true rack.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from game.analysis.lab.scopes import Scope, scope_of
from game.analysis.strategy.live import DEEP_POCKETS
from game.analysis.strategy.memory import Seen
from game.analysis.strategy.turns import seen_in
from game.engine import commands as c
from game.engine.apply import Applied, apply
from game.engine.chips import cut_out
from game.engine.events import RACK, Decided, Event, Moved
from game.engine.hand import Hand, Throw
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.shapes import Come, Stands
from game.engine.state import LastRoll, Layout, Player, State, Wager

_NONE: frozenset[int] = frozenset()
_SOME = frozenset({0})
_STANDS = -1
_chips = lru_cache(maxsize=1024)(cut_out)


def _outline(hand: Hand) -> Hand:
    """All that matters of a hand with no side bet on it: the puck, and whether it is fresh."""
    return Hand(hand.puck, min(hand.rolls, 1), _NONE, _SOME if hand.marks else _NONE)


class Spot:
    """A wager that stands. There is only ever one of each, so it is compared by `is`."""

    __slots__ = ("bet", "call", "order", "outcomes", "stake", "wager")

    def __init__(self, wager: Wager, order: int) -> None:
        self.wager, self.order = wager, order
        self.bet, self.stake, self.call = wager.bet, wager.stake, wager.call
        self.outcomes: dict[int, Outcome] = {}  # By fate.


class Outcome:
    """What a roll or a command did to some bets. `calls` is a layout with no wagers."""

    __slots__ = (
        "calls", "decided", "gain", "gone", "need", "paid", "put", "refusal", "results", "staked",
    )  # fmt: skip

    def __init__(self, refusal: str | None = None) -> None:
        self.refusal = refusal
        self.gone: tuple[str, ...] = ()
        self.put: tuple[Spot, ...] = ()
        self.calls: Layout | None = None  # If they changed.
        self.need = self.paid = 0  # What the rack must have held, and by how much it grew.
        self.gain = self.staked = 0
        self.decided: tuple[Decided, ...] = ()
        self.results: tuple[tuple[str, int], ...] = ()


NOTHING = Outcome()
Last = tuple[tuple[Spot, ...], tuple[Outcome, ...]]  # What stood for the last roll, and its lot.
BY_ORDER = attrgetter("order")


class Stage:
    """An outline of a hand, with a player's calls. It too is compared by `is`."""

    __slots__ = ("calls", "casts", "hand", "seen_as")

    def __init__(self, hand: Hand, calls: Layout) -> None:
        self.hand, self.calls = hand, calls
        self.seen_as = hand.point is not None, hand.point, self  # By `Sees`.
        self.casts: dict[Throw, Cast] = {}


class Cast(NamedTuple):
    """One throw at one stage, whatever is bet."""

    after: Hand
    stage: Stage
    seen: Seen
    fates: dict[str, int]  # By bet. Throws that deal it the same fate settle it alike.


def _need(events: tuple[Event, ...]) -> int:
    spent = most = 0
    for event in events:
        if isinstance(event, Moved) and RACK in (event.source, event.target):
            spent += event.chips.value if event.source == RACK else -event.chips.value
            most = max(most, spent)
    return most


class Answers:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.size = rules, 0
        self.side_bets = frozenset(name for name, bet in rules.bets.items() if bet.group == "side")
        self._spots: dict[Wager, Spot] = {}
        self._stages: dict[tuple[Hand, Layout], Stage] = {}
        self._fates: dict[Hashable, int] = {}
        self._calls: dict[c.Command, tuple[Scope, dict[Hashable, Outcome]]] = {}

    def forget(self) -> None:
        for spot in self._spots.values():
            spot.outcomes.clear()
        for stage in self._stages.values():
            stage.casts.clear()
        for known in (self._spots, self._stages, self._fates, self._calls):
            known.clear()
        self.size = 0

    def spot(self, wager: Wager) -> Spot:
        if (spot := self._spots.get(wager)) is None:
            spot = self._spots[wager] = Spot(wager, self.rules.order[wager.bet])
            self.size += 2
        return spot

    def stage(self, hand: Hand, calls: Layout) -> Stage:
        key = _outline(hand), calls
        if (stage := self._stages.get(key)) is None:
            stage = self._stages[key] = Stage(*key)
            self.size += 2
        return stage

    def cast(self, stage: Stage, throw: Throw) -> Cast:
        if cast := stage.casts.get(throw):
            return cast
        rolled = apply(self._state((), stage.calls, stage.hand, None), c.Roll(throw))
        assert isinstance(rolled, Applied)
        after, seen = rolled.state.hand, seen_in(rolled.events, 0)
        assert seen is not None
        cast = stage.casts[throw] = Cast(after, self.stage(after, stage.calls), seen, {})
        self.size += 4
        return cast

    def fate(self, name: str, stage: Stage, hand: Hand, throw: Throw) -> int:
        """A number for the bet's step, with all else that bears on how it is settled."""
        bet = self.rules.bet(name, hand.puck.point)
        step = bet.step(hand, throw)
        if type(step) is Stands and type(bet.shape) is not Come:
            fate = _STANDS  # Its progress is kept by the hand.
        else:
            may_rest = bet.rests_as is not None and hand.point is None
            # A standing order is carried out once the puck has moved.
            after = self.cast(stage, throw).stage.hand if stage.calls.orders else None
            key = step, may_rest, stage.calls, after
            fate = self._fates.setdefault(key, len(self._fates) + 1)
        if name not in self.side_bets:
            self.cast(stage, throw).fates[name] = fate
        return fate

    def roll(
        self, spots: Iterable[Spot], calls: Layout, hand: Hand, throw: Throw, rack: int | None
    ) -> Outcome:
        return self._ask(self._state(spots, calls, hand, rack), c.Roll(throw))

    def call(
        self, command: c.Command, wagers: dict[str, Spot], stage: Stage, last: Last,
        rack: int | None,
    ) -> Outcome:  # fmt: skip
        if (known := self._calls.get(command)) is None:
            known = self._calls[command] = scope_of(self.rules, command), {}
            self.size += 2
        (names, sees, looks_back), outcomes = known
        spots = wagers.values() if names is None else map(wagers.get, names)
        key = stage.seen_as[sees], rack, looks_back and last, *spots
        if (outcome := outcomes.get(key)) is None:
            shown = [spot for name, spot in wagers.items() if names is None or name in names]
            state = self._state(shown, stage.calls, stage.hand, rack, last if looks_back else None)
            outcome = outcomes[key] = self._ask(state, command)
            self.size += len(key) // 16
        return outcome

    def _ask(self, state: State, command: c.Command) -> Outcome:
        self.size += 2
        applied = apply(state, command)
        if isinstance(applied, Refusal):
            return Outcome(applied.reason)
        before, player = state.player.layout, applied.state.player
        after, decided = player.layout, [e for e in applied.events if isinstance(e, Decided)]
        if after == before and not decided:
            return NOTHING
        outcome, calls = Outcome(), after._replace(wagers=())
        outcome.gone = tuple(w.bet for w in before.wagers if w not in after.wagers)
        outcome.put = tuple(self.spot(w) for w in after.wagers if w not in before.wagers)
        outcome.calls = None if calls == before._replace(wagers=()) else calls
        outcome.need, outcome.paid = _need(applied.events), player.rack - state.player.rack
        outcome.decided = tuple(decided)
        outcome.results = tuple((each.bet, each.net) for each in decided)
        outcome.gain = sum(each.net for each in decided)
        outcome.staked = sum(each.stake + each.commission * each.up_front for each in decided)
        self.size += len(decided)
        return outcome

    def _state(
        self, spots: Iterable[Spot], calls: Layout, hand: Hand, rack: int | None,
        last: Last | None = None,
    ) -> State:  # fmt: skip
        layout = calls._replace(wagers=_wagers(spots))
        piles = DEEP_POCKETS if rack is None else _chips(rack)
        stacks = tuple((wager.bet, _chips(wager.stake)) for wager in layout.wagers)
        stood, outcomes = last or ((), ())
        last_roll = LastRoll(_wagers(stood), tuple(d for each in outcomes for d in each.decided))
        return State(self.rules, (Player(piles, 0, layout, stacks, last_roll),), hand=hand)


def _wagers(spots: Iterable[Spot]) -> tuple[Wager, ...]:
    return tuple(spot.wager for spot in sorted(spots, key=BY_ORDER))
