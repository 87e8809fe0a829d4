"""The tables and windows that the felt is tried on."""

from dataclasses import replace
from functools import cache

from pygame import Rect

from game.engine.editions import EDITIONS
from game.engine.house import EXTRA_BETS, HOUSES, VEGAS
from game.engine.rules import Rules
from game.window.felt import lay_out
from game.window.felt.marks import Label
from game.window.felt.model import Layer

WINDOWS = [(960, 540), (1366, 768), (1280, 1024), (1920, 1080), (3440, 1440), (3840, 2160)]
# At the largest text size the description bar takes some of the felt's height.
SIZES = [*WINDOWS, (1920, 1080, 0.88)]
LAVISH = replace(
    VEGAS,
    name="lavish",
    minimum=1000,
    maximum=1_000_000,
    odds=100,
    field_2=3,
    fire_pays=(10, 200, 2000),
    ats_pays=(30, 30, 150),
    hop_pays=(29, 14),
    extra_bets=frozenset(EXTRA_BETS),
)
EVERY_HOUSE = {**HOUSES, "lavish": LAVISH}


@cache
def table(edition="bank", house="vegas", size=(1920, 1080)):
    width, height, share = (*size, 1)[:3]
    unit = min(width / 1920, height / 1080)
    area = Rect(0, round(72 * unit), width, round((height - 224 * unit) * share))
    return lay_out(Rules(EVERY_HOUSE[house], EDITIONS[edition]), area, unit)


def labels(marks):
    return [mark for mark in marks if isinstance(mark, Label)]


def printings(felt):
    """The marks seen together: with the lay lane shut, with it open, and in the drawer."""
    cloth = felt.layers[Layer.CLOTH]
    lanes = (cloth + felt.layers[lane] for lane in (Layer.LANE_SHUT, Layer.LANE_OPEN))
    return [*lanes, felt.layers[Layer.DRAWER]]


def words_on(felt, spot):
    marks = printings(felt)[-1 if felt.spots[spot].in_drawer else felt.spots[spot].in_lane]
    return [label.text for label in labels(marks) if felt.spots[spot].contains(label.room.center)]
