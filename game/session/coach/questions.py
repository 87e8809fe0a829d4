"""Drill questions. The engine sets up each table and works out each answer."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import NamedTuple

from game.analysis.chain import throws
from game.analysis.odds import point_chances
from game.analysis.what_if import nets
from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.apply import apply
from game.engine.bets import Bet, Opens, true_odds
from game.engine.events import Decided
from game.engine.hand import Hand, Puck, Throw
from game.engine.payouts import can_auto_buy
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.shapes import Tracked
from game.engine.stakes import Stakes, odds_of, pressed, unit
from game.engine.state import MOST_MONEY, PressSize, new_game
from game.engine.words import dollars, figure, listed, signed, to_one
from game.session.coach import why
from game.session.view import View
from game.session.wording.describe import throw_words
from game.session.wording.figures import money

_CALLS: dict[PressSize, str] = {"full": "press it", "half": "half press", "unit": "up one unit"}
_BASICS = (kinds.LINE, kinds.ODDS, kinds.PLACE, kinds.FIELD)  # And the come bet.
_BEFORE_THE_POINT = (Opens.PUCK_OFF, Opens.NEW_SHOOTER, Opens.CLEAN_TRACKER)
_SIZES = (1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20)  # In smallest stakes.


class Question(NamedTuple):
    """A drill question, with its answer and the working."""

    kind: str
    text: str
    answer: int  # In dollars. Only a `roll` question's can be below zero.
    working: tuple[str, ...]
    table: View  # The chips and the puck before the throw, to draw.
    throw: Throw | None = None
    bet: str | None = None  # The spot in question.

    @property
    def answer_shown(self) -> str:
        return signed(self.answer) if self.kind == "roll" else dollars(self.answer)


def _after(view: View, command: c.Command) -> View:
    outcome = apply(view.state, command)
    if isinstance(outcome, Refusal):
        raise outcome
    return View(outcome.state)


def set_table(rules: Rules, point: int | None, stakes: Mapping[str, int]) -> View:
    """Return a table with this point and these stakes, or raise the engine's `Refusal`."""
    view = View(new_game(rules, MOST_MONEY))
    line = [name for name in stakes if rules.bets[name].opens in _BEFORE_THE_POINT]
    for name in line:
        view = _after(view, c.SetTo(name, stakes[name]))
    view = View(replace(view.state, hand=Hand(Puck(point), rolls=1)))
    for name in (name for name in stakes if name not in line):
        view = _after(view, c.SetTo(name, stakes[name]))
    return view


def _on(table: View, name: str) -> str:
    return f"{dollars(table.layout.stake(name))} on {table.bet(name).title}"


def _puck(table: View) -> str:
    if not table.rules.edition.numbers:
        return ""
    return f"The point is {table.hand.point}. " if table.hand.point else "The puck is off. "


def _win(table: View, name: str, throw: Throw) -> tuple[Decided, list[str]]:
    decided = _after(table, c.Roll(throw)).player.last.decided
    win = next(each for each in decided if each.bet == name)
    return win, why.arithmetic(table.rules, table.bet(name), win, throw)


def pays(table: View, name: str, throw: Throw) -> Question:
    """Ask what a bet wins on a throw."""
    win, working = _win(table, name, throw)
    bet = table.bet(name)
    puck = _puck(table) if bet.flat or bet.kind in (kinds.LINE, kinds.SIDE) else ""
    if isinstance(bet.shape, Tracked):
        puck += f"{bet.shape.so_far(table.hand)} "
    fee = ", its commission paid" if win.up_front else ", bought for you" if win.as_buy else ""
    after = ", after commission" if (bet.commissioned or win.as_buy) and not win.up_front else ""
    text = f"{puck}You have {_on(table, name)}{fee}. The roll is {throw_words(throw)}. "
    text += f"What does it win{after}, not counting the stake?"
    return Question("pays", text, win.paid, tuple(working), table, throw, name)


def proper(table: View, name: str, amount: int) -> Question:
    """Ask for the smallest proper stake from an amount up."""
    bet, stakes = table.bet(name), table.stakes(name)
    total, step = stakes.round_up(amount), dollars(stakes.multiple)
    if bet.pays is None:
        rule = f"It is {len(bet.parts)} equal parts"
    elif stakes.multiple != bet.pays.denominator:
        rule = "Its commission is paid up front and must come out in whole dollars"
    else:
        rule = f"It pays {to_one(bet.pays)}"
    text = f"{_puck(table) if bet.flat else ''}You want at least {dollars(amount)} on {bet.title}. "
    text += "What is the smallest proper stake, one that needs no rounding?"
    times = f"{total // stakes.multiple} × {step} = {dollars(total)}"
    working = f"{rule}, so it takes multiples of {step}.", f"From {dollars(amount)} up: {times}."
    return Question("proper", text, total, working, table, bet=name)


def most_odds(table: View, flat: str) -> Question:
    """Ask for the most odds allowed behind a flat bet."""
    name, house = ids.odds_id(flat), table.rules.house
    bet, stakes, point = table.bet(name), table.stakes(name), table.hand.point or 0
    fixed = house.lay_odds if bet.wrong and house.lay_odds != "match" else None
    times = fixed or house.odds_multiple(point)
    base = stakes.flat * times
    aim = "lay" if fixed else "lay enough to win" if bet.wrong else "take"
    sums = f"{figure(times)} × {dollars(stakes.flat)} = {money(Fraction(base))}"
    working = [f"On the {point} you may {aim} {sums}."]
    if not fixed:
        taken = odds_of(table.bet(ids.odds_id(ids.PASS)), stakes.flat, times)
        if taken != base:
            working.append(f"The dealer makes that {dollars(taken)}, so that it pays evenly.")
        if bet.wrong:
            laid, odds = taken * true_odds(point), to_one(true_odds(point))
            working.append(f"Laying {odds}, it takes {money(laid)} to win {dollars(taken)}.")
    if stakes.largest != stakes.limit:
        step, most = dollars(stakes.multiple), dollars(stakes.largest)
        working.append(f"In multiples of {step}, the most is {most}.")
    limit = f"lays odds up to {fixed}x" if fixed else f"has {house.odds}x odds"
    text = f"This table {limit}. {_puck(table)}You have {_on(table, flat)}. "
    text += f"What is the most that you may {'lay' if bet.wrong else 'take'}, as a proper stake?"
    return Question("odds", text, stakes.largest, tuple(working), table, bet=name)


def roll_result(table: View, throw: Throw) -> Question:
    """Ask what a throw wins or loses over all the bets on a table."""
    after = _after(table, c.Roll(throw))
    reasons, net = why.reasons(after), after.player.last.net
    working = [each.words for each in reasons]
    if len(moved := [signed(each.net) for each in reasons if each.net]) > 1:
        working.append(f"Together, {listed(moved)} make {signed(net)}.")
    fees = any(wager.commission for wager in table.layout.wagers)
    text = f"{_puck(table)}You have {listed(_on(table, name) for name in table.layout.stakes)}. "
    text += f"The roll is {throw_words(throw)}. What do you win or lose in all"
    text += f"{', counting commission' if fees else ''}? Give a loss with a minus."
    return Question("roll", text, net, tuple(working), table, throw)


def press(table: View, name: str, throw: Throw, size: PressSize) -> Question:
    """Ask for the change left when a winning bet is pressed."""
    win, working = _win(table, name, throw)
    bet, stake, paid = table.bet(name), win.stake, win.paid
    total = pressed(bet, stake, size)
    added, change = total - stake, paid - (total - stake)
    if change < 0 or table.stakes(name).accepted(total) != total:
        raise Refusal("The win does not pay for that press.")
    how = {
        "full": "A press doubles the bet",
        "half": f"A half press adds half, in whole units of {dollars(unit(bet))} and at least one",
        "unit": f"A unit is {dollars(unit(bet))}",
    }[size]
    working += [
        f"{how}: {dollars(added)} more makes it {dollars(total)}.",
        f"{dollars(paid)} less {dollars(added)} leaves {dollars(change)}.",
    ]
    text = f'{_on(table, name)} wins on {throw_words(throw)}, and the call is "{_CALLS[size]}". '
    text += "The press comes out of the win. How much change is left?"
    return Question("press", text, change, tuple(working), table, throw, name)


class _Picker:
    """Picks random bets and stakes. A pick that the table does not allow raises a `Refusal`."""

    def __init__(self, rules: Rules, chance: Random, basics: bool) -> None:
        self.rules, self.chance, self.basics = rules, chance, basics
        points = list(point_chances(rules, ids.PASS))
        self.point = chance.choice(points) if points else None

    def bet(self, suits: Callable[[Bet], object], tracked: bool = False) -> Bet:
        """Pick a kind and then a bet, so that the many hops do not crowd out the rest.

        With `tracked`, side bets that have been counting since the shooter began are included.
        """
        bets = [self.rules.bet(name, self.point) for name in self.rules.bets]
        made_now = (Opens.ANY_TIME, Opens.PUCK_OFF)
        counting = [b for b in bets if tracked and isinstance(b.shape, Tracked)]
        bets = [b for b in bets if b.opens in made_now or b.flat in (ids.PASS, ids.DONT_PASS)]
        bets += counting
        if self.basics:
            bets = [bet for bet in bets if bet.kind in _BASICS and not bet.wrong]
            if self.point and ids.COME in self.rules.bets:
                bets.append(self.rules.bets[ids.COME])
        if not (bets := [bet for bet in bets if suits(bet)]):
            raise Refusal("This table has no such bet.")
        kind = self.chance.choice(sorted({bet.kind for bet in bets}, key=lambda each: each.name))
        bets = [bet for bet in bets if bet.kind is kind]
        if kind is kinds.SIDE:
            family = self.chance.choice(sorted({bet.family for bet in bets}))
            bets = [bet for bet in bets if bet.family == family]
        return self.chance.choice(bets)

    def stake(self, bet: Bet, sizes: int = len(_SIZES)) -> int:
        stakes = Stakes(self.rules.house, bet)
        least = stakes.smallest
        if bet.kind not in (kinds.PROPS, kinds.HARD, kinds.SIDE):
            least = stakes.round_up(max(least, unit(bet)))
        stake = least * self.chance.choice(_SIZES[:sizes])
        stake = stake if bet.flat else max(stakes.round_down(stake), stakes.smallest)
        house = self.rules.house
        if self.basics and can_auto_buy(house, bet) and stake >= house.auto_buy_from:
            raise Refusal("That would be paid as a buy bet.")
        return stake

    def stakes(self, bet: Bet, sizes: int = len(_SIZES)) -> dict[str, int]:
        """Pick a stake for a bet and, if it is odds, for its flat bet."""
        flat = {bet.flat: self.stake(self.rules.bets[bet.flat], sizes)} if bet.flat else {}
        return flat | {bet.id: self.stake(bet, sizes)}

    def winner(self, bet: Bet) -> tuple[View, str, Throw]:
        """Return a table with this bet up, its id, and a throw that wins it."""
        table = set_table(self.rules, self.point, self.stakes(bet))
        if isinstance(bet.shape, Tracked) and (counts := bet.shape.winning_counts()):
            count = (bet.shape.tracker.name, self.chance.choice(counts))
            table = View(replace(table.state, hand=table.hand._replace(counts=(count,))))
        results = nets(self.rules, table.hand, bet.id, table.layout.stake(bet.id))
        if not (wins := [throw for throw, net in results.items() if net > 0]):
            raise Refusal("No throw wins it from here.")
        return table, bet.id, self.chance.choice(wins)


def _some_payout(picker: _Picker) -> Question:
    # Even money is no test, unless the game has little else.
    few = kinds.ODDS not in picker.rules.kinds
    even_money = kinds.LINE, kinds.COME, kinds.BIG
    bet = picker.bet(lambda bet: few or bet.kind not in even_money, tracked=True)
    return pays(*picker.winner(bet))


def _some_stake(picker: _Picker) -> Question:
    bet = picker.bet(lambda bet: Stakes(picker.rules.house, bet).multiple > 1)
    *flat, (_, stake) = picker.stakes(bet).items()
    table = set_table(picker.rules, picker.point, dict(flat))
    stakes = table.stakes(bet.id)
    amount = stake - picker.chance.randrange(1, stakes.multiple)
    if stake > stakes.limit or stakes.round_up(amount) != stake:
        raise Refusal("That is over the limit.")
    return proper(table, bet.id, amount)


def _some_odds(picker: _Picker) -> Question:
    flat = picker.rules.bets[picker.bet(lambda bet: bet.flat).flat or ""]
    stake = picker.stake(flat, 9) + picker.chance.choice((0, 0, 0, 1, 2))
    return most_odds(set_table(picker.rules, picker.point, {flat.id: stake}), flat.id)


def _some_roll(picker: _Picker) -> Question:
    if picker.chance.random() < Fraction(1, 4):
        picker.point = None
    stakes: dict[str, int] = {}
    for _ in range(picker.chance.randint(2, 4)):
        stakes |= picker.stakes(picker.bet(lambda bet: picker.point or not bet.flat), 5)
    table = set_table(picker.rules, picker.point, stakes)
    results = [nets(picker.rules, table.hand, *each) for each in table.layout.stakes.items()]
    every = list(throws(picker.rules.edition.dice))
    # A throw that decides more of the bets is a better question, but a 7 decides them all.
    weights = [1 if sum(t) == 7 else sum(t in each for each in results) ** 3 for t in every]
    return roll_result(table, picker.chance.choices(every, weights)[0])


def _some_press(picker: _Picker) -> Question:
    pressable = [kinds.PLACE, kinds.HARD]
    if picker.rules.house.commission == "on_win":
        pressable.append(kinds.BUY)
    winner = picker.winner(picker.bet(lambda bet: bet.kind in pressable))
    size: PressSize = picker.chance.choice(("full", "full", "half", "unit"))
    return press(*winner, "full" if picker.basics else size)


class DrillKind(NamedTuple):
    """A kind of drill: its title, and the function that makes its questions."""

    title: str
    make: Callable[[_Picker], Question]


DRILL_KINDS = {
    "pays": DrillKind("What does this pay?", _some_payout),
    "proper": DrillKind("What is the proper stake?", _some_stake),
    "odds": DrillKind("How much odds may I take or lay?", _some_odds),
    "roll": DrillKind("What does this roll do to this layout?", _some_roll),
    "press": DrillKind("Press it and give the change", _some_press),
}
_TRIES = 60


def random_question(
    rules: Rules, kind: str, chance: Random, basics: bool = False
) -> Question | None:
    """Return a question of one kind, or None if this table has no bets for it."""
    for _ in range(_TRIES):
        with suppress(Refusal):
            return DRILL_KINDS[kind].make(_Picker(rules, chance, basics))
    return None
