"""The parts of a lesson's script, and the filling in of its figures from the engine."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from game.analysis import odds
from game.engine import commands as c
from game.engine.bets import Bet
from game.engine.editions import PASS_LINE
from game.engine.hand import ways
from game.engine.payouts import COMMISSION, payout
from game.engine.state import BANKROLL
from game.engine.words import dollars, listed, to_one
from game.session.coach.illustrations import Illustration
from game.session.view import View
from game.session.wording.figures import money, percent

ROLL, RACK = "roll", "rack"
Move = c.AddTo | c.Press | c.Down | c.Roll | c.Rebuy | c.ColorUp


class Step(NamedTuple):
    """One step of a lesson's script. Its texts have figures in braces, such as {won[pass]}."""

    heading: str
    words: str  # A term is between asterisks where it is taught.
    picture: Illustration | None = None
    spot: str | None = None
    move: Move | None = None  # One way to do what is asked. None: there is no move to make.
    say: str = ""  # To the dealer.
    choices: tuple[str, ...] = ()  # For a question of the check.
    right: int = 0  # The right choice, from 1.
    fact: str = ""  # Why that is right.


class Lesson(NamedTuple):
    """A lesson's script, and the table that it starts from."""

    name: str  # Permanent: the profile lists finished lessons by it.
    title: str
    about: str
    steps: tuple[Step, ...]  # Ending with the check and then `COMPLETE`.
    teaches: Callable[[Bet], bool]  # The bets that it lights, then and afterwards.
    opening: tuple[c.Command, ...] = ()  # Played before the learner sits down.
    chips: int = BANKROLL


COMPLETE = Step("Lesson complete", "Three things to remember:")


def tell(heading: str, words: str, picture: Illustration, say: str = "") -> Step:
    """Return a step that is only read."""
    return Step(heading, words, picture, say=say)


def bet(
    name: str, amount: int, heading: str, words: str, picture: Illustration, say: str = ""
) -> Step:
    """Return a step that waits for a bet."""
    return Step(heading, words, picture, name, c.AddTo(name, amount), say)


def roll(
    first: int, second: int, heading: str, words: str, picture: Illustration, say: str = ""
) -> Step:
    """Return a step that waits for a roll, which shows these faces."""
    return Step(heading, words, picture, ROLL, c.Roll((first, second), drawn=True), say)


def ask(
    question: str, choices: tuple[str, str, str], right: int, fact: str, picture: Illustration
) -> Step:
    """Return a question of the check. The session heads it with its number."""
    return Step("", question, picture, choices=choices, right=right, fact=fact)


class _FormatLookup:
    """Lets a format string call a function: {edge[pass]}."""

    def __init__(self, figure: Callable[[Any], object]) -> None:
        self._figure = figure

    def __getitem__(self, key: object) -> object:
        return self._figure(key)


def with_figures(text: str, step: Step, view: View) -> str:
    """Return one of a step's texts, with figures for the chips that the learner really bet."""
    rules, stake, last = view.rules, view.layout.stake, view.player.last
    decided = {each.bet: each for each in last.decided}
    amount = step.move.amount if isinstance(step.move, c.AddTo | c.Rebuy) else 0

    def pays(name: str) -> Fraction:
        return view.bet(name).pays or Fraction(1)

    def wins(name: str, staked: int) -> str:
        return dollars(payout(rules.house, view.bet(name), staked, pays(name)).paid)

    by_key: dict[str, Callable[[Any], object]] = {
        "stake": lambda name: dollars(stake(name)),
        "was": lambda name: dollars(decided[name].stake),
        "won": lambda name: dollars(decided[name].paid),
        "paid_at": lambda name: to_one(decided[name].ratio),
        "fee": lambda name: dollars(decided[name].commission),
        "pays": lambda name: to_one(pays(name)),
        "pays_on": lambda key: wins(key.partition(" at ")[0], int(key.partition(" at ")[2])),
        "dollars": dollars,
        "wins": lambda name: wins(name, stake(name) or amount),
        "unit": lambda name: dollars(view.stakes(name).multiple),
        "limit": lambda name: dollars(view.stakes(name).limit),
        "edge": lambda name: percent(odds.odds_for(rules, name).edge, 1),
        "cost": lambda name: money(100 * odds.odds_for(rules, name).edge) + " of every $100 bet",
        "one_in": lambda name: f"1 time in {round(1 / odds.odds_for(rules, name).win)}",
        "ways": ways,
    }
    return text.format(
        **{name: _FormatLookup(figure) for name, figure in by_key.items()},
        amount=dollars(amount),
        point=view.hand.point,
        total=view.state.recent[-1].total if view.state.recent else None,
        lost=dollars(-sum(each.net for each in last.decided if each.net < 0)),
        rack=dollars(view.player.rack),
        odds_sign=f"{rules.house.odds}x",
        minimum=dollars(rules.house.minimum),
        bought_from=dollars(rules.house.auto_buy_from),
        commission=f"{100 * COMMISSION}%",
        naturals=listed(sorted(PASS_LINE.wins), "or"),
        craps=listed(sorted(PASS_LINE.loses), "or"),
        numbers=listed(rules.edition.numbers, "or"),
        fire_from=to_one(rules.house.fire_pays[0]),
    )
