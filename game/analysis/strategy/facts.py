"""The facts that a strategy can ask for by name."""

from collections.abc import Callable

from game.analysis.strategy.scene import Formula, Scene


def _flag(text: str, value: Callable[[Scene], int]) -> Formula:
    return Formula(value, is_condition=True, text=text)


_PUCK_ON = _flag("the puck is on", lambda scene: scene.hand.puck.point is not None)
_PUCK_OFF = _flag("the puck is off", lambda scene: scene.hand.puck.point is None)
_ROLL = Formula(lambda scene: scene.seen.total, text="the roll")
_HARD = _flag("the roll was a pair", lambda scene: scene.seen.pair)
_SEVEN_OUT = _flag("the shooter sevened out", lambda scene: scene.seen.seven_out)


def _amount(text: str, value: Callable[[Scene], int], fixed: bool = False) -> Formula:
    return Formula(value, money=not fixed, fixed=fixed, text=text, in_dollars=True)


def _sister(scene: Scene) -> int:
    """The number that rolls as often as the point."""
    point = scene.hand.puck.point
    return 7 * scene.rules.edition.dice - point if point else 0


# A counter may take one of these words as its name, and then the word means the counter.
UNRESERVED_FACTS = {
    "shooters": Formula(lambda scene: scene.shooters, text="shooters"),
    "points made": Formula(lambda scene: scene.points_made, text="points made"),
    "shooter profit": _amount("shooter profit", lambda scene: scene.profit - scene.shooter_start),
    "peak": _amount("the peak", lambda scene: scene.peak),
    "sister": Formula(_sister, text="the sister"),
}
# A phrase comes before any shorter one that begins it.
FACTS = {
    **dict.fromkeys(("puck is on", "puck on", "point is on"), _PUCK_ON),
    **dict.fromkeys(("puck is off", "puck off", "point is off", "come-out", "come out"), _PUCK_OFF),
    **dict.fromkeys(("roll is hard", "last roll is hard"), _HARD),
    **dict.fromkeys(("seven-out", "seven out"), _SEVEN_OUT),
    "point set": _flag("a point was set", lambda scene: scene.seen.point_set),
    "point made": _flag("the point was made", lambda scene: scene.seen.point_made),
    "new shooter": _flag("the shooter is new", lambda scene: scene.hand.rolls == 0),
    "shooter rolls": Formula(lambda scene: scene.hand.rolls, text="shooter rolls"),
    "point": Formula(lambda scene: scene.hand.puck.point or 0, text="the point"),
    **dict.fromkeys(("roll", "last roll"), _ROLL),
    "rack": _amount("the rack", lambda scene: scene.rack),
    "profit": _amount("profit", lambda scene: scene.profit),
    "unit": _amount("the unit", lambda scene: scene.unit, fixed=True),
    "minimum": _amount("the minimum", lambda scene: scene.rules.house.minimum, fixed=True),
    "maximum": _amount("the maximum", lambda scene: scene.rules.house.maximum, fixed=True),
    **UNRESERVED_FACTS,
}
