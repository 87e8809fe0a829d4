"""The worked examples are dealers' published ones, or done by hand from the rule book."""

from dataclasses import replace
from random import Random

import pytest

from game.engine import commands as c
from game.engine import kinds
from game.engine.bets import THROWS
from game.engine.chips import Chips
from game.engine.editions import EDITIONS
from game.engine.house import HOUSES, VEGAS
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.targets import SPREADS
from game.session.coach import drills
from game.session.coach.drills import (
    course,
    keys,
    order_of_work,
    payouts,
    progress,
    sums,
    table_work,
)
from game.session.coach.drills.answers import is_right
from game.session.coach.drills.catalogue import DEALER_KINDS, DRILL_KINDS, random_question
from game.session.coach.drills.question import after, set_table, wins
from game.session.coach.drills.scope import Scope
from game.session.remembered import Remember, Remembered, SchoolChoices, Score
from game.session.saving import codec

BANK = Rules()
STINGY = Rules(replace(VEGAS, hop_pays=(29, 14)))


@pytest.mark.parametrize(
    ("calls", "throw", "up", "down"),
    [
        ({"horn": 4}, (6, 6), 27, 31),
        ({"horn": 4}, (1, 2), 12, 16),
        ({"ce": 2}, (1, 1), 6, 8),
        ({"ce": 2}, (5, 6), 14, 16),
        ({"horn high 11": 5}, (1, 1), 26, 31),
        ({"horn high 11": 5}, (5, 6), 27, 32),
        ({"horn high 12": 5}, (6, 6), 57, 62),
        ({"three-way craps": 3}, (1, 2), 13, 16),
        ({"hi-lo-yo": 3}, (6, 6), 28, 31),
        ({"horn": 8, "ce": 2, "hop 7": 3}, (5, 6), 35, 48),
    ],
)
def test_the_centre_still_up_and_down(calls, throw, up, down):
    asked = [payouts.centre(BANK, calls, throw, way) for way in (False, True)]
    assert [each.answer for each in asked] == [up, down]
    assert len(calls) > 1 or asked[0].key.endswith(f"${up}.")
    assert is_right(asked[1], f"${down} and down")


@pytest.mark.parametrize(
    "rules",
    [BANK, STINGY, Rules(HOUSES["classic"]), Rules(edition=EDITIONS["crapless"])],
    ids=["vegas", "stingy", "classic", "crapless"],
)
def test_every_key_comes_to_what_the_engine_pays(rules):
    chance, checked = Random(1), 0
    for name in rules.bets:
        for point in rules.edition.numbers if name in ("odds pass", "odds dontpass") else (4,):
            bet = rules.bet(name, point)
            if bet.kind in (kinds.SIDE, kinds.COME) or rules.front(name).travelled:
                continue
            hand = set_table(rules, point, {}).hand
            winners = {sum(t): t for t in THROWS if getattr(bet.step(hand, t), "real", 0) > 0}
            for stake in (60, 120, *chance.sample(range(1, 400), 6)):
                try:
                    table = set_table(rules, point, {bet.flat: 200} if bet.flat else {})
                    table = after(table, c.SetTo(name, stake))
                except Refusal:
                    continue
                for throw in winners.values():
                    win = wins(table, throw)[name]
                    if key := keys.key_for(rules.house, bet, win, throw):
                        assert key.total == win.paid, (name, stake, throw)
                        checked += 1
    assert checked > 150


@pytest.mark.parametrize("name", ["three-way craps", "hi-lo-yo"])
def test_the_three_way_keys_come_to_what_the_engine_pays(name):
    for whole in range(3, 120, 3):
        table = after(set_table(BANK, None, {}), c.AddTo(name, whole))
        for throw in ((1, 1), (1, 2), (5, 6), (6, 6)):
            net, key = (
                after(table, c.Roll(throw)).player.last.net,
                keys.split_key(VEGAS, SPREADS[name], whole, throw),
            )
            assert (key.total if key else -whole) == net


@pytest.mark.parametrize(
    ("point", "times", "throw"), [(4, 3, (1, 3)), (9, 4, (4, 5)), (6, 5, (1, 5))]
)
def test_full_odds_and_the_flat_bet_win_seven_times_the_flat(point, times, throw):
    for flat in range(5, 200, 7):
        table = set_table(BANK, point, {"pass": flat, "odds pass": flat * times})
        question = payouts.flat_and_odds(table, "pass", throw)
        assert question.answer == 7 * flat
        assert question.key.startswith("Full 3-4-5x")
        assert question.key.endswith(f"${7 * flat:,}.")


@pytest.mark.parametrize(
    ("rules", "bet", "stake", "throw"),
    [
        (STINGY, "horn", 4, (6, 6)),
        (STINGY, "eleven", 5, (5, 6)),
        (STINGY, "ce", 2, (5, 6)),
        (BANK, "horn", 5, (6, 6)),
        (BANK, "place 6", 10, (3, 3)),
    ],
)
def test_no_key_is_shown_where_the_pay_table_or_the_stake_does_not_fit(rules, bet, stake, throw):
    assert not sums.pays(set_table(rules, 4, {bet: stake}), bet, throw).key


def test_off_and_on_pays_only_the_win():
    table = set_table(BANK, 4, {"come 9": 10, "odds come 9": 20, "come": 10})
    assert payouts.off_and_on(table, "come 9", (4, 5)).answer == 40


@pytest.mark.parametrize(("bet", "stake", "total"), [("buy 4", 40, 42), ("lay 4", 40, 41)])
def test_commission_up_front(bet, stake, total):
    table = set_table(Rules(HOUSES["classic"]), 6, {bet: stake})
    assert payouts.commission_up_front(table, bet).answer == total


def test_commission_is_asked_both_ways_and_says_when_it_is_not_this_house():
    chance = Random(1)
    asked = [random_question(BANK, "commission", chance) for _ in range(20)]
    ways = {("up front" in each.text, "Unlike yours" in each.text) for each in asked}
    assert ways == {(True, True), (False, False)}


@pytest.mark.parametrize("house", ["vegas", "club"])
@pytest.mark.parametrize(
    ("stake", "total", "ask", "answer"),
    [(18, 42, "add", 3), (30, 42, "change", 23), (42, 90, "change", 1)],
)
def test_press_it_to(house, stake, total, ask, answer):
    table = set_table(Rules(HOUSES[house]), 4, {"place 6": stake})
    question = payouts.press_to(table, "place 6", (2, 4), total)
    assert (ask in question.ask, question.answer) == (True, answer)


@pytest.mark.parametrize(
    ("command", "share_on", "answer"),
    [
        (c.Cover("inside", 2), None, 44),
        (c.Cover("across", 2), None, 64),
        (c.Cover("across", 1, True), None, 26),
        (c.Cover("across", 5), 8, 30),
    ],
)
def test_across_and_inside(command, share_on, answer):
    assert payouts.cover(set_table(BANK, 6, {}), command, share_on).answer == answer


@pytest.mark.parametrize(
    ("command", "call"),
    [
        (c.Cover("across", 1), "1 unit across including the point"),
        (c.Cover("across", 1, True), "1 unit across except the point"),
        (c.Cover("outside", 1), "1 unit outside"),
    ],
)
def test_a_call_for_a_total_says_whether_the_point_is_covered(command, call):
    assert payouts.cover(set_table(BANK, 6, {}), command).call == call


def test_a_stack_is_told_by_its_chips_and_not_its_total():
    question = table_work.read_stack(set_table(BANK, 4, {}), Chips.of({25: 2, 5: 3, 1: 2}))
    assert question.answer == 67
    assert "two $25 chips, three $5 chips and two $1 chips" in question.text
    assert "67" not in question.text


def test_a_roll_is_worked_losers_first_then_the_line_then_the_numbers():
    players = {
        1: {"pass": 10, "field": 5, "place 6": 12},
        4: {"dontpass": 10, "place 9": 10},
        8: {"pass": 10, "odds pass": 20},
    }
    question = order_of_work.work_roll(BANK, 6, players, (2, 4))
    letter = {(each.position, each.bet): each.letter for each in question.seated}
    losers = letter[1, "field"] + letter[4, "dontpass"]
    winners = letter[8, "odds pass"] + letter[8, "pass"] + letter[1, "pass"] + letter[1, "place 6"]
    assert is_right(question, losers + winners)
    assert is_right(question, ", ".join(losers[::-1] + winners).lower())
    for wrong in (
        winners + losers,
        losers + winners[::-1],
        losers,
        losers + winners + letter[4, "place 9"],
    ):
        assert not is_right(question, wrong)


@pytest.mark.parametrize(
    ("players", "throw", "jobs"),
    [
        (
            {1: {"come": 5, "hard 4": 2}, 4: {"place 4": 10, "field": 5}, 8: {"dontcome": 5}},
            (2, 2),
            "Pay $5 field, Move dontcome, Move come, Pay $18 place 4, Pay $14 hard 4",
        ),
        (
            {2: {"come 9": 10, "odds come 9": 10}, 5: {"come": 5, "place 9": 5}, 7: {"lay 9": 30}},
            (4, 5),
            "Take lay 9, Pay $15 odds come 9, Pay $10 come 9, Move come, Pay $7 place 9",
        ),
        (
            {
                1: {"dontpass": 10, "lay 4": 40},
                3: {"come": 5, "horn": 4},
                6: {"dontcome 9": 10, "odds dontcome 9": 30},
            },
            (3, 4),
            "Take horn, Pay $10 dontpass, Pay $20 odds dontcome 9, Pay $10 dontcome 9, "
            "Pay $19 lay 4, Pay $5 come",
        ),
    ],
)
def test_donts_come_before_come_bets_and_the_centre_is_last(players, throw, jobs):
    question = order_of_work.work_roll(BANK, 6, players, throw)
    assert ", ".join(f"{each.job_words} {each.bet}" for each in question.jobs) == jobs
    typed = question.answer_typed
    for at in range(len(typed) - 1):
        assert not is_right(question, typed[:at] + typed[at + 1] + typed[at] + typed[at + 2 :])


def test_a_come_out_seven_takes_come_bets_pays_the_line_and_leaves_place_bets():
    players = {1: {"pass": 10, "place 6": 12}, 4: {"come 9": 5, "lay 4": 40}, 8: {"pass": 5}}
    question = order_of_work.work_roll(BANK, None, players, (3, 4))
    jobs = [f"{each.job_words} {each.bet}" for each in question.jobs]
    assert jobs == ["Take come 9", "Pay $5 pass", "Pay $10 pass", "Pay $19 lay 4"]
    assert question.working[-1] == "Off on the come-out, so left alone: place 6."


def test_some_rolls_to_work_are_come_outs():
    chance = Random(1)
    points = [random_question(BANK, "order", chance).table.hand.point for _ in range(60)]
    assert 6 <= points.count(None) <= 30


def test_the_course_leads_from_its_first_step_through_misses_to_the_audition(table):
    live = table()

    def coming(today=1):
        return course.next_step(live.view, course.steps(BANK, "red"), today)

    def answer(kind, right, times):
        spot = progress.Spot(kind, "")
        for _ in range(times):
            live.handle(Remember(lambda old: progress.with_answer(old, spot, right, 2, 1)))

    answer("pays", True, 7)
    assert coming() == course.NextStep(("pays",))
    answer("pays", True, 1)
    answer("cut", False, 1)
    assert coming() == course.NextStep(("flat",))
    assert coming(today=2) == course.NextStep(("cut",), is_review=True)
    for kind in DEALER_KINDS:
        answer(kind, True, 8)
    assert coming() is None
    assert sorted(course.steps(BANK, "red")) == sorted(DEALER_KINDS)


def test_rolls_to_work_use_the_whole_end_of_the_table():
    chance = Random(1)
    jobs = [e for _ in range(160) for e in random_question(BANK, "order", chance).jobs]
    seen = {(each.job, each.bet.rstrip("0123456789")) for each in jobs}
    paid = ("odds come ", "dontcome ", "lay ", "hard ", "horn", "place ", "odds pass")
    assert seen >= {("Move", "come"), ("Move", "dontcome"), *(("Pay", name) for name in paid)}


@pytest.mark.parametrize("rules", [BANK, STINGY], ids=["vegas", "stingy"])
@pytest.mark.parametrize("kind", ["pays", "press", "centre", "flat", "offon", "change", "across"])
def test_a_key_is_worked_through_to_the_answer(rules, kind):
    chance = Random(1)
    keyed = [q for _ in range(40) if (q := random_question(rules, kind, chance)).key]
    assert keyed
    assert [q.key for q in keyed if not q.key.endswith(f" ${q.answer:,}.")] == []


def test_a_drill_is_started_by_the_title_that_the_scores_give_it(table):
    view = table().view
    for kind, about in DRILL_KINDS.items():
        assert drills.plan_named(view, about.title).kinds == (kind,)


def test_a_drill_that_ignores_the_choice_of_bets_does_not_claim_it(table):
    assert drills.plan_named(table().view, "order horn").words.startswith("All bets")


def test_the_call_for_a_seven_depends_on_the_puck():
    chance = Random(1)
    asked = [random_question(BANK, "call", chance) for _ in range(60)]
    sevens = {
        (bool(each.table.hand.point), each.answer_shown) for each in asked if sum(each.throw) == 7
    }
    assert sevens == {(True, "Seven out, line away"), (False, "Seven, front line winner")}


def test_a_called_bet_is_booked_in_its_parts():
    chance = Random(1)
    booked = {(q := random_question(BANK, "book", chance)).call: q.answer_shown for _ in range(120)}
    assert booked["$44 inside"] == "$10 each on place 5 and 9; $12 each on place 6 and 8"
    assert booked["$10 horn high yo"] == "$2 each on aces, ace-deuce and boxcars; $4 on eleven"


@pytest.mark.parametrize(
    ("typed", "kind"), [("props", kinds.PROPS), ("Horn", kinds.PROPS), ("hard ways", kinds.HARD)]
)
def test_a_choice_of_bets_is_kept_to(table, typed, kind):
    view = table().view
    drill = drills.Drill(view, drills.plan_named(view, typed))
    while not drill.is_over:
        question = drill.answer(None, 1).question
        assert question.table.bet(question.bet).kind is kind


@pytest.mark.parametrize(("size", "unit"), [("red", 6), ("green", 30), ("black", 120)])
def test_the_size_of_the_action(size, unit):
    chance, scope = Random(1), Scope(groups=frozenset({"place"}), size=size)
    asked = [random_question(BANK, "pays", chance, scope) for _ in range(40)]
    sixes = {each.table.layout.stake("place 6") for each in asked} - {0}
    assert sixes
    assert all(stake % unit == 0 and stake <= 12 * unit for stake in sixes)


def test_a_right_answer_that_is_too_slow_for_the_pace_is_a_miss(table):
    view = table().view
    drill = drills.Drill(view, drills.plan_named(view, "pays brisk"))
    marked = [drill.answer(drill.question.answer_typed, seconds).right for seconds in (7.9, 8.1)]
    assert marked == [True, False]


def audition(live, seconds, missing=()):
    drill = drills.Drill(live.view, drills.plan_named(live.view, "audition"))
    while drill.seconds_allowed > seconds:
        typed = None if drill.question.kind in missing else drill.question.answer_typed
        live.handle(drill.answer(typed, seconds).keep)
    live.handle(drill.end_audition())
    return drill


def test_the_audition_asks_everything_and_ranks_accuracy_before_speed(table):
    live = table()
    quick = audition(live, 12, missing={"stack"})
    assert {each.question.kind for each in quick.verdicts} == set(DEALER_KINDS)
    assert [spot.title for spot, _ in quick.weak_spots()] == ["Read a stack"]
    later = [audition(live, seconds) for seconds in (25, 28, 24, 200)]
    assert [each.is_best for each in (quick, *later)] == [True, True, False, True, False]
    assert progress.best_audition(live.view, "red") == Score(24, 24, 24 * 24_000)
    assert progress.best_audition(live.view, "green") is None


def test_the_school_record_is_saved_whole(table):
    live = table()
    audition(live, 100, missing=DEALER_KINDS[:-1])
    audition(live, 25)
    live.handle(progress.keep_choices(SchoolChoices(frozenset({"horn"}), "black", "brisk")))
    kept = live.view.remembered
    assert kept.drill_misses
    assert kept.audition_bests
    assert codec.loads(codec.dumps(kept), Remembered) == kept


@pytest.mark.parametrize(
    ("typed", "group", "size"),
    [
        ("repeat", "side", "red"),
        ("Sharp Shooter green", "side", "green"),
        ("lose", "buy", "red"),
        ("black yo", "horn", "black"),
        ("don't come", "dont", "red"),
        ("place 6", "place", "red"),
    ],
)
def test_any_bets_name_chooses_its_group(table, typed, group, size):
    view = table(rules=("extra_bets=repeat,points,lose",)).view
    scope = drills.plan_named(view, typed).scope
    assert group in scope.groups and scope.size == size
    with pytest.raises(Refusal, match="no such drill"):
        drills.plan_named(table().view, "repeat")
