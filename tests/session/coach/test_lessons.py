import random
import re

import pytest

from game.engine import commands as c
from game.engine.chips import cut_out
from game.engine.refusal import Refusal
from game.session.coach import lessons, starter
from game.session.coach.course import LESSONS
from game.session.coach.narration import step_lines
from game.session.lesson_session import Choose, LessonSession, Next, ShowMe
from tests.session.finished_lessons import mark_finished

every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
WRONG = (
    "bet 5 big 8", "across 1", "xyzzy", "", "autoroll", "house classic", "odds off", "working on",
    "watch", "stop", "follow", "again", "off place", "always press place 6", "why", "table",
    "export", "stats",
)  # fmt: skip


@pytest.fixture
def begin(table):
    return lambda name: LessonSession(lessons.lesson_named(name), table().view)


def onward(step):
    return ShowMe() if step.waits else Next()


def every_step(session):
    """Yield each step as it is first shown, and then make the script's own move."""
    while not (step := session.view.lesson_step).finished:
        yield step
        while session.view.lesson_step.number == step.number:
            assert session.handle(onward(session.view.lesson_step)).ok
    yield step


def go_to(session, number):
    while (step := session.view.lesson_step).number < number:
        assert session.handle(step.move or onward(step)).ok
    return step


@every_lesson
def test_a_lesson_plays_to_its_end_one_move_a_step(table, lesson):
    live = table("option felt blue; option break_chips off", edition="die-rich")
    session = LessonSession(lesson, live.view)
    for number in range(1, len(lesson.steps)):
        step = session.view.lesson_step
        assert (step.number, step.finished) == (number, False)
        assert step.spot in {None, "roll", "rack", *session.view.rules.bets}
        assert not step.choices or session.handle("show me").ok
        assert session.handle(step.move or "next").ok
    assert session.view.lesson_step.finished
    assert not session.handle("next").ok
    assert session.view.settings.felt == "blue"
    assert lessons.changed_settings(live.view, session.view) == []
    live.handle(lessons.keep_progress(live.view, session.view.lesson_step))
    assert lessons.finished(live.view) == {lesson.name}
    assert (live.view.player.rack, live.view.state.rolls) == (1000, 0)
    assert not live.view.settings.break_chips


@every_lesson
def test_wrong_moves_change_nothing_and_say_what_to_do(begin, lesson):
    session = begin(lesson.name)
    while not (step := session.view.lesson_step).finished:
        before = session.view
        for line in (*WRONG, "next" if step.waits else "roll"):
            if line != "again" or not step.move or step.move == "roll":
                reply = session.handle(line)
                assert reply.view.state == before.state, line
                assert reply.ok or re.search(r"(Put|Add|Take|Roll|Buy|Color|Choose) ", reply.say)
        go_to(session, step.number + 1)


@every_lesson
def test_no_way_of_playing_leads_to_a_dead_end(begin, lesson):
    chance = random.Random(lesson.name)
    for _ in range(3):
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
                assert go_to(session, step.number + 1).number == step.number + 1


@every_lesson
def test_no_money_or_odds_are_typed_into_a_lesson(lesson):
    for cue in lesson.steps:
        for text in (cue.heading, cue.words, cue.say, cue.fact, *cue.choices):
            assert not re.search(r"\$\d|\d%|\b\d+ to [1-6]\b", text)


def test_the_words_follow_the_learners_own_stake(begin):
    session = begin("odds")
    for line in ("bet 5 pass", "bet 20 pass", "roll", "odds max"):
        assert session.handle(line).ok
    assert "limit is $125" in session.view.lesson_step.words  # Five times $25, on a 6.
    limits = session.view.lesson_step.picture.rows
    assert [most for _, _, most in limits] == [75, 100, 125]
    session.handle("next")
    assert "odds win $150" in session.handle("roll").view.lesson_step.words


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


def test_leaving_early_keeps_changed_settings(table):
    live = table()
    session = LessonSession(LESSONS[0], live.view)
    session.handle("option noise off")
    assert lessons.changed_settings(live.view, session.view) == [c.Option("noise", "off")]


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


@every_lesson
def test_a_step_is_a_short_heading_two_sentences_and_a_picture(begin, lesson):
    steps = list(every_step(begin(lesson.name)))
    for step in steps[:-4]:
        assert len(step.heading) <= 30 and len(step.words) <= 140
        assert len(re.findall(r"[.!?]\"?(?: |$)", step.words)) == 2, step.words
        assert step.picture.words in step_lines(step, None)
    assert [len(set(step.choices)) for step in steps[-4:]] == [3, 3, 3, 0]
    assert all(step.picture.words in step_lines(step, None) for step in steps[-4:-1])
    assert len(steps[-1].facts) == 3


@every_lesson
def test_a_questions_picture_shows_the_point_and_the_roll_that_it_names(begin, lesson):
    for step in (each for each in every_step(begin(lesson.name)) if each.choices):
        if point := re.search(r"point is (\d+)", step.words):
            assert step.picture.point == int(point[1])
        if total := re.search(r"an? (\d+)(?: rolls|\.)", step.words):
            assert sum(step.picture.faces) == int(total[1])


TERMS = (
    "pass line", "come-out", "point", "puck", "rack", "seven-out", "shooter", "house edge", "odds",
    "place bet", "pressing", "working", "come bet", "don't pass", "don't come", "push", "field",
    "hard way", "props", "horn", "yo", "vig", "lay bet", "side bet", "stickman", "color up",
    "commission",
)  # fmt: skip


def test_no_term_is_used_before_the_step_that_teaches_it(begin):
    steps = [step for lesson in LESSONS for step in every_step(begin(lesson.name))]
    for term in TERMS:
        used = re.compile(rf"\b{term}s?\b", re.IGNORECASE)
        first = next(s for s in steps if used.search(" ".join(step_lines(s, None))))
        assert f"*{term}*" in first.marked_words.lower(), (term, first.heading)


@every_lesson
def test_show_me_never_passes_a_step_that_has_not_been_seen(begin, lesson):
    session = begin(lesson.name)
    for step in every_step(session):
        assert not session.handle(ShowMe(seen=step.number - 1)).ok
        assert not session.handle(Next(seen=step.number - 1)).ok
        if not step.move:
            session.handle("show me")
        assert session.view.lesson_step.number == step.number


@every_lesson
def test_a_spot_is_marked_only_for_a_move_and_its_ghost_is_what_lands(begin, lesson):
    session, before = begin(lesson.name), None
    for step in every_step(session):
        assert (step.spot is None) == (step.move is None)
        if before and before.stake is not None:
            assert session.view.layout.stake(before.spot) == before.stake
        if before and before.move and before.move.startswith("bet"):
            assert dict(session.view.player.stacks)[before.spot] == cut_out(before.stake)
        before = step


@every_lesson
def test_a_lesson_can_begin_at_any_step_just_as_it_was_reached(table, begin, lesson):
    session, live = begin(lesson.name), table().view
    for step in every_step(session):
        resumed = LessonSession(lesson, live, step.number).view
        assert (resumed.lesson_step, resumed.state) == (step, session.view.state)


def test_a_wrong_answer_is_explained_and_the_question_waits(begin):
    session = begin("pass")
    go_to(session, 13)
    wrong = session.handle("You lose").view.lesson_step
    assert wrong.waits and wrong.facts == ("On the come-out, 7 or 11 wins and 2, 3 or 12 loses.",)
    assert not session.handle("next").ok and not session.handle(Choose(4)).ok
    assert session.handle("1").view.lesson_step.answered
    assert session.handle("next").view.lesson_step.number == 14


def test_undo_takes_back_the_bet_and_returns_to_its_step(begin):
    session = begin("odds")
    session.handle("10")
    view = session.handle("undo").view
    assert (view.lesson_step.number, view.layout.stakes) == (1, {})


@pytest.mark.parametrize(
    ("name", "number", "wins", "loses", "paid"),
    [("odds", 3, 5, 6, 12), ("place", 3, 4, 6, 7), ("dont", 2, 3, 8, 10), ("props", 4, 1, 10, 9)],
)
def test_the_picture_of_the_throws_has_the_rule_books_counts(
    begin, name, number, wins, loses, paid
):
    picture = go_to(begin(name), number).picture
    assert (len(picture.wins), len(picture.loses), picture.price.win) == (wins, loses, paid)


def test_the_starter_felt_is_for_a_new_learner_and_opens_up(table, begin):
    live, session = table(), begin("come")
    assert not starter.is_on(live.view)
    live.handle(lessons.keep_progress(live.view, session.view.lesson_step))
    assert starter.is_on(live.view)
    assert starter.lit_bets(live.view) == {"pass", "odds pass", "place 6", "place 8"}
    live.handle(mark_finished("come"))
    assert {"come", "odds come 4"} < starter.lit_bets(live.view)
    assert not {"dontcome", "field"} & starter.lit_bets(live.view)
    assert not starter.is_on(live.handle(mark_finished(*(x.name for x in LESSONS))).view)


@pytest.mark.parametrize("earlier", ["roll", starter.SHOW_WHOLE_TABLE])
def test_a_lesson_never_gives_the_starter_felt_to_one_who_knows_the_table(table, begin, earlier):
    live = table("bet 5 on field")
    assert live.handle(earlier).ok
    live.handle(lessons.keep_progress(live.view, begin("pass").view.lesson_step))
    assert not starter.is_on(live.view)


def test_the_fire_bets_step_shows_its_own_prizes(begin):
    session = begin("side")
    go_to(session, 2)
    prizes = [(row.title, row.win) for row in session.view.lesson_step.picture.rows]
    assert prizes == [("4 points", 24), ("5 points", 249), ("6 points", 999)]


def test_the_questions_of_a_check_are_numbered(begin):
    headings = [step.heading for step in every_step(begin("pass")) if step.choices]
    assert headings == ["Question 1 of 3", "Question 2 of 3", "Question 3 of 3"]
