import pygame
import pytest

from game.window.input.cursor import Target
from game.window.keys import INTENTIONS, keymap


def test_a_whole_hand_is_played_by_keys_alone(player):
    player.press("tab", "return")
    assert player.bets == {"pass": 5}
    player.call("roll 1 3")
    player.press("m")
    assert player.bets == {"pass": 5, "odds pass": 15}
    player.call("roll 2 2")
    assert player.rack == 1000 - 5 + 5 + 30


@pytest.mark.parametrize("at_home", [False, True])
def test_a_mouse_that_the_window_opens_under_does_not_aim_the_keys(player, at_home):
    field = player.place("field")
    if at_home:
        player.app.actions.do("menu")
        player.rest()
    player.send(pygame.Event(pygame.MOUSEMOTION, pos=field, rel=(0, 0), buttons=(0, 0, 0)))
    if at_home:
        player.press("return")
    player.press("return")
    assert (player.app.cursor.spot, player.bets) == ("pass", {})
    player.press("return")
    assert player.bets == {"pass": 5}


def glided(player, key, frames):
    player.app.cursor.point((20, 300))
    player.frame(player.key_event(pygame.KEYDOWN, key), seconds=0)
    start = player.app.cursor.pos.x
    for _ in range(frames):
        player.frame(seconds=0.5 / frames)
    player.frame(player.key_event(pygame.KEYUP, key), seconds=0)
    return player.app.cursor.pos.x - start


def test_the_cursor_glides_by_time_and_four_times_as_fast_with_shift(player):
    usual = glided(player, "right", 10)
    assert usual > 100
    assert glided(player, "right", 50) == pytest.approx(usual)
    assert glided(player, "shift+right", 10) == pytest.approx(4 * usual)


def test_ctrl_and_an_arrow_jump_to_the_neighbour(player):
    player.call("6")
    player.press("ctrl+right")
    assert player.app.cursor.spot == "buy 6"
    player.press("alt+right", "ctrl+left", "ctrl+left")
    assert player.app.cursor.spot == "place 6"


def test_chips_are_counted_locked_carried_and_dropped(player):
    player.tab_to("5", "pile")
    player.press("+", "+", "=", "-", "return")
    player.tab_to("field")
    player.press("return")
    assert player.bets == {"field": 10}


def test_a_locked_hand_dropped_on_another_pile_makes_change(player):
    fives = player.view.player.piles.count(5)
    player.press("5")
    player.tab_to("5", "pile")
    player.press("return")
    assert player.view.player.piles.count(5) == fives + 5


def test_escape_returns_the_hand_and_delete_takes_a_bet_down(player):
    player.press("6", "escape")
    assert not player.app.gestures.hand
    player.call("field")
    player.press("+", "+")
    assert player.bets == {"field": 10}
    player.press("delete")
    assert player.rack == 1000


def test_take_odds_asks_which_bet_only_when_there_are_several(player):
    player.call("bet 10 on pass", "roll 2 3")
    player.press("escape", "t", "d")
    assert player.bets["odds pass"] == 20
    player.call("bet 5 on come", "roll 4 4")
    player.press("escape", "t")
    player.choose("Come 8")
    assert "$25" in player.bar
    player.press("s")
    assert player.bets["odds come 8"] == 5


@pytest.mark.parametrize(
    ("key", "stake"), [("p", 48), ("shift+p", 36), ("g", 30), ("x", 0), ("escape", 24)]
)
def test_each_answer_to_a_winning_place_bet(player, key, stake):
    player.call("roll 2 2", "bet 24 on place 6", "roll 2 4")
    player.press(key)
    assert (player.bets.get("place 6", 0), player.dialog) == (stake, None)
    assert "Same bet" not in player.bar


def test_other_keys_keep_their_meaning_under_an_offer(player):
    player.call("roll 2 2", "bet 24 on place 6", "roll 2 4")
    player.press("c")
    assert player.bets == {}
    player.press("u")
    assert player.bets == {"place 6": 24}


def test_a_key_meant_for_the_odds_cannot_take_a_winning_bet_down(player):
    player.call("roll 2 2", "bet 10 on place 9", "bet 5 on come", "roll 4 5")
    player.press("d")
    assert player.bets == {"come 9": 5, "place 9": 10}
    player.press("escape", "d")
    assert player.bets == {"come 9": 5, "odds come 9": 10, "place 9": 10}


def test_a_lost_hard_way_can_go_back_up(player):
    player.call("bet 3 on hard 8", "roll 2 6")
    player.press("g")
    assert player.bets == {"hard 8": 3}


def test_a_player_with_nothing_left_is_offered_a_rebuy(sit_down):
    player = sit_down(bankroll=5)
    player.call("bet 5 on field", "roll 3 4")
    player.press("r")
    assert (player.rack, player.view.session_net) == (1000, -5)


def test_undo_redo_clear_and_again(player):
    player.call("bet 10 on field")
    player.press("u")
    assert player.bets == {}
    player.press("shift+u")
    player.call("roll 3 4")
    player.press("a")
    assert player.bets == {"field": 10}
    player.press("c")
    assert player.rack == 990


def test_a_held_space_rolls_once(player):
    player.send(player.key_event(pygame.KEYDOWN, "space"))
    player.wait(3)
    assert player.view.state.rolls == 1


def test_autoroll_rolls_every_three_seconds_until_any_key(sit_down):
    player = sit_down(settings={"pace": "instant"})
    player.call("roll 2 2", "bet 6 on hard 4", "working on", "bet 500 on lay 4", "autoroll")
    player.wait(2)
    assert player.view.state.rolls == 1
    player.wait(1.5)
    player.rest()
    assert player.view.state.rolls == 2
    player.press("x")
    player.wait(4)
    assert (player.view.state.rolls, player.view.player.presence) == (2, "playing")


def test_keys_can_be_moved_and_the_buttons_show_it(sit_down):
    player = sit_down(settings={"keys": keymap("standard").moved("roll", "u")})
    player.press("u")
    assert player.view.state.rolls == 1
    assert (player.app.table.keymap.label("roll"), player.app.table.keymap.label("undo")) == (
        "U",
        "Space",
    )


def test_no_two_intentions_share_a_key():
    assert len({each.key for each in INTENTIONS.values()}) == len(INTENTIONS)


def test_a_bets_name_on_the_call_line_moves_the_cursor(player):
    player.call("hop 3-2")
    assert player.app.cursor.target == Target("spot", "hop 2 3")
    player.press("return")
    assert player.bets == {"hop 2 3": 5}
    player.call("hard eight")
    assert not player.app.cursor.drawer_open
    assert "9 to 1" in player.bar
    assert "9.09%" in player.bar


def test_read_out_keys_tell_the_rack_the_point_the_bets_and_the_last_roll(player):
    player.call("bet 10 on pass", "roll 4 5")
    player.press("escape")
    for key, words in (("f3", "Rack $990"), ("f4", "point is 9"), ("f5", "$10"), ("f6", "Nine")):
        player.press(key)
        assert words in player.bar


def test_chips_in_hand_are_carried_to_a_spot_named_on_the_call_line(player):
    player.press("4", "2")
    player.call("8")
    player.press("return")
    assert player.bets == {"place 8": 12}


def test_advice_can_be_waved_off_and_the_next_piece_followed(player):
    player.call("bet 6 on big 6", "bet 5 on place 8")
    assert "Move big 6 to place 6" in player.bar
    player.press("escape", "f")
    assert player.bets == {"place 8": 6, "big 6": 6}
    assert "big 6 to" not in player.bar


def test_advice_can_be_dropped_for_good_and_brought_back(player):
    player.call("bet 5 on any seven")
    assert "$83 an hour" in player.bar
    player.press("shift+f")
    assert "an hour" not in player.bar
    player.press("f8")
    player.choose("Bring back dropped advice")
    player.press("escape")
    assert "$83 an hour" in player.bar


def test_the_systems_own_shortcuts_leave_the_bets_alone(player):
    player.call("bet 10 on field")
    player.press("cmd+c", "ctrl+c", "cmd+space", "alt+u")
    assert (player.bets, player.view.state.rolls) == ({"field": 10}, 0)
