"""Offers at their stack, the coach's tip, refusals, and the last roll's result."""

import pytest

from game.engine import commands as c
from game.window.play.places import position, stack_room


@pytest.fixture
def player(sit_down):
    return sit_down((1366, 768), {"pace": "instant"})


def labels(player):
    return [choice.label for choice in player.app.prompts.offer.choices if choice.label]


def button(player, key):
    return player.app.scene.prompts.answers[key].center


@pytest.mark.parametrize(("number", "throw"), [(5, "1 4"), (6, "1 5"), (9, "4 5"), (10, "4 6")])
def test_a_press_is_offered_near_its_stack_clear_of_the_lanes_and_the_result(player, number, throw):
    player.call("roll 2 2", "bet 5 on field", f"bet 30 on place {number}", f"roll {throw}")
    scene, chrome = player.app.scene, player.app.chrome
    (card,) = scene.prompts.panels
    reach = 7 * chrome.felt.chip
    assert card.inflate(reach, reach).colliderect(stack_room(chrome, f"place {number}"))
    assert card.collidelist(list(chrome.felt.lane_names.values())) < 0
    assert card.collidelist([stack_room(chrome, f"place {n}") for n in (4, 5, 6, 8, 9, 10)]) < 0
    assert card.collidelist([stack_room(chrome, "come"), *scene.roll.covered()]) < 0
    assert f"Place {number} +$" in scene.controls.result.text
    assert "Field" in scene.controls.result.text


def test_no_two_choices_are_alike_but_every_key_still_works(player):
    player.call("roll 2 2", "bet 6 on place 8", "roll 5 3")
    assert labels(player) == ["Same bet", "Press to $12", "Take down"]
    player.press("g")
    assert player.bets == {"place 8": 12}


def test_a_double_click_on_an_offer_bets_nothing_on_the_felt_beneath(player):
    player.call("roll 2 2", "bet 12 on place 8", "roll 5 3")
    x, y = button(player, "p")
    player.click((x, y))
    player.click((x + 1, y))
    assert player.bets == {"place 8": 24}


def test_an_offer_does_not_appear_under_the_pointer_and_makes_way_for_chips(player):
    player.call("roll 2 2", "bet 12 on place 8", "roll 5 3")
    was = button(player, "x")
    player.hover(was)
    player.press("escape")
    player.call("roll 5 3")
    assert not player.app.scene.prompts.panels[0].collidepoint(was)
    player.click(5)
    assert player.app.scene.prompts.answers == {}


def test_declining_odds_silences_the_coach_on_odds(player):
    player.call("bet 5 on pass", "roll 2 2")
    player.click(button(player, "escape"))
    assert player.app.prompts.current is None


def test_taking_odds_while_they_are_off_says_so_and_offers_to_turn_them_on(player):
    player.call("bet 5 on pass", "odds off", "roll 2 2")
    player.press("m")
    assert "Your odds are off" in player.bar
    player.click(button(player, "o"))
    assert (player.bets["odds pass"], player.view.layout.odds_off) == (15, False)
    assert player.app.prompts.offer is None


def test_a_refusal_is_shown_once_at_its_spot_and_not_in_the_description(player):
    player.call("bet 3 on field")
    scene = player.app.scene
    assert player.bar.count("The table minimum is $5") == 1
    assert "minimum" not in scene.controls.line.text
    callout = scene.prompts.pieces(None, False)[-1].rect
    assert callout.colliderect(stack_room(player.app.chrome, "field"))
    player.wait(10)
    assert "minimum" not in player.bar


@pytest.mark.parametrize("in_hand", [False, True])
def test_a_closed_spots_reason_leaves_the_description_while_it_is_a_refusal(player, in_hand):
    reason = "made before the point is set"
    player.call("roll 2 2")
    if in_hand:
        player.click(25)
    player.click("dontpass")
    assert player.bar.count(reason) == 1
    assert reason not in player.app.scene.controls.line.text
    player.wait(15)
    assert reason in player.app.scene.controls.line.text


def test_the_result_stays_through_later_bets_until_the_next_throw(player):
    player.call("bet 5 on field", "roll 1 2")
    player.click("pass")
    player.wait(10)
    assert player.app.scene.controls.result.text == "Last roll +$5 Field +$5"


def test_an_empty_rack_is_offered_a_rebuy(sit_down):
    player = sit_down(bankroll=5, settings={"pace": "instant"})
    player.call("bet 5 on pass", "roll 1 1")
    player.click(button(player, "r"))
    assert player.rack == 1000


def test_the_offer_to_press_leaves_the_other_place_bets_in_reach(sit_down):
    player = sit_down(size=(1920, 1080))
    player.call("roll 2 2", "bet 12 on place 8", "roll 5 3")
    player.wait(2)
    (card,) = player.app.scene.prompts.panels
    spots = player.app.chrome.felt.spots
    assert not any(card.collidepoint(spots[f"place {n}"].anchor) for n in (4, 5, 6, 9, 10))


@pytest.fixture
def take_down(player):
    """Where an offer's Take down button is, over the come lane. A chip in hand hides the offer."""
    player.call("roll 2 2", "bet 12 on place 8", "roll 5 3", "bet 5 on field", "down field")
    player.wait(10)
    at = button(player, "x")
    assert player.app.chrome.felt.spot_at(at).id == "come"
    player.click(5)
    return at


def test_chips_in_hand_reach_the_felt_where_the_offer_was(player, take_down):
    player.click(take_down)
    assert player.bets == {"place 8": 12, "come": 5}


def test_a_chip_dragged_quickly_onto_an_offer_lands_on_the_felt(player, take_down):
    player.click(5, button=3)
    player.wait(1)
    player.drag(5, take_down)
    assert player.bets == {"place 8": 12, "come": 5}


@pytest.mark.parametrize(("seconds", "bets"), [(0.1, {"place 8": 12, "come": 5}), (0.5, {})])
def test_a_click_too_soon_to_be_aimed_at_an_offer_goes_to_the_felt(
    player, take_down, seconds, bets
):
    player.patient = False
    player.click(5, button=3)
    assert "Take down" in player.bar and player.app.scene.prompts.needs_frame
    player.wait(seconds)
    player.click(take_down)
    player.rest()
    assert player.bets == bets


def test_an_offer_that_appears_under_a_resting_mouse_is_not_answered(player, take_down):
    player.patient = False
    player.click(5, button=3)
    player.hover(take_down)
    player.wait(1)
    player.click(take_down)
    player.rest()
    assert player.bets == {"place 8": 12}


def test_a_right_click_on_an_offer_does_not_roll(player, take_down):
    player.click(5, button=3)
    player.app.table.set_option("right_click_rolls", "on", quiet=True)
    player.wait(1)
    player.click(player.app.scene.prompts.panels[0].move(0, 9).midtop, button=3)
    assert player.view.state.rolls == 2


@pytest.mark.parametrize("edition", ["bank", "crapless"])
def test_with_mates_an_offer_never_covers_the_dice_or_the_come_spot(sit_down, edition):
    player = sit_down((1366, 768), {"clock": "off"}, edition=edition)
    player.call("mate add pass-line", "roll 5 5", "bet 64 across")
    app = player.app
    for throw in (1, 3), (1, 4), (1, 5), (3, 5), (4, 5):
        app.table.call(c.Roll(throw))
        player.rest()
        player.wait(3)  # Long enough for the stick.
        (card,) = app.scene.prompts.panels
        dice = app.table.shown.toss.rect(app.chrome.arena)
        assert card.collidelist([dice, stack_room(app.chrome, "come")]) < 0, throw
        assert not card.colliderect(app.chrome.felt.lane_names["come"]), throw
    assert not app.table.shown.is_changing
    player.press("escape")
    player.wait(3)
    assert app.table.shown.toss.rect(app.chrome.arena) != dice


@pytest.mark.parametrize("text_size", [100, 200])
def test_on_a_crowded_felt_an_offer_covers_no_bet_no_result_and_not_the_come(sit_down, text_size):
    player = sit_down((1366, 768), {"pace": "instant", "text_size": text_size}, house="strip")
    player.call("bet 15 on pass", "roll 5 5", "odds max", "bet 192 across", "hard ways 5")
    scene, chrome = player.app.scene, player.app.chrome
    for throw in "1 3", "1 4", "1 5", "3 5":
        player.call("bet 15 on come", f"roll {throw}")
        (card,) = scene.prompts.panels
        stacks = [stack_room(chrome, name) for name in (*player.bets, "come")]
        word = chrome.felt.lane_names["come"]
        assert card.collidelist([*stacks, word, *scene.roll.covered()]) < 0, throw


def test_an_offer_stays_where_it_is_while_other_bets_are_made(sit_down):
    player = sit_down((1366, 768))
    prompts, felt = player.app.scene.prompts, player.app.chrome.felt
    player.hover(felt.spots["field"].bounds.center)
    player.call("roll 5 5", "bet 64 across", "roll 1 4")
    card = prompts.panels[0]
    player.click(felt.lane_names["come"].center)
    assert player.bets["come"] == 5
    assert prompts.panels[0] == card


def test_a_long_result_is_grouped_so_that_it_still_adds_up(player):
    player.call("bet 10 on pass", "roll 2 2", "odds max", "bet 64 across", "hard ways 5")
    player.call("bet 5 on field", "roll 3 4")
    assert player.app.scene.controls.result.text.replace("  ·  ", ", ") == (
        "Last roll −$129 Place bets −$64, Pass odds −$30, Hard ways −$20, Pass line −$10, Field −$5"
    )


def test_the_result_has_its_own_place_clear_of_the_tip_and_a_click_explains_it(player):
    player.call("bet 5 on field", "bet 5 on seven", "bet 5 on craps", "roll 1 2", "bet 20 on seven")
    app = player.app
    plate, (tip,) = app.scene.controls.result.pieces[0].rect, app.scene.prompts.panels
    assert plate.collidelist([tip, app.chrome.bar, app.chrome.felt.point_boxes[4]]) < 0
    player.click("why")
    assert player.dialog


@pytest.mark.parametrize("mates", [0, 1, 5])
@pytest.mark.parametrize(
    ("before", "throw"), [("bet 5 on pass", (4, 5)), ("roll 5 5;bet 64 across", (3, 5))]
)
def test_an_offer_leaves_the_lanes_names_and_the_mates_stacks_in_view(
    sit_down, mates, before, throw
):
    player = sit_down((1366, 768), {"clock": "off"})
    ways = ("pass-line", "iron-cross", "pass-line", "across", "pass-line")[:mates]
    player.call(*(f"mate add {way}" for way in ways), *before.split(";"))
    player.app.table.call(c.Roll(throw))
    player.rest()
    player.wait(3)
    chrome, (card,) = player.app.chrome, player.app.scene.prompts.panels
    assert set(chrome.felt.lane_names) == {"pass", "come", "field"}
    assert card.collidelist(list(chrome.felt.lane_names.values())) < 0
    reach, bet = 3 * chrome.felt.chip, player.app.prompts.offer.points_at
    assert card.inflate(reach, reach).colliderect(stack_room(chrome, bet))
    theirs = [at for at in player.app.table.shown.chips if at[0] and at[1] in chrome.felt.spots]
    assert not any(card.collidepoint(position(chrome, at)) for at in theirs)


def test_the_plaque_gives_way_to_a_press_but_not_to_odds_or_when_the_point_is_made(player):
    for lines, stays in (
        (("bet 5 on pass", "roll 4 5"), True),
        (("bet 6 on place 6", "bet 5 on place 9", "roll 1 5"), False),
        (("roll 4 5",), True),
    ):
        player.call(*lines)
        assert player.app.prompts.offer
        assert player.app.table.shown.showing.has_plaque == stays


def test_the_offer_of_odds_leaves_the_name_plates_in_view(player):
    player.call("mate add pass-line", "mate add iron-cross", "bet 5 on pass", "roll 5 5")
    chrome, (card,) = player.app.chrome, player.app.scene.prompts.panels
    assert not any(card.collidepoint(chrome.felt.rail_seats[seat]) for seat in range(3))
