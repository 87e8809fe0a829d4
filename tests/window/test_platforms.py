"""Other keyboards, trackpads and desktops. The key events are those that X11 sends."""

import os
from unittest.mock import Mock

import pygame
import pytest

from game.window import gui, keys
from game.window.display import Display, start_video
from game.window.input import layouts
from game.window.keys import chord, keymap

SHIFT, CTRL = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL


def down(key, typed, place, mod=0):
    key, scancode = ord(key) if isinstance(key, str) else key, getattr(pygame, f"KSCAN_{place}")
    return pygame.Event(pygame.KEYDOWN, key=key, unicode=typed, scancode=scancode, mod=mod)


def strike(player, *fields):
    event = down(*fields)
    text = [pygame.Event(pygame.TEXTINPUT, text=event.unicode)] if event.unicode else []
    # Past SDL's queue, which would replace the characters with its own.
    player.app.step([event, *text, pygame.Event(pygame.KEYUP, event.dict)], 0.01)
    player.rest()


@pytest.fixture
def text_input(monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    return calls


@pytest.mark.parametrize(
    ("event", "at_table", "in_dialog"),
    [
        (down("7", "/", "7", SHIFT), "/", "/"),  # German
        (down("&", "1", "1", SHIFT), "1", "1"),  # French
        (down("é", "é", "2"), "2", "2"),
        (down("6", "-", "6"), "-", "6"),
        (down("a", "a", "Q"), "a", "a"),
        (down("1", "+", "1"), "+", "1"),  # Czech
        (down("г", "г", "U"), "u", "u"),  # Russian
        (down("г", "", "U", SHIFT), "shift+u", "shift+u"),
        (down(pygame.K_KP_PLUS, "", "KP_PLUS", pygame.KMOD_NUM), "+", "+"),
        (down(pygame.K_KP_2, "", "KP_2", pygame.KMOD_NUM), "2", "2"),
        (down(pygame.K_KP_ENTER, "\r", "KP_ENTER"), "return", "return"),
        (down("u", "U", "U", pygame.KMOD_CAPS), "u", "u"),
    ],
)
def test_keys_mean_the_same_on_any_keyboard(event, at_table, in_dialog):
    assert start_video()
    translate = layouts.KeyNormaliser().translate
    assert chord(translate(event, in_dialog=False, in_field=False)[0]) == at_table
    assert chord(translate(event, in_dialog=True, in_field=False)[0]) == in_dialog


def test_shift_and_semicolon_is_plus_only_on_a_japanese_keyboard(monkeypatch):
    assert start_video()
    translate, event = layouts.KeyNormaliser().translate, down(";", ";", "SEMICOLON", SHIFT)
    assert chord(translate(event, False, False)[0]) == ";"
    monkeypatch.setattr(layouts, "has_key", lambda key: key != pygame.K_EQUALS)
    assert chord(translate(event, False, False)[0]) == "+"


def test_in_russian_y_confirms_and_ctrl_v_pastes(player, monkeypatch):
    answers = []
    player.app.dialogs.open(gui.Confirm("Sure?", "", lambda: answers.append("yes"), danger=True))
    strike(player, "н", "н", "Y")
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Ива")
    player.app.dialogs.open(gui.Ask("Name", "Name", answers.append))
    player.rest()
    strike(player, "м", "м", "V", CTRL)
    strike(player, "л", "л", "K", CTRL)
    strike(player, "н", "н", "Y")
    player.press("return")
    assert answers == ["yes", "Иван"]


@pytest.mark.parametrize(("digit", "typed"), [("2", "é"), ("6", "-")])
def test_on_azerty_the_number_row_sets_the_units(player, digit, typed):
    player.press("k")
    strike(player, digit, typed, digit)
    player.press("i")
    assert player.bets["place 5"] == 5 * int(digit)


def test_a_text_field_gets_accents_and_altgr_characters_once(player):
    answers = []
    player.app.dialogs.open(gui.Ask("Name", "Name", answers.append))
    player.rest()
    strike(player, "2", "é", "2")
    strike(player, "0", "@", "0", CTRL | pygame.KMOD_RALT)
    player.press("return")
    assert answers == ["é@"]


def test_keys_in_the_frame_that_opens_a_field_are_not_lost(player):
    keys_alone = [down("/", "/", "SLASH"), *(down(key, key, key.upper()) for key in "pass")]
    player.app.step(keys_alone, 0.01)
    assert player.dialog.text == "pass"


def test_text_input_is_on_only_in_a_text_field(text_input, player):
    player.press("k", "escape")
    assert text_input == ["off"]
    player.press("/")
    assert text_input[1] == "on"
    player.type("pass")
    assert text_input[-1].x > text_input[2].x
    assert player.app.dialogs.rect_of("Call").contains(text_input[-1])
    player.press("escape")
    assert text_input[-1] == "off"


def test_a_layout_with_no_slash_key_keeps_text_input_until_a_composition(
    text_input, player, monkeypatch
):
    monkeypatch.setattr(layouts, "has_key", lambda key: key != pygame.K_SLASH)
    player.app.step([pygame.Event(pygame.KEYMAPCHANGED)], 0.01)
    for composed, state in (("^", "on"), ("ｔ", "off")):
        player.app.step([pygame.Event(pygame.TEXTEDITING, text=composed, start=1)], 0.01)
        assert text_input[-1] == state


@pytest.mark.parametrize(("y", "flipped"), [(1, False), (-1, True)])
def test_an_upward_swipe_raises_a_bet(player, y, flipped):
    player.click("pass")
    player.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=y, flipped=flipped))
    assert player.bets == {"pass": 10}


def test_a_mac_shows_its_own_full_screen_key_and_f11_still_works(player, monkeypatch):
    monkeypatch.setattr(keys, "MAC", True)
    assert keymap("standard").label("full_screen") == "Ctrl+Cmd+F"
    assert keymap("undo=f11,full_screen=u").label("undo") == "F11"
    assert keymap("undo=cmd+ctrl+f").label("full_screen") == "F11"
    player.press("k")
    strike(player, "f", "\x06", "F", CTRL | pygame.KMOD_LGUI)
    assert player.app.display.full
    player.press("f11")
    assert not player.app.display.full


@pytest.fixture
def mac_window(monkeypatch):
    assert start_video()
    window = Mock(size=(1000, 600), position=(0, 0), **{"get_surface.return_value.width": 2000})
    monkeypatch.setattr(pygame, "Window", lambda *_, **__: window)
    return window


@pytest.mark.parametrize(("before", "after"), [((183, 84), (86, 48)), ((1500, 84), (1500, 84))])
def test_a_window_that_grows_stays_on_its_screen(mac_window, monkeypatch, before, after):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1366, 768), (1920, 1080)])
    mac_window.position = before
    Display("1000x600", retina=True).apply("1280x720")
    assert mac_window.position == after


@pytest.mark.parametrize(
    ("desktop", "least"), [((800, 600), (800, 450)), ((1024, 768), (960, 540))]
)
def test_the_smallest_window_fits_a_small_desktop(mac_window, monkeypatch, desktop, least):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    Display("640x400", retina=True)
    assert mac_window.size == mac_window.minimum_size == least


def test_a_mac_gets_our_icon_a_control_click_and_candidates_in_points(mac_window):
    display = Display("1000x600", retina=True)
    assert mac_window.set_icon.call_args.args[0].size == (512, 512)
    assert os.environ["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"
    assert display.in_points(pygame.Rect(200, 100, 4, 40)) == (100, 50, 2, 20)


@pytest.mark.parametrize(
    ("changes", "maximised"),
    [
        ("", False),
        ("MAXIMIZED", True),
        ("MAXIMIZED RESTORED", False),
        ("MAXIMIZED MINIMIZED RESTORED", True),
    ],
)
def test_leaving_full_screen_returns_to_a_maximised_window(mac_window, changes, maximised):
    display = Display("1000x600", retina=True)
    for change in changes.split():
        display.observe(pygame.Event(getattr(pygame, f"WINDOW{change}")))
    display.apply(display.toggled_setting)
    mac_window.size = 1920, 1080
    display.observe(pygame.Event(pygame.WINDOWRESTORED))
    display.apply(display.toggled_setting)
    assert mac_window.maximize.called is maximised
    assert (mac_window.size == (1000, 600)) is not maximised
