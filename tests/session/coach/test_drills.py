"""The worked examples are the rule book's, or done by hand from it."""

from random import Random

import pytest

from game.engine.editions import EDITIONS
from game.engine.house import HOUSES, House
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.session.coach import drills
from game.session.coach import questions as q


def at(house, point, stakes):
    return q.set_table(Rules(HOUSES[house]), point, stakes)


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


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    "house", [*HOUSES.values(), House(minimum=25, maximum=30), House(minimum=5000, odds=100)]
)
def test_every_table_has_drills(table, house, edition):
    view = q.set_table(Rules(house, EDITIONS[edition]), None, {})
    drill = drills.Drill(view, chance=Random(1))
    for _ in range(15):
        assert drill.question.working
        assert "None" not in " ".join((drill.question.text, *drill.question.working))
        assert drill.answer(drill.question.answer_shown, 1).right


@pytest.mark.parametrize(
    ("typed", "amount"),
    [("14", 14), (" $14.00 ", 14), ("+ $1,400", 1400), ("win 14 dollars", 14), ("-$12", -12),
     ("$-12", -12), ("−12", -12), ("I lose $12.", -12), ("12 down", -12), ("Nothing", 0)],
)  # fmt: skip
def test_answers_are_read_as_people_type_them(typed, amount):
    assert drills.amount_in(typed) == amount


@pytest.mark.parametrize("typed", ["", "lots", "1,2", "7 to 6", "9" * 5000, "place 6"])
def test_what_is_no_amount_is_asked_again_and_not_marked(table, typed):
    drill = drills.Drill(table().view)
    question = drill.question
    with pytest.raises(Refusal, match="in dollars"):
        drill.answer(typed, 1)
    assert (drill.question, drill.run.asked) == (question, 0)


def test_a_miss_shows_the_working_and_returns_sooner(table):
    def kinds_after(right):
        drill = drills.Drill(table().view, chance=Random(4))
        first = drill.question
        verdict = drill.answer(str(first.answer + (not right)), 1)
        assert verdict.working == (() if right else first.working)
        kinds = []
        for _ in range(5):
            kinds.append(drill.question.kind)
            drill.answer(str(drill.question.answer), 1)
        return kinds.index(first.kind)

    assert kinds_after(right=False) < kinds_after(right=True)


def test_accuracy_and_speed_add_up_across_drills(table):
    live = table()
    for right, seconds in ((True, 2), (False, 30), (True, 4), (True, 6)):
        drill = drills.Drill(live.view, "pays")
        live.handle(drill.answer(str(drill.question.answer) if right else None, seconds).keep)
    score = drills.scores(live.view)["pays"]
    assert (score.accuracy, score.seconds) == (0.75, 4)


def test_a_game_without_odds_says_which_drills_it_has(table):
    with pytest.raises(Refusal, match="Try pays or roll"):
        drills.Drill(table(edition="simplified").view, "odds")
