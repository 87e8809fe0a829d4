"""The editor and the file chooser, through real events."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.window import gui
from game.window.gui import editor
from tests.window.lab_steps import overhear


class Code(gui.Dialog):
    def __init__(self, text):
        self.document = gui.Document(text)

    def build(self):
        def complete(line, column):
            return 0, [word for word in ("press", "profit") if word.startswith(line[:column])]

        return gui.Column(
            gui.Editor("Text", document=self.document, complete=complete, limit=300),
            gui.Buttons(gui.Button("Done", self.close)),
        )


@pytest.fixture
def write(player):
    def open_with(text):
        player.patient = False
        player.app.dialogs.open(code := Code(text))
        player.frame()
        return code.document

    return open_with


def test_a_selection_across_lines_is_cut_pasted_undone_and_redone(player, write, monkeypatch):
    clipboard = []
    monkeypatch.setattr(editor, "copy", clipboard.append)
    monkeypatch.setattr(editor, "pasted", lambda: clipboard[-1].replace("\n", "\r\n"))
    document = write("one two\nthree\nfour")
    player.press("ctrl+right", "shift+down", "shift+end", "ctrl+x")
    assert (document.text, clipboard) == ("one \nfour", ["two\nthree"])
    player.press("ctrl+end", "ctrl+v")
    assert document.text == "one \nfourtwo\nthree"
    player.press("ctrl+z", "ctrl+z")
    assert (document.text, document.selection) == ("one two\nthree\nfour", "two\nthree")
    player.press("ctrl+y", "ctrl+shift+z", "ctrl+a")
    assert document.selection == "one \nfourtwo\nthree"


def test_the_mouse_selects_across_lines_and_a_double_click_takes_a_word(player, write):
    document = write("one two\nthree\nfour")
    start = player.app.dialogs.caret_rect.midleft
    player.press("down", "down", "right", "right")
    end = player.app.dialogs.caret_rect.midleft
    player.drag(start, end)
    assert document.selection == "one two\nthree\nfo"
    player.click(end)
    player.click(end)
    assert document.selection == "four"


def test_typing_is_undone_by_the_word_and_a_colon_indents(player, write):
    document = write("")
    player.type("if won:")
    player.press("return")
    assert document.text == "if won:\n    "
    player.press("backspace")
    assert document.text == "if won:\n"
    player.press("ctrl+z", "ctrl+z", "ctrl+z")
    assert document.text == "if "


def test_completions_keep_tab_and_escape_only_while_they_show(player, write):
    document = write("")
    player.type("pr")
    player.press("escape", "ctrl+space", "down", "return")
    assert document.text == "profit"
    player.press("return")
    player.type("pr")
    player.press("return", "tab")
    assert (document.text, player.app.dialogs.focused()) == ("profit\npr\n", "Done")


def test_a_colon_in_a_comment_does_not_indent_and_one_before_it_does(player, write):
    for line, indent in ("# note:", ""), ("if won: # press", "    "):
        document = write(line)
        player.press("end", "return")
        assert document.text == f"{line}\n{indent}"


def test_pasting_nothing_leaves_the_selection(player, write, monkeypatch):
    monkeypatch.setattr(editor, "pasted", str)
    document = write("one")
    player.press("ctrl+a", "ctrl+v")
    assert document.selection == "one"


@pytest.mark.parametrize("caret", [4, 5, 7])
def test_a_word_is_selected_from_either_end(caret):
    document = gui.Document("one two three")
    document.move(caret)
    document.select_word()
    assert document.selection == "two"


def test_shift_tab_leaves_the_editor_without_taking_a_completion(player, write):
    document = write("")
    player.press("ctrl+space", "shift+tab")
    assert (document.text, player.app.dialogs.focused()) == ("", "Done")


def test_a_long_line_wraps_and_too_much_text_is_refused_whole(player, write):
    document, said = write("word " * 58), overhear(player)
    player.press("down")
    assert 0 < document.caret < 290
    player.send(pygame.Event(pygame.TEXTINPUT, text="x" * 11))
    assert (document.text, said[-1]) == ("word " * 58, "At most 300 characters fit.")


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30), st.text("ab \n", max_size=3))))
def test_any_edits_can_be_undone_and_redone(edits):
    document = gui.Document("bet pass\nodds")
    for anchor, caret, text in edits:
        document.select(anchor, caret)
        document.replace(text)
    last = document.text
    while document.undo():
        pass
    assert document.text == "bet pass\nodds"
    while document.redo():
        pass
    assert document.text == last


def test_the_file_chooser_walks_folders_and_asks_before_replacing(player, tmp_path):
    (folder := tmp_path / "top" / "logs").mkdir(parents=True)
    for name in ("Night.TXT", "photo.png", ".hidden.txt"):
        (folder / name).touch()
    chosen, said = [], overhear(player)
    player.app.dialogs.open(gui.FileChooser("Open", folder.parent, [".txt"], chosen.append))
    player.press("down", "return", "end")
    assert said[-1] == "Night.TXT, 2 of 2"
    player.press("return")
    player.app.dialogs.open(gui.FileChooser("Save", folder, [".txt"], chosen.append, "Night.TXT"))
    player.press("return", "return")
    assert (chosen, player.dialog.title) == ([folder / "Night.TXT"], "Save")


@pytest.mark.parametrize("typed", ["gone.txt", "x" * 400, "~nobody-at-all/a"])
def test_the_file_chooser_says_when_a_file_is_not_there(player, tmp_path, typed):
    player.app.dialogs.open(chooser := gui.FileChooser("Open", tmp_path, [".txt"], print))
    chooser.typed = typed
    chooser.accept()
    assert chooser.problem.startswith("There is no file")
