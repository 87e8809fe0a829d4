"""What a blind player hears at the table."""

import pytest

from game.window.speech import NO_VOICE, Speech
from tests.window.hearing import words


def test_the_table_greets_a_player_and_offers_the_first_lesson(heard, player):
    assert "Tab moves and Enter bets" in words(heard, "tell")
    assert "F10 is Home" in words(heard, "tell")
    assert "Y: Teach me" in words(heard, "tell")


def test_each_stop_is_named_with_its_state(heard, player):
    player.press("tab")
    assert heard[-1][0] == "focus"
    assert heard[-1][1].startswith("Pass line. Open, from $5. Pays 1 to 1.")
    player.tab_to("25", "pile")
    assert heard[-1][1].startswith("$25 chips. 12 chips, $300.")
    player.tab_to("undo", "button")
    assert heard[-1][1].startswith("Undo, button, U.")


def test_results_refusals_and_prompts_are_told_and_never_only_focused(heard, player):
    player.call("bet 10 on pass", "bet 5 on field", "bet 5 on come")
    assert "Come bets need a point" in words(heard, "tell")
    heard.clear()
    player.call("roll 4 5")
    told = [text for how, text in heard if how == "tell"]
    assert told[0].startswith("Nine")
    assert "Field wins $5" in told[0]
    assert told[1].startswith("Take odds on pass line? S: Single $10. D: Double $20. M: Max $40.")


def test_chips_in_hand_are_counted_aloud(heard, player):
    player.press("3", "3", "1")
    assert "$11 in hand." in words(heard, "focus")


def test_the_stickman_keeps_quiet_for_a_screen_reader(heard, player):
    player.app.audio.speak = lambda call: heard.append(("stickman", call))
    player.press("space")
    assert not words(heard, "stickman")
    assert player.app.table.last_result in words(heard, "tell")


def test_an_answer_is_confirmed_before_the_next_question_which_can_be_heard_again(heard, player):
    player.call("roll 2 2", "bet 10 on place 9", "bet 5 on come", "roll 4 5")
    heard.clear()
    player.press("x")
    told = [text for how, text in heard if how == "tell"]
    assert [text.split(",")[0].split("?")[0] for text in told] == [
        "Place 9 down",
        "Take odds on come 9",
    ]
    heard.clear()
    player.press("f6")
    assert "Take odds on come 9?" in words(heard, "tell")


def test_a_refused_drop_is_told_with_what_is_still_in_hand(heard, player):
    player.press("5", "j", "c", "return")
    assert [text for _, text in heard[-2:]][1] == "$25 still in hand."
    assert heard[-2][1].startswith("Come bets need a point")


def test_a_closed_spot_has_no_rules_and_an_open_one_has_them_once(heard, player):
    player.press("j", "c")
    assert heard[-1][1].startswith("Come. Come bets need a point")
    assert "Pays" not in heard[-1][1]
    player.press("j", "6")
    assert "Wins if 6 rolls before 7." in heard[-1][1]
    player.press("j", "6")
    assert heard[-1][1] == "Place 6. Open, from $6. Pays 7 to 6."


def test_a_tracker_is_told_only_when_it_moves(heard, player):
    player.call("bet 1 on small")
    for throw, told in (("2 2", True), ("4 5", False), ("1 2", True), ("1 2", False)):
        heard.clear()
        player.call(f"roll {throw}")
        assert ("Small bet needs" in words(heard, "tell")) == told


def test_brief_speech_is_the_number_and_the_net_and_f6_has_the_rest(heard, sit_down):
    player = sit_down(settings={"brief": "on"})
    for throw, said in (("4 5", "9. Up $5."), ("4 4", "8. Down $5.")):
        player.call("set 5 on field")
        heard.clear()
        player.call(f"roll {throw}")
        assert words(heard, "tell") == said
    player.press("f6")
    assert "Field loses $5" in words(heard, "tell")


def test_the_jump_keys_are_listed_once_and_then_when_asked_for(heard, player):
    player.press("j")
    assert "F field" in heard[-1][1]
    player.press("p", "j")
    assert heard[-1][1] == "Jump."
    player.press("j")
    assert "F field" in heard[-1][1]


def test_the_rack_is_told_only_after_a_win_or_a_loss(heard, player):
    player.call("roll 2 2", "bet 5 on come", "roll 4 4")
    assert words(heard, "tell").count("Rack") == 0
    player.call("bet 5 on field", "roll 4 5")
    assert "Field wins $5. Rack $995." in words(heard, "tell")


def test_a_tip_about_the_bets_as_they_were_is_not_told(heard, player):
    player.call("bet 5 on pass", "bet 6 on place 6", "bet 18 on place 8", "roll 3 3")
    heard.clear()
    player.press("d")
    assert words(heard, "tell").startswith("$10 on pass odds.")
    assert "Take $5 odds" not in words(heard, "tell")


def test_space_that_only_ends_the_payout_says_so(heard, player):
    player.call("bet 5 on field")
    player.patient = False
    player.press("space")
    while "Field" not in player.app.table.last_result:
        player.frame(seconds=0.1)
    player.press("space")
    assert heard[-1] == ("tell", "Ready to roll.")
    assert player.view.state.rolls == 1


def test_minus_over_an_empty_spot_puts_a_chip_back_and_enter_then_cancels(heard, player):
    player.press("j", "f", "3", "-", "return")
    assert (player.bets, heard[-1][1]) == ({}, "Cancelled.")


def test_the_odds_key_declines_an_open_odds_question_and_asks_a_closed_one(heard, player):
    player.call("bet 10 on pass", "roll 4 5")
    for _ in range(2):
        heard.clear()
        player.press("t")
        assert [text for _, text in heard] == ["No thanks."]
        assert not player.app.prompts.asks_odds
        heard.clear()
        player.press("t")
        assert words(heard, "tell").startswith("Take odds on pass line?")
    player.press("d")
    assert player.bets == {"pass": 10, "odds pass": 20}


@pytest.mark.parametrize(("pause", "odds"), [(0, {"odds pass": 10}), (3, {})])
def test_t_and_at_once_s_takes_odds_though_the_dealer_was_asking(player, pause, odds):
    player.call("bet 10 on pass", "roll 4 5")
    player.press("t")
    player.wait(pause)
    player.press("s")
    assert player.bets == {"pass": 10} | odds


def test_a_tip_is_not_told_again_after_an_offer_or_a_dialog_but_f6_repeats_it(heard, player):
    player.call("roll 2 2", "bet 6 on place 8", "bet 5 on hard 6")
    assert "Coach. Hard 6" in words(heard, "tell")
    heard.clear()
    player.call("roll 3 5")
    player.press("escape", "s", "escape")
    assert "Press place 8?" in words(heard, "tell")
    assert "Hard 6" in player.app.prompts.tip.text
    assert "Coach" not in words(heard, "tell")
    player.press("f6")
    assert "Coach. Hard 6" in words(heard, "tell")


def test_quitting_does_not_say_back_at_the_table(heard, player):
    player.press("q")
    heard.clear()
    player.press("y")
    assert not player.app.running
    assert heard == []


@pytest.mark.parametrize("key", ["z", "s", ".", "f10"])
def test_chips_in_hand_do_not_silence_a_dialog_and_their_return_is_told(heard, player, key):
    player.press("3", key)
    assert heard[-1][1].startswith(player.dialog.title)
    player.press("escape")
    assert "Back at the table. Your chips were put back." in words(heard, "tell")


def test_the_greeting_says_how_a_resumed_game_stands(heard, sit_down):
    player = sit_down(no_save=False)
    player.call("bet 10 on pass", "roll 2 4")
    player.app.table.close()
    heard.clear()
    sit_down(no_save=False)
    assert "The point is 6. Rack $990, on the table $10." in words(heard, "tell")


def test_the_lack_of_a_voice_opens_no_dialog_at_every_start(monkeypatch, sit_down):
    monkeypatch.setattr(Speech, "set_mode", lambda *_: None)
    sit_down(no_save=False, settings={"speech": "on"}).app.table.close()
    player = sit_down(no_save=False)
    player.press("f10")
    monkeypatch.setattr(Speech, "problem", NO_VOICE)
    player.rest()
    assert player.dialog.title == "Home"
