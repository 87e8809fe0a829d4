from dataclasses import replace
from random import Random

import pytest

from game.console import coaching
from game.session.coach import drills
from game.session.coach.lessons import mark_finished
from game.session.opening import Options, open_session
from game.session.queue import CommandQueue
from game.session.remembered import Remember, Score


def table(*commands, **options):
    session = open_session(Options(no_save=True, seed=1, **options))
    assert all(session.handle(each).ok for each in commands)
    return session


def asked(drill, count):
    for _ in range(count):
        yield drill.question
        drill.answer(str(drill.question.answer), 1)


@pytest.mark.parametrize("house", ["vegas", "resort"])
def test_a_beginner_is_asked_only_about_the_basics(house):
    view = table(mark_finished("odds", "pass"), house=house).view
    questions = list(asked(drills.Drill(view, chance=Random(1)), 60))
    kinds = {name.split()[0] for each in questions for name in each.table.layout.stakes}
    assert kinds == {"pass", "odds", "place", "come", "field"}
    for each in questions:
        assert not any(word in each.text for word in ("bought", "commission", "half", "lay "))


def scored(**scores):
    return Remember(lambda old: replace(old, drill_scores=tuple(scores.items())))


@pytest.mark.parametrize(
    ("history", "level"),
    [
        ([mark_finished("dont", "props")], "the basics"),
        ([mark_finished("dont", "props"), mark_finished("buy")], "every bet"),
        ([scored(pays=Score(15, 12, 9), odds=Score(10, 8, 9))], "every bet"),
        ([scored(pays=Score(40, 20, 9))], "the basics"),
        ([scored(pays=Score(5, 5, 9))], "the basics"),
        ([mark_finished("buy", "dont", "props"), drills.keep_level("the basics")], "the basics"),
    ],
)
def test_the_level_follows_the_lessons_and_the_record_unless_it_was_chosen(history, level):
    assert drills.level(table(*history).view) == level


@pytest.mark.parametrize("edition", ["new-york", "simplified", "die-rich"])
def test_every_drill_that_a_table_has_can_be_had_by_a_beginner(edition):
    view = table(edition=edition).view
    for kind in (None, *drills.kinds_at(view.rules)):
        assert all(kind in (None, each.kind) for each in asked(drills.Drill(view, kind), 3))


def test_text_mode_names_the_level_and_keeps_a_change():
    queue, said = CommandQueue(table()), []
    for line in ("drill", "drill every bet", "drill"):
        coaching.run(queue, line, lambda _: None, said.append)
    queue.close()
    levels = [line.split(",")[0] for line in said if line.startswith("Level")]
    assert levels == ["Level: the basics", "Level: every bet", "Level: every bet"]
