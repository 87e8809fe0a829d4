from functools import lru_cache
from types import SimpleNamespace
from unittest.mock import patch

import pygame
import pytest

from game.session.opening import Options
from game.window.chrome import lay_out
from game.window.dice.flight import Pitch, search
from game.window.screens.lab import analysis, compare, jobs, library
from game.window.speech import Speech
from tests.window.lab_steps import AwaitedThread, curve_at_once, run_at_once
from tests.window.player import Player

# Nearly every test has the same window and the same seed, so they share layouts and throws.
shared_lay_out = lru_cache(maxsize=8)(lay_out)
_throws = {}


def shared_search(rng, arena, dice, fling=None):
    key = hash(rng.getstate()), Pitch.of(arena), dice, fling
    if key not in _throws:
        flight = yield from search(rng, arena, dice, fling)
        _throws[key] = flight, rng.getstate()
    flight, state = _throws[key]
    rng.setstate(state)
    return flight


@pytest.fixture
def sit_down(tmp_path):
    """`sit_down(house="club", size=(1920, 1080), settings={"pace": "instant"})`.

    Keywords are those of `Options`. The game is seeded, and unsaved unless `no_save=False`.
    With `threaded=True` the session has its own thread, as in the real game.
    Nothing is painted until a test asks for `player.picture()`.
    """
    players = []

    def sit(size=(1280, 720), settings=None, threaded=False, **options):
        options = {"seed": 1, "no_save": True, "data_dir": tmp_path} | options
        players.append(Player(Options(**options), size, settings or {}, threaded, paints=False))
        return players[-1]

    with (
        patch("game.window.app.lay_out", shared_lay_out),
        patch("game.window.wiring.lay_out", shared_lay_out),
        patch("game.window.dice.thrower.search", shared_search),
    ):
        yield sit
    for player in players:
        player.app.close()
    if players:
        pygame.event.clear()  # Or the closed windows' last events would reach the next test.


@pytest.fixture
def player(sit_down):
    return sit_down()


@pytest.fixture
def lab_without_waiting():
    """The lab's work is done once it is started, so it arrives in the same frame each time."""
    with (
        patch.object(jobs, "Thread", AwaitedThread),
        patch.object(analysis, "LabRun", run_at_once),
        patch.object(library, "CostRun", lambda *_: None),
        patch.object(compare, "LabRun", run_at_once),
        patch.object(analysis, "CurveRun", curve_at_once),
    ):
        yield


@pytest.fixture
def no_runs(lab_without_waiting, monkeypatch):
    """A run takes time, and these tests read no figures."""
    idle = {"latest": None, "report": None, "problem": None, "running": False, "fraction": 0}
    monkeypatch.setattr(analysis, "LabRun", lambda _: SimpleNamespace(**idle, cancel=int))


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr(Speech, "on", True)
    for way in ("tell", "focus", "follow"):
        monkeypatch.setattr(Speech, way, lambda _, text, way=way: said.append((way, text)))
    return said
