"""The `user` fixture, for dialogs with no game behind them."""

import pygame
import pytest

from tests.window.gui.driver import DialogUser


@pytest.fixture(autouse=True, scope="module")
def display():
    pygame.display.init()
    pygame.font.init()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((8, 8))


@pytest.fixture
def user():
    return DialogUser()
