"""What a drill asks, and the tables that the engine sets up for it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from game.engine import commands as c
from game.engine.apply import apply
from game.engine.bets import Opens
from game.engine.chips import NO_CHIPS, Chips
from game.engine.events import Decided
from game.engine.hand import Hand, Puck, Throw, throws_of
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import MOST_MONEY, new_game
from game.engine.words import chips_named, dollars, listed, signed
from game.session.view import View
from game.session.wording.describe import throw_words

# How it is answered: in dollars, in dollars with a sign, by a choice's number, with chips from
# the bank, or by the letters of stacks in order.
Form = Literal["dollars", "net", "choice", "chips", "order"]
Job = Literal["Take", "Pay", "Move", ""]  # Empty for a bet that stays.
PUCK_OFF = "The puck is off."
LETTERS = "ABCDEFG"
_BEFORE_THE_POINT = (Opens.PUCK_OFF, Opens.NEW_SHOOTER, Opens.CLEAN_TRACKER)


class SeatedBet(NamedTuple):
    """One player's stack on a shared felt, and what the dealer does with it after the roll."""

    letter: str
    position: int  # From 1 beside the stickman to 8 beside the base dealer.
    bet: str
    title: str
    stake: int
    job: Job
    win: int
    rank: tuple[int, ...]  # Jobs go from the lowest up. Equal ones may go in either order.

    @property
    def job_words(self) -> str:
        return f"Pay {dollars(self.win)}" if self.job == "Pay" else self.job

    @property
    def words(self) -> str:
        return f"{self.letter}: position {self.position}, {dollars(self.stake)} on {self.title}"


class Question(NamedTuple):
    """A drill question, with its answer and the working."""

    situation: str
    ask: str
    answer: int  # Dollars, or a choice's number from 1. An order is held by `seated`.
    working: tuple[str, ...]
    table: View  # The chips and the puck before the throw, to draw.
    throw: Throw | None = None
    bet: str | None = None  # The bet in question.
    rule: str = ""
    key: str = ""  # The dealer's short cut to the answer, where one fits this pay table.
    form: Form = "dollars"
    choices: tuple[str, ...] = ()
    call: str = ""  # What a player says.
    stack: Chips = NO_CHIPS  # To be read.
    seated: tuple[SeatedBet, ...] = ()
    kind: str = ""

    @property
    def text(self) -> str:
        """The whole question in words, with all that its picture shows."""
        chips = listed(chips_named(count, kind) for kind, count in self.stack.piles())
        parts = (
            self.situation,
            chips and f"From the bottom: {chips}.",
            self.call and f'The player says "{self.call}".',
            "Position 1 is by the stick, and 8 by the base." * bool(self.seated),
            self.ask,
        )
        options = [f"{number}. {each}" for number, each in enumerate(self.choices, 1)]
        stacks = [f"{each.words}." for each in self.seated]
        return "\n".join((" ".join(filter(None, parts)), *options, *stacks))

    @property
    def jobs(self) -> list[SeatedBet]:
        """The stacks to take, pay or move, in a right order."""
        return sorted((each for each in self.seated if each.job), key=lambda each: each.rank)

    @property
    def answer_typed(self) -> str:
        """What to type to be right."""
        return "".join(each.letter for each in self.jobs) or str(self.answer)

    @property
    def answer_shown(self) -> str:
        if self.form == "order":
            return ", ".join(self.answer_typed)
        if self.form == "choice":
            return self.choices[self.answer - 1].removesuffix(".")
        return signed(self.answer) if self.form == "net" else dollars(self.answer)


def key_then(key: str, step: str) -> str:
    """Return a key with one more step on a line of its own, or nothing if there is no key."""
    return f"{key}\n{step}" if key else ""


def after(view: View, command: c.Command) -> View:
    """Return the table after a command, or raise the engine's `Refusal`."""
    outcome = apply(view.state, command)
    if isinstance(outcome, Refusal):
        raise outcome
    return View(outcome.state)


def _with_hand(view: View, hand: Hand) -> View:
    return View(replace(view.state, hand=hand))


def set_table(rules: Rules, point: int | None, stakes: Mapping[str, int]) -> View:
    """Return a table with this point and these stakes, or raise the engine's `Refusal`."""
    view, rest = View(new_game(rules, MOST_MONEY)), dict(stakes)
    if not stakes.keys() <= rules.bets.keys():
        raise Refusal("This table has no such bet.")
    for bet in (rules.bets[name] for name in stakes):
        if bet.travelled and bet.number:
            other = next(n for n in rules.edition.numbers if n != bet.number)
            view = after(_with_hand(view, Hand(Puck(other))), c.SetTo(bet.origin, rest.pop(bet.id)))
            view = after(view, c.Roll(throws_of(bet.number, "total")[0]))
    view = _with_hand(view, Hand())
    for name in [name for name in rest if rules.bets[name].opens in _BEFORE_THE_POINT]:
        view = after(view, c.SetTo(name, rest.pop(name)))
    view = _with_hand(view, Hand(Puck(point), rolls=1))
    for name, stake in rest.items():
        view = after(view, c.SetTo(name, stake))
    if view.layout.stakes.keys() != stakes.keys():
        raise Refusal("Those bets cannot stand together.")
    return view


def wins(table: View, throw: Throw) -> dict[str, Decided]:
    """Return what the engine pays each winner on a throw, by bet id."""
    decided = after(table, c.Roll(throw)).player.last.decided
    return {each.bet: each for each in decided if each.ratio > 0}


def stakes_words(table: View, *names: str) -> str:
    """Return these bets, or all of them, as "$10 on pass line and $12 on place 6"."""
    stakes = table.layout.stakes
    return listed(f"{dollars(stakes[n])} on {table.bet(n).title}" for n in names or stakes)


def puck_words(table: View) -> str:
    """Return a sentence on the puck with a space after it, or nothing in a game with no point."""
    if not table.rules.edition.numbers:
        return ""
    return f"The point is {table.hand.point}. " if table.hand.point else f"{PUCK_OFF} "


def roll_words(throw: Throw) -> str:
    return f"The roll is {throw_words(throw)}."
