"""Amounts typed onto a spot, chips kept after a refusal, and the pad for real dice."""

import pytest

from game.engine.chips import Chips
from game.window.input.pad_layout import pad_layout


@pytest.mark.parametrize(
    ("digits", "stake"),
    [("018", 18), ("025", 25), ("10", 10), ("250", 250), ("95", 95), ("42", 12), ("33", 10)],
)
def test_digits_take_chips_unless_the_number_has_a_0_or_a_9(player, digits, stake):
    player.press("j", "f", *digits)
    assert player.bets == {}
    player.press("return")
    assert (player.bets, bool(player.app.gestures.hand)) == ({"field": stake}, False)


def test_an_amount_is_the_bets_new_total_and_leaves_the_selected_chip_alone(player):
    player.press("j", "6", *"60", "return", *"0189", "backspace", "return", "j", "f", "return")
    assert player.bets == {"place 6": 18, "field": 5}


@pytest.mark.parametrize("keys", [[*"810"], ["6", "escape", "3", "escape", *"020"]])
def test_an_amount_never_leaves_a_large_chip_selected(player, keys):
    player.press("j", "p", *keys, "return", "j", "f", "return")
    assert player.bets["field"] == 5


def test_a_chip_taken_earlier_is_no_part_of_the_amount(player):
    player.press("j", "f", "3")
    player.wait(2)
    player.press(*"015", "return")
    assert player.bets == {"field": 15}


@pytest.mark.parametrize("keys", [["0", "return"], [*"020", "escape"], [*"020", "space"]])
def test_an_amount_that_is_blank_or_given_up_changes_nothing(player, keys):
    player.press("j", "f", "return", *keys)
    assert (player.bets, player.view.state.rolls) == ({"field": 5}, 0)


def test_an_amount_goes_to_the_spot_where_it_was_begun(player):
    player.hover("field")
    player.press(*"020")
    player.hover("pass")
    player.press("return")
    assert player.bets == {"field": 20}


def test_after_a_refused_amount_enter_bets_nothing(player):
    player.press("j", "f", *"03", "return", "return")
    assert player.bets == {}
    player.press(*"03", "return", *"15", "return")
    assert player.bets == {"field": 15}


def test_chip_keys_that_come_to_far_more_than_they_spell_are_questioned_once(player):
    player.press("j", "f", *"16", "return")
    assert player.bets == {}
    assert "For $16, type 016" in player.bar
    player.press("return")
    assert player.bets == {"field": 101}


def test_taking_that_advice_bets_the_amount(player):
    player.press("j", "f", *"16", "return", *"016", "return")
    assert player.bets == {"field": 16}


def test_refused_chips_stay_in_hand_for_the_next_enter(player):
    player.press("5", "j", "c", "return")
    assert player.app.gestures.hand == Chips.of({25: 1})
    player.press("3", "j", "f", "return")
    assert player.bets == {"field": 30}


def test_an_enter_that_waited_behind_a_refused_drop_bets_no_other_amount(player):
    player.patient = False
    player.press("space", "j", "f", "1", "return", "return")
    assert player.app.table.rolling
    player.rest()
    assert (player.bets, player.app.gestures.hand) == ({}, Chips.of({1: 1}))


def test_minus_down_to_nothing_and_enter_cancels(player):
    player.tab_to("5", "pile")
    player.press("+", "+", "-", "-", "return")
    assert not player.app.gestures.hand
    player.press("j", "f", "+", "-", "return")
    assert player.bets == {}


@pytest.mark.parametrize("key", ["x", "tab", "left", "3", "l", "j", "escape"])
def test_any_other_key_declines_the_odds(player, key):
    player.call("bet 5 on pass", "roll 2 2")
    player.press("left shift", "f4")
    assert player.app.prompts.asks_odds
    player.press(key)
    assert (player.app.prompts.asks_odds, player.bets) == (False, {"pass": 5})


@pytest.mark.parametrize(("edition", "count"), [("bank", 21), ("die-rich", 6)])
def test_each_throw_is_one_click_on_the_pad_or_a_key_a_die(sit_down, edition, count):
    player = sit_down(edition=edition, settings={"pace": "instant"})
    player.press("r")
    chrome = player.app.chrome
    throws = {name: rect for name, rect in pad_layout(chrome).keys.items() if name != "close"}
    assert len(throws) == count
    for name, rect in throws.items():
        faces = name.split("-")
        assert chrome.pad.contains(rect)
        assert not rect.colliderect(chrome.felt.area)
        player.click(rect.center)
        player.press(*reversed(faces))
        last_two = [sorted(roll.throw) for roll in player.view.state.recent[-2:]]
        assert last_two == [[int(face) for face in faces]] * 2
    assert player.view.state.rolls == 2 * count


def test_betting_goes_on_while_the_pad_is_open(player):
    player.press("r")
    player.click("pass")
    player.press("j", "6", *"012", "return", "shift+5", "j", "f", "return")
    assert (player.bets, player.view.state.rolls) == ({"pass": 5, "place 6": 12, "field": 25}, 0)
    player.press("3", "escape", "4", "8", "2", "2")
    assert [roll.throw for roll in player.view.state.recent] == [(2, 2)]
    player.click(pad_layout(player.app.chrome).keys["close"].center)
    assert player.app.chrome.pad is None
