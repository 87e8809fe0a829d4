"""`from game import ...` is enough to play, and what it offers does not change by accident."""

import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import game
from game.engine import commands, events

PUBLIC = """
AddMate AddTo Again Always Applied Autoplay Autoroll CallOff CallOn Change Changed Chips ColorUp
Command Cover Decided Down EDITIONS Edition Event Follow HOUSES Hardways House Keep LayAcross Look
Move Moved Option Parlay Play Practise Press Quit Rebuy Redo Refusal Regress Remark RemoveMate
Restaked Rested Roll Rolled Rules SetTo Shift State Stop SwitchOdds TakeOdds Travelled Unbet Undo
UseEdition UseHouse UseRule Watch Why Working apply new_game parse
"""


def test_the_public_names_are_these():
    assert sorted(game.__all__) == sorted(PUBLIC.split())
    assert all(getattr(game, name) for name in game.__all__)
    with pytest.raises(AttributeError):
        _ = game.Dealer


def test_every_command_and_event_is_among_them():
    defined = [each for each in vars(commands).values() if isinstance(each, type)]
    for each in (*(d for d in defined if issubclass(d, commands.Command)), *get_args(events.Event)):
        assert getattr(game, each.__name__) is each


def test_one_import_is_enough_to_play():
    from game import Decided, Refusal, Roll, Rules, apply, new_game, parse

    state = apply(new_game(), parse("bet 10 on pass", Rules())).state
    state, happened = apply(state, Roll((3, 4)))
    assert [each.paid for each in happened if isinstance(each, Decided)] == [10]
    assert isinstance(apply(state, parse("bet 2 on field", state.rules)), Refusal)


def test_reading_the_version_loads_nothing_else():
    code = "import game, sys; game.__version__; print([m for m in sys.modules if 'game.' in m])"
    root = Path(game.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"[]"
