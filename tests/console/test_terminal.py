"""Text mode on a real pseudo-terminal."""

import os
import select
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

pty = pytest.importorskip("pty", reason="this platform has no pseudo-terminals")
PATIENCE = 30


class Screen:
    def __init__(self, folder):
        self.keys, terminal = pty.openpty()
        self.game = subprocess.Popen(
            [sys.executable, "-m", "game", "text", "--no-save", "--seed=3", f"--data-dir={folder}"],
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
            cwd=Path(__file__).parents[2],
            env=os.environ | {"TERM": "xterm", "INPUTRC": os.devnull},
            start_new_session=True,
            # Tests run in the background of a script would pass on an ignored Ctrl+C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(terminal)
        self.shown, self.read = "", 0

    def type(self, keys, until):
        os.write(self.keys, keys.encode())
        while (found := self.shown.find(until, self.read)) < 0:
            assert select.select([self.keys], [], [], PATIENCE)[0], self.shown
            self.shown += os.read(self.keys, 4096).decode()
        self.read = found + len(until)


@pytest.fixture
def screen(tmp_path):
    screen = Screen(tmp_path)
    screen.type("", "$1,000: ")
    screen.type("500\n", "Come-out: ")
    yield screen
    screen.game.kill()
    screen.game.wait()
    os.close(screen.keys)


def test_a_hand_is_played_in_plain_words(screen):
    screen.type("l\n", "Pass line: ")
    screen.type("10\n", "Don't pass: ")
    screen.type("\x04", "Come-out: ")
    screen.type("roll 2 2\n", "m for max $30: ")
    screen.type("m\n", "Point 4: ")
    screen.type("autoroll\n", "Any key stops it.\r\n")
    screen.type("", "\r\n")
    screen.type("\x03", "Autoroll stopped.\r\nPoint 4: ")
    screen.type("roll 1 3\n", "Pass line wins $10. Pass odds win $60. Rack $560.\r\nCome-out: ")
    screen.type("\x04", "Goodbye.")
    assert screen.game.wait(PATIENCE) == 0
    assert "\x1b" not in screen.shown and screen.shown.isascii()


@pytest.mark.skipif(not find_spec("readline"), reason="this Python has no line editing")
def test_tab_completes_and_the_up_arrow_recalls(screen):
    screen.type("bet 5 on fie\t\n", "$5 on field.\r\nCome-out: ")
    screen.type("\x1b[A\n", "$5 more on field, now $10.\r\nCome-out: ")
    screen.game.send_signal(signal.SIGINT)
    screen.type("\n", "To leave, type quit")
    screen.type("quit\n", "Goodbye.")
    assert screen.game.wait(PATIENCE) == 0
