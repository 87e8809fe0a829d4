"""The screens' tests share the slow parts of the table behind them, which are tested elsewhere."""

from unittest.mock import patch

import pytest

from game.window import felt
from game.window.dice import thrower
from game.window.dice.flight import Pitch, search
from game.window.felt import lay_out, paint

WIDEST_KEPT = 1280  # Pixels. Larger felts are seldom used twice, and would fill the memory.


@pytest.fixture(scope="package")
def made():
    return {}


@pytest.fixture(autouse=True)
def one_flight_for_each_table(sit_down, made):
    """A flight is a path only, so the dice still land on the faces that were rolled.

    It asks for `sit_down` so as to replace that fixture's own search.
    """

    def searched_once(rng, arena, dice, fling=None):
        key = repr((Pitch.of(arena), dice, fling))
        if key not in made:
            made[key] = yield from search(rng, arena, dice, fling)
        return made[key]

    with patch.object(thrower, "search", searched_once):
        yield


@pytest.fixture(autouse=True)
def one_felt_for_each_table(monkeypatch, made):
    def once(key, area, make):
        if area.w > WIDEST_KEPT:
            return make()
        if key not in made:
            made[key] = make()
        return made[key]

    def laid_out_once(rules, area, unit, span=(0, 1), mates=False):
        rest = unit, span, mates
        return once((rules, *area, *rest), area, lambda: lay_out(rules, area, *rest))

    def painted_once(layout, cloth):
        return once((layout, cloth), layout.area, lambda: paint(layout, cloth))

    monkeypatch.setattr(felt, "lay_out", laid_out_once)
    monkeypatch.setattr(felt, "paint", painted_once)
