"""Every figure here is from the rule book or is a long-published one."""

import random
from fractions import Fraction as F

import pytest

from game.analysis import odds
from game.analysis.chain import solve
from game.engine import commands as c
from game.engine.apply import apply
from game.engine.editions import EDITIONS
from game.engine.events import Decided
from game.engine.hand import Hand, Puck
from game.engine.house import HOUSES, House
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import new_game

VEGAS, CLASSIC, CLUB = (Rules(HOUSES[name]) for name in ("vegas", "classic", "club"))
OFF, ON_SIX = Hand(), Hand(Puck(6), 1)

BOOK = [
    (VEGAS, "pass,come,come 6", "1.414"),
    (VEGAS, "dontpass,dontcome,dontcome 4", "1.364"),
    (VEGAS, "odds pass,odds dontpass,odds come 5,odds dontcome 10", "0.000"),
    (VEGAS, "place 4,place 10", "6.667"),
    (VEGAS, "place 5,place 9", "4.000"),
    (VEGAS, "place 6,place 8", "1.515"),
    (CLASSIC, "buy 4,buy 5,buy 6,buy 8,buy 9,buy 10", "4.762"),
    (CLASSIC, "lay 4,lay 10", "2.439"),
    (CLASSIC, "lay 5,lay 9", "3.226"),
    (CLASSIC, "lay 6,lay 8", "4.000"),
    (VEGAS, "buy 4,lay 4,buy 10,lay 10", "1.667"),
    (VEGAS, "buy 5,lay 5,buy 9,lay 9", "2.000"),
    (VEGAS, "buy 6,lay 6,buy 8,lay 8", "2.273"),
    (VEGAS, "fire", "20.763"),
    (VEGAS, "field", "2.778"),
    (CLUB, "field", "5.556"),
    (VEGAS, "hard 4,hard 10,craps,ace-deuce,eleven,hop 2 3,ce", "11.111"),
    (VEGAS, "hard 6,hard 8,big 6,big 8", "9.091"),
    (VEGAS, "seven", "16.667"),
    (VEGAS, "aces,boxcars,hop 3 3,hilo", "13.889"),
    (VEGAS, "horn", "12.500"),
    (VEGAS, "world", "13.333"),
    (VEGAS, "small,tall", "7.761"),
    (VEGAS, "all", "7.464"),
]


@pytest.mark.parametrize(("rules", "bets", "percent"), BOOK)
def test_edges_are_the_rule_books(rules, bets, percent):
    for bet in bets.split(","):
        assert f"{float(100 * odds.table_odds(rules)[bet].edge):.3f}" == percent


@pytest.mark.parametrize(
    ("edition", "edge"),
    [
        ("bank", "7/495"),
        ("crapless", "373/6930"),
        ("new-york", "7/495"),
        ("diceless", "7/495"),
        ("simplified", "1/36"),
        ("high-point", "7/297"),
        ("die-rich", "1/27"),
    ],
)
def test_each_edition_has_its_edge_under_every_house(edition, edge):
    for house in HOUSES.values():
        table = odds.table_odds(Rules(house, EDITIONS[edition]))
        assert table["pass"].edge == F(edge)
        assert all(0 <= row.edge < 1 and row.push >= 0 for row in table.values())


def test_the_line_bets_have_their_published_chances():
    right, wrong = odds.odds_for(VEGAS, "pass"), odds.odds_for(VEGAS, "dontpass")
    assert (right.win, right.push, right.rolls) == (F(244, 495), 0, F(557, 165))
    assert (wrong.win, wrong.push, wrong.edge) == (F(949, 1980), F(1, 36), F(3, 220))
    assert right.edge_per_roll == F(7, 1671)
    assert right.variance == 1 - F(7, 495) ** 2
    assert round(odds.odds_for(VEGAS, "seven").spread, 2) == 1.86


def test_full_odds_and_the_length_of_a_hand():
    assert f"{float(100 * odds.edge_with_odds(VEGAS)):.3f}" == "0.374"
    assert f"{float(100 * odds.edge_with_odds(VEGAS, multiple=1)):.3f}" == "0.848"
    assert f"{float(100 * odds.edge_with_odds(VEGAS, 'dontpass')):.3f}" == "0.273"
    assert odds.rolls_per_shooter(VEGAS) == F(1671, 196)


@pytest.mark.parametrize(
    ("rules", "hand", "bet", "stake", "edge"),
    [
        (VEGAS, OFF, "place 6", 6, F(1, 66)),
        (VEGAS, OFF, "place 6", 5, F(1, 11)),  # Paid even money.
        (VEGAS, OFF, "place 4", 15, F(1, 15)),
        (VEGAS, OFF, "place 4", 20, F(1, 60)),  # Bought: $39.
        (VEGAS, OFF, "buy 4", 5, F(1, 15)),  # The $1 least commission: $9.
        (VEGAS, OFF, "buy 4", 25, F(1, 75)),
        (CLASSIC, OFF, "buy 4", 20, F(1, 21)),
        (CLASSIC, OFF, "lay 4", 40, F(1, 41)),
        (VEGAS, Hand(Puck(5), 1), "odds pass", 5, F(1, 25)),  # $7, not $7.50.
        (VEGAS, OFF, "odds pass", 5, 0),
        (VEGAS, OFF, "place 5", 0, F(1, 25)),
        (VEGAS, ON_SIX, "pass", 10, F(7, 495)),
        (VEGAS, ON_SIX, "come 4", 10, F(7, 495)),
        (Rules(House(put=True)), ON_SIX, "pass", 10, F(1, 11)),
        (Rules(House(put=True)), OFF, "pass", 10, F(7, 495)),
    ],
)
def test_the_edge_of_an_actual_stake(rules, hand, bet, stake, edge):
    assert odds.edge_of(rules, hand, bet, stake) == edge


def test_a_bet_on_its_number_is_no_longer_what_it_was():
    assert odds.edge_from_here(VEGAS, ON_SIX, "pass", 10) == F(1, 11)
    assert odds.edge_from_here(VEGAS, ON_SIX, "dontcome 4", 10) == F(-1, 3)


@pytest.mark.parametrize(
    ("decided", "point", "net"),
    [
        (Decided(0, "come 6", 10, F(1), 10), 4, F(-70, 495)),
        (Decided(0, "pass", 10, F(-1)), 4, F(-70, 495)),
        (Decided(0, "dontpass", 22, F(0), stays=True), None, F(-3, 10)),
        (Decided(0, "odds pass", 5, F(-1)), 9, F(-1, 5)),
        (Decided(0, "place 4", 20, F(2), 39, 1, as_buy=True), 6, F(-1, 3)),
    ],
)
def test_a_decision_is_expected_to_cost_what_the_bet_did_when_made(decided, point, net):
    assert odds.expected(VEGAS, decided, point) == net


@pytest.mark.parametrize("house", HOUSES)
def test_the_solver_knows_every_net_that_the_dealer_pays(house):
    rules, chance = Rules(HOUSES[house]), random.Random(house)
    state, seen = new_game(rules, 10**7), 0
    for _ in range(60):
        for name in chance.sample(list(rules.bets), 15):
            outcome = apply(state, c.SetTo(name, chance.choice((7, 20, 33, 120))))
            state = state if isinstance(outcome, Refusal) else outcome.state
        before = state.hand
        state = apply(state, c.Roll((chance.randint(1, 6), chance.randint(1, 6)))).state
        for decided in state.player.last.decided:
            bet, seen = rules.bet(decided.bet, before.point), seen + 1
            endings = odds.fate(rules, bet, before if bet.id != "all" else OFF).endings
            assert decided.net in {odds.net_of(rules, bet, decided.stake, r) for r, _ in endings}
    assert seen > 100


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_solving_like_positions_once_changes_no_side_bets_fate(edition):
    rules = Rules(edition=edition)
    hand = Hand(Puck(8), 9, points=frozenset({4, 6, 9}), marks=frozenset({4, 6, 8, 9, 12}))
    for bet in (bet for bet in rules.bets.values() if bet.shape.follows):
        for start in (OFF, hand):
            in_full = solve(bet.shape.step, bet.shape.progress(start), 2, bet.shape.reads)
            assert odds.fate(rules, bet, start) == in_full
