from contextlib import closing
from dataclasses import replace

import pytest

from game.engine.refusal import Refusal
from game.session.opening import Options, open_session
from game.session.session import Session

SIX_WINS = ("bet 12 on place 6", "roll 2 2", "roll 2 4")


def test_a_new_player_is_asked_for_a_bankroll_until_it_is_one(talk):
    played = talk("lots", "0", "2000000000", "$2,500", bankroll=None)
    assert played.said.count("Type whole dollars from $1 to $1,000,000,000.") == 3
    assert "Rack $2,500." in played.heard
    assert "Rack $1,000." in talk("", bankroll=None).heard
    assert talk(KeyboardInterrupt, bankroll=None).said == []


def test_a_wrong_option_is_told_before_any_question(talk):
    with pytest.raises(Refusal, match="nowhere"):
        talk(KeyboardInterrupt, bankroll=None, house="nowhere")


def test_a_returning_player_hears_where_things_stand(talk):
    talk("", "bet 10 on pass", "roll 4 5", bankroll=None, no_save=False)
    played = talk(bankroll=None, no_save=False)
    assert "The point is 9." in played.said[0]
    assert played.said[1:3] == ["Pass line: $10.", "Rack $990, on the table $10."]


@pytest.mark.parametrize(
    ("answer", "stake"),
    [("p", 24), ("HP", 18), ("u", 18), ("s", 12), ("", 12), ("30", 30), ("y", 24)],
)
def test_a_winning_place_bet_is_offered_a_press(talk, answer, stake):
    played = talk(*SIX_WINS, answer, "a")
    assert played.bets == [f"Place 6: ${stake}."]
    assert played.said.count("Press place 6?") == 1


def test_odds_are_offered_when_the_point_is_set(talk):
    played = talk("bet 10 on pass", "roll 4 5", "100", "m", "a")
    assert played.prompts[2:4] == ["s for single $10, d for double $20, m for max $40: "] * 2
    assert played.bets == ["Pass line: $10.", "Pass odds: $40."]


def test_an_offer_may_be_answered_in_its_own_words(talk):
    assert talk(*SIX_WINS, "Half press", "a").bets == ["Place 6: $18."]
    played = talk("bet 10 on pass", "roll 4 5", "yes", "max", "a")
    assert "How much? Type one of the codes, or the total you want." in played.said
    assert played.bets == ["Pass line: $10.", "Pass odds: $40."]


def test_another_command_declines_the_offers_but_a_look_keeps_them(talk):
    played = talk(*SIX_WINS, "table", "bet 5 field", "p", "x")
    assert played.said.count("Press place 6?") == 2
    assert "Place 4: " in played.prompts


def test_a_lost_hard_way_and_an_empty_rack_are_offered_too(talk):
    assert talk("bet 2 hard 8", "roll 5 3", "yes", "a").bets == ["Hard 8: $2."]
    assert "Rack $1,000." in talk("bet 5 field", "roll 3 4", "y", "a", bankroll=5).said


def test_hard_ways_lost_together_are_offered_together_and_a_number_buys_no_chips(talk):
    played = talk("hardways 2", "roll 3 4", "5", "y", "a")
    assert played.bets == [f"Hard {number}: $2." for number in (4, 6, 8, 10)]
    assert "Rack $984, on the table $8." in played.said


def test_only_commands_go_into_the_history(talk):
    assert talk("f", "5", "table").history == ["f", "table"]


def test_autoroll_waits_three_seconds_between_rolls_until_a_key(talk):
    played = talk("bet 1 fire", "autoroll", "top", "bet 5 field", key_after=2, seed=3)
    assert played.waits == [3, 3]
    assert played.said[-3:] == ["Autoroll stopped.", "$5 on field.", "Goodbye."]


@pytest.mark.parametrize(("key", "rest"), [("s", ["top"]), ("sto", ["p"]), ("stop\n", [])])
def test_stop_typed_in_full_ends_autoroll_without_stepping_back_to_watch(talk, key, rest):
    played = talk("bet 1 fire", "autoroll", *rest, key_after=1, key=key, seed=3)
    assert played.said[-2:] == ["Autoroll stopped.", "Goodbye."]


@pytest.mark.parametrize(
    ("key", "then"),
    [("s", ["top", "stop"]), ("stop\n", ["stop"]), (" ", ["stop"]), ("stop\rstop\r", [])],
)
def test_a_second_stop_after_an_autoroll_is_never_lost(talk, key, then):
    played = talk("bet 1 fire", "autoroll", *then, key_after=1, key=key, seed=3)
    assert played.heard.count("you will watch") == 1


def test_td_and_off_answer_the_offer_of_a_press(talk):
    assert talk(*SIX_WINS, "td", "a").bets == ["No bets up."]
    assert talk(*SIX_WINS, "off", "a").bets == ["Place 6: $12, called off for one roll."]


def test_autoroll_ends_by_itself_when_the_bets_are_gone(talk):
    played = talk("bet 1 aces", "autoroll", house="club", seed=1)
    assert played.waits == []
    assert played.said[-2].endswith("Autoroll stopped.")


def test_control_c_leaves_a_prompt_and_twice_leaves_the_game(talk):
    stop = KeyboardInterrupt
    played = talk("p", stop, stop, "bet 5 field", stop, stop, "bet 5 pass")
    assert "$5 on field." in played.said
    assert played.said[-1] == "Goodbye."
    assert played.typed == ["bet 5 pass"]


def test_a_notice_follows_the_answer(talk, monkeypatch):
    handle = Session.handle
    monkeypatch.setattr(Session, "handle", lambda *args: replace(handle(*args), notice="Full."))
    assert talk("bet 5 field").said[2:4] == ["$5 on field.", "Full."]


def test_an_unforeseen_error_is_logged_and_play_goes_on(talk, monkeypatch, tmp_path):
    handle = Session.handle
    monkeypatch.setattr(Session, "handle", lambda s, c: 1 / 0 if c == "roll" else handle(s, c))
    played = talk("roll", "bet 5 field")
    (log,) = (tmp_path / "logs").iterdir()
    assert str(log) in played.heard
    assert "$5 on field." in played.said


def test_a_game_that_always_fails_can_still_be_left(talk, monkeypatch):
    monkeypatch.setattr(Session, "handle", lambda *_: 1 / 0)
    assert talk("roll").heard.count("Sorry") == 2


def test_a_profile_in_use_offers_its_ways_out(talk, tmp_path):
    with closing(open_session(Options(data_dir=tmp_path))):
        left = talk("", bankroll=None, no_save=False)
        played = talk("7", "3", "50", bankroll=None, no_save=False)
    assert "another copy" in left.said[0] and "--profile" in left.said[0]
    assert (left.said[-3], left.said[-1]) == ("1: Try again.", "3: Play a new game without saving.")
    assert "Rack $50." in played.heard


def test_a_lesson_starts_from_the_main_prompt_and_leaves_the_rack_alone(talk):
    played = talk("lesson 1", "leave", "a")
    assert "Lesson: " in played.heard
    assert played.said[-2] == "Rack $1,000."


def test_twelve_any_sevens_draw_one_line_from_the_coach(talk):
    heard = talk(*("bet 5 on any seven", "roll 1 2") * 12).heard
    assert heard.count("Coach: Any seven at $5 costs about $83 an hour.") == 1
