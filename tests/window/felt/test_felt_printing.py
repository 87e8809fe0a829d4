from functools import cache
from itertools import pairwise, product

import pygame
import pytest

from game.engine.editions import EDITIONS
from game.engine.hand import Hand, Puck
from game.window.felt import CLOTHS, dimming, highlight, paint, paint_drawer, trackers
from game.window.felt.marks import DieFace, Stroke
from game.window.felt.printing import fitted_size, set_type
from tests.window.felt.tables import SIZES, labels, printings, table, words_on

LAPTOP = SIZES[1]
# Diceless shares the bank layout, and these houses differ most in what they print.
LAYOUTS = [edition for edition in EDITIONS if not EDITIONS[edition].cards]
TABLES = [
    *product(LAYOUTS, ["lavish"], SIZES),
    *product(EDITIONS, ["vegas", "classic", "resort"], [LAPTOP]),
]


@pytest.mark.parametrize(("edition", "house", "size"), TABLES)
def test_words_stay_in_their_cells_clear_of_each_other(edition, house, size):
    felt = table(edition, house, size)
    for marks in printings(felt):
        rules = [
            line
            for mark in marks
            if isinstance(mark, Stroke)
            for line in pairwise(mark.points + mark.points[: mark.closed])
        ]
        taken = [mark.room for mark in marks if isinstance(mark, DieFace)]
        for label in labels(marks):
            _, inked = set_type(label, (255, 255, 255))
            assert felt.walls.contains(inked), label.text
            assert inked.collidelist(taken) == -1, label.text
            assert not any(inked.clipline(line) for line in rules), label.text
            taken.append(inked)


@pytest.mark.parametrize(
    ("edition", "house"), list(product(LAYOUTS, ["vegas", "classic", "lavish"]))
)
def test_nothing_is_printed_under_17_pixels(edition, house):
    for marks in printings(table(edition, house)):
        assert [label.text for label in labels(marks) if fitted_size(label) < 17] == []


@pytest.mark.parametrize(
    ("edition", "house", "spot", "words"),
    [
        ("bank", "vegas", "place 4", "9 to 5"),
        ("bank", "vegas", "place 6", "7 to 6"),
        ("bank", "vegas", "buy 9", "3 to 2"),
        ("bank", "vegas", "hard 8", "9 to 1"),
        ("bank", "vegas", "seven", "4 to 1"),
        ("bank", "vegas", "all", "175 to 1"),
        ("bank", "vegas", "field", "PAYS TRIPLE"),
        ("bank", "vegas", "odds pass", "3-4-5× · PAID AT TRUE ODDS"),
        ("bank", "lavish", "odds pass", "100× · PAID AT TRUE ODDS"),
        ("bank", "lavish", "aces", "29 to 1"),
        ("bank", "lavish", "hop easy", "Each pays 14 to 1"),
        ("bank", "lavish", "fire", "6 pts  2,000 to 1"),
        ("crapless", "vegas", "place 12", "11 to 2"),
        ("crapless", "vegas", "odds pass", "1-2-3-4-5× · PAID AT TRUE ODDS"),
        ("new-york", "vegas", "lay 5", "2 to 3"),
        ("die-rich", "vegas", "face 3", "4 to 1"),
    ],
)
def test_a_spot_is_printed_with_what_the_rule_book_says(edition, house, spot, words):
    assert words in words_on(table(edition, house), spot)


def test_a_field_that_pays_double_on_twelve_never_says_triple():
    assert words_on(table("bank", "club"), "field").count("PAYS DOUBLE") == 2


@pytest.mark.parametrize(
    ("edition", "verdicts"),
    [
        ("simplified", "3 to 1|1 to 1|1 to 1" + "|LOSES" * 5 + "|2 to 1|2 to 1|5 to 1"),
        ("high-point", "ROLL AGAIN|5 – 12|6 – 12|7 – 12|8 – 12|9 – 12|10 – 12|11 – 12|PAYS 1 to 1"),
        ("die-rich", "LOSES" + "|POINT" * 4 + "|1 to 1|2 to 1|1 to 1|2 to 1"),
    ],
)
def test_a_short_game_prints_what_each_roll_does(edition, verdicts):
    words = labels(printings(table(edition))[0])
    assert verdicts in "|".join(x.text for x in words if x.size == 36)


def luminance(colour):
    """As WCAG 2 defines it."""
    shares = [channel / 255 for channel in colour[:3]]
    linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@cache
def painted(cloth):
    return paint(table(), cloth)


@pytest.mark.parametrize(
    ("cloth", "light"),
    [*((cloth, None) for cloth in CLOTHS), *product(["green"], ["open", "hover", "win"])],
)
def test_every_word_as_painted_has_a_contrast_of_four_and_a_half(cloth, light):
    felt = table()
    for label in labels(printings(felt)[0]):
        letters, inked = set_type(label, (255, 255, 255))
        patch = painted(cloth).subsurface(inked.move(0, -felt.area.y)).copy()
        if light and (spot := felt.spot_at(inked.center, lane_open=False)):
            image, place = highlight(felt, spot.id, light)
            if spot.bounds.inflate(-8, -8).contains(inked):  # Clear of the light's own outline.
                patch.blit(image, place.move(-inked.x, -inked.y))
        ink, ground = [], []
        for pos in product(range(inked.w), range(inked.h)):
            dot = letters.get_at(pos)
            if dot.a == 0:
                ground.append(luminance(patch.get_at(pos)))
            elif dot.a > 240:
                ink.append(luminance(patch.get_at(pos)))
        ratio = (sum(ink) / len(ink) + 0.05) / (sum(ground) / len(ground) + 0.05)
        assert ratio >= 4.5, label.text


def test_the_table_and_the_drawer_are_painted_to_size():
    felt = table()
    assert painted("green").size == felt.area.size
    drawer = paint_drawer(felt)
    assert drawer.size == felt.drawer.size
    assert (drawer.get_at((0, 0)).a, drawer.get_at(drawer.get_rect().center).a) == (0, 255)


def marked(felt, hand, places):
    window = pygame.Surface(felt.area.bottomright, pygame.SRCALPHA)
    window.blits(trackers(felt, hand, "green"))
    return [key for key, place in places.items() if window.get_at(place).a]


def test_trackers_mark_just_the_numbers_made_and_light_the_point():
    felt = table()
    hand = Hand(Puck(8), 9, frozenset({4, 9}), frozenset({2, 6, 11}))
    assert marked(felt, hand, {x.number: x.centre for x in felt.fire_lamps}) == [4, 9]
    assert marked(felt, hand, {x.number: x.centre for x in felt.roll_lamps}) == [2, 6, 11]
    boxes = {number: box.center for number, box in felt.point_boxes.items()}
    assert marked(felt, hand, boxes) == [8]
    assert marked(felt, Hand(), boxes) == []


@pytest.mark.parametrize(
    ("puck", "tries"), [(Puck(), []), (Puck(3), [0]), (Puck(3, 1), [0, 1]), (Puck(3, 2), [0, 1, 2])]
)
def test_die_rich_marks_the_tries_reached(puck, tries):
    felt = table("die-rich")
    assert marked(felt, Hand(puck), dict(enumerate(box.center for box in felt.try_boxes))) == tries


def test_dimming_spares_only_the_spots_and_boxes_named():
    felt = table(size=LAPTOP)
    dark, room = dimming(felt, ["pass", 6])
    spared = [
        name
        for name in ("pass", "odds pass", "field", "place 6", "place 8")
        if dark.get_at(pygame.Vector2(felt.spots[name].anchor) - room.topleft).a == 0
    ]
    assert spared == ["pass", "place 6"]


@pytest.mark.parametrize("kind", ["open", "hover", "win"])
def test_a_highlight_lights_its_own_spot_alone(kind):
    felt = table(size=LAPTOP)
    light, place = highlight(felt, "pass", kind)
    lit = {
        name: light.get_at(pygame.Vector2(felt.spots[name].anchor) - place.topleft).a > 0
        for name in ("pass", "field")
    }
    assert lit == {"pass": True, "field": False}


def test_the_fire_bet_counts_its_points_only_while_it_stands():
    felt = table()

    def count(points, staked):
        overlays = trackers(felt, Hand(Puck(), 9, frozenset(points)), "green", staked)
        inside = (image for image, rect in overlays if felt.fire_count.collidepoint(rect.center))
        return [pygame.image.tobytes(image, "RGBA") for image in inside]

    assert count({4, 9}, ()) == []
    assert count({4, 9}, {"fire"}) == count({5, 6}, {"fire"}) != count({4}, {"fire"})
