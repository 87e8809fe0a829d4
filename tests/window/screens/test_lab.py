"""The Lab's library and editor, through real events."""

import pygame
import pytest

from game.analysis.strategy import read_strategy
from game.engine.editions import EDITIONS
from game.engine.rules import Rules
from game.session.files.strategies import Strategies
from game.session.following.playability import missing_bets_warning
from game.session.manual.language import COMMANDS, CONDITIONS, LISTS, SETTINGS


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "strategies").mkdir()
    return tmp_path / "strategies"


def overhear(player):
    said = []
    player.app.dialogs.announce = player.app.dialogs.tell = said.append
    return said


def about(player):
    said = overhear(player)
    player.tab_to("About the strategy")
    return said[-1]


def write_new(player, text):
    player.press("f9")
    player.choose("New")
    player.press("ctrl+end")
    player.type(text)


def name_it(player, name):
    player.press("ctrl+a")
    player.type(name)
    player.press("return")


def test_a_strategy_is_found_by_typing_and_shown_with_its_text(player):
    player.press("f9")
    player.type("iron")
    assert "Every roll but a seven wins" in about(player)
    views = player.app.dialogs._stack[-1].views
    page = next(view for view in views if view.label == "About the strategy")
    assert any("bet 1 unit on field" in line.words for line in page.lines())


def test_a_mistake_is_marked_with_its_suggestion_and_f8_goes_there(player):
    write_new(player, "if rakc > 5: stop")
    said = overhear(player)
    player.wait(0.6)
    assert "Line 6" in said[-1]
    assert "Did you mean rack?" in said[-1]
    player.press("ctrl+home", "f8")
    assert "line 6, if rakc > 5: stop" in said[-1]


def test_a_text_with_a_mistake_is_neither_saved_nor_lost(player, folder):
    write_new(player, "bett")
    player.press("escape", "s")
    assert player.dialog.title == "Mend this before saving"
    player.press("return")
    assert player.dialog.text.endswith("bett")
    assert not list(folder.iterdir())


@pytest.mark.parametrize("name", ["Big <b>idea</b>", "../up", "CON", "骰子 7", r"a\1"])
def test_a_copy_is_saved_under_any_name_inside_the_folder(player, folder, name):
    player.press("f9")
    player.choose("Edit a copy")
    player.press("ctrl+s")
    name_it(player, name)
    player.press("escape")
    (path,) = folder.iterdir()
    assert read_strategy(path.read_text("utf-8")).title == name
    assert name in about(player)


def test_a_shipped_name_is_refused_and_asked_for_again(player, folder):
    write_new(player, "odds max")
    player.press("ctrl+s")
    name_it(player, "Iron Cross")
    assert "comes with the game" in player.dialog.text
    player.press("return")
    name_it(player, "cross")
    assert (folder / "cross.txt").read_text().endswith("odds max")


def test_another_strategy_is_replaced_only_after_asking(player, folder):
    (folder / "old.txt").write_text("bet 5 on field")
    write_new(player, "odds max")
    player.press("ctrl+s")
    name_it(player, "Old")
    player.press("return")
    assert (folder / "old.txt").read_text() == "bet 5 on field"
    player.press("return", "y")
    assert (folder / "old.txt").read_text().endswith("odds max")


def test_leaving_the_editor_asks_about_changes(player, folder):
    write_new(player, "odds max")
    player.press("escape", "escape")
    assert player.dialog.text.endswith("odds max")
    player.press("escape", "d")
    assert player.dialog.title == "Strategy lab"
    assert "Recover unsaved edits" not in player.app.dialogs.labels()
    assert not list(folder.iterdir())


def test_closing_the_window_asks_about_changes_first(player, folder):
    write_new(player, "odds max")
    player.press("escape")
    player.send(pygame.Event(pygame.QUIT), pygame.Event(pygame.QUIT))
    assert player.app.running
    player.press("s", "return")
    assert not player.app.running
    assert (folder / "my-strategy.txt").read_text().endswith("odds max")


def test_edits_survive_an_error_that_closes_every_dialog(player):
    write_new(player, "odds max")
    player.app.dialogs.close_all()
    player.press("f9")
    player.choose("Recover unsaved edits")
    assert player.dialog.text.endswith("odds max")


def test_deleting_asks_and_a_stray_enter_keeps_the_file(player, folder):
    (folder / "mine.txt").write_text("bet 5 on field")
    player.press("f9", "home")
    player.choose("Delete")
    player.press("return")
    assert (folder / "mine.txt").exists()
    player.choose("Delete")
    player.press("y")
    assert not list(folder.iterdir())
    assert "Delete" not in player.app.dialogs.labels()


def test_the_felt_becomes_a_strategy(player, folder):
    player.press("f9")
    player.click("New from the felt")
    assert "nothing on the felt" in player.dialog.text
    player.press("escape", "escape")
    player.call("bet 15 on pass", "bet 10 on field")
    player.press("f9")
    for label in ("New from the felt", "Save", "Save"):
        player.click(label)
    assert "bet 15 on pass\nbet 10 on field" in (folder / "my-layout.txt").read_text()


def test_a_broken_file_says_why_and_can_be_mended(player, folder):
    (folder / "bad.txt").write_text("bet 5 on field\nstopp")
    player.press("f9", "home")
    assert "cannot be played. Line 2" in about(player)
    assert "Practise" not in player.app.dialogs.labels()
    player.choose("Edit")
    player.press("f8", "backspace", "ctrl+s", "escape")
    assert (folder / "bad.txt").read_text() == "bet 5 on field\nstop"
    assert "Practise" in player.app.dialogs.labels()


def test_a_strategy_for_another_edition_says_so(sit_down):
    player = sit_down(edition="crapless")
    player.press("f9")
    player.type("don")
    assert "does not suit Crapless Craps" in about(player)


def test_every_shipped_strategy_suits_the_usual_table_and_place_bets_not_new_york(tmp_path):
    library = Strategies(tmp_path)
    assert [e.name for e in library.entries() if missing_bets_warning(e.strategy, Rules())] == []
    assert "no place 6" in missing_bets_warning(
        library.load("six-and-eight"), Rules(edition=EDITIONS["new-york"])
    )


def test_every_example_of_the_reference_can_be_typed():
    lines = [*SETTINGS, *COMMANDS, *LISTS, *(f"if {condition}: stop" for condition in CONDITIONS)]
    assert read_strategy("\n".join(lines)).title == "My system"


def test_a_strategy_takes_a_seat_as_a_mate(player):
    player.press("f9")
    player.click("Seat as a table mate")
    assert player.dialog is None
    assert len(player.view.state.players) == 2


def test_a_strategy_is_practised(player):
    player.press("f9")
    player.click("Practise")
    assert player.dialog is None
    assert player.app.table.guide.ghosts(player.view) == {"pass": 5}


def test_a_strategy_is_left_to_play(player):
    player.press("f9")
    player.click("Let it play")
    player.wait(10)
    assert player.view.state.rolls > 0


def test_the_caret_stays_in_view_when_a_message_takes_its_room(sit_down):
    player = sit_down(settings={"text_size": 200})
    write_new(player, "\n" * 9 + "if rakc > 5: stop")
    player.wait(0.6)
    box = player.app.dialogs.rect_of("Strategy text")
    player.click((box.right - 60, box.bottom - 20))
    player.type("#")
    assert player.dialog.text.endswith("stop#")


def test_a_file_of_one_endless_line_is_kept_out_of_the_editor(player, folder):
    (folder / "long.txt").write_text("x" * 70_000)
    player.press("f9", "home")
    player.choose("Edit")
    assert "too long to edit here" in player.dialog.text
