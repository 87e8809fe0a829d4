"""What someone new to the game meets, by ear or by mouse."""

import re

import pytest

from game.window import gui
from game.window.speech import Speech
from tests.window.lab_steps import open_lab


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr(Speech, "on", True)
    for way in ("tell", "focus", "follow"):
        monkeypatch.setattr(Speech, way, lambda _, text: said.append(text))
    return said


def page_of(player):
    views = player.app.dialogs._stack[-1].views
    return next(view for view in views if isinstance(view.node, gui.Page))


def test_a_long_page_says_its_opening_and_is_then_read_by_line(heard, player):
    player.call("edges")
    assert heard[-1].startswith("Edges at Bank Craps, Vegas rules, page.\nPass or come odds: ")
    assert heard[-1].endswith("Down and Up read them one by one.")
    assert len(heard[-1].split()) < 100
    player.press("down", "down", "down")
    assert heard[-1].startswith("Don't pass: Grade Good, Edge 1.364%")
    assert "\n" not in heard[-1]
    player.press("page down")
    page = page_of(player)
    assert page.memory.state > 10
    player.press("end")
    assert heard[-1].endswith("End of page.")
    assert page.memory.scroll == page.max_scroll > 0
    player.press("down")
    assert player.app.dialogs.focused() == "Close"
    player.press("up", "home")
    assert (heard[-1].split(":")[0], page.memory.scroll) == ("Pass or come odds", 0)
    player.press("up")
    assert "Any seven\n$16.67" in heard[-1]


def test_without_speech_the_keys_scroll_a_page(player):
    player.call("edges")
    player.press("down")
    assert page_of(player).memory.scroll > 0
    assert page_of(player).memory.state is None


def test_bet_info_opens_with_the_essentials_and_reads_figures_without_labels(heard, player):
    player.call("roll 2 2", "bet 12 on 6", "info place 6")
    assert heard[-1].startswith("Place 6\nPays, 7 to 6\nCosts, $1.52, per $100 bet")
    assert "Place 6, page.\nWins if 6 rolls before 7.\nPays 7 to 6 ($14)." in heard[-1]
    player.press(*["down"] * 12)
    assert any(line.startswith("House edge: 1.5") for line in heard)


def test_bet_info_shows_the_figures_of_a_place_bet_without_scrolling(player):
    player.call("roll 2 2", "bet 12 on 6", "info place 6")
    page = page_of(player)
    (last,) = [line for line in page.lines() if line.words.startswith("House edge")]
    assert last.top + last.height < page.viewport.h


def test_the_caret_speaks_the_letter_that_it_comes_to(heard, player):
    player.press("/")
    player.type("bet 5")
    player.press("left", "left", "left", "end")
    assert heard[-4:] == ["5", "space", "t", "end"]


def test_tables_names_the_table(heard, player):
    player.press("f7")
    assert "You are at Bank Craps, Vegas rules" in heard[-1]
    assert "Vegas, button, selected" in heard[-1]


def test_next_on_a_step_that_wants_a_move_says_so(heard, player):
    player.call("lesson 1")
    player.press(*"gggg")
    assert heard[-1].startswith("This step needs your move.")
    assert heard[-1].endswith("M makes it for you.")


def test_a_listener_is_told_once_how_to_slow_the_clock(heard, player):
    player.call("mate add pass-line", "roll 2 2", "roll 2 3")
    assert sum("option clock slow" in line for line in heard) == 1


def test_help_gives_getting_started_in_the_windows_terms_and_leads_to_the_keys(player):
    player.call("roll 2 2")
    player.click("help")
    player.click("How do I play?")
    words = player.dialog.page.plain()
    assert words.startswith("Getting started")
    assert "click ROLL or press Space" in words
    assert not re.search(r"\b(say|type)\b", words, re.IGNORECASE)
    player.click("The keys")
    assert "G one unit, X take down, Esc same bet" in player.dialog.page.plain()
    player.press("escape")
    player.call("help start")
    assert player.dialog.page.plain() == words


def test_a_page_of_commands_names_the_call_line(player):
    player.call("help practise")
    assert "call line" in page_of(player).lines()[-1].words


@pytest.mark.parametrize(("key", "staked"), [("g", 20), ("escape", 0)])
def test_one_key_answers_for_all_the_hard_ways(player, key, staked):
    player.call("hardways 5", "roll 3 4")
    assert "Hard 4, 6, 8 and 10 are down." in player.bar
    player.press(key)
    assert sum(player.bets.values()) == staked
    assert " down." not in getattr(player.app.prompts.current, "text", "")


@pytest.mark.usefixtures("lab_without_waiting")
def test_a_listed_strategy_leads_with_its_description(player):
    open_lab(player)
    player.press("l")
    lines = [line.words for line in page_of(player).lines()]
    assert lines[1] == player.dialog.state.draft.strategy.description
    assert lines[-1].startswith("It comes with the game. In typed commands its name is")


def test_a_late_line_bet_is_not_sent_to_a_bet_that_may_be_unlit(player):
    player.call("roll 2 2")
    player.click("pass")
    assert "made before the point is set. Wait for the puck to go OFF." in player.bar


def test_rolling_with_space_does_not_turn_a_mouse_players_hints_into_keys(player):
    player.hover((640, 20))
    player.press("space")
    player.call("roll 3 4")
    assert "Click the PASS LINE to bet $5, then press Space to roll." in player.bar


def test_the_hint_says_first_what_the_pass_line_needs(player):
    player.call("bet 5 on pass", "roll 4 5")
    player.press("escape")
    assert "The point is 9 Your pass line bet wins if 9 rolls before 7. To go on" in player.bar


@pytest.mark.parametrize(("screen", "at"), [("home", (260, 250)), ("lesson", (1210, 107))])
def test_a_double_click_that_closes_a_screen_bets_nothing_beneath_it(player, screen, at):
    getattr(player.app.screens, screen)()
    player.rest()
    player.click(at)
    player.click(at)
    assert (player.dialog, player.app.table.visiting, player.bets) == (None, False, {})
    player.wait(1)
    player.click(at)
    assert sum(player.bets.values()) == 5
