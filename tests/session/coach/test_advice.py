import random
from contextlib import closing
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.analysis.odds import edge_of
from game.engine import commands as c
from game.engine.apply import Applied, apply
from game.engine.editions import EDITIONS
from game.engine.house import HOUSES
from game.engine.rules import SAMPLE_TABLES, Rules
from game.engine.state import new_game
from game.session.coach.advice import advice, follow
from game.session.coach.pacing import Coach
from game.session.opening import Options, open_session
from game.session.view import View


@pytest.mark.parametrize(
    ("lines", "kind", "figures", "after"),
    [
        ("bet 10 pass; roll 2 2", "odds", "would win $20", {"pass": 10, "odds pass": 10}),
        ("bet 10 dp; roll 2 2", "odds", "$20 in odds", {"dontpass": 10, "odds dontpass": 20}),
        ("bet 5 place 6", "rounding", "keeps $0.83", {"place 6": 6}),
        ("bet 6 big 6", "cheaper", "about $17 an hour. $6 on place 6 wins $7", {"place 6": 6}),
        ("bet 10 big 8", "cheaper", "$12 on place 8 wins $14", {"place 8": 12}),
        ("bet 6 place 6; bet 6 big 6", "cheaper", "$6 more", {"place 6": 12}),
        ("bet 15 place 4", "cheaper", "wins $29", {"buy 4": 15}),
        ("house classic; bet 20 place 4", "cheaper", "about $33 an hour", {"buy 4": 20}),
        ("house classic; bet 20 buy 5", "cheaper", "wins $28", {"place 5": 20}),
        # An hour is 100 rolls. Any seven loses 1/6 a roll, and the horn 1/8.
        ("bet 5 seven", "costly", "$83 an hour. To side with the 7, $5 on don't pass", {}),
        ("roll 2 2; bet 5 seven", "costly", "To side with the 7, $5 on don't come", {}),
        ("bet 5 pass; bet 5 seven", "costly", "For one-roll action, $5 on field", {"pass": 5}),
        ("bet 4 horn", "costly", "$50 an hour. For one-roll action, $5 on field costs $14", {}),
        ("bet 5 horn", "costly", "Horn at $5", {}),
        ("bet 6 hard 8", "costly", "$17 an hour. To bet on the 8", {"place 8": 6}),
        ("bet 1 hard 8", "costly", "keeps 9.1% of it, and 1.4% of pass line", {}),
        ("bet 25 pass; bet 9 craps", "costly", "$100 an hour", {"pass": 25}),
        ("roll 2 2; bet 60 place 6; bet 40 lay 10", "hedge", "about $17 an hour", {"place 6": 60}),
    ],
)
def test_advice_gives_dollars_and_is_followed_as_one_step(table, lines, kind, figures, after):
    session = table(lines)
    before = session.view
    (found,) = advice(before)
    assert found.kind == kind
    assert figures in found.reason
    assert session.handle("follow").view.layout.stakes == after
    undone = session.handle("undo").view
    assert (undone.layout, undone.player.rack) == (before.layout, before.player.rack)
    assert session.handle("redo").view.layout.stakes == after


@pytest.mark.parametrize(
    "lines",
    [
        "bet 10 pass; bet 5 field",
        "bet 10 pass; roll 2 2; odds single; bet 5 come; bet 12 place 6; bet 25 place 10",
        "bet 1000 pass; roll 2 2",
        "bet 10 dp; roll 2 2; odds max; bet 60 place 6",  # The don't pass is the favourite now.
        "bet 5 place 6; option advice off",
    ],
)
def test_the_coach_is_quiet_when_there_is_nothing_to_gain(table, lines):
    session = table(lines)
    assert advice(session.view) == []
    assert not session.handle("follow").ok


def test_later_advice_is_followed_by_its_number(table):
    session = table("bet 5 place 6; bet 5 place 8")
    assert "follow 2" in session.handle("advice").say
    assert not session.handle("follow 3").ok
    assert session.handle("follow 2").view.layout.stakes == {"place 6": 5, "place 8": 6}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("house", HOUSES)
def test_following_all_advice_comes_to_an_end_and_keeps_every_dollar(table, house, edition):
    session, chance = table(house=house, edition=edition, seed=2, bankroll=10**5), random.Random(3)
    for _ in range(3):
        for name in chance.choices(list(session.view.rules.bets), k=10):
            session.handle(c.AddTo(name, chance.choice((5, 7, 20, 33))))
        player = session.view.player
        held = player.net + sum(wager.commission for wager in player.layout.wagers)
        assert any(not session.handle("follow").ok for _ in range(60))
        player = session.view.player
        assert player.net + sum(wager.commission for wager in player.layout.wagers) == held
        session.handle("roll")


@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize("number", [4, 5, 6])
def test_advice_never_sends_a_bet_there_and_back(table, house, number):
    for first in (f"place {number}", f"buy {number}"):
        for stake in (5, 10, 12, 16, 20, 25, 30, 40):
            session = table(f"house {house}")
            session.handle(c.AddTo(first, stake))
            moves = []
            while found := advice(session.view):
                moves.append(found[0].kind)
                assert session.handle(c.Follow()).ok and len(moves) < 3
            assert moves.count("cheaper") <= 1, (first, stake)


def test_adding_to_a_bet_is_never_called_free(table):
    found = advice(table("bet 20 on buy 6; bet 12 on place 6").view)
    assert [each.bet for each in found] == ["buy 6"]


TABLES = [Rules(house, edition) for house in HOUSES.values() for edition in EDITIONS.values()]


@pytest.mark.parametrize("rules", [*TABLES, *SAMPLE_TABLES], ids=lambda rules: rules.title)
@settings(max_examples=4, derandomize=True, deadline=None)
@given(stake=st.integers(1, 60), point_on=st.booleans())
def test_no_advice_on_any_bet_puts_more_on_a_costly_one(rules, stake, point_on):
    state = new_game(rules, 10_000)
    if point_on:
        state = apply(state, c.Roll((2,) * rules.edition.dice)).state
    for name in rules.bets:
        amount = stake + View(state).stakes(name).minimum - 1
        if not isinstance(made := apply(state, c.AddTo(name, amount)), Applied):
            continue
        view = View(made.state)
        for number, found in enumerate(advice(view), 1):
            after = replace(view, state=follow(view, c.Follow(number)).state)
            for bet, now in after.layout.stakes.items():
                costly = edge_of(rules, view.hand, bet, now) > Fraction(5, 100)
                assert now <= view.layout.stake(bet) or not costly, found


def test_the_largest_saving_comes_first(table):
    view = table("bet 5 pass; roll 2 2; bet 5 place 6; bet 1 hard 4; bet 5 seven").view
    assert [each.bet for each in advice(view)] == ["seven", "place 6", "hard 4", "odds pass"]


def test_a_topic_is_raised_for_three_rolls_and_again_after_a_hundred(table):
    session, window, text = table(bankroll=10_000), Coach(), Coach()
    shown, printed = [], []
    for roll in range(105):
        view = session.handle("bet 5 seven").view
        shown += [roll] * bool(window.line(view))
        printed += [roll for _ in range(2) if text.new_line(view)]
        session.handle("roll 1 2")
    assert (shown, printed) == ([0, 1, 2, 100, 101, 102], [0, 100])


def test_a_dropped_topic_stays_dropped_after_a_restart_until_restored(tmp_path):
    with closing(open_session(Options(data_dir=tmp_path))) as session:
        for line in ("bet 5 horn", "bet 1 hard 4", "advice drop"):
            assert session.handle(line).ok
    with closing(open_session(Options(data_dir=tmp_path))) as session:
        session.handle("bet 5 horn high 11")
        assert [each.bet for each in advice(session.view)] == ["hard 4"]
        assert "Dropped topics: horn." in session.handle("advice").say
        assert not any(session.handle(f"advice {bad}").ok for bad in ("drop 7", "drop 0", "what"))
        assert len(advice(session.handle("advice restore").view)) == 3
