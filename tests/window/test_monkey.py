import threading
from zlib import crc32

import pygame
import pytest

from tests.window.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_never_crashes_or_parts_the_felt_from_the_game(sit_down, seed):
    monkey = Monkey(sit_down(seed=seed), seed)
    monkey.run(600)
    assert monkey.during_animations > 30


def test_a_seed_repeats_every_frame_exactly(sit_down):
    def play():
        player, frames = sit_down(seed=3), []
        step = player.app.step

        def recorded(events, seconds):
            step(events, seconds)
            table = player.app.table
            frames.append((table.view.state, table.shown.chips, table.at_rest, player.bar))

        player.app.step = recorded
        Monkey(player, 3).run(99)
        picture = pygame.image.tobytes(player.picture(), "RGB")
        player.app.close()
        pygame.event.clear()
        return frames, crc32(picture)

    frames, picture = play()
    assert frames[-1][0].rolls > 0
    assert play() == (frames, picture)


def test_no_session_thread_runs_even_in_a_lesson(sit_down):
    before = set(threading.enumerate())
    player = sit_down()
    player.call("lesson 1")
    assert player.app.table.visiting
    assert "session" not in [thread.name for thread in set(threading.enumerate()) - before]
