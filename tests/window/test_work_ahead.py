"""Work that is done ahead of need changes when things are drawn, and never what is drawn."""

import pygame
import pytest

from game.engine import commands as c
from game.window.scene.memo import Memo
from game.window.work_ahead import BUDGET, WorkAhead, shared

FULL_FELT = [f"bet 30 on {kind} {n}" for kind in ("place", "lay") for n in (4, 5, 8, 9, 10)]


class Frames:
    """Frames of a chosen cost, and jobs whose steps each take 0.3 of the budget."""

    def __init__(self):
        self.now, self.done = 0.0, []
        self.ahead = WorkAhead(lambda: self.now)

    def job(self, name, steps):
        for _ in range(steps):
            self.now += 0.3 * BUDGET
            self.done.append(name)
            yield

    def run(self, budgets):
        self.done = []
        self.ahead.start_frame()
        self.now += budgets * BUDGET
        self.ahead.finish_frame()
        return "".join(self.done)


def test_a_cheap_frame_works_until_the_budget_is_spent_and_a_busy_one_not_at_all():
    frames = Frames()
    frames.run(0.2)
    frames.ahead.add(frames.job("a", 2))
    frames.ahead.add(frames.job("b", 3))
    assert [frames.run(cost) for cost in (0.2, 3, 0.8, 0.2)] == ["aab", "", "b", "b"]
    frames.run(0.2)
    assert not frames.ahead.needs_frame


@pytest.mark.parametrize("urgent", [False, True])
def test_only_urgent_work_is_begun_in_a_run_of_busy_frames(urgent):
    frames = Frames()
    for _ in range(60):
        frames.run(0.2)
    frames.ahead.add(frames.job("a", 9), urgent)
    assert any(frames.run(3) for _ in range(12)) == urgent


def test_work_is_still_done_on_a_machine_too_slow_for_the_budget():
    frames = Frames()
    frames.ahead.add(frames.job("a", 9))
    assert [bool(frames.run(cost)) for cost in (4, 9, 4, 9)] == [True, False, True, False]


def test_a_shared_job_can_be_finished_after_it_is_cancelled():
    frames = Frames()
    job = frames.job("a", 3)

    def wrapper():
        yield from shared(job)

    frames.run(0.2)
    frames.ahead.add(wrapper())
    assert frames.run(0.8) == "a"
    frames.ahead.cancel()
    assert len(list(job)) == 2


def test_a_result_made_ahead_is_used_for_its_own_arguments_alone():
    memo, calls = Memo(), []

    def double(number):
        calls.append(number)
        return 2 * number

    assert [memo(double, 1), memo.ahead(double, 2), memo(double, 1)] == [2, 4, 2]
    assert [memo(double, 3), memo(double, 2)] == [6, 4]
    assert calls == [1, 2, 3]


def after_a_roll(player, faces, seconds):
    player.call("bet 10 on pass", "roll 3 3", "bet 5 on come", "bet 5 on hard 8", *FULL_FELT)
    player.app.table.call(c.Roll(faces))
    while not player.app.table.at_rest:
        player.frame(seconds=seconds)
    player.rest()
    words = player.bar
    while player.app.prompts.offer:  # Where it stands depends on whether the plaque is still up.
        player.app.prompts.decline()
    for _ in range(12):
        player.frame(seconds=1)
    player.picture()
    return words, pygame.image.tobytes(player.app.display.surface, "RGB")


@pytest.mark.parametrize("faces", [(4, 4), (3, 4)])
def test_a_roll_leaves_the_same_table_with_or_without_frames_to_work_ahead_in(sit_down, faces):
    first = sit_down()
    watched = after_a_roll(first, faces, seconds=1 / 50)
    first.app.close()
    assert watched == after_a_roll(sit_down(), faces, seconds=5)


def test_the_coach_studies_a_full_felt_over_several_frames_and_then_speaks(player):
    player.call("bet 10 on pass", "roll 3 3", *FULL_FELT)
    player.app.table.call(c.AddTo("seven", 100))
    player.frame(seconds=0)
    assert player.app.prompts.is_studying
    assert player.app.needs_frame
    player.rest()
    player.app.prompts.decline()
    assert "any seven" in player.app.prompts.tip.text.lower()
