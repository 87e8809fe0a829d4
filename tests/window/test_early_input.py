"""Input that comes before an offer has been seen never answers it, and is not lost."""

import pytest

from game.engine import commands as c


def throw(player, *faces):
    player.app.table.call(c.Roll(faces))
    player.frame()
    player.patient = False


def settle(player):
    player.rest()
    player.patient = True


@pytest.fixture
def setting_a_point(player):
    player.call("bet 10 on pass")
    throw(player, 2, 2)
    return player


def test_s_during_a_roll_opens_stats_and_answers_once_the_offer_is_up(setting_a_point):
    player = setting_a_point
    player.press("s")
    settle(player)
    assert player.dialog and player.bets == {"pass": 10}
    player.press("escape", "s")
    assert player.bets == {"pass": 10, "odds pass": 10}


@pytest.mark.parametrize(("key", "odds"), [("d", 20), ("m", 30)])
def test_an_early_answer_bets_nothing_and_says_so(setting_a_point, key, odds):
    player = setting_a_point
    player.press(key)
    settle(player)
    assert player.bets == {"pass": 10} and f"Press {key.upper()} to answer" in player.bar
    player.press(key)
    assert player.bets["odds pass"] == odds


@pytest.mark.parametrize("key", ["escape", "f", "tab"])
def test_an_early_key_neither_declines_the_offer_nor_follows_the_coach(setting_a_point, key):
    setting_a_point.press(key)
    settle(setting_a_point)
    assert setting_a_point.app.prompts.asks_odds and setting_a_point.bets == {"pass": 10}


def test_odds_that_the_player_asks_for_can_be_typed_ahead(setting_a_point):
    setting_a_point.press("t", "m")
    settle(setting_a_point)
    assert setting_a_point.bets == {"pass": 10, "odds pass": 30}


@pytest.mark.parametrize(("key", "field"), [("g", {"field": 10}), ("x", {})])
def test_an_early_key_acts_on_the_bet_under_the_cursor_not_on_the_winner(player, key, field):
    player.call("roll 2 2", "bet 12 on place 9", "bet 5 on field", "field")
    stake = player.bets["place 9"]
    throw(player, 4, 5)
    player.press(key)
    settle(player)
    assert player.bets == {"place 9": stake} | field


def test_an_early_g_does_not_put_a_lost_hard_way_back_up(player):
    player.call("roll 2 2", "bet 5 on hard 8")
    throw(player, 5, 3)
    player.press("g")
    settle(player)
    assert player.bets == {} and "Back up for $5" in player.bar


@pytest.mark.parametrize(("seconds", "odds"), [(0, 0), (0.1, 0), (0.4, 10)])
def test_at_the_instant_pace_s_answers_only_after_time_to_react(sit_down, seconds, odds):
    player = sit_down(settings={"pace": "instant"})
    player.call("bet 10 on pass")
    throw(player, 2, 2)
    player.wait(seconds)
    player.press("s")
    assert player.view.layout.stake("odds pass") == odds


def test_a_second_enter_on_an_answer_bets_nothing_on_the_felt_beneath(player):
    player.call("roll 2 2", "bet 12 on place 8", "roll 5 3")
    player.tab_to("p", "answer")
    player.press("return", "return")
    assert player.bets == {"place 8": 24}


def test_a_key_that_comes_with_a_second_offer_presses_nothing(player):
    player.call("roll 2 2", "bet 12 on place 8", "bet 5 on hard 8", "roll 4 4")
    player.patient = False
    player.press("p", "p")
    settle(player)
    assert player.bets == {"place 8": 24, "hard 8": 5}
    player.press("p")
    assert player.bets == {"place 8": 24, "hard 8": 10}


def test_s_just_after_one_offer_is_declined_does_not_answer_the_next(player):
    player.call("roll 2 2", "bet 10 on place 9", "bet 5 on come", "roll 4 5")
    player.patient = False
    player.press("escape", "s")
    settle(player)
    assert player.dialog and player.bets == {"place 9": 10, "come 9": 5}


def test_a_key_for_an_offer_that_chips_in_hand_are_hiding_says_how_to_see_it(player):
    player.call("roll 2 2", "bet 12 on 6")
    player.click(5)
    player.call("roll 3 3")
    player.press("p")
    assert player.bets == {"place 6": 12}
    assert "Bet the chips in your hand, or press Esc" in player.bar
    player.press("escape", "p")
    assert player.bets == {"place 6": 24}


@pytest.mark.parametrize(("key", "eight"), [("p", 24), ("g", 12), ("x", 12)])
def test_a_key_during_the_payout_leaves_alone_the_bet_that_the_mouse_rests_on(player, key, eight):
    player.call("roll 2 2", "bet 12 on place 8", "bet 10 on place 5")
    player.hover("place 5")
    throw(player, 5, 3)
    while player.app.table.shown.in_the_air:
        player.frame()
    assert player.app.table.rolling
    player.press(key)
    settle(player)
    assert player.bets == {"place 8": eight, "place 5": 10}
