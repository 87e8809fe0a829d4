"""Which bets a drill may ask about, and how large they are."""

from typing import NamedTuple

from game.engine import ids, kinds
from game.engine.bets import HORN, Bet
from game.engine.house import EXTRA_BETS

BET_GROUPS = {
    "line": "Pass line",
    "come": "Come",
    "dont": "Don'ts",
    "place": "Place",
    "buy": "Buy and lay",
    "field": "Field",
    "hard": "Hard ways",
    "horn": "Horn",
    "hops": "Hops",
    "props": "All props",
    "side": "Side bets",
}
SIZES = {"red": 5, "green": 25, "black": 100}  # The chip that the action is made of.

_GROUP_OF_KIND = {
    kinds.PLACE: "place",
    kinds.BIG: "place",
    kinds.BUY: "buy",
    kinds.LAY: "buy",
    kinds.LOSE: "buy",
    kinds.FIELD: "field",
    kinds.HARD: "hard",
    kinds.SIDE: "side",
}
WITHIN_PROPS = frozenset({"horn", "hops"})  # Choosing the props chooses these too.
_LESSON_OF_GROUP = {"line": "pass", "hard": "props", "horn": "props", "hops": "props"}
_TAUGHT_PROPS = frozenset({"horn", "eleven"})
_HOP = ids.hops_id("easy").partition(" ")[0]


def group_of(bet: Bet) -> str:
    """Return the narrowest of `BET_GROUPS` that holds a bet."""
    if bet.kind is kinds.PROPS:
        on_the_horn = len(set(bet.parts) & set(HORN.values())) > 1 or bet.id in HORN.values()
        return "horn" if on_the_horn else "hops" if bet.family == _HOP else "props"
    if bet.kind in _GROUP_OF_KIND:
        return _GROUP_OF_KIND[bet.kind]
    return "dont" if bet.wrong else "line" if ids.flat_id(bet.id) == ids.PASS else "come"


class Scope(NamedTuple):
    """The limits on a drill's questions."""

    taught: frozenset[str] | None = None  # Names of lessons. None allows everything.
    groups: frozenset[str] = frozenset()  # Of `BET_GROUPS`. Empty allows them all.
    size: str = "red"

    @property
    def for_learners(self) -> bool:
        """Whether questions must keep to what lessons teach."""
        return self.taught is not None

    def knows(self, lesson: str) -> bool:
        """Whether a lesson's matter may be asked. The props lesson also teaches the field."""
        if self.taught is None or lesson in self.taught:
            return True
        return lesson == "field" and "props" in self.taught

    def allows(self, bet: Bet) -> bool:
        group = group_of(bet)
        chosen = group in self.groups or (bet.kind is kinds.PROPS and "props" in self.groups)
        if self.groups and not chosen:
            return False
        if not self.for_learners:
            return True
        other_prop = bet.kind is kinds.PROPS and bet.id not in _TAUGHT_PROPS
        if other_prop or bet.kind in (kinds.BIG, kinds.LOSE) or bet.family in EXTRA_BETS:
            return False  # No lesson teaches these.
        lesson = _LESSON_OF_GROUP.get(group, group)
        return self.knows(lesson) and (not bet.flat or self.knows("odds"))
