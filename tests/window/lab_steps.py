"""Steps that the lab screen's tests share."""

from threading import Thread
from types import SimpleNamespace

import pygame

from game.analysis import lab
from game.window.screens.lab.opening import Reading
from game.window.screens.lab.state import lab_state

PATIENCE = 120  # Seconds, after which work that has hung fails its test.


class AwaitedThread(Thread):
    def start(self):
        super().start()
        self.join(PATIENCE)
        assert not self.is_alive(), "The work never finished."


def finished_run(report):
    done = {"problem": None, "running": False, "fraction": 1, "cancel": int}
    return SimpleNamespace(latest=report, report=report, **done)


def run_at_once(experiment):
    run = finished_run(lab.run(experiment, 1))
    run.experiment = experiment
    return run


def curve_at_once(variation):
    return finished_run(lab.run_variation(variation, 1))


def overhear(player):
    said = []
    player.app.dialogs.announce = player.app.dialogs.tell = said.append
    return said


def state_of(player):
    return lab_state(player.app.context)


def keep_runs_short(player, **typed):
    state_of(player).sizes.typed.update({"sessions": "30", "hours": "0.4", "seed": "7"} | typed)


def open_lab(player, **typed):
    keep_runs_short(player, **typed)
    player.press("f9")
    return player.dialog


def until(player, is_done):
    """Run frames until the lab has taken in its work. It needs `lab_without_waiting`."""
    for _ in range(50):
        player.frame(seconds=0.1)
        if is_done():
            return
    raise AssertionError(f"It never happened. On show: {shown_words(player)}")


def open_settled_lab(player, **typed):
    """Open the lab and wait for its curve, after which no more controls appear."""
    screen = open_lab(player, **typed)
    until(player, lambda: screen.analysis.curve and screen.analysis.is_traced)
    return screen


def drop(player, *paths):
    player.frame(*(pygame.Event(pygame.DROPFILE, file=str(path)) for path in paths))
    until(player, lambda: not isinstance(player.dialog, Reading))


def fill(player, label, text):
    player.tab_to(label)
    player.press("ctrl+a", "backspace")
    player.type(text)


def shown_words(player):
    return " ".join(view.words() for view in player.app.dialogs._stack[-1].views)


def text(player):
    return state_of(player).draft.text


def write_new(player, words):
    screen = open_lab(player)
    player.press("ctrl+n")
    player.type(words)
    return screen
