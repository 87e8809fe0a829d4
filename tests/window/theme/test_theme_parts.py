import json
import runpy
from pathlib import Path
from typing import get_args

import pygame
import pytest
from pygame import Rect

from game.resources import ASSETS
from game.window.theme import buttons, icons, parts, popovers, shapes, values

SCREEN = Rect(0, 0, 1920, 1080)


@pytest.fixture(autouse=True, scope="module")
def _fonts():
    pygame.font.init()


def test_the_named_icons_are_the_generators_and_each_is_its_own_picture():
    made = runpy.run_path(Path(__file__).parents[3] / "build" / "make_icons.py")["ICONS"]
    assert json.loads((ASSETS / "sprites" / "icons.json").read_bytes()) == made
    assert set(get_args(icons.Icon)) == set(made)
    images = [icons.icon(name, 24) for name in made]
    assert all(max(image.get_bounding_rect().size) >= 12 for image in images)
    assert len({pygame.image.tobytes(image, "RGBA") for image in images}) == len(made)


@pytest.mark.parametrize("size", [(40, 30), (33, 200), (1200, 700)])
def test_a_box_has_its_fill_its_edge_and_round_corners(size):
    image = shapes.box(size, shapes.Box(values.CARD, 14, values.TEXT, 2))
    middle = image.get_rect().center
    assert image.get_at(middle) == (*values.CARD, 255)
    assert image.get_at((middle[0], 0)) == (*values.TEXT, 255)
    assert image.get_at((size[0] - 1, middle[1])) == (*values.TEXT, 255)
    assert image.get_at((0, 0)).a == 0


@pytest.mark.parametrize("kind", get_args(buttons.Kind))
def test_each_state_of_a_button_looks_different(kind):
    face = buttons.ButtonFace("Again", "again", "A", kind)
    size = buttons.button_size(face, 0.7)
    looks = [buttons.button(face, size, 0.7, state) for state in get_args(buttons.State)]
    assert len({pygame.image.tobytes(look, "RGBA") for look in looks}) == 4


@pytest.mark.parametrize("at", [(0, 0), (1840, 0), (900, 500), (0, 1000), (1840, 1000)])
def test_a_popover_stays_on_screen_and_off_its_anchor(at):
    anchor = Rect(at, (80, 80))
    placed = popovers.place((600, 300), anchor, SCREEN, 1)
    assert SCREEN.contains(placed.rect)
    assert not placed.rect.colliderect(anchor)
    assert anchor.left <= placed.rect.x + placed.pointer <= anchor.right


def test_a_meter_is_filled_to_its_share():
    image = parts.meter((200, 10), 0.25, values.WIN)
    assert image.get_at((44, 5))[:3] == values.WIN != image.get_at((56, 5))[:3]
