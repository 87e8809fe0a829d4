"""A strategy in a seat at a real table. Every function here is pure."""

from collections.abc import Iterable
from dataclasses import replace

from game.analysis.strategy.explaining import Explainer
from game.analysis.strategy.memory import Ending, Memory
from game.analysis.strategy.scene import LARGEST, Scene
from game.analysis.strategy.script import Strategy
from game.analysis.strategy.turns import (
    Limits,
    Skipped,
    Turn,
    first_memory,
    memory_after,
    seen_in,
)
from game.engine import commands as c
from game.engine.apply import apply
from game.engine.calls import working_calls
from game.engine.chips import KINDS, Chips
from game.engine.events import RACK, Changed, Event
from game.engine.refusal import Refusal
from game.engine.state import Call, Layout, Player, State

DEEP_POCKETS = Chips((LARGEST,) * len(KINDS))


def on_the_felt(layout: Layout) -> int:
    """The stakes, and the commissions that come back if they are taken down."""
    return sum(wager.stake + wager.commission for wager in layout.wagers)


def standing(player: Player) -> int:
    """What a player has won or lost so far. Only a roll changes it."""
    return player.rack + on_the_felt(player.layout) - player.bought


def begin(strategy: Strategy, state: State, seat: int = 0) -> Memory:
    """A strategy's first memory. Profit, the stop-loss and the win goal count from here."""
    return first_memory(strategy, state.rules, standing(state.players[seat]))


def next_turn(strategy: Strategy, memory: Memory, state: State, seat: int = 0) -> Turn:
    """The strategy's move from whatever stands on the felt, whoever put it there.

    Keep `turn.memory`: with it the strategy has nothing more to say until `after_roll`.
    """
    if memory.moved:
        return Turn((), (), state.players[seat].layout, memory)
    memory = _adapted(strategy, memory, state)
    live = _LiveSeat(state, seat, memory)
    follower = Explainer(strategy, live, lambda: live.commands)
    memory = follower.take_turn(memory)
    said, lines, layout = tuple(live.commands), tuple(live.lines), live.state.player.layout
    return Turn(
        said,
        lines,
        layout,
        memory,
        tuple(live.skipped),
        follower.fired(live.skipped),
        follower.counters(),
    )


def after_roll(
    strategy: Strategy, memory: Memory, state: State, events: Iterable[Event], seat: int = 0
) -> Memory:
    """The memory after a command's events, given the state that they led to."""
    if (seen := seen_in(events, seat)) is None:
        return memory
    memory = _adapted(strategy, memory, state)
    profit = standing(state.players[seat]) - memory.start
    scene = Scene(state.rules, state.hand, {}, 0, profit, seen=seen)
    return memory_after(strategy, memory, scene)._replace(seen=seen, moved=False)


def still_to_do(turn: Turn, state: State, seat: int = 0) -> tuple[c.Command, ...]:
    """The commands that take the player's bets and calls to those that the turn wants."""
    now, wanted = state.players[seat].layout, turn.layout
    stakes = wanted.stakes
    # Odds come down before their flat bets, and money comes back before it goes out.
    lower = [w.bet for w in reversed(now.wagers) if stakes.get(w.bet, 0) < w.stake]
    commands: list[c.Command] = [c.SetTo(bet, stakes.get(bet, 0)) for bet in lower]
    for wager in wanted.wagers:
        ours = now.wager(wager.bet)
        if wager.stake > now.stake(wager.bet):
            commands.append((c.SetTo if ours else c.AddTo)(wager.bet, wager.stake))
        if wager.call is not (ours.call if ours else Call.ON):
            off = c.CallOff(wager.bet, wager.call is Call.OFF_ONCE)
            commands.append(c.CallOn(wager.bet) if wager.call is Call.ON else off)
    if now.odds_off != wanted.odds_off:
        commands.append(c.SwitchOdds(not wanted.odds_off))
    commands += working_calls(state.rules, now, wanted)
    orders = dict(wanted.orders)
    changed = sorted({bet for bet, _ in set(now.orders) ^ set(wanted.orders)})
    return (*commands, *(c.Always(bet, orders.get(bet)) for bet in changed))


def change_needed(state: State, command: c.Command) -> list[c.Command]:
    """The chips that seat 0 must change before a command, where the dealer may not break them."""
    changes: list[c.Command] = []
    while not state.player.habits.break_chips and isinstance(apply(state, command), Refusal):
        allowed = apply(_breaking_chips(state), command)
        events = () if isinstance(allowed, Refusal) else allowed.events
        gave = (each.gave for each in events if isinstance(each, Changed) and each.place == RACK)
        kind = next((kind for chips in gave for kind, _ in (chips & state.player.piles).piles()), 1)
        if kind == 1:
            return []
        change = c.Change(1, kind, max(to for to in KINDS if to < kind and kind % to == 0))
        changed = apply(state, change)
        assert not isinstance(changed, Refusal)
        state = changed.state
        changes.append(change)
    return changes


def _breaking_chips(state: State) -> State:
    habits = state.player.habits._replace(break_chips=True)
    return replace(state, players=(replace(state.player, habits=habits),))


def _adapted(strategy: Strategy, memory: Memory, state: State) -> Memory:
    """The memory made to fit, in case the text was edited or the table changed since."""
    fresh, bets = first_memory(strategy, state.rules), state.rules.bets
    if (len(memory.counters), len(memory.streaks)) != (len(fresh.counters), len(fresh.streaks)):
        memory = memory._replace(counters=fresh.counters, streaks=fresh.streaks)
    if len(memory.lists) != len(fresh.lists):
        memory = memory._replace(lists=fresh.lists)
    results = tuple(result for result in memory.seen.results if result[0] in bets)
    return memory._replace(seen=memory.seen._replace(results=results))


class _LiveSeat:
    """A `Seat` that tries each command on a copy of the real state."""

    def __init__(self, state: State, seat: int, memory: Memory) -> None:
        player = state.players[seat]
        profit = standing(player) - memory.start
        self.scene = Scene(state.rules, state.hand, {}, 0, profit)
        self.scene.seen = memory.seen
        self.commands: list[c.Command] = []
        self.lines: list[int] = []
        self.skipped: list[Skipped] = []
        self._see(State(state.rules, (player,), hand=state.hand))

    def _see(self, state: State) -> None:
        self.state, self.scene.rack = state, state.player.rack
        self.scene.wagers = {wager.bet: wager for wager in state.player.layout.wagers}

    def ending(self, limits: Limits) -> Ending | None:
        return limits.ending(self.scene.profit)

    def say(self, line: int, command: c.Command) -> Skipped | None:
        state, changes = self.state, change_needed(self.state, command)
        for step in (*changes, command):
            outcome = apply(state, step)
            if isinstance(outcome, Refusal):
                self.skipped.append(Skipped(line, outcome.reason, self._is_short(command)))
                return self.skipped[-1]
            state = outcome.state
        if state.player.layout != self.state.player.layout:
            self.commands += [*changes, command]
            self.lines += [line] * (len(changes) + 1)
        self._see(state)
        return None

    def _is_short(self, command: c.Command) -> bool:
        """Whether it takes more money than the rack holds, in whatever chips."""
        own = _breaking_chips(self.state)
        rich = replace(own, players=(replace(own.player, piles=DEEP_POCKETS),))
        refused_own, refused_rich = (isinstance(apply(s, command), Refusal) for s in (own, rich))
        return refused_own and not refused_rich
