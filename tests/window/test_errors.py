"""Unforeseen errors, and text that SDL cannot draw."""

import os

import pygame
import pytest

from game.window.errors import CrashDialog
from game.window.scene import controls_layer
from game.window.screens.practice import Practice
from tests.window.lab_steps import open_lab

WENT_WRONG, MUST_CLOSE = "Something went wrong", "Hardway has to close"


def fail(*_):
    raise RuntimeError("on purpose")


def frames(player, *keys):
    """Press keys as the real loop would see them. Returns the title of the open dialog."""
    for key in keys:
        player.app.frame([player.key_event(k, key) for k in (pygame.KEYDOWN, pygame.KEYUP)], 0.1)
    for _ in range(4):
        player.app.frame([], 0.1)
    return player.dialog and player.dialog.title


def test_an_error_is_logged_and_shown_and_the_game_goes_on(player, tmp_path):
    player.call("bet 5 on field")
    player.app.actions.handlers["undo"] = fail
    for _ in range(3):
        assert frames(player, "u") == WENT_WRONG
        assert frames(player, "return") is None
    assert player.app.running
    assert player.bets == {"field": 5}
    logs = [log.read_text() for log in (tmp_path / "logs").iterdir()]
    assert ["on purpose" in log for log in logs] == [True] * 3


def test_an_error_in_every_frame_is_shown_twice_and_then_closes_the_game(player, monkeypatch):
    monkeypatch.setattr(controls_layer, "description", fail)
    assert frames(player) == WENT_WRONG
    assert frames(player, "return") == MUST_CLOSE
    assert player.app.running
    player.app.frame([player.key_event(pygame.KEYDOWN, "return")], 0.1)
    assert not player.app.running


def test_a_moving_mouse_does_not_keep_an_error_coming_back(player, monkeypatch):
    monkeypatch.setattr(controls_layer, "description", fail)
    assert frames(player) == WENT_WRONG
    player.app.frame([player.key_event(pygame.KEYDOWN, "return")], 0.1)
    player.app.frame([player.mouse(pygame.MOUSEMOTION, (5, 5))], 0.1)
    assert player.dialog.title == MUST_CLOSE


def test_an_error_under_the_pointer_is_shown_only_once(player, monkeypatch):
    monkeypatch.setattr(controls_layer.captions, "about", fail)
    field = player.app.chrome.felt.spots["field"].anchor
    for expected in (WENT_WRONG, None, None):
        player.app.frame([player.mouse(pygame.MOUSEMOTION, field)], 0.1)
        assert frames(player) == expected
        if expected:
            assert frames(player, "return") is None
    assert player.app.running


def test_an_error_in_a_strategy_stops_the_strategy(player, monkeypatch):
    player.call("practise pass-line")
    assert player.view.following
    monkeypatch.setattr(Practice, "prompt", fail)
    assert frames(player) == WENT_WRONG
    assert frames(player, "return") is None
    assert (player.view.following, player.view.player.presence) == (None, "playing")


def test_an_error_while_recovering_closes_the_game(player):
    player.app.actions.handlers["undo"] = player.app.table.recover = fail
    assert frames(player, "u") == MUST_CLOSE


def test_an_error_in_showing_an_error_ends_the_loop(player, monkeypatch):
    player.app.actions.handlers["undo"] = fail
    monkeypatch.setattr(CrashDialog, "build", fail)
    with pytest.raises(RuntimeError):
        frames(player, "u")


def write_badly_named(folder, suffix, text):
    """Write a file whose name is Latin-1, which Python reads with a lone surrogate."""
    folder.mkdir(exist_ok=True)
    try:
        name = os.fsdecode(b"caf\xe9")
        (folder / f"{name}{suffix}").write_text(text)
    except (OSError, UnicodeError):
        pytest.skip("This system has no such file names.")
    return name


@pytest.mark.parametrize("use", ["Practise", "Let it play", "Seat as a table mate"])
@pytest.mark.usefixtures("lab_without_waiting")
def test_a_strategy_whose_file_name_is_not_utf8_plays_and_saves(sit_down, tmp_path, use):
    write_badly_named(tmp_path / "strategies", ".txt", "bet 1 unit on pass\n")
    player = sit_down(no_save=False, settings={"pace": "instant"})
    open_lab(player)
    player.press("l", "home", "return")
    player.choose("Try it at the table")
    player.choose(use)
    player.press("space")
    assert player.view.following or len(player.view.state.players) == 2
    assert not player.view.unsaved
    player.call("mates")
    rolls, seats = player.view.state.rolls, len(player.view.state.players)
    player.app.close()
    state = sit_down(no_save=False).view.state
    assert (state.rolls, len(state.players)) == (rolls, seats)
    assert rolls > 0


def test_a_house_whose_file_name_is_not_utf8_plays_and_saves(sit_down, tmp_path):
    name = write_badly_named(tmp_path / "houses", ".toml", "minimum = 15\n")
    player = sit_down(no_save=False, house=str(tmp_path / "houses" / f"{name}.toml"))
    player.call("bet 15 on pass", "roll 2 2", "rules")
    player.press("escape", "f7", "escape")
    assert not player.view.unsaved
    player.app.close()
    again = sit_down(no_save=False)
    assert (again.view.rules.house.minimum, again.bets) == (15, {"pass": 15})


@pytest.mark.parametrize("bad", ["\0", "\udce9", "\ud800"])
def test_text_that_cannot_be_drawn_never_breaks_the_table(sit_down, tmp_path, monkeypatch, bad):
    monkeypatch.chdir(tmp_path)  # The export makes a folder.
    player = sit_down(no_save=False)
    player.app.table.say(f"Before{bad}after.")
    player.send()
    assert "after" in player.bar
    for verb in ("", "help", "practise", "mate add", "house", "option keys", "export", "lesson"):
        player.app.typed_calls.submit(f"{verb} a{bad}b")
        player.rest()
        player.app.dialogs.close_all()
    player.call("bet 5 on field", f"a{bad}b")
    assert (player.bets, bool(player.view.unsaved)) == ({"field": 5}, False)
