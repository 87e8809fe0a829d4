"""What a blind player hears at the table."""

import pytest

from game.window.gui import Menu
from game.window.speech import NO_VOICE, Speech
from tests.window.lab_steps import keep_runs_short, open_settled_lab


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr(Speech, "on", True)
    for way in ("tell", "focus", "follow"):
        monkeypatch.setattr(Speech, way, lambda _, text, way=way: said.append((way, text)))
    return said


def words(heard, way):
    return " ".join(text for how, text in heard if how == way)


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


def test_f5_stays_run_in_the_lab_and_shift_f5_reads_the_bets(heard, player):
    ran = []
    player.app.dialogs.open(Menu("Lab", [("Run", lambda: ran.append(True), "f5")]))
    player.press("shift+f5")
    assert (ran, words(heard, "tell").count("No bets up")) == ([], 1)
    player.press("f5")
    assert (ran, words(heard, "tell").count("No bets up")) == ([True], 1)


def test_typing_is_echoed_by_the_letter(heard, player):
    player.press("/")
    assert "Tab completes" in heard[-1][1]
    heard.clear()
    player.press("b", "e", "space", "backspace", "backspace")
    assert [text for _, text in heard] == ["b", "e", "space", "space deleted", "e deleted"]


def test_a_hint_is_spoken_with_its_control_and_not_before(heard, player):
    player.app.screens.settings()
    player.press("ctrl+tab")
    assert "only its number" not in words(heard, "focus")
    player.tab_to("Brief speech")
    assert heard[-1][1].endswith("only its number and your net. F6 reads the rest.")


@pytest.mark.parametrize("screen", ["f7", "f8", "f9", "f10", "h", "s", "k", "/", ".", "v"])
@pytest.mark.usefixtures("lab_without_waiting")
def test_the_read_outs_work_on_every_screen(heard, player, screen):
    keep_runs_short(player)
    player.call("bet 10 on pass", "roll 4 5")
    player.press("escape", screen)
    opened = player.dialog
    reads = {"f3": "Rack $990", "f4": "is 9", "f5": "$10", "shift+f5": "$10", "f6": "Nine"}
    if screen == "f9":
        del reads["f5"]  # It runs the lab.
    for key, said in reads.items():
        heard.clear()
        player.press(key)
        assert said in words(heard, "tell")
        assert player.dialog is opened


def test_speech_that_starts_at_home_says_so_and_gives_the_tables_keys_at_the_table(player, request):
    player.press("f10")
    heard = request.getfixturevalue("heard")
    player.frame()
    assert "Home\nBack to the table, button" in words(heard, "tell")
    assert "Space rolls" not in words(heard, "tell")
    player.press("escape")
    assert "At the table. Tab moves and Enter bets." in words(heard, "tell")
    heard.clear()
    player.press("f10", "escape")
    assert words(heard, "tell").startswith("Back at the table.")


def test_a_lesson_opens_with_its_first_step_and_describes_a_picture_once(heard, player):
    player.hover("come")
    player.press("f8")
    heard.clear()
    player.press("return")
    player.wait(1)
    assert words(heard, "tell").startswith("Lesson 1 of 9")
    assert "Come" not in words(heard, "focus")
    player.press("g", "m", "m", "m", "m")
    assert "Step 6 of" in words(heard, "tell")
    assert words(heard, "tell").count("on to stage 2") == 2  # Steps 3 and 6.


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


def test_a_drill_says_what_was_answered_and_f6_asks_its_question_again(heard, player):
    player.call("roll 4 5", "drill school")
    player.press("return")
    question = player.dialog.question.text
    heard.clear()
    player.press("f6")
    assert heard == [("tell", question)]
    player.press("0", "return")
    assert "You said $0.\nThe answer:" in words(heard, "tell")
    heard.clear()
    player.press("escape")
    assert heard[-1][1].startswith("Dealer school")
    assert "Houses differ" not in heard[-1][1]


@pytest.mark.parametrize("menu", ["f10", "."])
def test_home_and_end_move_within_a_menu_and_do_not_close_it(player, menu):
    player.press(menu)
    opened, labels = player.dialog, player.app.dialogs.labels()
    player.press("end")
    assert player.app.dialogs.focused() == labels[-1]
    player.press("page up", "page down", "home")
    assert (player.dialog, player.app.dialogs.focused()) == (opened, labels[0])


def test_a_card_does_not_repeat_its_label(heard, player):
    player.press("v")
    assert heard[-1][1] == "Quick bets\nInside $22, button"


def test_help_names_a_page_before_its_figures_and_a_row_without_its_list(heard, player):
    player.press("j", "6", "h")
    assert heard[-1][1].startswith("Help\nPlace 6\nPays, 7 to 6")
    player.tab_to("Topics")
    player.press("down")
    assert heard[-1][1].startswith("Place 8, ")
    player.press("home")
    assert heard[-1][1].startswith("Start here: ")
    player.press("down")
    assert player.app.dialogs.focused() == "Topics"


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


@pytest.mark.parametrize("focus", ["Next roll", "Felt", "Counters", "Why it did that"])
@pytest.mark.usefixtures("lab_without_waiting")
def test_a_step_in_the_lab_is_heard_wherever_the_focus_is(heard, player, focus):
    open_settled_lab(player)
    player.tab_to(focus)
    player.press("space")
    assert heard[-1][1].startswith("Roll 1: ")


@pytest.mark.usefixtures("lab_without_waiting")
def test_f5_in_the_lab_says_what_it_did_and_which_key_reads_the_bets(heard, player):
    open_settled_lab(player)
    player.press("f5")
    assert "New dice. Here, Shift+F5 reads your bets." in words(heard, "tell")


@pytest.mark.parametrize(("sought", "found"), [("odds", "Odds\nPays"), ("zzz", "Nothing found")])
def test_a_search_of_help_names_what_it_has_found(heard, player, sought, found):
    player.press("h")
    player.dialog.indexed.result()
    player.press(*sought)
    assert found in words(heard, "follow")


def test_a_drill_gives_its_keys_with_the_first_question_only(heard, player):
    player.call("drill cut")
    player.press("s")
    player.choose("Next question")
    assert player.dialog.drill.run.asked == 1 and not player.dialog.missed
    assert words(heard, "tell").count("Keys 1 to 6 take $1, $5, $25, $100") == 1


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


def test_a_seats_colour_is_said_to_be_the_mates_name(heard, player):
    player.app.screens.mates()
    player.press("s")
    assert "Joins as Pink" in words(heard, "focus")


def test_why_opens_with_the_dice_and_each_bet_that_won_or_lost(heard, player):
    player.call("bet 5 on field", "bet 10 on pass", "roll 3 4")
    player.press("y")
    said = heard[-1][1]
    assert "Rolled 3 and 4, making 7" in said
    assert "Pass line" in said and "Field" in said and "not one of its winners" in said


def test_statistics_open_with_the_result(heard, player):
    player.call("bet 10 on pass", "roll 3 4")
    player.press("s")
    assert "statistics you are up $10" in words(heard, "follow")


def test_empty_statistics_say_that_they_are_empty(heard, player):
    player.press("s")
    assert heard[-2:] == [
        ("focus", "Statistics, tab, Results"),
        ("follow", "Statistics: no rolls yet."),
    ]


def test_a_drill_echoes_the_answer_without_its_label(heard, player):
    player.call("drill payouts")
    player.press("3", "0")
    assert heard[-2:] == [("focus", "$3"), ("focus", "$30")]


def test_a_quiz_gives_every_verdict_and_question_before_the_button(heard, player):
    player.call("lesson 1")
    while not player.view.lesson_step.choices:
        player.press("return")
    for key, first in (("2", "Not quite."), ("3", "Not that either."), ("1", "Right.")):
        player.press(key)
        assert heard[-1][0] == "focus" and heard[-1][1].startswith(first)
    player.press("g")
    assert heard[-1][1].index("What happens?") < heard[-1][1].index("button")


def test_the_greeting_says_how_a_resumed_game_stands(heard, sit_down):
    player = sit_down(no_save=False)
    player.call("bet 10 on pass", "roll 2 4")
    player.app.table.close()
    heard.clear()
    sit_down(no_save=False)
    assert "The point is 6. Rack $990, on the table $10." in words(heard, "tell")


def test_the_lack_of_a_voice_is_shown_over_a_screen(monkeypatch, player):
    player.press("f10")
    monkeypatch.setattr(Speech, "problem", NO_VOICE)
    player.rest()
    assert player.dialog.text == NO_VOICE


def test_the_lack_of_a_voice_opens_no_dialog_at_every_start(monkeypatch, sit_down):
    monkeypatch.setattr(Speech, "set_mode", lambda *_: None)
    sit_down(no_save=False, settings={"speech": "on"}).app.table.close()
    player = sit_down(no_save=False)
    player.press("f10")
    monkeypatch.setattr(Speech, "problem", NO_VOICE)
    player.rest()
    assert player.dialog.title == "Home"
