import pygame
import pytest

from game.window.keys import INTENTIONS
from game.window.play.guide import Guide
from game.window.screens import more


@pytest.fixture
def start(sit_down):
    """Start the game as the real loop does."""

    def started(**options):
        player = sit_down(**{"no_save": False} | options)
        player.app.welcome()
        player.rest()
        return player

    return started


def pad(player, *buttons):
    for name in buttons:
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
        player.send(*(pygame.Event(kind, instance_id=0, button=button) for kind in kinds))


@pytest.mark.parametrize("key", ["return", "space", "escape"])
def test_a_new_player_is_one_key_from_the_felt_and_goes_straight_there_next_time(start, key):
    player = start()
    assert (player.dialog.title, player.app.dialogs.focused()) == ("Home", "Play craps")
    player.press(key)
    assert (player.dialog, player.view.state.rolls) == (None, 0)
    assert "New to craps" not in player.bar
    player.app.close()
    assert start().dialog is None


@pytest.mark.parametrize(
    "options",
    [
        {"no_save": True},
        {"house": "strip"},
        {"edition": "crapless"},
        {"rules": ("minimum=10",)},
        {"bankroll": 300},
    ],
)
def test_a_table_option_goes_straight_to_the_table(start, options):
    assert start(**options).dialog is None


def test_y_starts_the_first_lesson(start):
    player = start()
    player.press("y")
    assert (player.dialog, player.view.lesson_step[0]) == (None, "pass")


def test_a_card_moves_to_its_table_or_says_why_not(start):
    player = start()
    player.click("Strip")
    assert (player.dialog, player.view.rules.house.minimum) == (None, 15)
    player.call("bet 15 on pass", "roll 3 3")
    player.press("f10")
    player.click("Vegas")
    assert "cannot change tables" in player.dialog.text
    assert player.bets == {"pass": 15}


def test_every_key_has_a_button_on_the_table_or_a_line_under_more(player):
    in_more = {name for names in more.commands(player.app.context).values() for name in names}
    steering = {"next_area", "previous_area", "next_bet", "previous_bet"}
    assert set(INTENTIONS) - in_more - set(player.app.chrome.buttons) == {*steering, "whole_table"}


def test_a_screen_opens_over_home_and_leads_back_to_it(player):
    player.click("menu")
    for label in ["Table mates", "Profiles", "Settings", "Help"]:
        player.click(label)
        assert player.dialog.title == label
        player.press("escape")
        assert player.dialog.title == "Home"


def test_a_lesson_that_starts_over_home_is_not_hidden_by_it(player):
    player.press("f10")
    player.app.screens.lesson("1")
    player.rest()
    assert player.dialog is None


def test_a_controller_opens_home_walks_it_and_closes_it(player):
    pad(player, "START", "DPAD_DOWN")
    assert player.app.dialogs.focused() == "Learn"
    pad(player, "START")
    assert player.dialog is None


def test_the_tables_keys_work_from_home_even_when_moved(sit_down):
    player = sit_down(settings={"keys": "undo=z"})
    player.call("bet 5 on pass")
    player.press("f10", "z")
    assert (player.dialog, player.bets) == (None, {})


def test_the_main_button_speaks_the_rack_and_the_point(player):
    heard = []
    player.app.dialogs.announce = heard.append
    player.call("bet 5 on pass", "roll 3 3")
    player.press("escape", "f10")
    assert all(words in heard[-1] for words in ("Back to the table", "Rack $995", "Point is 6"))


def test_only_a_guided_game_offers_the_way_back(player):
    class Practice(Guide):
        title = "Practice"

    player.press("f10")
    assert "Back to my game" not in player.app.dialogs.labels()
    player.press("f10")
    player.app.table.guide_with(Practice())
    player.press("f10", "return")
    assert type(player.app.table.guide) is Guide
