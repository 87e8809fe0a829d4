"""The worked examples are the rule book's, or done by hand from it."""

from collections import Counter
from random import Random

import pytest

from game.engine.editions import EDITIONS
from game.engine.house import HOUSES, House
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.session.coach import drills
from game.session.coach.course import LESSONS
from game.session.coach.drills import decisions, plans, progress
from game.session.coach.drills import sums as q
from game.session.coach.drills.answers import amount_in, is_right
from game.session.coach.drills.catalogue import DRILL_KINDS, PLAYER_KINDS, random_question
from game.session.coach.drills.question import set_table
from game.session.coach.drills.scope import Scope
from tests.session.finished_lessons import mark_finished


def at(house, point, stakes):
    return set_table(Rules(HOUSES[house]), point, stakes)


@pytest.mark.parametrize(
    ("house", "bet", "stake", "throw", "paid"),
    [
        ("vegas", "place 6", 18, (2, 4), 21),
        ("vegas", "place 4", 25, (1, 3), 49),
        ("classic", "place 4", 25, (1, 3), 45),
        ("vegas", "lay 9", 30, (3, 4), 19),
        ("classic", "buy 10", 40, (5, 5), 80),
        ("vegas", "horn high 11", 5, (1, 1), 26),
        ("club", "field", 5, (6, 6), 10),
    ],
)
def test_what_does_this_pay(house, bet, stake, throw, paid):
    question = q.pays(at(house, 8, {bet: stake}), bet, throw)
    assert question.answer == paid
    assert f"${paid}" in " ".join(question.working)


@pytest.mark.parametrize(
    ("house", "bet", "amount", "stake"),
    [("vegas", "place 8", 25, 30), ("vegas", "horn", 10, 12), ("classic", "lay 5", 31, 60)],
)
def test_what_is_the_proper_stake(house, bet, amount, stake):
    assert q.proper(at(house, 4, {}), bet, amount).answer == stake


@pytest.mark.parametrize(
    ("house", "flat", "stake", "point", "most"),
    [
        ("vegas", "pass", 15, 5, 60),
        ("vegas", "dontpass", 15, 8, 90),
        ("classic", "pass", 7, 6, 15),
        ("classic", "dontpass", 10, 4, 40),
        ("resort", "dontpass", 5, 6, 48),
    ],
)
def test_how_much_odds(house, flat, stake, point, most):
    question = q.most_odds(at(house, point, {flat: stake}), flat)
    assert question.answer == most
    assert f"${most}" in question.working[-1]


@pytest.mark.parametrize(
    ("point", "throw", "net"), [(4, (2, 4), 8), (4, (3, 4), -28), (None, (3, 4), 4)]
)
def test_what_does_this_roll_do(point, throw, net):
    table = at("vegas", point, {"pass": 10, "place 6": 12, "hard 6": 1, "field": 5})
    assert q.roll_result(table, throw).answer == net


@pytest.mark.parametrize(("size", "change"), [("full", 5), ("half", 23), ("unit", 29)])
def test_press_it_and_give_the_change(size, change):
    assert q.press(at("vegas", 4, {"place 6": 30}), "place 6", (1, 5), size).answer == change


@pytest.mark.parametrize(
    ("point", "bet", "throw", "answer"),
    [
        (None, "pass", (5, 6), "It wins"),
        (None, "pass", (6, 6), "It loses"),
        (None, "pass", (2, 4), "The 6 becomes its number"),
        (6, "pass", (5, 6), "Nothing changes"),
        (None, "dontpass", (6, 6), "Nothing changes"),
        (6, "come", (4, 5), "The 9 becomes its number"),
        (None, "place 5", (3, 4), "Nothing: no money moves"),
        (6, "hard 8", (3, 5), "It loses"),
    ],
)
def test_what_happens_to_a_bet(point, bet, throw, answer):
    assert decisions.decides(at("vegas", point, {bet: 10}), bet, throw).answer_shown == answer


def test_which_is_cheaper():
    question = decisions.cheaper(at("vegas", 4, {}), "seven", "place 6")
    assert question.answer_shown == "Place 6"
    assert "16.67%" in question.working[0]
    with pytest.raises(Refusal):
        decisions.cheaper(at("vegas", 4, {}), "pass", "dontpass")


def test_the_bet_that_cannot_be_made_is_the_only_closed_one():
    chance = Random(1)
    for question in (random_question(Rules(), "open", chance) for _ in range(60)):
        if question.ask.startswith("Which"):
            closed = {"Pass line", "Don't pass", "Corner bet"}
            closed = closed if question.table.hand.point else {"Come", "Don't come"}
            assert question.answer_shown in closed or question.answer_shown.endswith("odds")
            assert not (set(question.choices) - {question.answer_shown}) & closed


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    "house", [*HOUSES.values(), House(minimum=25, maximum=30), House(minimum=5000, odds=100)]
)
def test_every_kind_at_every_table_takes_its_own_answer(house, edition):
    rules, chance, asked = Rules(house, EDITIONS[edition]), Random(1), set()
    for kind in DRILL_KINDS:
        scope = Scope(size=chance.choice(("red", "green", "black")))
        if question := random_question(rules, kind, chance, scope):
            asked.add(kind)
            assert question.working
            assert "None" not in " ".join((question.text, question.rule, *question.working))
            assert len(set(question.choices)) == len(question.choices)
            assert is_right(question, question.answer_typed)
    assert asked >= {"pays", "roll", "decide", "stack", "call"}


@pytest.mark.parametrize(
    ("typed", "amount"),
    [("14", 14), (" $14.00 ", 14), ("+ $1,400", 1400), ("win 14 dollars", 14), ("-$12", -12),
     ("$-12", -12), ("−12", -12), ("I lose $12.", -12), ("12 down", -12), ("Nothing", 0)],
)  # fmt: skip
def test_answers_are_read_as_people_type_them(typed, amount):
    assert amount_in(typed) == amount


@pytest.mark.parametrize("typed", ["", "lots", "1,2", "7 to 6", "9" * 5000, "place 6"])
@pytest.mark.parametrize("kind", ["pays", "cheaper", "order"])
def test_what_is_no_answer_is_asked_again_and_not_marked(table, kind, typed):
    view = table().view
    drill = drills.Drill(view, drills.plan_named(view, kind), Random(2))
    question = drill.question
    with pytest.raises(Refusal, match="Answer "):
        drill.answer(typed.replace("place 6", "place 66"), 1)
    assert (drill.question, drill.run.asked) == (question, 0)


def play(live, topic="", right=True, today=1, seed=1):
    drill = drills.Drill(live.view, drills.plan_named(live.view, topic), Random(seed), today)
    while not drill.is_over:
        live.handle(drill.answer(drill.question.answer_typed if right else "skip", 2).keep)
    return [verdict.question for verdict in drill.verdicts]


@pytest.mark.parametrize("right", [True, False])
def test_a_round_is_ten_questions_that_mix_every_kind(table, right):
    counts = Counter(question.kind for question in play(table(), "every bet", right))
    assert (counts.keys(), sorted(counts.values())) == (set(PLAYER_KINDS), [1] * 8 + [2])


@pytest.mark.parametrize(
    ("lessons", "families"),
    [
        ((), {"pass"}),
        (("pass", "odds"), {"pass", "odds"}),
        (("place", "come"), {"pass", "place", "come"}),
    ],
)
def test_only_what_has_been_taught_is_asked(table, lessons, families):
    live = table()
    live.handle(mark_finished(*lessons))
    questions = [question for seed in range(5) for question in play(live, seed=seed)]
    assert {name.split()[0] for each in questions for name in each.table.layout.stakes} == families
    untaught = ("buy", "commission", "half", "lay ", "field", "tell the dealer")
    assert not any(word in each.text.lower() for each in questions for word in untaught)


def test_after_every_lesson_a_round_still_keeps_to_what_they_taught(table):
    live = table()
    live.handle(mark_finished(*(lesson.name for lesson in LESSONS)))
    questions = [question for seed in range(12) for question in play(live, seed=seed)]
    said = " ".join(" ".join((each.text, *each.choices)) for each in questions).lower()
    for untaught in ("may lay", "any craps", "any seven", "hop ", "world", "horn high", "one unit"):
        assert untaught not in said
    assert {each.bet.split()[0] for each in questions if each.kind == "proper"} == {"place"}
    assert {each.kind for each in questions} == set(PLAYER_KINDS)


def test_a_kind_asked_for_by_name_goes_beyond_the_lessons(table):
    plan = drills.plan_named(table().view, "odds")
    assert (plan.kinds, plan.level) == (("odds",), "the basics")


def test_a_miss_gives_the_rule_and_then_the_working(table):
    view = table().view
    drill = drills.Drill(view, drills.plan_named(view, "proper"))
    rule, working = drill.answer("1", 1).working
    assert "takes multiples of" in rule
    assert " × " in working


def test_a_miss_opens_the_round_on_later_days_until_it_is_learnt(table):
    live = table()
    drill = drills.Drill(live.view, drills.plan_named(live.view, "centre horn"), Random(1), 10)
    live.handle(drill.answer(None, 1).keep)
    spot = ("centre", "horn")
    assert [progress.due(live.view, day) for day in (10, 11)] == [[], [spot]]
    assert progress.Spot.of(play(live, "school", today=12)[0]) == spot
    assert [progress.due(live.view, day) for day in (14, 15)] == [[], [spot]]
    assert progress.Spot.of(play(live, "props", today=40)[0]) == spot
    assert progress.due(live.view, 99) == []


def test_accuracy_and_speed_add_up_across_drills(table):
    live = table()
    for right, seconds in ((True, 2), (False, 30), (True, 4), (True, 6)):
        drill = drills.Drill(live.view, plans.player_plan(live.view, "pays"))
        live.handle(drill.answer(str(drill.question.answer) if right else None, seconds).keep)
    score = drills.scores(live.view)["pays"]
    assert (score.accuracy, score.seconds) == (0.75, 4)


def test_a_game_without_odds_says_which_drills_it_has(table):
    with pytest.raises(Refusal, match="Try pays, roll"):
        drills.plan_named(table(edition="simplified").view, "odds")
