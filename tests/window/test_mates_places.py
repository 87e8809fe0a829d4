"""Where five table mates' stacks and name plates stand."""

from itertools import combinations

import pytest
from pygame import Rect, Vector2

from game.session.mates.clock import Phase, Reading
from game.window.play.places import stack_room
from game.window.scene import mates


@pytest.fixture(params=["bank", "crapless"])
def player(sit_down, request):
    player = sit_down((1366, 768), {"pace": "instant", "clock": "off"}, edition=request.param)
    player.call(*["mate add across"] * 5)
    return player


def test_their_bets_on_a_number_stand_apart_in_its_box_and_clear_of_the_players(player):
    chrome = player.app.chrome
    felt, width = chrome.felt, chrome.felt.mate_chip
    assert width == round(50 * 1366 / 1920)
    for number, box in felt.point_boxes.items():
        names = [f"{kind} {number}" for kind in ("place", "buy", "lay", "come", "dontcome")]
        spots = [felt.spots[name] for name in names if name in felt.spots]
        (feet,) = {spot.mate_anchors for spot in spots}
        for foot in feet:
            base = Rect(0, 0, width, width * 0.76).move_to(center=foot)
            assert box.inflate(2, 2).contains(base) and not felt.plaque.colliderect(base)
            assert base.collidelist([stack_room(chrome, spot.id) for spot in spots]) < 0
        for (x, y), (other_x, other_y) in combinations(feet, 2):
            assert Vector2(x - other_x, (y - other_y) / 0.76).length() > 0.98 * width


def test_the_clocks_longest_sign_covers_no_name_plate(player):
    app = player.app
    (sign,) = mates.sign(app.chrome, player.view, Reading(Phase.SHOOT, 60), False)
    plates = mates.plates(app.chrome, player.view, (10**9,) * 6)
    assert sign.rect.collidelist([plate.rect for plate in plates]) < 0


def test_the_dealers_note_covers_no_name_plate(player):
    player.call("bet 5 on field")
    app = player.app
    assert "$5 on field" in app.scene.prompts.text
    words = app.scene.prompts.pieces(None, False)[-1]
    solid = words.image.get_bounding_rect(250).move(words.rect.topleft)
    plates = mates.plates(app.chrome, player.view, mates.racks(app.table.shown))
    assert len(plates) == 6 and solid.collidelist([plate.rect for plate in plates]) < 0
