"""Shows and speaks a notice while slow work is done."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from typing import TypeVar

import pygame

from game.window.display import Display
from game.window.speech import Speech
from game.window.theme import text
from game.window.theme import values as v

T = TypeVar("T")

_REPAINT_SECONDS = 0.1
_INPUT = (
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEWHEEL,
    pygame.CONTROLLERBUTTONDOWN,
)


def run_with_notice(display: Display, notice: str, work: Callable[[], T]) -> T:
    """Return what `work` returns. It runs on a thread, so that the window goes on responding."""
    try:
        with closing(Speech()) as speech, ThreadPoolExecutor(1, "waiting") as thread:
            speech.set_mode("auto")  # The player's own setting is in the game that is opening.
            speech.tell(notice)
            result = thread.submit(work)
            _paint(display, notice)
            while wait([result], _REPAINT_SECONDS).not_done:
                _paint(display, notice)
        return result.result()
    finally:
        pygame.event.clear(_INPUT)  # An impatient click must not become a bet.


def _paint(display: Display, notice: str) -> None:
    pygame.event.pump()
    surface = display.surface
    style = v.LEAD.sized(surface.height // 30)
    words = text.paragraph(notice, style, surface.width // 2, "c")
    surface.fill(v.NIGHT)
    surface.blit(words, words.get_rect(center=surface.get_rect().center))
    display.show([surface.get_rect()])
