"""Explains the last roll bet by bet: what decided each, and the arithmetic."""

from fractions import Fraction
from typing import Literal, NamedTuple, assert_never

from game.engine import ids, kinds, shapes
from game.engine.bets import Bet
from game.engine.events import Decided, Rolled
from game.engine.hand import Throw, is_pair
from game.engine.payouts import COMMISSION, rounded_commission, share
from game.engine.rules import Rules
from game.engine.state import Layout, Wager
from game.engine.timing import why_off
from game.engine.words import dollars, sentence, signed, to_one
from game.session.view import View
from game.session.wording.describe import how_it_wins, throw_words
from game.session.wording.figures import money
from game.session.wording.page import Block, Heading, Page

Result = Literal["won", "lost", "push", "off", "moved", "stands"]
NO_ROLL = "Nothing has rolled at this table yet. Roll, then ask again."


class Reason(NamedTuple):
    """What the last roll did to one bet, and why."""

    bet: str
    stake: int
    result: Result
    net: int
    words: str
    title: str
    brief: str  # A few words for a row.


class Explanation(NamedTuple):
    """The last roll, and what it did to each bet."""

    roll: Rolled
    happened: str  # To the point: "Seven-out, point was 9".
    net: int
    won: tuple[Reason, ...]
    lost: tuple[Reason, ...]
    others: tuple[Reason, ...]

    @property
    def won_net(self) -> int:
        return sum(each.net for each in self.won)

    @property
    def lost_net(self) -> int:
        return sum(each.net for each in self.lost)


def _cause(bet: Bet, roll: Rolled, ratio: Fraction) -> str:
    """Return a sentence on why the roll decided a bet."""
    total, point = roll.total, roll.before.point
    verb = "wins" if ratio > 0 else "loses" if ratio < 0 else "is a tie"
    match bet.shape:
        case shapes.Line() if point is None:
            return f"On the come-out roll, {total} {verb}."
        case shapes.Line() if total == point:
            return f"The point, {point}, rolled before a 7."
        case shapes.Line():
            return f"A 7 rolled before the point, {point}."
        case shapes.Come():
            return f"On its first roll, {total} {verb}."
        case shapes.Race() if total == 7:
            return f"A 7 rolled before {'the pair' if bet.kind is kinds.HARD else bet.number}."
        case shapes.Race() if bet.kind is kinds.HARD:
            return f"The {total} came {'as a pair' if is_pair(roll.throw) else 'easy, not paired'}."
        case shapes.Race():
            return f"The {total} rolled before a 7."
        case shapes.SideBet() as side:
            return side.why(roll.before, roll.throw, ratio)
        case shapes.Split() if not ratio:
            return "The winning part pays exactly what the other parts lose."
        case shapes.Split() | shapes.OneRoll():
            return how_it_wins(bet)
        case shapes.NoPoint() | shapes.HighPoint() | shapes.DieRich():
            return how_it_wins(bet, point)
        case _:
            assert_never(bet.shape)


def _payout_sum(win: Decided) -> str:
    """Return a win's odds and its sum: "7 to 6: $12 × 7 ÷ 6"."""
    divided = f" ÷ {win.ratio.denominator}" if win.ratio.denominator > 1 else ""
    return f"{to_one(win.ratio)}: {dollars(win.stake)} × {win.ratio.numerator}{divided}"


def arithmetic(rules: Rules, bet: Bet, win: Decided, throw: Throw) -> list[str]:
    """Return sentences that work out a winning bet's payout."""
    stake, exact, gross = win.stake, win.stake * win.ratio, share(win.stake, win.ratio)
    rounded = "" if exact == gross else f", rounded down to {dollars(gross)}"
    if isinstance(bet.shape, shapes.Split):
        part = Fraction(stake, len(bet.parts))
        ratios = [each.step(None, throw) for each in bet.shape.parts]
        hits = [ratio for ratio in ratios if ratio > 0]
        return [
            f"{dollars(stake)} is {len(ratios)} parts of {money(part)}.",
            f"{money(part * len(hits))} at {to_one(hits[0])} is {money(part * sum(hits))}, less "
            f"{money(part * (len(ratios) - len(hits)))} on the rest: {money(exact)}{rounded}.",
        ]
    said = []
    if win.as_buy:
        said.append(f"From {dollars(rules.house.auto_buy_from)} it is paid as a buy bet.")
    said.append(f"It pays {_payout_sum(win)} = {money(exact)}{rounded}.")
    if win.commission:
        base = gross if bet.wrong else stake
        due = base * COMMISSION
        fee = f"Commission is {100 * COMMISSION}% of {dollars(base)}: {money(due)}"
        if due != win.commission:
            how = f"rounded {'down' if due > win.commission else 'up'} to"
            if win.commission != rounded_commission(rules.house, base):
                how = "raised to the house's least,"
            fee += f", {how} {dollars(win.commission)}"
        after = "It was paid up front" if win.up_front else f"That leaves {dollars(win.paid)}"
        said.append(f"{fee}. {after}.")
    return said


def _decided(rules: Rules, bet: Bet, roll: Rolled, decided: Decided) -> tuple[Result, str]:
    cause = _cause(bet, roll, decided.ratio)
    if decided.ratio > 0:
        sums = " ".join(arithmetic(rules, bet, decided, roll.throw))
        return "won", f"won {dollars(decided.paid)}. {cause} {sums}"
    if not decided.ratio:
        return "push", f"a push, so no money moves. {cause}"
    fee = f" The {dollars(decided.commission)} commission paid up front is kept."
    return "lost", f"lost. {cause}{fee if decided.commission else ''}"


def _undecided(view: View, bet: Bet, roll: Rolled, wager: Wager) -> tuple[Result, str]:
    rules, layout = view.rules, view.layout
    step = bet.step(roll.before, roll.throw)
    if isinstance(step, Fraction):
        # The player's calls may have changed since the roll, so ask only its own record.
        come_out = roll.before.point is None and (
            not bet.flat or bet.kind.name in layout.never_working
        )
        by_habit = "off on the come-out" if come_out else "called off with all your odds"
        off = why_off(rules, roll.before, Layout(), wager) or by_habit
        would = f"Working, it would have {'won' if step > 0 else 'lost'}."
        if roll.given == "total" and bet.kind is kinds.HARD and roll.total == bet.number:
            would = "Working, it would have depended on the faces."
        return "off", f"did nothing, because it was {off}. {would}"
    if isinstance(bet.shape, shapes.Come):
        rule = how_it_wins(rules.bets[ids.travelled_id(bet.id, roll.total)])
        return "moved", f"the {roll.total} is now its own number. {rule}"
    if isinstance(bet.shape, shapes.Round) and roll.point_set:
        return "stands", f"{roll.total} is now the point. {how_it_wins(bet, roll.total)}"
    return "stands", f"not decided by {roll.total}. {how_it_wins(bet, roll.after.point)}"


def _brief(bet: Bet, roll: Rolled, decided: Decided | None, result: Result) -> str:
    if result == "off" and roll.before.point is None:
        return "It sat out the come-out roll"
    if not decided:
        return {"off": "It was off", "moved": f"Moved to the {roll.total}"}.get(result, "Still up")
    ratio = decided.ratio
    if ratio <= 0:
        if isinstance(bet.shape, shapes.OneRoll | shapes.Split) and ratio:
            return f"{roll.total} is not one of its winners"
        return _cause(bet, roll, ratio).removesuffix(".")
    if isinstance(bet.shape, shapes.Split):
        return "The winning part, less the rest"
    sums = f"Pays {_payout_sum(decided)}"
    sums += ", rounded down" if decided.stake * ratio % 1 else ""
    return sums + (f", less {dollars(decided.commission)}" if decided.commission else "")


def reasons(view: View) -> list[Reason]:
    """Return a `Reason` for each bet that was up for the last roll, unchanged ones last."""
    if not view.state.recent:
        return []
    rules, roll, last = view.rules, view.state.recent[-1], view.player.last
    decisions = {decided.bet: decided for decided in last.decided}
    found = []
    for wager in last.stood:
        bet, decided = rules.bet(wager.bet, roll.before.point), decisions.get(wager.bet)
        result, words = (
            _decided(rules, bet, roll, decided) if decided else _undecided(view, bet, roll, wager)
        )
        title, brief = sentence(bet.title), _brief(bet, roll, decided, result)
        words, net = f"{title}, {dollars(wager.stake)}: {words}", decided.net if decided else 0
        found.append(Reason(bet.id, wager.stake, result, net, words, title, brief))
    return sorted(found, key=lambda reason: reason.result == "stands")


def _happened(rules: Rules, roll: Rolled) -> str:
    point = roll.before.point
    if isinstance(rules.edition.line, shapes.NoPoint):
        return "One roll decides"
    if point is None:
        return f"The point is {roll.total}" if roll.point_set else "The puck stays off"
    if roll.point_made:
        return f"Winner, point was {point}"
    if roll.after.point is not None:
        return f"Point is still {point}"
    seven_out = isinstance(rules.edition.line, shapes.Line)
    return f"{'Seven-out' if seven_out else 'Line away'}, point was {point}"


def explain(view: View) -> Explanation | None:
    """Return the last roll with its bets grouped by result, or None if nothing has rolled."""
    if not view.state.recent:
        return None
    roll, found = view.state.recent[-1], reasons(view)
    won, lost = (tuple(each for each in found if each.result == r) for r in ("won", "lost"))
    others = tuple(each for each in found if each.result not in ("won", "lost"))
    return Explanation(roll, _happened(view.rules, roll), view.player.last.net, won, lost, others)


def page(view: View, _: str | None = None) -> Page:
    """Return the `why` page: the dice and the net, then what won, what lost and the rest."""
    if not (told := explain(view)):
        return Page("Why", (NO_ROLL,), ())
    roll, found = told.roll, told.won + told.lost + told.others
    thrown = throw_words(roll.faces) if roll.faces else roll.total
    net = f"Net {signed(told.net)}." if found else "You had no bets up."
    blocks: list[Block] = [f"Rolled {thrown}. {net} {told.happened}."]
    for heading, rows in (
        (f"Won {dollars(told.won_net)}", told.won),
        (f"Lost {dollars(-told.lost_net)}", told.lost),
        ("No money moved", told.others),
    ):
        blocks += [Heading(heading), *(each.words for each in rows)] if rows else []
    return Page("Why", tuple(blocks), found)
