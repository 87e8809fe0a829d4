"""The letters that a guided prompt takes in place of an amount."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine import commands as c
from game.engine.bets import HARD_WAYS, Bet
from game.engine.state import Call
from game.engine.targets import AND, POINT
from game.session.view import View

_WITH_SIDES = ("l", "c")  # The line and come prompts.


class Code(NamedTuple):
    """A call on the whole kind of bet, which ends the prompts."""

    meaning: str
    command: Callable[[int], c.Command]
    asks: str = ""  # The prompt for its number, if it takes one.


def _fixed(meaning: str, command: c.Command) -> Code:
    return Code(meaning, lambda _: command)


def side_letters(prompt: str, spots: list[Bet]) -> dict[str, Bet]:
    """The spot that each letter goes to in the line and come prompts. Empty elsewhere."""
    if prompt not in _WITH_SIDES:
        return {}
    return {letter: bet for bet in spots for letter in ("d" if bet.wrong else "pc")}


def codes_for(view: View, prompt: str, spots: list[Bet]) -> dict[str, Code]:
    """The codes of the prompts that a main-prompt code opens. `spots` are the bets asked for."""
    up = [wager for bet in spots if (wager := view.layout.wager(bet.id))]
    target = AND.join(wager.bet for wager in up) or spots[0].id
    if prompt in ("p", "b", "ly", "hd"):
        target = spots[0].kind.name
    all_down = _fixed("all down", c.Down(target))
    codes = _own_codes(prompt)
    if spots[0].rests_as:
        off, on = c.CallOff(target, once=True), c.CallOn(target)
        calls = {"off": _fixed("off for a roll", off), "on": _fixed("back on", on)}
        all_off = bool(up) and all(wager.call is not Call.ON for wager in up)
        codes |= {"o": calls["on" if all_off else "off"], **calls}
    if prompt == "o":
        for bet in spots:
            codes["d" if bet.wrong else "p"] = _fixed(f"{bet.title} down", c.Down(bet.id))
        codes["a"] = all_down
    elif prompt not in _WITH_SIDES:
        codes["d"] = all_down
    return codes | {"td": all_down}


def _own_codes(prompt: str) -> dict[str, Code]:
    if prompt == "p":
        names = ("across", "inside", "center")
        return {
            **{name[0]: Code(name, partial(c.Cover, name), f"Units {name}") for name in names},
            "m": _fixed("move the point's bet", c.Move()),
            "p": _fixed("take the point's bet down", c.Down(POINT)),
        }
    if prompt == "ly":
        return {"a": Code("across", c.LayAcross, "Units against each")}
    if prompt == "hd":
        highs = {
            f"h{n}": Code(f"high {n}", partial(c.Hardways, high=n), f"Total, high {n}")
            for n in HARD_WAYS
        }
        return {"a": Code("across", c.Hardways, "Amount on each"), **highs}
    return {}
