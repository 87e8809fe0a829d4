"""The ways to play that the planner tries, and the bets with which any strategy opens."""

from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from game.analysis.strategy import (
    Memory,
    Strategy,
    Turn,
    after_roll,
    begin,
    next_turn,
    read_strategy,
)
from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.apply import apply
from game.engine.hand import Throw
from game.engine.payouts import payout
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.stakes import Stakes
from game.engine.state import State, new_game
from game.engine.words import dollars, listed

_MOST_WAITED = 12  # Rolls for which a strategy may wait before its first bet.


class Step(NamedTuple):
    """One instruction on the pocket card."""

    when: str
    what: str


class Way(NamedTuple):
    """A strategy with the words that present it."""

    strategy: Strategy
    kind: str  # A plan shows one way of each kind.
    about: str
    lead: str  # Begins the headline: "Bet the pass line".
    steps: tuple[Step, ...] = ()

    @property
    def title(self) -> str:
        return self.strategy.title

    @property
    def is_added(self) -> bool:
        return self.kind == "added"


class Opening(NamedTuple):
    """A strategy's move, and the table before and after it."""

    before: State
    move: Turn
    after: State


def added_way(strategy: Strategy) -> Way:
    """Return the way for a strategy that the player has added."""
    return Way(strategy, "added", "Added by you", f"Play {strategy.title}")


def _single_odds(rules: Rules) -> str:
    """Return single odds on the least line bet, in words: "$15 ($16 on 5 or 9)"."""
    points: dict[int, list[int]] = {}
    for point in rules.edition.numbers:
        odds = Stakes(rules.house, rules.bet(ids.odds_id(ids.PASS), point), rules.house.minimum)
        points.setdefault(odds.odds("single"), []).append(point)
    (usual, _), *rest = points.items()
    others = ", ".join(f"{dollars(stake)} on {listed(each, 'or')}" for stake, each in rest)
    return f"Odds of {dollars(usual)}" + (f" ({others})" if others else "")


def usual_ways(rules: Rules) -> list[Way]:
    """Return the low-edge ways that this table offers, in order of preference."""
    stake, off, on = dollars(rules.house.minimum), "When the puck is OFF", "When the puck is ON"
    line = Step(off if rules.edition.numbers else "Before each roll", f"{stake} on the pass line.")

    def way(name: str, title: str, lines: str, kind: str, about: str, *steps: Step) -> Way:
        lead = {"line": "Bet the pass line", "dont": "Bet the don't pass"}.get(kind, title)
        return Way(read_strategy(f"title {title}\n{lines}\n", name), kind, about, lead, steps)

    wait = [Step(on, "Bet nothing more. Wait until it wins or loses.")] * bool(line.when == off)
    on_line = "bet 1 unit on pass"
    about = f"{stake} on the line, nothing else"
    ways = [way("pass-line", "Pass line only", on_line, "line", about, line, *wait)]
    if kinds.ODDS in rules.kinds:
        step = Step(on, f"{_single_odds(rules)} behind your pass line bet.")
        title, about = "Pass with odds", "Same cost, bigger swings"
        lines = f"{on_line}\nif puck is on: odds single"
        ways.append(way("pass-single-odds", title, lines, "odds", about, line, step))
    if (six := rules.bets.get(kinds.PLACE.on(6))) and six.pays:
        least = Stakes(rules.house, six).smallest
        each, win = dollars(least), dollars(payout(rules.house, six, least, six.pays).net)
        keep = Step("After a win", "Take the winnings. Keep the bet the same.")
        for name, title, bets, where in (
            ("six-and-eight", "Place 6 and 8", "place 6 and place 8", "each"),
            ("place-six", "Place the 6", "place 6", "the 6"),
        ):
            lines = f"if puck is on: bet {least} on {bets}"
            about = f"{each} on {where}, a win pays {win}"
            step = Step(on, f"{title} for {each}{' each' * (where == 'each')}.")
            ways.append(way(name, title, lines, "place", about, step, keep))
    if ids.COME in rules.bets:
        lines = f"{on_line}\nif puck is on and come bets < 1: bet 1 unit on come"
        step = Step(on, f"{stake} on the come, unless you have a come bet up.")
        about = f"{stake} each, two numbers at work"
        ways.append(way("pass-and-come", "Pass and come", lines, "come", about, line, step))
    if ids.DONT_PASS in rules.bets:
        lines, about = "bet 1 unit on dontpass", f"{stake} against the shooter"
        step = Step(off, f"{stake} on the don't pass.")
        ways.append(way("dont-pass", "Don't pass only", lines, "dont", about, step, *wait))
    return ways


def _throw(rules: Rules, total: int) -> Throw:
    first = min(total - 1, 6)
    return (total,) if rules.edition.dice == 1 else (first, total - first)


def _make_move(strategy: Strategy, memory: Memory, before: State) -> Opening:
    state, move = before, next_turn(strategy, memory, before)
    for command in move.commands:
        outcome = apply(state, command)
        state = state if isinstance(outcome, Refusal) else outcome.state
    return Opening(before, move, state)


def move_after(strategy: Strategy, last: Opening, total: int) -> Opening | None:
    """Return the strategy's next move if this total rolls, or None if there can be none."""
    rolled = apply(last.after, c.Roll(_throw(last.after.rules, total)))
    if last.move.finished or isinstance(rolled, Refusal):
        return None
    memory = after_roll(strategy, last.move.memory, rolled.state, rolled.events)
    return _make_move(strategy, memory, rolled.state)


def openings(strategy: Strategy, rules: Rules, money: int, point: int | None) -> Iterator[Opening]:
    """Yield a strategy's first move and its move on this point, then any until it has a bet up."""
    state = new_game(rules, money)
    others = [number for number in reversed(rules.edition.numbers) if number not in (point, 7)]
    last = _make_move(strategy, begin(strategy, state), state)
    yield last
    for total in [point, *islice(cycle(others), _MOST_WAITED)] if point else []:
        if not (following := move_after(strategy, last, total)):
            return
        yield (last := following)
        if last.move.layout.wagers:
            return


def usual_point(way: Way, rules: Rules) -> int | None:
    """Return the point on which to picture a way. Place bets keep the 6 free of the puck."""
    wanted = (6, 5) if way.kind in ("line", "odds", "dont") else (5,)
    return next((number for number in wanted if number in rules.edition.numbers), None)


def is_affordable(way: Way, rules: Rules, money: int) -> bool:
    """Whether the money and the table's limits allow all of a way's opening bets."""
    moves = openings(way.strategy, rules, money, usual_point(way, rules))
    return not any(each.move.skipped for each in moves)
