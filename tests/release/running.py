"""Runs `craps` in this process, for the recorder and for the tests that replay its recordings."""

import io
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

from game import cli

RECORDINGS = Path(__file__).parent / "1.0.0"
WORDING = {"say", "notice", "notes"}  # Keys whose sentences may change between releases.


def craps(arguments, folder, lines=()):
    """Returns standard output."""
    typed = io.TextIOWrapper(io.BytesIO("\n".join(lines).encode()))
    with patch.object(sys, "stdin", typed), redirect_stdout(io.StringIO()) as out:
        assert cli.main([*arguments, "--data-dir", str(folder)]) == 0
    return out.getvalue()


def answers(arguments, folder, lines):
    """What `text --json` answers to each line, without its wording."""
    printed = craps(["text", "--json", *arguments], folder, lines)
    return [figures(json.loads(line)) for line in printed.splitlines()]


def figures(answer):
    return {key: value for key, value in answer.items() if key not in WORDING}
