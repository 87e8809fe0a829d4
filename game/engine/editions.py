"""The seven editions of the game. An edition's rules win over the house's."""

from dataclasses import field
from typing import Any

from game.engine.frozen import frozen
from game.engine.kinds import KINDS
from game.engine.shapes import AnyLine, DieRich, HighPoint, Line, NoPoint

BOX_NUMBERS = (4, 5, 6, 8, 9, 10)
GROUPS = tuple(KINDS)

PASS_LINE = Line(wins=frozenset({7, 11}), loses=frozenset({2, 3, 12}))
DONT_PASS = Line(
    wins=frozenset({2, 3}), loses=frozenset({7, 11}), barred=frozenset({12}), wrong=True
)


@frozen
class Edition:
    """One variant of craps: its line bet, its numbers and the kinds of bet that it offers."""

    name: str
    title: str
    summary: str = field(compare=False)
    line: AnyLine = PASS_LINE
    numbers: tuple[int, ...] = BOX_NUMBERS  # The totals that can be the point.
    groups: frozenset[str] = frozenset(GROUPS)
    dont_side: bool = True
    fire: bool = True  # And the other side bets that are priced for the usual points.
    dice: int = 2
    cards: bool = False
    overrides: tuple[tuple[str, Any], ...] = ()  # House keys that the edition fixes.


BANK = Edition("bank", "Bank Craps", "The casino game, with every bet")
EDITIONS = {
    edition.name: edition
    for edition in (
        BANK,
        Edition(
            "crapless",
            "Crapless Craps",
            "No come-out loses: 2, 3, 11 and 12 are points too",
            line=Line(wins=frozenset({7})),
            numbers=(2, 3, *BOX_NUMBERS, 11, 12),
            groups=frozenset(GROUPS) - {"lay", "lose"},
            dont_side=False,
            fire=False,
        ),
        Edition(
            "new-york",
            "New York Craps",
            "No come or place bets: numbers are bought or laid, commission first",
            groups=frozenset(GROUPS) - {"come", "place", "lose"},
            overrides=(("commission", "up_front"), ("lay_commission", "as_buy")),
        ),
        Edition("diceless", "Diceless Craps", "Bank craps dealt from two packs", cards=True),
        Edition(
            "simplified",
            "Simplified Craps",
            "One bet, one roll: the ends win and the middle loses",
            line=NoPoint(((2, 3), (3, 1), (4, 1), (10, 2), (11, 2), (12, 5))),
            numbers=(),
            groups=frozenset({"line"}),
            dont_side=False,
        ),
        Edition(
            "high-point",
            "High Point Craps",
            "Set a point, then roll higher",
            line=HighPoint(),
            numbers=(4, 5, 6, 7, 8, 9, 10),
            groups=frozenset({"line"}),
            dont_side=False,
            overrides=(("put", False),),
        ),
        Edition(
            "die-rich",
            "Die Rich Craps",
            "One die, and three tries to make the point",
            line=DieRich(),
            numbers=(2, 3, 4, 5),
            groups=frozenset({"line", "props"}),
            dont_side=False,
            dice=1,
            overrides=(("put", False),),
        ),
    )
}
