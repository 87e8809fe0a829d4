import pygame

from game import __version__
from game.window.keys import INTENTIONS
from game.window.play.guide import Guide
from game.window.screens import more


def pad(player, *buttons):
    for name in buttons:
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
        player.send(*(pygame.Event(kind, instance_id=0, button=button) for kind in kinds))


def test_every_key_has_a_button_on_the_table_or_a_line_under_more(player):
    in_menu = {name for names in more.commands(player.app.context).values() for name in names}
    steering = {"next_area", "previous_area", "next_bet", "previous_bet"}
    assert set(INTENTIONS) - in_menu - set(player.app.chrome.buttons) == steering


def test_a_line_opens_its_screen_in_place_of_the_menu(player):
    for label in ["Tables", "Table mates", "Rebuy", "Profiles", "Settings"]:
        player.click("menu")
        player.click(label)
        assert player.dialog.title == label
        player.press("escape")
        assert player.dialog is None


def test_a_controller_alone_calls_across_and_undoes_it(player):
    pad(player, "START", "DPAD_RIGHT", "A", *["DPAD_DOWN"] * 3, "A")
    assert player.view.layout.total == 32
    pad(player, "START", "DPAD_RIGHT", *["DPAD_DOWN"] * 6, "A")
    assert player.bets == {}
    pad(player, "START", "START")
    assert player.dialog is None


def test_the_menu_shows_and_obeys_a_moved_key(sit_down):
    player = sit_down(settings={"keys": "undo=z"})
    heard = []
    player.app.dialogs.announce = heard.append
    player.call("bet 5 on pass")
    player.press("f10")
    player.tab_to("Undo")
    assert heard[-1] == "Undo, button, key Z"
    player.press("z")
    assert (player.dialog, player.bets) == (None, {})


def test_only_a_guided_game_offers_the_way_back(player):
    class Practice(Guide):
        title = "Practice"

    player.press("f10")
    assert "Back to my game" not in player.app.dialogs.labels()
    player.press("f10")
    player.app.table.guide_with(Practice())
    player.press("f10", "return")
    assert type(player.app.table.guide) is Guide


def test_about_gives_the_version_and_says_that_the_money_is_play(player):
    heard = []
    player.app.dialogs.announce = heard.append
    player.press("f10")
    player.click("About")
    assert all(words in heard[-1] for words in (__version__, "Play money only", "LGPL"))
