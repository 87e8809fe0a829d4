"""How the words after each verb become a command."""

import re

from game.engine import commands as c
from game.engine.bets import HARD_WAYS
from game.engine.chips import KINDS, NO_CHIPS, Chips
from game.engine.hand import Given, throws_of
from game.engine.notation.line import Line, Misspoken
from game.engine.notation.spelling import NUMBER_WORDS, amount_named, number_in
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import PressSize
from game.engine.targets import COVERS, POINT, RESTING_GROUPS, resting_groups
from game.engine.words import dollars, listed, sentence

_SWITCH = {"on": True, "off": False}
_WAYS: dict[str, Given] = {"hard": "hard", "easy": "easy"}
_TOTAL = re.compile(
    r"(?:an? )?(?:(?P<before>hard|easy) )?(?P<total>\w+)(?: (?P<after>hard|easy)(?: way)?)?"
)
_COVERS = {name: name for name in COVERS} | {"centre": "center"}
_PRESS_SIZES: dict[str, PressSize] = {"full": "full", "half": "half", "unit": "unit"}
_ODDS_SIZES: dict[str, c.OddsSize] = {
    "single": "single",
    "1x": "single",
    "double": "double",
    "2x": "double",
    "max": "max",
    "full": "max",
}


def _chips(line: Line) -> Chips:
    chips = NO_CHIPS
    while not chips or line.skip("+"):
        count = line.amount()
        line.choice({"x": None})
        kind = line.amount()
        if kind not in KINDS:
            raise Refusal(f"Chips come in {listed(map(dollars, KINDS))}.")
        chips += Chips.of({kind: count})
    return chips


def _except_point(line: Line) -> bool:
    return line.skip("except") and line.choice({POINT: True})


def bet(line: Line) -> c.Command:
    chips = _chips(line) if line.words[1:2] == ["x"] else None
    amount = chips.value if chips else line.amount()
    line.skip("on")
    if line.words and line.words[0] in _COVERS:
        return c.Cover(line.choice(_COVERS), amount, _except_point(line), by_total=True)
    return c.AddTo(line.bet(), amount, chips)


def set_to(line: Line) -> c.Command:
    amount = line.amount(least=0)
    return c.SetTo(line.bet(), amount)


def shift(line: Line) -> c.Command:
    return c.Shift(line.before("to").single_bet(), line.bet())


def roll(line: Line) -> c.Command:
    if not line.words:
        return c.Roll()
    said = line.rest().replace(",", " ").split()
    if total := _TOTAL.fullmatch(" ".join(said)):
        way, number = total["before"] or total["after"], number_in(total["total"])
        is_total = line.rules.edition.dice == 2 and "a" not in said  # "roll a 6" is ace, six.
        if number and (way or (is_total and throws_of(number, "total"))):
            return _roll_of_total(number, _WAYS.get(way, "total"), line.rules)
    if all(face.isalpha() and face not in ("a", "ace", *NUMBER_WORDS) for face in said):
        raise Misspoken
    # The engine says what is wrong with a throw, and no die has a 0.
    return c.Roll(tuple(1 if face in ("a", "ace") else number_in(face) or 0 for face in said))


def _roll_of_total(total: int, given: Given, rules: Rules) -> c.Command:
    if rules.edition.dice == 1:
        raise Refusal("This game has one die. Name one face from 1 to 6: roll 5.")
    if not throws_of(total, "total"):
        raise Refusal("Two dice make 2 to 12. Name a total, or two faces such as roll 3 4.")
    if not (throws := throws_of(total, given)):
        raise Refusal(f"There is no {given} {total}. Say roll {total}.")
    return c.Roll(throws[0], given=given)


def odds(line: Line) -> c.Command:
    if len(line.words) == 1 and line.words[0] in _SWITCH:
        return c.SwitchOdds(line.choice(_SWITCH))
    size = line.ending(_ODDS_SIZES, None) or line.choice(_ODDS_SIZES)
    if not line.words:
        return c.TakeOdds(size)
    flat = line.single_bet().removeprefix("odds ")
    if f"odds {flat}" not in line.rules.bets:
        title = sentence(line.rules.bets[flat].title)
        if "odds" not in line.rules.edition.groups:
            raise Refusal(f"{line.rules.edition.title} has no odds bets.")
        raise Refusal(f"{title} takes no odds. A line or come bet does, once it has a number.")
    return c.TakeOdds(size, flat)


def call_off(line: Line) -> c.Command:
    once = line.ending({"once": True}, False)
    return c.CallOff(line.targets(), once)


def working(line: Line) -> c.Command:
    never = line.skip("never")
    on = not never and line.choice(_SWITCH)
    group = line.target() if line.words else None
    groups = resting_groups(line.rules) or RESTING_GROUPS
    if group not in (None, *groups, *RESTING_GROUPS):
        raise Refusal(f"Working is called for all bets, or for {listed(groups, 'or')}.")
    return c.Working(on, group, never)


def press(line: Line) -> c.Command:
    size = line.ending(_PRESS_SIZES, _PRESS_SIZES["full"])
    return c.Press(line.target() if line.words else None, size)


def always(line: Line) -> c.Command:
    pressing = line.choice({"press": True, "collect": False})
    size = line.ending(_PRESS_SIZES, _PRESS_SIZES["full"]) if pressing else None
    return c.Always(line.target(), size)


def cover(name: str, line: Line) -> c.Command:
    units = line.amount()
    if not line.skip("unit", "units") and line.in_dollars:
        raise Misspoken  # It is a total, which table talk reads.
    return c.Cover(name, units, _except_point(line))


def move(line: Line) -> c.Command:
    line.skip("place")
    number = None if line.skip(POINT) else line.amount()
    if not line.words:
        return c.Move(number)
    line.skip("to")
    line.skip("place")
    return c.Move(number, line.amount())


def lay_across(line: Line) -> c.Command:
    line.choice({"across": None})
    units = line.amount()
    line.skip("unit", "units")
    return c.LayAcross(units)


def hardways(line: Line) -> c.Command:
    amount = line.amount()
    high = line.amount() if line.skip("high") else None
    if high not in (None, *HARD_WAYS):
        raise Refusal(f"The high hard way is {listed(HARD_WAYS, 'or')}.")
    return c.Hardways(amount, high)


def change(line: Line) -> c.Command:
    count = line.amount() if line.words[1:2] == ["x"] else 1
    line.skip("x")
    kind = line.amount()
    line.skip("to", "for", "into")
    return c.Change(count, kind, line.amount())


def color_up(line: Line) -> c.Command:
    line.skip("up")
    return c.ColorUp()


def join(command: c.Command, line: Line) -> c.Command:
    """`play` or `watch`, with or without the name of the game."""
    line.skip("craps")
    return command


def option(line: Line) -> c.Command:
    said = line.as_typed().split(maxsplit=1)
    return c.Option(said[0].lower(), *said[1:]) if said else c.Option()


def mate(line: Line) -> c.Command:
    verb, *rest = line.as_typed().split() or [""]
    if not rest or verb.lower() not in ("add", "remove"):
        raise Misspoken
    if verb.lower() == "remove":
        return c.RemoveMate(" ".join(rest).lower())
    if len(rest) > 1 and not rest[-1].strip("+-$0123456789,."):
        return c.AddMate(" ".join(rest[:-1]), amount_named(rest[-1]))
    return c.AddMate(" ".join(rest))


def as_typed(line: Line) -> str:
    if text := line.as_typed():
        return text
    raise Misspoken
