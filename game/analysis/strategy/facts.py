"""The facts that a strategy can ask for by name."""

from collections.abc import Callable

from game.analysis.strategy.scene import Formula, Kept, OnTheTable, Scene

_HAND, _THROW = OnTheTable("hand"), OnTheTable("roll")


def _flag(text: str, reading: OnTheTable, value: Callable[[Scene], int]) -> Formula:
    return Formula(value, is_condition=True, text=text, reading=reading)


_PUCK_ON = _flag("the puck is on", _HAND, lambda scene: scene.hand.puck.point is not None)
_PUCK_OFF = _flag("the puck is off", _HAND, lambda scene: scene.hand.puck.point is None)
_ROLL = Formula(lambda scene: scene.seen.total, text="the roll", reading=_THROW)
_HARD = _flag("the roll was a pair", _THROW, lambda scene: scene.seen.pair)
_SEVEN_OUT = _flag("the shooter sevened out", _THROW, lambda scene: scene.seen.seven_out)


def _count(phrase: str, value: Callable[[Scene], int]) -> Formula:
    return Formula(value, text=phrase, reading=Kept(phrase))


def _money(text: str, value: Callable[[Scene], int]) -> Formula:
    reading = Kept(text.removeprefix("the "))
    return Formula(value, money=True, text=text, in_dollars=True, reading=reading)


def _fixed(text: str, value: Callable[[Scene], int]) -> Formula:
    return Formula(value, fixed=True, text=text, in_dollars=True)


def _sister(scene: Scene) -> int:
    """The number that rolls as often as the point."""
    point = scene.hand.puck.point
    return 7 * scene.rules.edition.dice - point if point else 0


# A counter may take one of these words as its name, and then the word means the counter.
UNRESERVED_FACTS = {
    "shooters": _count("shooters", lambda scene: scene.shooters),
    "points made": _count("points made", lambda scene: scene.points_made),
    "shooter profit": _money("shooter profit", lambda scene: scene.profit - scene.shooter_start),
    "peak": _money("the peak", lambda scene: scene.peak),
    "sister": Formula(_sister, text="the sister", reading=_HAND),
}
# A phrase comes before any shorter one that begins it.
FACTS = {
    **dict.fromkeys(("puck is on", "puck on", "point is on"), _PUCK_ON),
    **dict.fromkeys(("puck is off", "puck off", "point is off", "come-out", "come out"), _PUCK_OFF),
    **dict.fromkeys(("roll is hard", "last roll is hard"), _HARD),
    **dict.fromkeys(("seven-out", "seven out"), _SEVEN_OUT),
    "point set": _flag("a point was set", _THROW, lambda scene: scene.seen.point_set),
    "point made": _flag("the point was made", _THROW, lambda scene: scene.seen.point_made),
    "new shooter": _flag("the shooter is new", _HAND, lambda scene: scene.hand.rolls == 0),
    "shooter rolls": _count("shooter rolls", lambda scene: scene.hand.rolls),
    "point": Formula(lambda scene: scene.hand.puck.point or 0, text="the point", reading=_HAND),
    **dict.fromkeys(("roll", "last roll"), _ROLL),
    "rack": _money("the rack", lambda scene: scene.rack),
    "profit": _money("profit", lambda scene: scene.profit),
    "unit": _fixed("the unit", lambda scene: scene.unit),
    "minimum": _fixed("the minimum", lambda scene: scene.rules.house.minimum),
    "maximum": _fixed("the maximum", lambda scene: scene.rules.house.maximum),
    **UNRESERVED_FACTS,
}
MONEY_FACTS = frozenset(phrase for phrase, fact in FACTS.items() if fact.money)
