"""A command comes to the same as its parts, and depends on no more than its scope."""

import random
from dataclasses import replace
from functools import cache

import pytest

from game.analysis.strategy.phrases import read_command, read_spoken
from game.engine import commands as c
from game.engine.apply import apply
from game.engine.calls import won_and_stayed
from game.engine.chips import cut_out
from game.engine.dependence import scope_of
from game.engine.editions import EDITIONS
from game.engine.house import HOUSES
from game.engine.parts import Way, parts_of
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import Call, LastRoll, new_game

AMPLE = 100_000
TYPED = [
    "across 1", "across 3 except point", "inside 2", "inside 1 except point", "bet 44 on inside",
    "bet 27 on across", "hardways 3", "hardways 30 high 6", "lay across 2", "odds max", "press",
    "press place half", "press odds", "move point", "move 6", "move place 8 to 4",
    "press face 1 unit", "bet 5 on fire", "bet 10 on place 2", "down place 2", "again place 2",
    "shift place 6 to place 2", "parlay fire", "off buy 2", "odds single",
]  # fmt: skip
SPOKEN = [
    "$22 inside", "$27 across", "$96 across", "$44 inside and $5 on the field",
    "$22 inside and $10 on the 4", "$22 inside and $6 on the 6", "$44 inside and $10 on the point",
    "$10 on the field and $22 inside", "$22 inside and $20 outside", "$7 each on the 6 and 8",
    "$10 on the point and $12 on the 6", "$12 on the 6 and $12 on the 6",
    "$10 on the line and $10 odds", "$10 on the line and $10 odds on the pass",
    "$10 on the come and $10 on the don't come", "$3 three-way craps and $1 on aces",
    "buy the 4 for $20 and lay the 10 for $40", "lay the point for $30 and $5 on the field",
    "$5 on the fire and $5 on the line", "press everything", "regress everything",
    "press the inside by $5", "take the inside down one unit", "take down the 6 and $22 inside",
    "back on", "bets working", "odds working", "the 6 is working", "no action",
    "no action and $5 on the field", "max odds on everything", "$10 odds", "3x odds on the 6",
    "max odds and $22 inside", "move it to the 9", "press my bets by $5", "reduce my bets by $5",
    "press it", "press 1 unit", "power press", "power press the 6", "power press the inside",
    "take it down", "make it $30", "parlay it", "press the point and the 6", "$5 on the small",
]  # fmt: skip
SETTING_UP = [
    "bet 10 on pass", "bet 10 on dontpass", "bet 10 on come", "bet 15 on dontcome",
    "bet 15 on dontcome", "bet 30 on place 6", "bet 20 on place 4", "bet 12 on place 8",
    "bet 10 on place 2", "bet 20 on buy 4", "bet 40 on lay 10", "bet 9 on hard 6", "odds single",
    "off place 6", "off place 4 once", "off hard", "odds off", "odds on", "down place",
]  # fmt: skip
COMMANDS = [*map(read_command, TYPED), *map(read_spoken, SPOKEN)]
TABLES = {
    "vegas": Rules(),
    "refusing": Rules(replace(HOUSES["classic"], maximum=45)),
    "rounding": Rules(replace(HOUSES["club"], commission="up_front", put=True, maximum=60)),
    "crapless": Rules(replace(HOUSES["strip"], minimum=10), EDITIONS["crapless"]),
    "new york": Rules(HOUSES["vegas"], EDITIONS["new-york"]),
}


@cache
def felts(rules, count=14):
    """States just after a roll, with all sorts of bets up and some of them called off."""
    chance, state, states = random.Random(3), new_game(rules, AMPLE), []
    for _ in range(count):
        throw = chance.randint(1, 6), chance.randint(1, 6)
        for command in (*map(read_command, chance.sample(SETTING_UP, 6)), c.Roll(throw)):
            state = getattr(apply(state, command), "state", state)
        states.append(state)
    return states


def with_player(state, **changes):
    return replace(state, players=(replace(state.player, **changes),))


def effect(state, *commands):
    """The wagers changed, the calls and the cost of commands in turn. None if one is refused."""
    after = state
    for command in commands:
        if isinstance(applied := apply(after, command), Refusal):
            return None
        after = applied.state
    old, new = state.player.layout, after.player.layout
    changed = set(old.wagers) ^ set(new.wagers)
    return changed, new._replace(wagers=()), state.player.rack - after.player.rack


def reason(state, command):
    """Why a command is refused, if it is. The lab's notes and the warnings quote that."""
    return getattr(apply(state, command), "reason", None)


def check_parts(state, command):
    """Compare a command with its parts, and return their way if it has any."""
    layout, won = state.player.layout, won_and_stayed(state.player.last.decided)
    point, bets = state.hand.point, layout.stakes
    way, named = parts_of(state.rules, command, point, bets, won, odds_off=layout.odds_off)
    if not (parts := [part for _, part in named]):
        return None
    whole, each = effect(state, command), [effect(state, part) for part in parts]
    if way is Way.IN_TURN:
        assert whole == effect(state, *parts)
    elif way is Way.ONE_WINNER and len(parts) > 1:
        assert whole is None
    elif None in each:
        assert whole is None or way is Way.ODDS_TOGETHER
    else:
        cost = sum(spent for _, _, spent in each)
        changed = set().union(*(wagers for wagers, _, _ in each))
        assert whole == (changed, layout._replace(wagers=()), cost)
        assert effect(with_player(state, piles=cut_out(max(cost, 0))), command) == whole
        if cost > 0:
            assert effect(with_player(state, piles=cut_out(cost - 1)), command) is None
    return way


def within_scope(state, command):
    """The state without the bets that the command is said to ignore, and with other stakes."""
    scope, player = scope_of(state.rules, command, state.hand.point), state.player

    def shown(bets):
        return tuple(each for each in bets if scope.bets is None or each.bet in scope.bets)

    def resized(wager):
        matters = scope.sizes is None or wager.bet in scope.sizes or wager.call is not Call.ON
        return wager if matters else wager._replace(stake=wager.stake + 60)

    wagers = tuple(map(resized, shown(player.layout.wagers)))
    return with_player(
        state,
        layout=player.layout._replace(wagers=wagers),
        stacks=tuple((wager.bet, cut_out(wager.stake)) for wager in wagers),
        last=LastRoll(*map(shown, player.last)) if scope.looks_back else LastRoll(),
    )


def test_every_line_tried_here_is_a_command():
    assert all(COMMANDS)


@pytest.mark.parametrize("table", TABLES)
def test_a_command_comes_to_its_parts_and_needs_just_their_cost(table):
    ways = {check_parts(state, each) for state in felts(TABLES[table]) for each in COMMANDS}
    assert ways >= {Way.TOGETHER, Way.STAKED_TOGETHER, Way.IN_TURN}
    assert Way.ONE_WINNER in ways or table != "vegas"  # Some houses hand winners back.


@pytest.mark.parametrize("table", TABLES)
def test_nothing_outside_its_scope_changes_what_a_command_does(table):
    for state in felts(TABLES[table]):
        for command in COMMANDS:
            shown = within_scope(state, command)
            assert effect(shown, command) == effect(state, command), command
            assert reason(shown, command) == reason(state, command), command
