from unittest.mock import Mock, call

import pygame

from game.window import app, waiting
from game.window.display import Display
from game.window.theme import values as v


def test_a_slow_opening_shows_a_notice_and_drops_clicks_made_meanwhile(sit_down, monkeypatch):
    shown, really_open = [], app.open_session

    def impatient(options):
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(600, 400)))
        return really_open(options)

    monkeypatch.setattr(app, "wait_notice", lambda _: "Bringing your saved game up to date.")
    monkeypatch.setattr(app, "open_session", impatient)
    monkeypatch.setattr(Display, "show", lambda self, _: shown.append(self.surface.copy()))
    player = sit_down()
    letters = pygame.mask.from_threshold(shown[0], v.TEXT, (9, 9, 9))
    assert shown[0].get_at((0, 0))[:3] == v.NIGHT and letters.count() > 100
    assert not pygame.event.peek(pygame.MOUSEBUTTONDOWN)
    assert player.rack == 1000


def test_the_notice_goes_to_a_screen_reader_before_the_work_begins(player, monkeypatch):
    speech = Mock()
    monkeypatch.setattr(waiting, "Speech", lambda: speech)
    before = waiting.run_with_notice(player.app.display, "Wait.", speech.mock_calls.copy)
    assert before == [call.set_mode("auto"), call.tell("Wait.")]
    speech.close.assert_called_once()
