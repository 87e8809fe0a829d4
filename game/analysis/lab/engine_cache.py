"""Caches what the engine does with each roll and command. No rule of the game is written here.

Whole layouts are too many to ask about, so the engine is shown only the bets that matter: one at a
time for a roll, and for a command those that it names, with their odds or flat bets.

It is first asked with a rack that cannot run short, and its events show how much of that rack was
needed. Only a player with less than that has it asked again, with the true rack.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from game.analysis.strategy.live import DEEP_POCKETS
from game.analysis.strategy.memory import Seen
from game.analysis.strategy.turns import seen_in
from game.engine import commands as c
from game.engine.apply import Applied, apply
from game.engine.calls import won_and_stayed
from game.engine.chips import NO_CHIPS, cut_out
from game.engine.dependence import outline, resizes_as_new, settlement_key
from game.engine.events import RACK, Decided, Event, Moved
from game.engine.hand import Hand, Puck, Throw
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import LastRoll, Layout, Player, State, Wager
from game.engine.timing import is_under_way

STANDS = -1  # The settlement key of any roll that leaves a bet standing.
_chips = lru_cache(maxsize=1024)(cut_out)


class Spot:
    """A wager. Equal wagers share one, so it is compared by `is`."""

    __slots__ = ("__weakref__", "bet", "call", "held", "order", "stake", "wager")

    def __init__(self, wager: Wager, order: int) -> None:
        self.wager, self.order = wager, order
        self.bet, self.stake, self.call = wager.bet, wager.stake, wager.call
        self.held = wager.stake + wager.commission


class Decision(NamedTuple):
    """A bet that won, lost or pushed."""

    bet: str
    point: int | None  # Only for odds on the line, which take their number from it.
    stake: int
    staked: int  # With any commission paid up front.
    net: int


class Resizing(NamedTuple):
    """A change to a line or come bet that was under way, and so no longer had its first edge."""

    bet: str
    puck: Puck
    before: int
    after: int


Entry = Decision | Resizing  # A line for the accounts.


class Verdict(NamedTuple):
    """How a bet was decided, whatever its stake."""

    bet: str
    sign: int  # Of its result, after any commission.
    won: bool
    stayed: bool  # It won and stayed up.


@dataclass(slots=True, eq=False)
class Outcome:
    """What a roll or a command did to some bets. `calls` is a layout with no wagers."""

    refusal: str | None = None
    gone: tuple[str, ...] = ()
    put: tuple[Spot, ...] = ()
    changed: tuple[Spot, ...] = ()  # The wagers that went, and those that were put.
    up_or_down: tuple[str, ...] = ()  # The bets that stand only before, or only after.
    calls: Layout | None = None  # If they changed.
    need: int = 0  # What the rack must have held.
    held: int = 0  # By how much the money on the felt grew.
    gain: int = 0
    spent: int = 0  # By how much the rack shrank.
    entries: tuple[Entry, ...] = ()  # For the lab's accounts.
    decided: tuple[Decided, ...] = ()
    results: tuple[tuple[str, int], ...] = ()
    stayed: tuple[str, ...] = ()  # The bets that won and stayed up.
    verdicts: tuple[Verdict, ...] = ()


class Answers(dict[tuple[Any, ...], Outcome]):
    """The outcomes of one command or kind of roll, by its inputs. A new one is asked for."""

    __slots__ = ("_ask",)

    def __init__(self, ask: Callable[..., Outcome]) -> None:
        self._ask = ask

    def __missing__(self, inputs: tuple[Any, ...]) -> Outcome:
        outcome = self[inputs] = self._ask(*inputs)
        return outcome


NOTHING = Outcome()
BY_ORDER = attrgetter("order")


class Context:
    """A hand's outline with a player's calls. Equal ones are shared, and compared by `is`."""

    __slots__ = ("calls", "hand", "seen_as", "throws")

    def __init__(self, hand: Hand, calls: Layout) -> None:
        self.hand, self.calls = hand, calls
        self.seen_as = hand.point is not None, hand.point, self  # By `Sees`.
        self.throws: dict[Throw, Thrown] = {}


class Thrown(NamedTuple):
    """What one throw does in one context, whatever is bet."""

    after: Hand
    context: Context
    seen: Seen
    settlements: dict[str, int]  # By bet, with every tracker empty.


def _need(events: tuple[Event, ...]) -> int:
    """The least rack with which these events could have happened."""
    spent = most = 0
    for event in events:
        if isinstance(event, Moved) and RACK in (event.source, event.target):
            spent += event.chips.value if event.source == RACK else -event.chips.value
            most = max(most, spent)
    return most


@lru_cache(maxsize=4)
def _bare_rolls_at(rules: Rules) -> Callable[[Hand, Throw], tuple[Hand, Seen]]:
    """A cached function for what a throw does with nothing bet, shared by all at one table."""

    @cache
    def bare_roll(hand: Hand, throw: Throw) -> tuple[Hand, Seen]:
        rolled = apply(State(rules, (Player(NO_CHIPS, 0),), hand=hand), c.Roll(throw))
        assert isinstance(rolled, Applied)
        seen = seen_in(rolled.events, 0)
        assert seen is not None
        return rolled.state.hand, seen

    return bare_roll


class EngineCache:
    """One table's cached outcomes. `size` is roughly how many entries it holds."""

    def __init__(self, rules: Rules, room: int = 0) -> None:
        self.rules, self.size, self.room = rules, 0, room
        self._spots = WeakValueDictionary[Wager, Spot]()
        self._contexts: dict[tuple[Hand, Layout], Context] = {}
        self._numbers: dict[Hashable, int] = {}
        self._answers: dict[Hashable, Answers] = {}
        self._bare_roll = _bare_rolls_at(rules)

    @property
    def is_full(self) -> bool:
        return self.size > self.room

    def forget_answers(self) -> None:
        """Drop the outcomes. Contexts and settlement keys are few, and are kept."""
        self._answers.clear()
        self.size = 0

    def spot(self, wager: Wager) -> Spot:
        if (spot := self._spots.get(wager)) is None:
            spot = self._spots[wager] = Spot(wager, self.rules.order[wager.bet])
            self.size += 2
        return spot

    def context(self, hand: Hand, calls: Layout) -> Context:
        key = outline(hand), calls
        if (context := self._contexts.get(key)) is None:
            context = self._contexts[key] = Context(*key)
            self.size += 2
        return context

    def thrown(self, context: Context, throw: Throw) -> Thrown:
        if thrown := context.throws.get(throw):
            return thrown
        after, seen = self._bare_roll(context.hand, throw)
        thrown = context.throws[throw] = Thrown(after, self.context(after, context.calls), seen, {})
        self.size += 4
        return thrown

    def settlement(self, name: str, context: Context, hand: Hand, throw: Throw) -> int:
        """Cache key: throws with the same key settle this bet the same way."""
        key = settlement_key(self.rules, name, hand, context.calls, throw)
        number = STANDS
        if key is not None:
            point = self.rules.bet(name, hand.point).number
            number = self._numbers.setdefault((key, point), len(self._numbers) + 1)
        if hand is context.hand:
            self.thrown(context, throw).settlements[name] = number
        return number

    def settlements(self, name: str, key: int, calls: Layout, hand: Hand, throw: Throw) -> Answers:
        """What a throw with this settlement key does, by the one wager on this bet."""
        if (answers := self._answers.get((name, key))) is None:
            answers = Answers(lambda spot: self.roll([spot], calls, hand, throw, None))
            self._answers[name, key] = answers
        return answers

    def roll(
        self, spots: Iterable[Spot], calls: Layout, hand: Hand, throw: Throw, rack: int | None
    ) -> Outcome:
        return self._ask(self._state(spots, calls, hand, rack), c.Roll(throw))

    def calls(
        self, key: Hashable, command: c.Command, context: Context, rack: int | None, spots: int
    ) -> Answers:
        """A command's outcomes. `key` must hold all that they depend on, but for their inputs.

        Those are an amount to put in the command or None, then so many spots or None, and then
        any wagers and outcomes of the last roll.
        """
        if (known := self._answers.get(key)) is not None:
            return known

        def ask(amount: int | None, *inputs: Any) -> Outcome:
            standing, asked = list(filter(None, inputs[:spots])), command
            if amount is not None:
                assert isinstance(command, c.AddTo | c.SetTo)
                asked = type(command)(command.bet, amount)
                if rack is None and self._is_plain_resizing(asked, standing, context):
                    gone, new = answers[0, *inputs], answers[amount, *[None] * spots]
                    if gone.gone and new.put and not (gone.calls or new.calls):
                        return self._resized(standing[0], new.put[0])
            state = self._state(standing, context.calls, context.hand, rack, inputs[spots:])
            return self._ask(state, asked)

        answers = self._answers[key] = Answers(ask)
        self.size += 3
        return answers

    def _is_plain_resizing(self, command: c.Command, spots: list[Spot], context: Context) -> bool:
        """Whether two answers can stand for one: pairs of stakes are too many to ask about."""
        return (
            type(command) is c.SetTo
            and [spot.bet for spot in spots] == [command.bet]
            and command.amount not in (0, spots[0].stake)
            and resizes_as_new(self.rules, context.hand, spots[0].wager)
        )

    def _resized(self, old: Spot, new: Spot) -> Outcome:
        self.size += 1
        if new.wager == old.wager:
            return NOTHING
        more = new.held - old.held
        return Outcome(
            None, (old.bet,), (new,), (old, new), need=max(more, 0), held=more, spent=more
        )

    def _ask(self, state: State, command: c.Command) -> Outcome:
        self.size += 2
        applied = apply(state, command)
        if isinstance(applied, Refusal):
            refused = Outcome(applied.reason)
            del applied  # Its traceback leads back here, and would keep every caller's data alive.
            return refused
        before, player = state.player.layout, applied.state.player
        after, decided = player.layout, [e for e in applied.events if isinstance(e, Decided)]
        if after == before and not decided:
            return NOTHING
        outcome, calls = Outcome(), after._replace(wagers=())
        lifted = [self.spot(w) for w in before.wagers if w not in after.wagers]
        outcome.gone = tuple([spot.bet for spot in lifted])
        outcome.put = tuple([self.spot(w) for w in after.wagers if w not in before.wagers])
        outcome.changed = (*lifted, *outcome.put)
        outcome.up_or_down = tuple({*outcome.gone} ^ {spot.bet for spot in outcome.put})
        outcome.calls = None if calls == before._replace(wagers=()) else calls
        outcome.decided, outcome.stayed = tuple(decided), won_and_stayed(decided)
        outcome.results = tuple((each.bet, each.net) for each in decided)
        outcome.verdicts = tuple(
            Verdict(d.bet, (d.net > 0) - (d.net < 0), d.ratio > 0, d.bet in outcome.stayed)
            for d in decided
        )
        outcome.need, outcome.gain = _need(applied.events), sum(each.net for each in decided)
        outcome.spent = state.player.rack - player.rack
        outcome.held = outcome.gain + outcome.spent
        if isinstance(command, c.Roll):
            outcome.entries = tuple(self._decision(each, state.hand) for each in decided)
        else:
            outcome.entries = tuple(self._resizings(before, after, state.hand))
        self.size += len(decided)
        return outcome

    def _decision(self, decided: Decided, hand: Hand) -> Decision:
        bet = self.rules.bets[decided.bet]
        point = hand.point if bet.flat and bet.number is None else None
        staked = decided.stake + decided.commission * decided.up_front
        return Decision(bet.id, point, decided.stake, staked, decided.net)

    def _resizings(self, before: Layout, after: Layout, hand: Hand) -> Iterator[Resizing]:
        old, new = before.stakes, after.stakes
        for name in old | new:
            bet, stakes = self.rules.bets[name], (old.get(name, 0), new.get(name, 0))
            if stakes[0] != stakes[1] and not bet.flat and is_under_way(self.rules, hand, bet):
                yield Resizing(name, hand.puck, *stakes)

    def _state(
        self,
        spots: Iterable[Spot],
        calls: Layout,
        hand: Hand,
        rack: int | None,
        last: tuple[Spot | Outcome, ...] = (),
    ) -> State:
        layout = calls._replace(wagers=_wagers(spots))
        piles = DEEP_POCKETS if rack is None else _chips(rack)
        stacks = tuple((wager.bet, _chips(wager.stake)) for wager in layout.wagers)
        stood = (each for each in last if isinstance(each, Spot))
        decided = (
            d for each in dict.fromkeys(last) if isinstance(each, Outcome) for d in each.decided
        )
        last_roll = LastRoll(_wagers(stood), tuple(decided))
        return State(self.rules, (Player(piles, 0, layout, stacks, last_roll),), hand=hand)


def _wagers(spots: Iterable[Spot]) -> tuple[Wager, ...]:
    return tuple(spot.wager for spot in sorted(spots, key=BY_ORDER))
