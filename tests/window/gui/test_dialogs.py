"""Opening and closing dialogs, their focus and speech, and fitting their text."""

import random
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.window import gui
from tests.window.gui.driver import everything

AWKWARD = "<b>&amp;</b> pygame-gui.OK %{x} \x00\x1b\ud800\u200b\u0301 骰子 🎲 שלום " + "W" * 90


def test_importing_the_toolkit_does_not_import_pygame_gui():
    code = "import sys, game.window.gui; sys.exit('pygame_gui' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3]).returncode == 0
    )


def test_input_is_taken_only_while_a_dialog_is_open(user):
    assert not user.send(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    user.open(gui.Notice("Saved", "All is well."))
    assert user.heard == ["Saved\nAll is well.\nOK, button"]
    assert user.send(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=3)
    assert not user.send(pygame.QUIT)
    user.press("escape")
    assert user.dialogs.top is None


def test_an_idle_dialog_needs_no_redraw_but_closing_does(user):
    user.open(everything(tab="Help"))
    user.press("tab")
    user.dialogs.draw(user.screen)
    user.dialogs.update(5)
    assert not user.dialogs.needs_redraw
    user.dialogs.close_all()
    assert user.dialogs.needs_redraw


def test_ask_keeps_a_refused_answer_and_says_why(user):
    answers = []
    user.open(
        gui.Ask("Rebuy", "Amount", answers.append, "", lambda t: "" if t.isdigit() else "Digits.")
    )
    user.press("5", "x", "return")
    assert (answers, user.heard[-1]) == ([], "Digits.")
    user.press("backspace", "return")
    assert (answers, user.dialogs.top) == (["5"], None)


def test_a_stray_enter_never_confirms_a_danger(user):
    done = []
    for key in ("return", "y"):
        user.open(gui.Confirm("Delete?", "For good.", lambda k=key: done.append(k), danger=True))
        user.press(key)
    assert done == ["y"]


def test_a_closed_dialog_can_open_its_successor(user):
    first, second = user.open(gui.Notice("One", "")), gui.Notice("Two", "")
    first.close()
    first.open(second)
    assert user.dialogs.top is second


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (3440, 1440), (3840, 2160)])
@pytest.mark.parametrize("scale", [1, 2])
def test_no_text_overflows(user, size, scale):
    user.dialogs.resize(size, scale)
    for tab in ("Play", "Help", "Code"):
        user.open(everything(tab=tab, words="Right-click outside every spot rolls the dice"))
        assert user.dialogs.overflows() == []


def test_text_with_no_room_is_reported(user):
    user.open(gui.Notice("Long " * 900, "Text"))
    assert user.dialogs.overflows()


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("tab", ["Play", "Help", "Code"])
def test_random_input_and_awkward_text_never_lose_the_focus(user, tab, seed=1, steps=200):
    rng = random.Random(seed)
    keys = (
        "tab,left,right,up,down,home,end,page up,page down,return,space,backspace,delete,a,x,v,z,c"
    )
    for step in range(steps):
        if user.dialogs.top is None:
            user.open(everything(tab=tab, words=AWKWARD, code=AWKWARD))
            user.press("tab")
        at, luck = (rng.randrange(1280), rng.randrange(720)), rng.random()
        if luck < 0.7:
            mod = rng.choice([0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL])
            user.press(rng.choice(keys.split(",")), mod=mod)
        elif luck < 0.8:
            user.type(AWKWARD[rng.randrange(50) :][: rng.choice([1, 1, 4, 200])])
        elif luck < 0.99:
            kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
            user.send(rng.choice([*kinds, pygame.MOUSEWHEEL]), pos=at, button=1, y=-1)
        else:
            user.dialogs.resize(at, rng.choice([1, 2]))
        if step % 4 == 0:
            user.dialogs.draw(user.screen)
        assert user.dialogs.top is None or user.dialogs.focused() in user.dialogs.labels()


def test_late_text_follows_the_focus_but_a_changing_control_replaces_its_words(user):
    class Running(gui.Dialog):
        figure, note = "1", ""

        def build(self):
            return gui.Column(gui.Card(gui.Text(self.figure), label="Cost"), gui.Text(self.note))

    followed = []
    user.dialogs = gui.Dialogs((1280, 720), user.heard.append, follow=followed.append)
    user.open(dialog := Running())
    for name, words in (("figure", "2"), ("note", "Done.")):
        setattr(dialog, name, words)
        dialog.refresh()
        user.dialogs.update(0)
    assert (user.heard[-1], followed) == ("2", ["Done."])


def test_a_refusal_is_told_apart_from_the_focus(user):
    told = []
    user.dialogs = gui.Dialogs((1280, 720), user.heard.append, told.append)
    user.open(gui.Ask("Rebuy", "Amount", print, validate=lambda _: "Give a number."))
    user.press("return")
    assert told == ["Give a number."]
    assert "Give a number." not in "".join(user.heard)
