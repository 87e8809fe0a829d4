"""What a blind player hears on the screens that open over the table."""

import pytest

from game.window.gui import Menu
from game.window.speech import NO_VOICE, Speech
from tests.window.hearing import words
from tests.window.lab_steps import keep_runs_short, open_settled_lab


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


def test_the_lack_of_a_voice_is_shown_over_a_screen(monkeypatch, player):
    player.press("f10")
    monkeypatch.setattr(Speech, "problem", NO_VOICE)
    player.rest()
    assert player.dialog.text == NO_VOICE
