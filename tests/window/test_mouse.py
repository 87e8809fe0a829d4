import pygame
import pytest

from game.engine.chips import Chips
from game.window.scene.lights import OpenSpots


def test_a_newcomer_plays_a_hand_with_two_clicks_a_roll(player):
    assert "PASS LINE" in player.bar
    player.click("pass")
    assert (player.bets, player.rack) == ({"pass": 5}, 995)
    player.click("roll")
    assert player.view.state.rolls == 1
    assert player.felt_is_the_game()


def test_a_hand_with_odds_is_paid_to_the_dollar(player):
    player.click(10)
    player.click("pass")
    player.call("roll 2 4")
    assert "Take odds" in player.bar
    player.wait(0.5)
    player.click(player.app.scene.prompts.answers["m"].center)
    assert player.bets == {"pass": 10, "odds pass": 50}
    player.call("roll 3 3")
    assert player.rack == 1000 - 10 + 10 + 60
    assert player.felt_is_the_game()


def test_clicks_on_piles_count_chips_into_the_hand_and_out_again(player):
    player.click(5)
    player.click(5)
    player.shift_click(1)
    player.click(1)
    player.click(1)
    player.click(1, button=3)
    assert player.rack == 1000
    player.click("place 6")
    assert player.bets == {"place 6": 12}
    assert player.view.player.stacks[0][1].piles() == [(5, 2), (1, 2)]


@pytest.mark.parametrize(
    ("chip", "spot", "stakes"),
    [
        (5, "place 6", [6, 12]),
        (1, "pass", [5, 6]),
        (1, "horn", [4, 8]),
        (25, "field", [25, 50]),
        (1, "hard 8", [1, 2]),
    ],
)
def test_an_empty_hand_adds_the_selected_chip_raised_if_need_be(player, chip, spot, stakes):
    player.click(chip)
    player.click(chip, button=3)
    for stake in stakes:
        player.click(spot)
        assert player.bets == {spot: stake}


def test_a_box_numeral_means_the_place_bet_until_a_come_bet_stands_there(player):
    player.click("come 8")
    assert player.bets == {"place 8": 6}
    player.call("roll 2 2", "bet 5 on come", "roll 4 5")
    player.drag(10, "come 9")
    assert player.bets == {"come 9": 5, "odds come 9": 10, "place 8": 6}


def test_dragging_bets_moves_and_takes_down(player):
    player.drag(25, "field")
    player.drag("field", "place 5")
    assert player.bets == {"place 5": 25}
    player.drag("place 5", 100)
    assert (player.bets, player.rack) == ({}, 1000)
    assert player.felt_is_the_game()


def test_a_move_that_is_refused_leaves_the_bet_where_it_was(player):
    player.drag(25, "field")
    player.drag("field", "come")
    assert player.bets == {"field": 25}
    assert "need a point" in player.bar
    assert player.felt_is_the_game()


def test_dragging_between_piles_makes_change(player):
    before = player.view.player.piles
    player.drag(25, 5)
    after = player.view.player.piles
    assert (after.count(25), after.count(5)) == (before.count(25) - 1, before.count(5) + 5)
    player.drag(1, 5)
    assert player.view.player.piles == after
    assert "Too few" in player.bar


def test_a_mixed_hand_is_changed_by_its_value(player):
    before = player.view.player.piles
    player.click(2)
    player.click(2)
    pygame.key.set_mods(pygame.KMOD_LSHIFT)
    player.drag(1, 5)
    pygame.key.set_mods(0)
    assert player.view.player.piles.count(5) == before.count(5) + 1
    assert player.rack == 1000


def test_another_pile_swaps_the_hand(player):
    player.click(100)
    player.click(5)
    player.click("field")
    assert player.bets == {"field": 5}


@pytest.mark.parametrize("pace", ["dealer", "instant"])
def test_refused_chips_stay_in_hand_after_a_click_or_a_drag(sit_down, pace):
    player = sit_down(settings={"pace": pace})
    player.drag(25, "come")
    player.click("odds pass")
    assert player.felt_is_the_game()
    player.click("field")
    assert player.bets == {"field": 25}
    player.drag("field", "come")
    player.click("place 5")
    assert player.bets == {"place 5": 25}


def test_a_bet_in_hand_is_let_go_if_it_comes_down_meanwhile(player):
    player.drag(25, "field")
    player.drag("field", "come")
    player.press("c")
    assert (player.rack, bool(player.app.gestures.hand)) == (1000, False)


def test_a_drop_on_nothing_stays_in_hand_and_says_why(player):
    player.drag(5, (player.app.chrome.size[0] // 3, 4))
    assert "not a bet" in player.bar
    assert (player.rack, player.app.gestures.hand.value) == (1000, 5)
    assert player.felt_is_the_game()


@pytest.mark.parametrize(
    ("spot", "stakes"), [("place 6", [6, 12, 6]), ("field", [5, 10, 5]), ("horn", [4, 8, 4])]
)
def test_the_wheel_steps_a_bet(player, spot, stakes):
    for notch, stake in zip((1, 1, -1), stakes, strict=True):
        player.wheel(spot, notch)
        assert player.bets == {spot: stake}
    player.wheel(spot, -1)
    assert player.bets == {}


def test_a_right_click_on_a_bet_offers_its_calls(player):
    player.click("place 6")
    player.click("place 6", button=3)
    player.click("Press to $12")
    assert (player.bets, player.dialog) == ({"place 6": 12}, None)


@pytest.mark.parametrize(("house", "rolls"), [("vegas", 0), ("classic", 1)])
def test_a_right_click_on_nothing_rolls_only_in_the_classic_house(sit_down, house, rolls):
    player = sit_down(house=house)
    player.click((player.app.chrome.size[0] // 3, 4), button=3)
    assert player.view.state.rolls == rolls


def test_the_dice_can_be_picked_up_and_thrown(player):
    player.wait(0.5)
    dice = player.app.table.shown.toss.rect(player.app.chrome.arena).center
    player.drag(dice, "field")
    assert (player.view.state.rolls, player.bets) == (1, {})


def test_hop_bets_are_in_the_drawer(player):
    player.click("drawer")
    player.click("hop 3 4")
    player.click("buffalo")
    assert player.bets["hop 3 4"] == 5
    assert player.bets["seven"] == player.bets["hop 2 2"] == 1


def test_losing_the_focus_in_mid_drag_leaves_no_chip_in_hand(player):
    player.frame(
        player.mouse(pygame.MOUSEBUTTONDOWN, 25), player.mouse(pygame.MOUSEMOTION, "field")
    )
    player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    player.send(player.mouse(pygame.MOUSEBUTTONUP, "field"))
    assert (player.bets, bool(player.app.gestures.hand)) == ({}, False)


def test_only_the_spots_that_would_take_the_hand_light_up(player):
    view, hand = player.view, Chips.of({1: 1})
    takers = OpenSpots(player.app.chrome.felt, view, hand, "rack")
    while takers.unasked:
        takers.so_far()
    lit = {spot for spot, _ in takers.so_far()}
    assert lit >= {"hard 8", "seven", "fire"}
    assert not lit & {"pass", "field", "come", "odds pass"}  # Under the minimum, or closed.


def test_a_drag_that_misses_its_chips_bets_nothing(player):
    player.drag("buy 8", 5)
    assert player.bets == {}


def test_breaking_a_large_chip_leaves_the_small_one_selected(player):
    player.drag(100, 1)
    player.click("field")
    assert player.bets == {"field": 5}
