"""The amounts and choices behind the calls."""

import re
from dataclasses import dataclass

from game.engine import commands as c
from game.engine.state import BANKROLL, MOST_MONEY
from game.session.view import View

NOTE = "calls"
_KEPT = ("tab", "units", "except_point", "each", "high", "total", "spread", "rebuy")


@dataclass
class CallChoices:
    tab: int = 0
    units: int = 1
    except_point: int = 0
    each: int = 1
    high: int = 8
    total: int = 5
    spread: int = 0
    rebuy: int = BANKROLL
    # Which bets are meant depends on the felt as it is now, so these are not kept.
    pressing: str | None = None
    moving: str = ""
    ordering: str = ""
    resting: str = ""

    @staticmethod
    def read(live: View) -> "CallChoices":
        choices = CallChoices()
        for name, number in re.findall(r"(\w+)=([0-9]{1,10})", live.note(NOTE)):
            if name in _KEPT:
                setattr(choices, name, min(int(number), MOST_MONEY))
        return choices

    def keeping(self) -> c.Keep:
        return c.Keep(NOTE, " ".join(f"{name}={int(getattr(self, name))}" for name in _KEPT))
