"""Advice on the player's bets. It concerns only what they cost, never what will roll."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

from game.analysis.chain import throws
from game.analysis.odds import average_net, began_as, net_of
from game.analysis.what_if import nets
from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.apply import UNDO_STEPS, Applied, apply
from game.engine.bets import Bet
from game.engine.events import Event
from game.engine.payouts import payout, split_ratios, up_front
from game.engine.refusal import Refusal
from game.engine.state import Bookmark, Call, Layout, State
from game.engine.targets import SPREADS
from game.engine.words import dollars
from game.session.view import View
from game.session.wording.figures import money
from game.session.wording.page import Page

_HEDGED_KINDS = (kinds.LINE, kinds.COME, kinds.PLACE, kinds.BUY, kinds.LAY, kinds.LOSE)
_OFF = "Advice is off. Turn it on with option advice on."
_NONE = "The coach has no advice on these bets."


class Advice(NamedTuple):
    """One suggestion, with the commands that carry it out."""

    kind: Literal["cheaper", "rounding", "odds", "hedge"]
    bet: str  # The spot that it concerns.
    reason: str
    action: str  # What following it does, short enough for a button.
    commands: tuple[c.Command, ...]


def _cost(view: View, bet: Bet, stake: int) -> Fraction:
    """Return the average loss from now until the bet is decided."""
    return -average_net(view.rules, bet, stake, view.hand) if stake else Fraction(0)


def _best_ratio(bet: Bet) -> Fraction:
    return bet.pays or max(split_ratios(bet))


def _wins(view: View, bet: Bet, stake: int) -> int:
    return net_of(view.rules, bet, stake, _best_ratio(bet))


def _better_spots(view: View, bet: Bet, stake: int, up: Layout) -> list[tuple[Fraction, str, int]]:
    """Return cheaper bets on the same number as (cost, id, amount to add), lowest edge first."""
    house, cost = view.rules.house, _cost(view, bet, stake)
    # Where a proper stake on the same bet would do as well, the advice on rounding is the one.
    own = stake, view.stakes(bet.id).round_up(stake)
    edge = min(_cost(view, bet, each) / (each + up_front(house, bet, each)) for each in own)
    found = []
    alike = view.rules.of_kind(kinds.PLACE, kinds.BUY)
    for name in (each.id for each in alike if each.number == bet.number and each.id != bet.id):
        other, stakes, there = view.bet(name), view.stakes(name), up.stake(name)
        whole = there + stake
        for total in {whole, stakes.round_up(whole), stakes.round_down(whole)}:
            added = total - there
            if added > 0 and not stakes.hint(total):
                new = _cost(view, other, total) * Fraction(added, total)
                new_edge = new / (added + up_front(house, other, added))
                if new < cost and new_edge < edge:
                    found.append((new_edge, abs(added - stake), new, name, added))
    return [each[2:] for each in sorted(found)]


def _cheaper(view: View, bet: Bet, stake: int) -> Iterator[Advice]:
    if bet.id == "seven":
        yield from _hop_the_sevens(view, bet, stake)
    if bet.kind not in (kinds.BIG, kinds.PLACE, kinds.BUY):
        return
    cost = _cost(view, bet, stake)
    for new, name, added in _better_spots(view, bet, stake, view.layout):
        other, there = view.bet(name), view.layout.stake(name)
        onward = _better_spots(view, other, there + added, Layout())
        if any(spot == bet.id for _, spot, _ in onward):  # It would only be sent back.
            continue
        wins = _wins(view, other, there + added) - (there and _wins(view, other, there))
        reason = (
            f"{dollars(stake)} on {bet.title} wins {dollars(_wins(view, bet, stake))}; "
            f"{dollars(added)}{' more' * bool(there)} on {other.title} wins {dollars(wins)} on "
            f"the same number. The average cost falls from {money(cost)} to {money(new)}."
        )
        commands = c.Down(bet.id), c.AddTo(name, added)
        yield Advice("cheaper", bet.id, reason, f"Move {bet.title} to {other.title}", commands)


def _hop_the_sevens(view: View, bet: Bet, stake: int) -> Iterator[Advice]:
    hops = SPREADS[ids.hops_id(7)]
    each, spare = divmod(stake, len(hops))
    wins, now = _wins(view, view.bet(hops[0]), each) - (stake - each), _wins(view, bet, stake)
    if not spare and wins > now:
        reason = (
            f"{dollars(stake)} on {bet.title} wins {dollars(now)}. As {dollars(each)} on each of "
            f"the {len(hops)} hops that make 7, it wins {dollars(wins)} on the same rolls."
        )
        commands = c.Down(bet.id), c.AddTo(ids.hops_id(7), stake)
        yield Advice("cheaper", bet.id, reason, "Hop the sevens", commands)


def _rounding(view: View, bet: Bet, stake: int) -> Iterator[Advice]:
    house, stakes = view.rules.house, view.stakes(bet.id)
    if not stakes.hint(stake):
        return
    ratios = [bet.pays] if bet.pays else [ratio for ratio in split_ratios(bet) if ratio > 0]
    wins = [payout(house, bet, stake, ratio) for ratio in sorted(ratios)]
    win = max(wins, key=lambda win: stake * win.ratio - win.gross)
    exact = stake * win.ratio
    for total in sorted({stakes.round_up(stake), stakes.round_down(stake)} - {0}, reverse=True):
        reason = (
            f"{dollars(stake)} on {bet.title} should win {money(exact)}, but rounding keeps "
            f"{money(exact - win.gross)} of it. {dollars(total)} is paid in full."
        )
        action = f"Make {bet.title} {dollars(total)}"
        yield Advice("rounding", bet.id, reason, action, (c.SetTo(bet.id, total),))


def _odds(view: View, flat: Bet, stake: int) -> Iterator[Advice]:
    name = ids.odds_id(flat.id)
    if name not in view.rules.bets or view.layout.stake(name) or view.why_closed(name):
        return
    stakes, behind = view.stakes(name), view.bet(name)
    amount = stakes.round_down(min(stakes.odds("single"), view.player.rack))
    if amount and not view.layout.odds_off:
        cost = -average_net(view.rules, began_as(view.rules, flat.id), stake)
        reason = (
            f"Your {dollars(stake)} on {flat.title} costs {money(cost)} on average. "
            f"{dollars(amount)} in odds would win {dollars(_wins(view, behind, amount))} and "
            "cost $0 on average, though it can lose too."
        )
        action = f"{'Lay' if flat.wrong else 'Take'} {dollars(amount)} odds"
        yield Advice("odds", name, reason, action, (c.SetTo(name, amount),))


def _is_hedge_for(view: View, hedge: Bet, main: Bet) -> bool:
    """Whether the hedge wins when the main bet loses, more often than they win together."""
    ours, theirs = (
        nets(view.rules, view.hand, bet.id, view.layout.stake(bet.id)) for bet in (hedge, main)
    )
    ways = throws(view.rules.edition.dice)
    shared = [throw for throw, net in ours.items() if net > 0 and theirs.get(throw)]
    return sum(ways[throw] * (1 if theirs[throw] < 0 else -1) for throw in shared) > 0


def _hedge(view: View, bet: Bet, stake: int) -> Iterator[Advice]:
    extra = bet.kind in (kinds.PROPS, kinds.HARD)
    if not (extra or bet.kind in _HEDGED_KINDS) or view.why_off(bet.id):
        return
    for wager in view.layout.wagers:
        main = view.bet(wager.bet)
        # Of two bets that pull against each other, the smaller is the hedge.
        smaller = (stake, view.rules.order[main.id]) < (wager.stake, view.rules.order[bet.id])
        opposed = main.kind in _HEDGED_KINDS and (extra or main.wrong != bet.wrong)
        if smaller and opposed and not view.why_off(main.id) and _is_hedge_for(view, bet, main):
            if (cost := _cost(view, bet, stake)) > 0:
                reason = (
                    f"{dollars(stake)} on {bet.title} hedges your {main.title}. That softens a "
                    f"loss, but adds {money(cost)} to the average cost each time it is bet."
                )
                yield Advice("hedge", bet.id, reason, f"Take {bet.title} down", (c.Down(bet.id),))
            return


def _apply_all(state: State, commands: tuple[c.Command, ...]) -> Applied | Refusal:
    events: list[Event] = []
    for command in commands:
        outcome = apply(state, command)
        if isinstance(outcome, Refusal):
            return outcome
        state = outcome.state
        events += outcome.events
    return Applied(state, tuple(events))


def each_advice(view: View) -> Iterator[Advice]:
    """Yield advice that the engine would accept: the most useful first, one for each bet."""
    if not view.settings.advice:
        return
    wagers = [wager for wager in view.layout.wagers if wager.call is Call.ON]
    for adviser in (_cheaper, _rounding, _odds, _hedge):
        for wager in list(wagers):
            for each in adviser(view, view.bet(wager.bet), wager.stake):
                if isinstance(_apply_all(view.state, each.commands), Applied):
                    wagers.remove(wager)
                    yield each
                    break


def advice(view: View) -> list[Advice]:
    return list(each_advice(view))


def follow(view: View, command: c.Follow) -> Applied | Refusal:
    """Carry out a piece of advice, as a single step for undo."""
    found, number = advice(view), command.number or 1
    if not found:
        return Refusal(_NONE if view.settings.advice else _OFF)
    if not 1 <= number <= len(found):
        return Refusal(f"The advice goes up to number {len(found)}. Type advice to see it.")
    outcome = _apply_all(view.state, found[number - 1].commands)
    if isinstance(outcome, Refusal):
        return outcome
    before, players = view.player, outcome.state.players
    undo = (*before.undo, Bookmark(str(command), before.layout, before.stacks))
    players = (replace(players[0], undo=undo[-UNDO_STEPS:]), *players[1:])
    return outcome._replace(state=replace(outcome.state, players=players))


def page(view: View, _: str | None = None) -> Page:
    """Return the `advice` page."""
    found = tuple(advice(view))
    lines = tuple(
        f"{each.reason} {each.action}: follow{f' {number}' * (number > 1)}."
        for number, each in enumerate(found, 1)
    )
    return Page("Advice", lines or (_NONE if view.settings.advice else _OFF,), found)
