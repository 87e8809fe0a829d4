"""The lab's library and editor, through real events."""

from types import SimpleNamespace

import pygame
import pytest

from game.analysis.costing import CostRun
from game.analysis.strategy import read_strategy
from game.engine.editions import EDITIONS
from game.engine.rules import Rules
from game.session.files.strategies import Strategies
from game.session.following.playability import missing_bets_warning
from game.window.screens.lab import library
from game.window.screens.lab.draft import Draft
from game.window.screens.lab.editor_panel import ADDITIONS, EditorPanel
from game.window.screens.lab.state import LabState
from tests.window.lab_steps import (
    PATIENCE,
    fill,
    open_lab,
    overhear,
    shown_words,
    state_of,
    text,
    until,
    write_new,
)

pytestmark = pytest.mark.usefixtures("no_runs")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "strategies").mkdir()
    return tmp_path / "strategies"


def name_it(player, name):
    fill(player, "Its name", name)
    player.press("return")


def pick(player, typed):
    player.press("l")
    player.type(typed)
    player.press("return")


def test_a_strategy_is_found_by_typing_and_opened(player):
    open_lab(player)
    pick(player, "iron")
    assert "bet 1 unit on field" in text(player)


def test_the_list_gives_the_cost_of_an_hour(player, monkeypatch):
    monkeypatch.setattr(library, "CostRun", lambda listed, *rest: CostRun(listed[:1], *rest))
    pass_line = state_of(player).entry("pass-line")
    state_of(player).draft = Draft.of(pass_line)
    open_lab(player)
    player.press("l")
    listing = player.dialog
    listing.costing.wait(PATIENCE)
    # $5 decided every 3.376 rolls at 1.414% is $2.09 in 100 rolls.
    assert 1.9 <= float(listing.row(pass_line)[1].lstrip("$")) <= 2.3


def test_the_list_says_why_it_has_no_costs_and_still_opens_a_strategy(player, monkeypatch):
    run = SimpleNamespace(problem=None, cancel=int)
    monkeypatch.setattr(library, "CostRun", lambda *_: run)
    open_lab(player)
    player.press("l")
    run.problem = "The worker stopped."
    player.wait(0.5)
    assert "could not be worked out. The worker stopped." in shown_words(player)
    player.type("iron")
    player.press("return")
    assert "bet 1 unit on field" in text(player)


def test_a_strategy_whose_title_is_deleted_is_untitled_even_after_a_restart(player, tmp_path):
    draft = Draft.of(state_of(player).entry("iron-cross"))
    draft.document.replace("bet 5 on pass", (0, len(draft.text)))
    draft.check()
    draft.keep(tmp_path / "kept.json")
    assert draft.title == Draft.kept_in(tmp_path / "kept.json").title == "Untitled"
    assert Draft("bet 5 on pass", "friday").title == "friday"


def test_a_mistake_hides_the_reasons_of_the_earlier_text(player):
    screen = open_lab(player)
    until(player, lambda: screen.analysis.trace)
    assert "Bet $5 on pass line" in shown_words(player)
    player.press("f8")
    player.type("oops ")
    player.wait(0.6)
    assert "Bet $5 on pass line" not in shown_words(player)


def test_a_mistake_is_spoken_with_its_suggestion_and_f8_goes_there(player):
    said = overhear(player)
    write_new(player, "if rakc > 5: stop")
    player.wait(0.6)
    assert any("Line 6" in each and "Did you mean rack?" in each for each in said)
    player.press("ctrl+home", "f8")
    assert "line 6, if rakc > 5: stop" in said[-1]


def test_a_trap_is_shown_at_its_line_with_its_count(player):
    screen = write_new(player, "if roll is 13: bet 5 on field")
    until(player, lambda: screen.analysis.traps and screen.analysis.is_traced)
    said = overhear(player)
    player.press("ctrl+home", "f8")
    assert "line 6, if roll is 13: bet 5 on field, 0×, This line never fires" in said[-1]


@pytest.mark.parametrize("words", ["title Nothing yet", "stop", "bet 5000000 on pass"])
def test_a_strategy_that_makes_no_bet_can_be_stepped_through(player, words):
    screen = open_lab(player)
    player.press("ctrl+n", "ctrl+a")
    player.type(words)
    player.wait(0.6)
    until(player, lambda: screen.analysis.is_traced)
    screen.steps.step_by(1, shooter=True)
    assert screen.analysis.trace.strategy.source == words
    assert "$0" in shown_words(player)


def test_a_word_is_completed_by_tab(player):
    write_new(player, "if shooter ro")
    player.press("tab")
    assert text(player).endswith("\nif shooter rolls")


@pytest.mark.parametrize("line", [line for lines in ADDITIONS.values() for line in lines])
def test_every_line_that_can_be_added_is_sound(line):
    declared = "counter hits = 0\n" * (not line.startswith("counter"))
    assert read_strategy(f"{declared}bet 5 on pass\n{line}").body


def test_an_added_line_declares_its_counter_and_is_undone_at_once(player):
    write_new(player, "")
    before = text(player)
    player.click("+ Counter")
    player.click("if place won: add 1 to hits")
    assert text(player) == f"{before}counter hits = 0\nif place won: add 1 to hits"
    player.press("ctrl+z")
    assert text(player) == before


def test_a_text_with_a_mistake_is_neither_saved_nor_lost(player, folder):
    write_new(player, "bett ")
    player.press("ctrl+n", "s")
    assert player.dialog.title == "Mend this before saving"
    player.press("return", "escape", "f9")
    assert text(player).endswith("bett ")
    assert not list(folder.iterdir())


def test_unsaved_text_is_there_after_a_restart(sit_down, tmp_path):
    player = sit_down(no_save=False)
    write_new(player, "bett 5")
    player.send(pygame.Event(pygame.QUIT))
    assert not player.app.running
    later = LabState(tmp_path, Rules())
    assert later.draft.text.endswith("bett 5")
    assert later.draft.changed
    assert all(entry.shipped for entry in later.entries)


@pytest.mark.parametrize("kept", [b"", b"[1]", b'{"text": 5}', b"\xff\xfe\x00"])
def test_a_damaged_draft_is_passed_over(tmp_path, folder, kept):
    (folder / ".unsaved.json").write_bytes(kept)
    assert LabState(tmp_path, Rules()).draft.name == "three-point-molly"


@pytest.mark.parametrize("name", ["Big <b>idea</b>", "../up", "CON", "骰子 7", r"a\1"])
def test_a_copy_is_saved_under_any_name_inside_the_folder(player, folder, name):
    open_lab(player)
    player.press("ctrl+s")
    name_it(player, name)
    (path,) = folder.iterdir()
    assert read_strategy(path.read_text("utf-8")).title == name
    assert name in shown_words(player)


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


def test_opening_another_strategy_asks_about_changes(player, folder):
    write_new(player, "odds max")
    player.press("ctrl+n", "escape")
    assert text(player).endswith("odds max")
    player.press("ctrl+n", "d")
    assert "odds max" not in text(player)
    assert not list(folder.iterdir())


def test_closing_an_unsaved_game_asks_about_changes_first(player, folder):
    write_new(player, "odds max")
    player.send(pygame.Event(pygame.QUIT), pygame.Event(pygame.QUIT))
    assert player.app.running
    player.press("s", "return")
    assert not player.app.running
    assert (folder / "my-strategy.txt").read_text().endswith("odds max")


def test_deleting_asks_and_a_stray_enter_keeps_the_file(player, folder):
    (folder / "mine.txt").write_text("bet 5 on field")
    open_lab(player)
    player.press("l", "home")
    player.choose("Delete")
    player.press("return")
    assert (folder / "mine.txt").exists()
    player.choose("Delete")
    player.press("y")
    assert not list(folder.iterdir())
    assert "Delete" not in player.app.dialogs.labels()


def test_the_felt_becomes_a_strategy(player):
    player.press("f9", "l")
    player.click("New from the felt")
    assert "nothing on the felt" in player.dialog.text
    player.press("escape", "escape")
    player.call("bet 15 on pass", "bet 10 on field")
    player.press("f9", "l")
    player.click("New from the felt")
    assert "bet 15 on pass\nbet 10 on field" in text(player)


def test_a_broken_file_can_be_mended(player, folder):
    (folder / "bad.txt").write_text("bet 5 on field\nstopp")
    open_lab(player)
    pick(player, "bad")
    assert "Line 2 has a mistake" in shown_words(player)
    player.press("f8", "backspace", "ctrl+s")
    assert (folder / "bad.txt").read_text() == "bet 5 on field\nstop"


def test_a_strategy_for_another_edition_says_so(sit_down):
    player = sit_down(edition="crapless")
    open_lab(player)
    pick(player, "don")
    assert "does not suit Crapless Craps" in shown_words(player)


def test_every_shipped_strategy_suits_the_usual_table_and_place_bets_not_new_york(tmp_path):
    library = Strategies(tmp_path)
    assert [e.name for e in library.entries() if missing_bets_warning(e.strategy, Rules())] == []
    assert "no place 6" in missing_bets_warning(
        library.load("six-and-eight"), Rules(edition=EDITIONS["new-york"])
    )


def try_it(player, use):
    player.click("Try it at the table")
    player.click(use)


def test_a_new_strategy_is_saved_and_takes_a_seat_as_a_mate(player):
    write_new(player, "odds max")
    try_it(player, "Seat as a table mate")
    player.press("return")
    assert player.dialog is None
    assert len(player.view.state.players) == 2


def test_the_text_is_practised_as_it_stands(player):
    write_new(player, "bet 7 on field")
    try_it(player, "Practise")
    assert player.dialog is None
    assert player.app.table.guide.ghosts(player.view) == {"pass": 5, "field": 7}


def test_a_strategy_is_left_to_play(player):
    open_lab(player)
    try_it(player, "Let it play")
    player.wait(10)
    assert player.view.state.rolls > 0


def test_odds_before_a_point_are_shown_as_waiting_and_not_as_a_fault(player):
    screen = open_lab(player)
    until(player, lambda: screen.analysis.is_traced)
    assert "Waits for a bet that can take odds" in shown_words(player)
    assert "Refused" not in shown_words(player)


def test_a_warning_is_not_left_beside_another_line_when_lines_are_moved(player):
    screen = open_lab(player)
    panel = EditorPanel(screen.analysis, SimpleNamespace(dialog=screen), int, int)
    draft = state_of(player).draft = Draft("bet 5 on pass\nbet 1 on field\nodds max")
    screen.analysis.follow()
    until(player, lambda: screen.analysis.is_traced)
    for typed, warned in (
        ("bet 5 on pass\nbet 1 on field\nodds ma", {2, 3}),
        ("bet 1 on field\nbet 5 on pass\nodds ma", {3}),
    ):
        draft.document.replace(typed, (0, len(draft.text)))
        draft.check()
        assert set(panel.editor().warnings) == warned
