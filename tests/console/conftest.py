import io
import json
import sys
from contextlib import contextmanager

import pytest

from game import cli
from game.console.text import converse
from game.session.opening import Options


class Listener:
    """A terminal that types a script, in which an exception is Ctrl+C or Ctrl+D."""

    def __init__(self, typed, key_after, key):
        self.typed, self.key_after, self.key = list(typed), key_after, key
        self.said, self.prompts, self.history, self.waits = [], [], [], []

    @property
    def heard(self):
        return "\n".join(self.said)

    def say(self, words):
        self.said += words.splitlines()

    def read(self, prompt):
        self.prompts.append(prompt)
        line = self.typed.pop(0) if self.typed else EOFError
        if not isinstance(line, str):
            raise line
        return line

    def ask(self, prompt):
        try:
            return self.read(prompt)
        except (EOFError, KeyboardInterrupt):
            return None

    def remember(self, line):
        self.history.append(line)

    @contextmanager
    def keys(self):
        def wait(seconds):
            self.waits.append(seconds)
            return self.key if len(self.waits) == self.key_after else ""

        yield wait

    def type_ahead(self, text):
        self.typed[:0] = text.splitlines()

    @property
    def bets(self):
        """As last listed."""
        start = len(self.said) - self.said[::-1].index("Your bets.")
        end = next(n for n in range(start, len(self.said)) if self.said[n].startswith("Rack"))
        return self.said[start:end]


@pytest.fixture
def talk(tmp_path):
    def talk(*typed, key_after=None, key="s", **options):
        terminal = Listener(typed, key_after, key)
        usual = {"no_save": True, "bankroll": 1000, "data_dir": tmp_path}
        converse(terminal, Options(**usual | options))
        return terminal

    return talk


@pytest.fixture
def pipe(tmp_path, monkeypatch, capsys):
    def pipe(typed, *flags, as_json=True):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        flags += ("--json",) * as_json
        assert cli.main(["text", "--no-save", "--data-dir", str(tmp_path), *flags]) == 0
        lines = capsys.readouterr().out.splitlines()
        return [json.loads(line) for line in lines] if as_json else lines

    return pipe
