"""Houses: each is one casino's limits, pay tables and customs."""

from dataclasses import field, fields
from fractions import Fraction
from functools import cache
from typing import Literal

from game.engine.frozen import frozen
from game.engine.kinds import KINDS, ODDS, Kind

_OWN_KINDS = [kind for kind in KINDS.values() if kind.like is None]
STAYING_GROUPS = tuple(kind.name for kind in _OWN_KINDS if kind.can_stay)
COMEOUT_KINDS = (
    *(kind.name for kind in _OWN_KINDS if kind.can_rest and kind is not ODDS),
    "come_odds",
    "dont_odds",
)
CUSTOM = "custom "  # Before the name of a house whose rules were changed at the table.
EXTRA_BETS = ("lose", "over-under", "repeat", "points", "streak", "doubles", "corner")
TRADE_NAMES = {
    "repeat": "Repeater",
    "points": "Sharp Shooter",
    "streak": "Ride the Line",
    "doubles": "Different Doubles",
    "corner": "Muggsy's Corner",
}

_WITH_CLASSIC_CONTROLS = ("classic",)


@cache
def _odds_multiple(odds: str, number: int) -> int | Fraction:
    """One number's multiple. For 2, 3, 11 and 12 a rising ladder goes on down, as far as 1."""
    rungs = [Fraction(rung) for rung in odds.split("-")]
    place = min(3 - abs(number - 7), len(rungs) - 1)  # 4 and 10 are the first rung.
    fall = max(rungs[1] - rungs[0], Fraction(0)) if len(rungs) > 1 else Fraction(0)
    times = rungs[place] if place >= 0 else max(rungs[0] + place * fall, Fraction(1))
    return times.numerator if times.denominator == 1 else times


@frozen
class House:
    """One value for each house key. The defaults are the `vegas` house."""

    name: str = "vegas"
    summary: str = field(default="A casino table today", compare=False)
    minimum: int = 5
    maximum: int = 5000
    odds: int | str = "3-4-5"  # Text is a half, "2.5", or a ladder for 4/10, 5/9 and 6/8.
    lay_odds: int | Literal["match"] = "match"
    field_2: int = 2
    field_12: int = 3
    improper_stakes: Literal["accept", "refuse", "round_up"] = "accept"
    commission: Literal["on_win", "up_front"] = "on_win"
    commission_min: int = 1
    auto_buy_from: int = 20
    winners_stay: frozenset[str] = frozenset(STAYING_GROUPS)
    comeout_works: frozenset[str] = frozenset({"lay", "hard", "dont_odds"})
    side_bets: bool = True
    ats_after_any_seven: bool = True
    put: bool = False
    ats_pays: tuple[int, int, int] = (34, 34, 175)
    fire_pays: tuple[int, ...] = (24, 249, 999)  # The last is for all six points.
    hop_pays: tuple[int, int] = (30, 15)
    bar: int = 12
    lay_commission: Literal["as_buy", "on_win", "up_front"] = "as_buy"
    commission_rounding: Literal["down", "nearest", "up"] = "down"
    prop_maximum: int = 0
    side_maximum: int = 0
    extra_bets: frozenset[str] = frozenset()
    repeat_pays: tuple[int, int, int, int, int] = (39, 49, 64, 79, 89)
    points_pays: tuple[int, ...] = (5, 9, 19, 29, 49, 99, 199, 299)
    streak_pays: tuple[int, ...] = (1, 2, 4, 6, 12, 20, 30, 40, 75)
    doubles_pays: tuple[int, int, int, int] = (4, 8, 15, 100)
    corner_pays: tuple[int, int] = (2, 3)

    @property
    def title(self) -> str:
        """The name for display. Only a built-in house's is capitalised."""
        base = self.name.removeprefix(CUSTOM)
        return self.name.removesuffix(base) + base.title() if base in HOUSES else self.name

    @property
    def classic_controls(self) -> bool:
        """Whether the window shows the classic house's own buttons. No house file sets this."""
        return self.name.removeprefix(CUSTOM) in _WITH_CLASSIC_CONTROLS

    def odds_multiple(self, number: int) -> int | Fraction:
        """How many times the flat bet may be taken in odds on this number."""
        return _odds_multiple(str(self.odds), number)

    def maximum_on(self, kind: Kind) -> int:
        """The most on one bet of this kind. Odds have a limit of their own."""
        own: int = getattr(self, kind.maximum_key) if kind.maximum_key else 0
        return min(own or self.maximum, self.maximum)

    def keeps_up(self, kind: Kind) -> bool:
        """Whether a winner of this kind stays on its spot."""
        return kind.dealt_as in self.winners_stay


KEYS = tuple(key.name for key in fields(House) if key.name not in ("name", "summary"))


def keys_in_use(house: House) -> list[str]:
    """The keys, less the pay tables of extra bets that this house does not have."""
    unused = {f"{name}_pays" for name in EXTRA_BETS if name not in house.extra_bets}
    return [key for key in KEYS if key not in unused]


VEGAS = House()
HOUSES = {
    house.name: house
    for house in (
        VEGAS,
        House(
            name="classic",
            summary="As in a 1980s computer game",
            minimum=1,
            odds=2,
            improper_stakes="refuse",
            commission="up_front",
            auto_buy_from=0,
            winners_stay=frozenset({"place"}),
            comeout_works=frozenset({"lay", "hard", "come_odds", "dont_odds"}),
            side_bets=False,
            ats_after_any_seven=False,
        ),
        House(
            name="club",
            summary="Every winner is handed back",
            minimum=1,
            field_12=2,
            improper_stakes="round_up",
            commission_min=0,
            auto_buy_from=0,
            winners_stay=frozenset(),
            comeout_works=frozenset({"lay", "dont_odds"}),
            ats_after_any_seven=False,
        ),
        House(
            name="resort",
            summary="Bets are off on the come-out",
            minimum=1,
            lay_odds=10,
            auto_buy_from=10,
            comeout_works=frozenset(),
            ats_after_any_seven=False,
        ),
        House(
            name="downtown",
            summary="Big odds, away from the resorts",
            minimum=10,
            odds=10,
            extra_bets=frozenset({"repeat"}),
        ),
        House(
            name="strip",
            summary="A big resort, with tighter pay tables",
            minimum=15,
            field_12=2,
            lay_commission="up_front",
            auto_buy_from=25,
            ats_pays=(30, 30, 150),
            prop_maximum=500,
            side_maximum=100,
        ),
        House(
            name="high-limit",
            summary="The high-limit room",
            minimum=25,
            maximum=10_000,
            odds=5,
        ),
    )
}
# A player's own house cannot take one of these names. It comes before any other built-in house.
RESERVED_NAMES = ("vegas", "classic", "club", "resort")
