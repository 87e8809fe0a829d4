import pygame
import pytest

from game.session.opening import Options
from tests.window.player import Player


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

    yield sit
    for player in players:
        player.app.close()
    if players:
        pygame.event.clear()  # Or the closed windows' last events would reach the next test.


@pytest.fixture
def player(sit_down):
    return sit_down()
