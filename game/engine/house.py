"""Houses: each is one casino's limits, pay tables and customs."""

from dataclasses import dataclass, field, fields
from typing import Literal

from game.engine.kinds import KINDS, ODDS

STAYING_GROUPS = tuple(kind.name for kind in KINDS.values() if kind.can_stay)
COMEOUT_KINDS = (
    *(kind.name for kind in KINDS.values() if kind.can_rest and kind is not ODDS),
    "come_odds",
    "dont_odds",
)
CUSTOM = "custom "  # Before the name of a house whose rules were changed at the table.

_WITH_CLASSIC_CONTROLS = ("classic",)
_THREE_FOUR_FIVE = {2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1}


@dataclass(frozen=True)
class House:
    """One value for each house key. The defaults are the `vegas` house."""

    name: str = "vegas"
    summary: str = field(default="A casino table today", compare=False)
    minimum: int = 5
    maximum: int = 5000
    odds: int | Literal["3-4-5"] = "3-4-5"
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
    fire_pays: tuple[int, int, int] = (24, 249, 999)
    hop_pays: tuple[int, int] = (30, 15)

    @property
    def title(self) -> str:
        """The name for display. Only a built-in house's is capitalised."""
        base = self.name.removeprefix(CUSTOM)
        return self.name.removesuffix(base) + base.title() if base in HOUSES else self.name

    @property
    def classic_controls(self) -> bool:
        """Whether the window shows the old computer game's commands. No house file sets this."""
        return self.name.removeprefix(CUSTOM) in _WITH_CLASSIC_CONTROLS

    def odds_multiple(self, number: int) -> int:
        return _THREE_FOUR_FIVE[number] if self.odds == "3-4-5" else self.odds


KEYS = tuple(key.name for key in fields(House) if key.name not in ("name", "summary"))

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
    )
}
