import random
import re

import pytest

from game.engine import commands as c
from game.engine.refusal import Refusal
from game.session.coach import lessons
from game.session.coach.course import LESSONS
from game.session.lesson_session import LessonSession, Next, ShowMe

every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
WRONG = (
    "bet 5 big 8", "across 1", "xyzzy", "", "autoroll", "house classic", "odds off", "working on",
    "watch", "stop", "follow", "again", "off place", "always press place 6", "why", "table",
    "export", "stats",
)  # fmt: skip


@pytest.fixture
def begin(table):
    return lambda name: LessonSession(lessons.lesson_named(name), table().view)


def go_to(session, number):
    while (step := session.view.lesson_step).number < number:
        assert session.handle(step.move or Next()).ok
    return step


@every_lesson
def test_a_lesson_plays_to_its_end_one_move_a_step(table, lesson):
    live = table("option felt blue; option break_chips off", edition="die-rich")
    session = LessonSession(lesson, live.view)
    for number in range(1, len(lesson.steps)):
        step = session.view.lesson_step
        assert (step.number, step.finished) == (number, False)
        assert step.spot in {None, "roll", "rack", *session.view.rules.bets}
        assert session.handle(step.move or "next").ok
    assert session.view.lesson_step.finished
    assert not session.handle("next").ok
    assert session.view.settings.felt == "blue"
    for command in lessons.on_leaving(live.view, session.view):
        live.handle(command)
    assert lessons.finished(live.view) == {lesson.name}
    assert (live.view.player.rack, live.view.state.rolls) == (1000, 0)
    assert not live.view.settings.break_chips


@every_lesson
def test_wrong_moves_change_nothing_and_say_what_to_do(begin, lesson):
    session = begin(lesson.name)
    while not (step := session.view.lesson_step).finished:
        before = session.view
        for line in (*WRONG, "next" if step.move else "roll"):
            if line != "again" or not step.move or step.move == "roll":
                reply = session.handle(line)
                assert reply.view.state == before.state, line
                assert reply.ok or re.search(r"(Put|Add|Take|Roll|Buy|Color|Choose) ", reply.say)
        assert session.handle(ShowMe()).view.lesson_step.number == step.number + 1


@every_lesson
def test_no_way_of_playing_leads_to_a_dead_end(begin, lesson):
    chance = random.Random(lesson.name)
    for _ in range(6):
        session = begin(lesson.name)
        while not (step := session.view.lesson_step).finished:
            assert len(step.words) <= 220
            assert "None" not in step.words
            spot = chance.choice([step.spot or "pass", *session.view.layout.stakes])
            amount = chance.choice((1, 5, 7, 30, 120, 300, 900, session.view.player.rack))
            tries = [f"bet {amount} on {spot}"] * 4 + [f"set {amount} on {spot}", f"down {spot}"]
            tries += ["undo", "unbet", "color up", f"rebuy {amount}", "odds max", "press"]
            session.handle(chance.choice(tries))
            if session.view.lesson_step.number == step.number and chance.random() < 0.5:
                assert session.handle(ShowMe()).view.lesson_step.number == step.number + 1


@every_lesson
def test_no_money_or_odds_are_typed_into_a_lesson(lesson):
    for cue in lesson.steps:
        assert not re.search(r"\$\d|\d%|\b\d+ to [1-6]\b", cue.words)


def test_the_words_follow_the_learners_own_stake(begin):
    session = begin("odds")
    for line in ("bet 5 pass", "bet 20 pass", "roll", "odds max"):
        assert session.handle(line).ok
    assert "2 to 1" in session.view.lesson_step.words
    assert "$75 would win $150" in session.view.lesson_step.words


def test_a_stake_can_be_built_a_chip_at_a_time(begin):
    session = begin("place")
    go_to(session, 2)
    reply = session.handle(c.AddTo("place 6", 5))
    assert "Make place 6 $6." in reply.say
    assert reply.view.lesson_step.number == 2
    assert session.handle(c.AddTo("place 6", 1)).view.lesson_step.number == 3


@pytest.mark.parametrize("line", ["10", "$10", "Put $10 on the pass line.", "set 10 on pass"])
def test_a_bet_is_understood_in_a_newcomers_words(begin, line):
    assert begin("odds").handle(line).view.layout.stakes == {"pass": 10}


def test_the_dice_stay_scripted_when_a_throw_is_named(begin):
    session = begin("pass")
    go_to(session, 3)
    reply = session.handle("roll 1 1")
    assert reply.roll.total == 7
    assert "fixed" in reply.say


def test_leaving_early_keeps_changed_settings_but_earns_no_tick(table):
    live = table()
    session = LessonSession(LESSONS[0], live.view)
    session.handle("option noise off")
    assert lessons.on_leaving(live.view, session.view) == [c.Option("noise", "off")]


def test_the_first_lesson_is_offered_once(table):
    live = table()
    assert lessons.should_offer(live.view)
    assert not lessons.should_offer(live.handle(lessons.OFFER_SEEN).view)


@pytest.mark.parametrize(
    ("typed", "name"),
    [("1", "pass"), ("Pass Line", "pass"), ("don’t pass", "dont"), ("side bets", "side"),
     ("hard ways", "props"), ("lay", "buy"), ("9", "manners")],
)  # fmt: skip
def test_a_lesson_is_found_by_number_name_or_title(typed, name):
    assert lessons.lesson_named(typed).name == name


@pytest.mark.parametrize("typed", ["0", "10", "the", "poker"])
def test_an_unknown_lesson_is_refused(typed):
    with pytest.raises(Refusal, match="no such lesson"):
        lessons.lesson_named(typed)
