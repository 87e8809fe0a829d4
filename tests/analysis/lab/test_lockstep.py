"""Numbers and lists kept for many sessions at once do as Python's own do for each."""

import operator
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.analysis.lab.engine_cache import EngineCache
from game.analysis.lab.lockstep.amounts import Total, amounts, places, same, set_of, total_of
from game.analysis.lab.lockstep.cases import split
from game.analysis.lab.lockstep.hands import Hands
from game.analysis.lab.lockstep.lists import Lists, bounded
from game.analysis.lab.lockstep.trackers import _by_members
from game.analysis.strategy import lists
from game.analysis.strategy.lines import LONGEST_LIST
from game.analysis.strategy.scene import LARGEST
from game.engine.bets import THROWS
from game.engine.hand import Hand, Puck
from game.engine.rules import SAMPLE_TABLES
from game.engine.shapes import Stands
from game.engine.state import Layout

NUMBERS = st.integers(-9, 9) | st.integers(-(10**13), 10**13)
PAIRS = st.lists(st.tuples(NUMBERS, NUMBERS), min_size=1, max_size=6)


def of(numbers):
    return amounts((number, 1 << place) for place, number in enumerate(numbers))


@given(PAIRS)
def test_arithmetic_is_exact_in_every_session(pairs):
    left, right = (of(side) for side in zip(*pairs, strict=True))
    for result, each in (
        (left + right, operator.add),
        (left - right, operator.sub),
        (left * right, operator.mul),
        (left // right, lambda a, b: a // b if b else 0),
        (left.lesser(right), min),
        (left.greater(right), max),
        (bounded(left, (1 << len(pairs)) - 1), lambda a, _: max(min(a, LARGEST), -LARGEST)),
    ):
        assert result.listed(len(pairs)) == [each(a, b) for a, b in pairs]
    assert places(left.below(right)) == [n for n, (a, b) in enumerate(pairs) if a < b]
    assert places(left.unlike(right)) == [n for n, (a, b) in enumerate(pairs) if a != b]


@given(st.lists(st.tuples(NUMBERS, NUMBERS, NUMBERS), max_size=8))
def test_a_total_of_many_changes_is_their_sum(changes):
    total = total_of([[(n, 1 << place) for place, n in enumerate(each)] for each in changes])
    assert total.listed(3) == [sum(change[n] for change in changes) for n in range(3)]


@given(st.lists(st.tuples(st.integers(1, 15), NUMBERS), max_size=8))
def test_numbers_for_some_sessions_add_up_whether_or_not_they_overlap(given_out):
    total = Total()
    for who, number in given_out:
        total.add([(number, who & 0b0011), (number + 1, who & 0b1100)], who)
    sums = [sum(number + n // 2 for who, number in given_out if who >> n & 1) for n in range(4)]
    assert total.amounts().listed(4) == sums


@given(st.lists(st.tuples(NUMBERS, NUMBERS, st.booleans()), min_size=1, max_size=6), st.booleans())
def test_a_cost_is_paid_in_full_or_by_a_short_rack_not_at_all(sessions, any_back):
    racks = [abs(rack) if limited else rack for rack, _, limited in sessions]
    costs = [cost if any_back else abs(cost) for _, cost, _ in sessions]
    limited = [n for n, (_, _, limited) in enumerate(sessions) if limited]
    left, short = of(racks).less(of(costs), sum(1 << n for n in limited))
    assert places(short) == [n for n in limited if costs[n] > racks[n]]
    paid = [0 if short >> n & 1 else cost for n, cost in enumerate(costs)]
    assert left.listed(len(sessions)) == list(map(operator.sub, racks, paid))


@pytest.mark.parametrize("spare", [-1, 0, 1, 2, 4])
def test_nearly_full_trackers_are_grouped_by_their_members(spare):
    """Each session's tracker has the members that are the binary ones of its number."""
    members = {member: set_of([n for n in range(16) if n >> member & 1]) for member in range(4)}
    found = _by_members(members, set_of(list(range(16))), spare)
    assert sorted(found) == [(n, 1 << n) for n in range(16) if 4 - n.bit_count() <= spare]


@given(st.lists(NUMBERS, min_size=2, max_size=12))
def test_sessions_are_grouped_by_their_numbers(numbers):
    odd = list(range(1, len(numbers), 2))
    found = {value: places(who) for value, who in of(numbers).by_value(set_of(odd))}
    assert found == {numbers[n]: [m for m in odd if numbers[m] == numbers[n]] for n in odd}


@pytest.mark.parametrize("kinds", [1, 2, 5, 40])
def test_cases_are_split_by_what_their_sessions_hold_however_many_they_are(kinds):
    sessions = range(300)
    cases = [((n,), set_of(list(sessions[n::kinds]))) for n in range(kinds)]
    holders = {n: set_of(list(sessions[n * 7 : n * 7 + 7])) for n in range(kinds)}
    found = split(cases, holders, sum(holders.values()))
    assert {n: case for case, who in found for n in places(who)} == {
        n: (n % kinds, n // 7 if n // 7 < kinds else None) for n in sessions
    }


def test_new_calls_cost_only_the_contexts_that_they_add():
    engine, asked = EngineCache(SAMPLE_TABLES[0]), Counter()
    hands, odds_off = Hands(engine, ((1, 3), (3, 4))), Layout(odds_off=True)

    def odds_are_off(context, throw):
        asked[context, throw] += 1
        return context.calls.odds_off

    hands.begin(0b111)
    hands.throw([0b001, 0b110])
    assert hands.by_throw("off", odds_are_off) == [(False, 0b111)]
    hands.change_calls([(odds_off, 0b111), (Layout(), 0b100)])
    hands.throw([0b011, 0b100])
    assert dict(hands.by_throw("off", odds_are_off)) == {True: 0b011, False: 0b100}
    assert set(asked.values()) == {1}


CHANGES = st.sampled_from(["reset", "append", "append", *lists.CROSSINGS])


@given(
    st.sampled_from([(), (4,), (1, -2, 3), tuple(range(LONGEST_LIST - 1))]),
    st.lists(st.tuples(CHANGES, st.integers(1, 7), st.integers(-60, 60)), max_size=6),
)
def test_lists_change_and_read_as_a_strategys_own_do(first, changes):
    together, each = Lists(first, 0b111), [first] * 3
    for change, who, number in changes:
        if change == "reset":
            together.reset(who)
        elif change == "append":
            together.append(same(number, 0b111), who)
        else:
            together.cross_out(change, who)
        for n in places(who):
            each[n] = (
                first
                if change == "reset"
                else lists.appended(each[n], number)
                if change == "append"
                else lists.crossed_out(each[n], change)
            )
        for name, read in lists.READINGS.items():
            assert getattr(together, name)().listed(3) == list(map(read, each))
        items = together.item(same(number // 9, 0b111), 0b111).listed(3)
        assert items == [lists.item(numbers, number // 9) for numbers in each]


_WITH_THRESHOLDS = {
    bet.shape: bet.id
    for rules in SAMPLE_TABLES
    for bet in rules.bets.values()
    if bet.shape.threshold
}


@pytest.mark.parametrize("shape", _WITH_THRESHOLDS, ids=_WITH_THRESHOLDS.get)
def test_a_tracker_below_its_threshold_changes_no_settlement(shape):
    field, counted, least = shape.threshold

    def endings(hand):
        steps = (shape.step(shape.progress(hand), throw) for throw in THROWS)
        return [None if isinstance(step, Stands) else step for step in steps]

    for hand in (Hand(), Hand(Puck(6), 1)):
        for members in combinations(counted or (4, 5, 6, 8, 9, 10), least - 1):
            assert endings(hand._replace(**{field: frozenset(members)})) == endings(hand)
