"""Strategies and rolls going in and out of the lab: saved, opened, dropped, typed and pasted."""

import pygame
import pytest

from game.window.screens.lab import screen as lab_screen
from tests.window.lab_steps import (
    drop,
    fill,
    open_lab,
    state_of,
    text,
    until,
    write_new,
)

pytestmark = pytest.mark.usefixtures("no_runs")


def test_rolls_can_be_typed_and_a_wrong_one_is_named(player):
    open_lab(player)
    player.click("My rolls")
    player.press("t")
    player.type("6 8 8 13")
    player.press("return")
    assert "13" in player.dialog.problem
    player.press("backspace", "backspace")
    player.type("7")
    player.press("return")
    assert state_of(player).uses_recording and len(state_of(player).recording) == 4


def test_a_strategy_is_saved_as_a_file_and_opened_again_by_keys(player, tmp_path):
    (tmp_path / "systems").mkdir()
    state_of(player).files_folder = tmp_path
    write_new(player, "odds max")
    player.press("ctrl+shift+s")
    fill(player, "Name", "systems/mine")
    player.press("return", "return")
    assert (tmp_path / "systems" / "mine.txt").read_text().endswith("odds max")
    player.press("ctrl+n", "ctrl+o", "down", "return")
    until(player, lambda: player.dialog.title == "Strategy lab")
    assert text(player).endswith("odds max")


def test_a_strategy_dropped_on_the_table_opens_even_with_a_mistake(player, tmp_path):
    (tmp_path / "mine.txt").write_bytes("bet 5 on field\r\n\tstopp".encode("utf-16"))
    drop(player, tmp_path / "mine.txt")
    assert (player.dialog.title, text(player)) == ("Strategy lab", "bet 5 on field\n    stopp")


@pytest.mark.parametrize(
    ("content", "reason"), [(b"3 4\n5 5\n3 9\n", "line 3"), (bytes(range(256)), "not a text file")]
)
def test_a_bad_file_is_refused_and_loses_nothing(player, tmp_path, content, reason):
    write_new(player, "odds max")
    (tmp_path / "night.txt").write_bytes(content)
    drop(player, tmp_path / "night.txt")
    assert reason in player.dialog.text
    assert text(player).endswith("odds max")


@pytest.fixture
def files(tmp_path):
    (tmp_path / "mine.txt").write_text("bet 5 on field")
    (tmp_path / "yours.txt").write_text("bet 5 on pass")
    (tmp_path / "night.txt").write_text("4\n8\n7\n")
    pygame.image.save(pygame.Surface((4, 4)), tmp_path / "photo.png")
    return lambda names: [tmp_path / name for name in names.split()]


@pytest.mark.parametrize("names", ["mine.txt night.txt", "night.txt mine.txt"])
def test_a_strategy_and_rolls_dropped_together_both_open(player, files, names):
    drop(player, *files(names))
    assert (player.dialog.title, text(player)) == ("Strategy lab", "bet 5 on field")
    assert state_of(player).uses_recording
    assert len(state_of(player).recording) == 3


def test_files_dropped_together_ask_about_unsaved_text(player, files):
    write_new(player, "odds max")
    drop(player, *files("mine.txt night.txt"))
    assert player.dialog.title == "Save your changes?"
    player.click("Discard")
    assert (text(player), len(state_of(player).recording)) == ("bet 5 on field", 3)


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        ("photo.png", "photo.png is not a text file. Open a strategy or rolls"),
        ("mine.txt photo.png", "photo.png is not a text file."),
        ("mine.txt yours.txt", "Drop one strategy"),
        ("mine.txt night.txt yours.txt", "Drop one strategy"),
    ],
)
def test_a_refused_drop_leaves_the_player_at_the_table(player, files, names, reason):
    for _ in range(2):  # The second notice takes the place of the first.
        drop(player, *files(names))
    assert player.dialog.text.startswith(reason)
    player.press("return")
    assert player.dialog is None


def test_a_refused_drop_keeps_what_is_open_over_the_lab(player, files):
    open_lab(player)
    player.press("c")
    drop(player, *files("photo.png"))
    player.press("return")
    assert player.dialog.title == "Compare"


@pytest.mark.parametrize(
    ("copied", "told"),
    [("3 4\r\n5 5\r\n", None), ("", "Your clipboard has no rolls"), ("3 4\n3 9", "line 2")],
)
def test_rolls_copied_while_the_menu_is_open_are_pasted(player, monkeypatch, copied, told):
    screen = open_lab(player)
    player.click("My rolls")
    monkeypatch.setattr(lab_screen, "pasted", lambda: copied)
    player.press("p")
    if told:
        assert told in player.dialog.text
        assert not screen.state.uses_recording
    else:
        assert [step.rolled.throw for step in screen.analysis.trace.steps[1:]] == [(3, 4), (5, 5)]


@pytest.mark.parametrize("pastes", [False, True])
def test_a_path_is_typed_or_pasted_straight_into_the_chooser(player, tmp_path, monkeypatch, pastes):
    (tmp_path / "mine.txt").write_text("bet 7 on field")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setattr("game.window.gui.file_chooser.pasted", lambda: "~/mine.txt")
    open_lab(player)
    player.press("ctrl+o")
    if pastes:
        player.press("ctrl+v")
    else:
        down, up = player.stroke("shift+`")
        down.unicode = "~"
        player.send(down, pygame.Event(pygame.TEXTINPUT, text="~"), up)
        player.type("/mine.txt")
    player.press("return")
    assert text(player) == "bet 7 on field"


def test_a_name_with_a_dot_is_saved_as_a_text_file(player, tmp_path):
    state_of(player).files_folder = tmp_path
    open_lab(player)
    player.press("ctrl+shift+s")
    fill(player, "Name", "press 1.5x")
    player.press("return")
    assert (tmp_path / "press 1.5x.txt").exists()


def test_a_retitled_copy_is_saved_as_a_file_of_its_own_name_and_is_then_safe(player, tmp_path):
    state_of(player).files_folder = tmp_path
    open_lab(player)
    fill(player, "Strategy text", "title Six / Eight")
    player.press("ctrl+shift+s", "return", "return")
    assert (tmp_path / "six-eight.txt").read_text() == "title Six / Eight"
    player.press("ctrl+n")
    assert player.dialog.title == "Strategy lab"
