"""Typing in a dialog: entries, the call line, odd characters and input methods."""

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.window import gui
from tests.window.gui.driver import DialogUser, everything


def test_typing_keeps_its_caret_through_rebuilds_and_is_never_a_hotkey(user):
    dialog = user.open(everything(tab="Help"))
    user.press("tab", *"fild", "left", "left")
    user.dialogs.resize((1920, 1080), 1.5)
    user.press("e", "tab")
    assert dialog.query == "field"
    assert user.heard[-1] == "Topics, list, Field, 1 of 1"
    user.press("d")
    assert user.dialogs.top is None


def test_the_editor_splits_joins_and_undoes_lines(user):
    dialog = user.open(everything(tab="Code", code="bet pass"))
    user.press("tab", "right", "right", "right", "return", "delete")
    assert dialog.code == "bet\npass"
    user.press("backspace")
    assert dialog.code == "betpass"
    user.press("z", mod=pygame.KMOD_CTRL)
    assert dialog.code == "bet\npass"


def test_a_hotkey_that_opens_an_entry_is_not_typed_into_it(user):
    names = []
    ask = gui.Ask("New profile", "Name", names.append)
    user.open(gui.Menu("Profiles", [("New", lambda: user.open(ask), "n")]))
    user.press("n", "n", "o", "return")
    assert names == ["no"]


def test_the_call_line_completes_recalls_and_leaves_the_table_undimmed(user):
    history, calls = ["roll"], []
    for keys in (["b", "tab", "tab"], ["x", "up", "up"], ["x", "up", "down"]):
        bar = pygame.Rect(20, 600, 1240, 34)
        user.dialogs.open(gui.CallLine(bar.copy, history, lambda _: ["bet", "buy"], calls.append))
        user.type("/")
        user.screen.fill("white")
        user.dialogs.draw(user.screen)
        assert user.screen.get_at((5, 5)) == pygame.Color("white")
        user.press(*keys, "return")
    assert calls == history[1:] == ["buy", "roll", "x"]


@settings(max_examples=25)
@given(
    st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn", "Cf"]), max_size=20)
    | st.just("pygame-gui.OK")
)
def test_any_printable_text_comes_back_as_typed(text):
    user, answers = DialogUser(), []
    user.open(gui.Ask(text, text, answers.append))
    user.type(text + "!")
    user.dialogs.draw(user.screen)
    user.press("backspace", "home", "return")
    assert answers == [text]


@pytest.mark.parametrize("mark", ["\u200b", "\u00ad", "\u202e", "\u200d", "\U000e0001"])
def test_a_character_with_no_width_can_be_typed_and_is_kept(user, mark):
    answers = []
    user.open(gui.Ask(mark, mark, answers.append, mark))
    user.dialogs.draw(user.screen)
    user.press("home", "a", "b", "backspace", "return")
    assert answers == ["a" + mark]


def test_words_can_be_erased_cut_and_pasted(user):
    answers = []
    user.open(gui.Ask("Call", "Call", answers.append, "pass bet five"))
    user.press("backspace", mod=pygame.KMOD_CTRL)
    user.press("home")
    user.press(*["right"] * 5, mod=pygame.KMOD_SHIFT)
    user.press("x", mod=pygame.KMOD_CTRL)
    user.press("end")
    user.press("v", mod=pygame.KMOD_CTRL)
    user.press("return")
    assert answers[0].split() == ["bet", "pass"]


def test_ctrl_delete_erases_the_next_word(user):
    answers = []
    user.open(gui.Ask("Call", "Call", answers.append, "bet pass five"))
    user.press("home", "right", "right", "right")
    user.press("delete", mod=pygame.KMOD_CTRL)
    user.press("return")
    assert answers == ["bet five"]


@pytest.mark.parametrize(
    ("tab", "label", "name"), [("Help", "Search", "query"), ("Code", "Strategy", "code")]
)
def test_a_composition_is_shown_at_the_caret_and_keeps_its_keys(user, tab, label, name):
    def picture():
        user.screen.fill("black")
        user.dialogs.draw(user.screen)
        return pygame.image.tobytes(user.screen.subsurface(field), "RGB")

    dialog = user.open(everything(tab=tab))
    assert user.dialogs.caret_rect is None
    user.reach(label)
    user.type("ab")
    field, caret = user.dialogs.rect_of(label), user.dialogs.caret_rect
    before = picture()
    user.send(pygame.TEXTEDITING, text="nihao", start=5, length=0)
    assert user.dialogs.needs_redraw
    assert picture() != before
    assert field.contains(user.dialogs.caret_rect)
    assert user.dialogs.caret_rect.x == pytest.approx(caret.x, abs=3)
    user.press("backspace", "return", "escape")
    assert (user.dialogs.top, getattr(dialog, name), picture()) == (dialog, "ab", before)
    user.send(pygame.TEXTEDITING, text="nihao", start=5, length=0)
    user.type("你好")
    user.press("backspace")
    assert getattr(dialog, name) == "ab你"
