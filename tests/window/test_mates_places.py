"""Where five table mates' stacks and name plates stand."""

from itertools import combinations

import pytest
from pygame import Rect, Vector2

from game.window.scene import mates


@pytest.fixture
def player(sit_down):
    player = sit_down((1366, 768), {"pace": "instant", "clock": "off"})
    player.call(*["mate add across"] * 5)
    return player


def test_their_place_bets_stand_apart_inside_the_box_and_clear_of_the_plaque(player):
    felt = player.app.chrome.felt
    for number, box in felt.point_boxes.items():
        spot = felt.spots[f"place {number}"]
        for foot in spot.mate_anchors:
            base = Rect(0, 0, felt.mate_chip, felt.mate_chip * 0.76).move_to(center=foot)
            assert box.inflate(2, 2).contains(base) and not felt.plaque.colliderect(base)
            assert foot[1] > spot.bounds.bottom
        for one, other in combinations(spot.mate_anchors, 2):
            assert Vector2(one).distance_to(other) > 0.9 * felt.mate_chip


def test_the_dealers_note_covers_no_name_plate(player):
    player.call("bet 5 on field")
    app = player.app
    assert "$5 on field" in app.scene.prompts.text
    words = app.scene.prompts.pieces(None, False)[-1]
    solid = words.image.get_bounding_rect(250).move(words.rect.topleft)
    plates = mates.plates(app.chrome, player.view, mates.racks(app.table.shown))
    assert len(plates) == 6 and solid.collidelist([plate.rect for plate in plates]) < 0
