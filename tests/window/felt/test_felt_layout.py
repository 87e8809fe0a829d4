from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import FRect, Vector2

from game.engine.editions import EDITIONS
from game.window.felt import lay_out
from tests.window.felt.tables import EVERY_HOUSE, SIZES, labels, printings, table

SPREADS = {"buffalo", "buffalo yo", "hop easy", "hop hard", *(f"hop {n}" for n in range(4, 11))}
EVERY_SIZE = list(product(EDITIONS, SIZES))


@pytest.mark.parametrize(("edition", "house"), list(product(EDITIONS, EVERY_HOUSE)))
def test_every_bet_has_a_spot_that_its_anchor_hits(edition, house):
    felt = table(edition, house)
    extras = SPREADS | {"drawer"} if "hop 2 2" in felt.rules.bets else set()
    assert set(felt.spots) == set(felt.rules.bets) | extras
    assert next(iter(felt.spots)) == "pass"
    for spot in felt.spots.values():
        assert felt.spot_at(spot.anchor, spot.in_drawer) is spot


@settings(max_examples=25)
@given(st.sampled_from(list(EDITIONS)), st.integers(960, 3840), st.integers(540, 2160))
def test_anchors_hit_their_spots_in_a_window_of_any_shape(edition, width, height):
    felt = table(edition, size=(width, height))
    for spot in felt.spots.values():
        assert felt.spot_at(spot.anchor, spot.in_drawer) is spot


def base(spot):
    """The cloth that a one-chip stack hides."""
    return FRect(0, 0, spot.width, spot.width * 0.76).move_to(center=spot.anchor)


@pytest.mark.parametrize(("edition", "size"), EVERY_SIZE)
def test_the_puck_stays_on_the_cloth_and_hides_no_word(edition, size):
    felt = table(edition, size=size)
    words = [label.room for marks in printings(felt)[:2] for label in labels(marks)]
    for point in (None, *felt.rules.edition.numbers) if edition != "simplified" else ():
        face = FRect(0, 0, felt.puck, felt.puck * 0.76).move_to(center=felt.puck_at(point))
        assert felt.walls.contains(face)
        assert face.collidelist(words) == -1


@pytest.mark.parametrize(("edition", "size"), EVERY_SIZE)
def test_the_dice_and_the_plaque_hide_no_stack_nor_each_other(edition, size):
    felt = table(edition, size=size)
    stacks = [base(spot) for spot in felt.spots.values() if not spot.in_drawer]
    assert felt.dice_rest.h >= 1.5 * felt.die  # A die on its corner is 1.42 across.
    assert not felt.dice_rest.colliderect(felt.plaque)
    for room in (felt.dice_rest, felt.plaque):
        assert felt.walls.contains(room) and room.collidelist(stacks) == -1


@pytest.mark.parametrize(("edition", "size"), EVERY_SIZE)
def test_no_stack_stands_on_anothers_total(edition, size):
    felt = table(edition, size=size)
    for one, other in combinations(felt.spots.values(), 2):
        if one.in_drawer == other.in_drawer and other.id != f"odds {one.id}":
            assert not base(one).colliderect(base(other).scale_by(0.6)), (one.id, other.id)


@pytest.mark.parametrize("edition", ["bank", "new-york", "crapless"])
def test_a_mate_has_the_same_position_in_every_box(edition):
    felt = table(edition)
    kind = "buy" if edition == "new-york" else "place"
    places = [
        [Vector2(at) - box.topright for at in felt.spots[f"{kind} {number}"].mate_anchors]
        for number, box in felt.point_boxes.items()
    ]
    assert len({tuple(place) for place in places[0]}) == 5
    for row in places:
        assert all(a.distance_to(b) < 2 for a, b in zip(row, places[0], strict=True))


def test_the_lay_lane_is_deeper_once_it_is_open():
    felt = table()
    edge = (felt.point_boxes[8].left + 20, felt.lane.shut.bottom + 20)
    assert felt.spot_at(edge, lane_open=False).id == "place 8"
    assert felt.spot_at(edge, lane_open=True).id == "lay 8"
    assert felt.lane.open.h >= 80


@pytest.mark.parametrize("bet", ["come", "odds come", "dontcome", "place", "buy", "lay"])
def test_a_mates_bet_on_a_number_stands_in_no_other_numbers_box(bet):
    felt = table("bank")
    for number in felt.point_boxes:
        others = [box for other, box in felt.point_boxes.items() if other != number]
        for place in felt.spots[f"{bet} {number}"].mate_anchors:
            assert not any(box.collidepoint(place) for box in others), number


@pytest.mark.parametrize(("edition", "bet"), [("bank", "place 8"), ("new-york", "buy 8")])
def test_a_box_numeral_is_the_place_bet_or_else_the_buy(edition, bet):
    felt = table(edition)
    for lane_open, marks in enumerate(printings(felt)[:2]):
        in_box = (x for x in labels(marks) if felt.point_boxes[8].contains(x.room))
        numeral = next(x for x in in_box if x.text == "8")
        idle = {"come 8", "odds come 8"}
        assert felt.spot_at(numeral.room.center, False, lane_open, idle).id == bet


def test_come_odds_overlap_their_flat_bet_and_lay_odds_stand_beside_theirs():
    felt = table()

    def apart(flat):
        return Vector2(felt.spots[flat].anchor).distance_to(felt.spots[f"odds {flat}"].anchor)

    assert felt.chip / 4 < apart("come 6") < felt.chip
    assert felt.chip / 2 < apart("dontcome 6") < felt.chip
    assert felt.chip <= apart("dontpass") < 2 * felt.chip


def test_the_open_drawer_covers_the_props_but_not_its_button_or_the_trackers():
    felt = table()
    assert felt.spot_at(felt.spots["hard 6"].anchor, True).in_drawer
    assert not felt.spot_at(felt.spots["hop 3 4"].anchor, False).in_drawer
    for name in ("drawer", "pass", "fire", "small"):
        assert felt.spot_at(felt.spots[name].anchor, True).id == name
    assert not any(felt.drawer.collidepoint(lamp.centre) for lamp in felt.roll_lamps)


def test_the_rail_is_no_spot():
    felt = table()
    assert felt.spot_at(felt.area.midleft, False) is None


def test_a_game_with_no_point_has_no_puck():
    assert not table("simplified").puck_places


def test_stacks_are_full_size_except_in_the_rows_that_have_no_room():
    felt = table()
    narrow = {spot.id.rstrip("0123456789 ") for spot in felt.spots.values() if spot.width < 80}
    for name in ("pass", "place", "come", "field", "big", "hard", "fire"):
        assert name not in narrow


def test_the_payouts_of_the_pass_line_and_its_odds_stand_on_opposite_sides():
    felt = table()
    assert felt.spots["pass"].payout[0] - felt.spots["odds pass"].payout[0] > 2 * felt.chip


@pytest.mark.parametrize("edition", ["bank", "crapless", "new-york"])
def test_with_mates_the_print_of_the_narrowed_lane_stays_in_it(edition):
    plain = table(edition)
    felt = lay_out(plain.rules, plain.area, plain.unit, mates=True)
    top, bottom = felt.point_boxes[6].bottom, felt.spots["field"].bounds.top
    across = FRect(felt.plaque.left, top, felt.plaque.w, bottom - top)
    rooms = [each.room for each in labels(printings(felt)[0]) if each.room.colliderect(across)]
    assert rooms and all(top <= room.top and room.bottom <= bottom for room in rooms)
