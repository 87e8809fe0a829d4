import struct

import pygame
import pytest

from game.window import art

VALUES = (1, 2, 5, 10, 25, 100, 500, 1000)


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


@pytest.mark.parametrize("diameter", [17, 50, 131, 300])
@pytest.mark.parametrize("value", VALUES)
def test_every_chip_is_a_solid_disc_of_the_width_asked_for(value, diameter):
    chip = art.chip(value, diameter)
    assert chip.width == diameter
    assert chip.get_at(chip.get_rect().center).a == 255
    assert chip.get_at((0, 0)).a == 0


def test_every_value_and_turn_looks_different():
    looks = {pixels(art.chip(value, 40, turn)) for value in VALUES for turn in range(art.TURNS)}
    assert len(looks) == len(VALUES) * art.TURNS


def test_the_puck_is_white_when_on_and_black_when_off():
    def brightness(sprite):
        return pygame.transform.average_color(sprite.image, consider_alpha=True)[1]

    assert brightness(art.puck(True, 80)) > 2 * brightness(art.puck(False, 80))


def test_a_shadow_fades_out_before_its_border():
    soft = art.shadow(60)
    assert soft.get_at(soft.get_rect().center).a > 100
    assert soft.get_at((0, soft.height // 2)).a < 4


@pytest.mark.parametrize("name", ["felt", "wood", "leather"])
def test_a_tile_meets_itself_without_a_seam(name):
    def step(tile, a, b):
        return sum(abs(tile.get_at((a, y)).r - tile.get_at((b, y)).r) for y in range(tile.height))

    for tile in (art.texture(name), pygame.transform.rotate(art.texture(name), 90)):
        assert step(tile, tile.width - 1, 0) <= max(step(tile, x, x + 1) for x in range(40))


def test_the_icon_comes_in_each_platforms_format():
    assert art.icon().size == (512, 512)
    assert (art.SPRITES / "icon.ico").read_bytes()[:4] == b"\0\0\1\0"
    icns = (art.SPRITES / "icon.icns").read_bytes()
    assert struct.unpack(">4sI", icns[:8]) == (b"icns", len(icns))
