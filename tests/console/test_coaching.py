from contextlib import closing
from itertools import cycle

import pytest

from game.console import coaching
from game.session.coach import drills, lessons
from game.session.coach.course import LESSONS
from game.session.opening import Options, open_session
from game.session.queue import CommandQueue


@pytest.fixture
def queue(tmp_path):
    options = Options(no_save=True, data_dir=tmp_path, seed=1)
    with closing(CommandQueue(open_session(options))) as queue:
        yield queue


def talk(queue, line, *answers):
    said, left = [], iter(answers)
    coaching.run(queue, line, lambda _: next(left, None), said.append)
    return "\n".join(said)


def test_it_handles_lessons_and_drills_alone():
    assert all(map(coaching.handles, ("lesson", " Lesson 2", "drills", "drill pays")))
    assert not any(map(coaching.handles, ("", "roll", "help lesson", "lessonx")))


def test_typing_what_each_prompt_says_finishes_every_lesson(queue):
    def obey(prompt):
        if prompt.startswith("Your answer"):
            return next(guesses)
        return prompt.removeprefix("Type ").removesuffix(": ") if prompt.startswith("Type") else ""

    before, guesses = queue.view.state, cycle("123")
    for _ in LESSONS:
        coaching.run(queue, "lesson", obey, lambda _: None)
    assert lessons.next_lesson(queue.view) is None
    assert queue.view.state == before
    assert "9. Buying in, table talk and manners, finished." in talk(queue, "lessons")


@pytest.mark.parametrize("way_out", [(), ("leave",), ("Q",)])
def test_a_lesson_waits_copes_and_can_be_left(queue, way_out):
    said = talk(queue, "lesson pass", "", "", "bet 5 field", *way_out)
    assert "Your move: type bet 10 on pass." in said
    assert "leave the field alone for now. Put $10 on the pass line." in said
    assert "Step 3" not in said
    assert not lessons.finished(queue.view)


def test_a_lesson_resumes_goes_back_and_describes_its_pictures(queue):
    talk(queue, "lesson odds", "10", "roll", "leave")
    assert "2. Odds, left at step 3." in talk(queue, "lessons")
    said = talk(queue, "lesson odds", "back", "restart")
    assert [line[:6] for line in said.splitlines() if line.startswith("Step")] == [
        "Step 3", "Step 2", "Step 1",
    ]  # fmt: skip
    assert "5 ways to win and 6 to lose" in said and "Say to the dealer" in said


def test_a_drill_shows_the_working_and_keeps_the_score(queue):
    right = drills.Drill(queue.view, drills.plan_named(queue.view, "pays")).question.answer
    said = talk(queue, "drill pays", "what?", f"${right}", "0", "leave")
    assert all(words in said for words in ("in dollars, such as", "Right:", "The answer:"))
    assert "Payouts: 1 of 2 right" in talk(queue, "drill scores")


@pytest.mark.parametrize("line", ["lesson 99", "drill poker"])
def test_an_unknown_name_gets_the_choices(queue, line):
    assert "Choose" in talk(queue, line)


def test_a_round_ends_after_ten_and_names_the_weak_spots(queue):
    said = talk(queue, "drill horn green", *["skip"] * 10)
    assert "Horn, green chips, untimed. Houses differ" in said
    assert "0 of 10 right" in said
    assert "horn, " in said.partition("Weak spot")[2]


def test_the_level_is_named_and_a_change_is_kept(queue):
    said = [talk(queue, line, "leave") for line in ("drill", "drill every bet", "drill")]
    assert ["Level: every bet" in each for each in said] == [False, True, True]


def test_a_slip_in_choosing_a_lesson_asks_again(queue):
    heard = talk(queue, "lesson", "next", "2")
    assert "no such lesson" in heard and "Lesson: Odds." in heard
