"""Steps that the lab screen's tests share."""

import time

import pygame

from game.window.screens.lab.opening import Reading
from game.window.screens.lab.state import lab_state


def overhear(player):
    said = []
    player.app.dialogs.announce = player.app.dialogs.tell = said.append
    return said


def state_of(player):
    return lab_state(player.app.context)


def open_lab(player, **typed):
    state_of(player).sizes.typed.update({"sessions": "30", "hours": "0.4", "seed": "7"} | typed)
    player.press("f9")
    return player.dialog


def until(player, is_done):
    """Run frames while other threads and processes work."""
    for _ in range(12_000):
        player.frame(seconds=0.1)
        if is_done():
            return
        time.sleep(0.01)
    raise AssertionError("The work never finished.")


def open_settled_lab(player, **typed):
    """Open the lab and wait for its curve, after which no more controls appear."""
    analysis = open_lab(player, **typed).analysis
    until(player, lambda: analysis.problem or analysis.curve_problem or analysis.curve)
    assert (analysis.problem, analysis.curve_problem) == ("", "")
    until(player, lambda: analysis.is_traced)
    return player.dialog


def drop(player, path):
    player.frame(pygame.Event(pygame.DROPFILE, file=str(path)))
    until(player, lambda: not isinstance(player.dialog, Reading))


def fill(player, label, text):
    player.tab_to(label)
    player.press("ctrl+a", "backspace")
    player.type(text)


def shown_words(player):
    return " ".join(view.words() for view in player.app.dialogs._stack[-1].views)
