"""For the same dice, the lab, the plain engine and live play end on the same dollar."""

import random
from dataclasses import replace
from itertools import product

import pytest

from game.analysis.lab import Experiment, graph, programs, registers, replay, sessions
from game.analysis.lab.sessions import Simulator
from game.analysis.strategy import read_strategy
from game.analysis.strategy.terms import Terms
from game.engine.commands import Roll
from game.engine.editions import EDITIONS
from game.engine.house import HOUSES
from game.engine.rules import SAMPLE_TABLES, Rules
from game.session.files.strategies import SHIPPED
from game.session.opening import Options, open_session
from tests.analysis.lab.agreeing import agree, agree_on_bet, by_the_engine

STRATEGIES = [read_strategy(p.read_text("utf-8"), p.stem) for p in sorted(SHIPPED.glob("*.txt"))]
AWKWARD = {
    "orders": "always press place 6\nalways press buy 4\nbet 6 on 6\nbet 20 on buy 4\nworking on",
    "looks back": "if new shooter: bet 5 on field and 8; bet 1 on yo\nagain\nparlay field\npress",
    "money": "counter n\nn = profit / 20\nif rack > 40 + n: bet rack / 9 on pass\nodds single\n"
    "if rack < 50: bet 5 on field",
    "mixed": "bet 5 on pass\nif puck is on and 70 > rack or roll is 5: bet 5 on come\n"
    "if not (profit < -9 or no come) and rack > 2 * profit + 30: bet 90 - rack on field",
    "limits": "stop loss 25\nwin goal 20\nbet 5 on pass\nbet 5 on come\nbet 12 on lay 6",
    "faces": "bet 5 on dontpass\nif roll is hard: bet 2 on hop 6\nif losses > 1: bet 1 on face 2",
    "trackers": "bet 1 on small, all and fire\nif shooter rolls > 2: bet 5 on field; off hard once",
    "odds": "bet rack / 9 on pass, come and dontcome\nif roll is 4: odds double\nodds max\n"
    "if roll is 9: set 5 on dontcome 4; regress pass; down odds\nif roll is 3: odds off",
}
PRESSES = {
    "bare": "if puck is on: bet 1 unit on inside\nif place won: press half\nbet 1 on small",
    "losses": "bet 12 on 6 and 8\nbet 40 on buy 4\nbet 10 on dontpass\nif won: press unit\n"
    "if lost: again\nif result on place 6 < -12 or shooter profit > peak - 5: bet 5 on field",
    "lists": "list row = 1, 2\ncounter n\nif pass won: cross out ends of row\n"
    "if pass lost: append ends of row to row\nif row is empty: reset row; n = 0\n"
    "if roll is 4: add 1 to n\nif puck is off: set (ends of row + n) units on pass",
    "counts": "counter n = 1\ncounter m\nif place won: m = n + m; n = n * 2\n"
    "if seven-out: n = 1\nif puck is on: set n units on 6; bet min(m, 40) on 8\n"
    "if shooter rolls > 3 and wins on place < 2: (n) on the hard 8",
    "talk": "if puck is on and no place: $66 inside\nif roll is 6: power press\n"
    "if roll is 9: press it\nif roll is 4: regress inside; off place once\n"
    "if roll is 3: take down the 8\nif roll is 11: unbet",
    "sized odds": "counter n = 1\nif pass lost: add 1 to n\nif puck is off: set n units on pass\n"
    "bet n * 5 on come\nif roll is 5: odds 2x\nelse: odds max\n"
    "always press inside half\nbet 6 on 6",
    "calls": "inside 1 except point\nbet 2 on hard 6 and 4\nif roll is 9: off place once\nagain\n"
    "if point set: move point\nif roll is 3: shift hard 6 to field\nparlay field\nwin goal 60",
}


def _each_different_bet():
    found = {}
    for rules in (*SAMPLE_TABLES, *(Rules(edition=edition) for edition in EDITIONS.values())):
        for bet in rules.bets.values():
            found.setdefault(bet, pytest.param(rules, bet.id, id=f"{rules.edition.name} {bet.id}"))
    return list(found.values())


@pytest.mark.parametrize(("rules", "name"), _each_different_bet())
def test_every_bet_in_the_catalogue_wins_and_loses_alike_in_lab_and_engine(rules, name):
    agree_on_bet(rules, name)


def test_the_sample_tables_offer_every_bet_of_every_house_and_edition():
    sampled = {name for rules in SAMPLE_TABLES for name in rules.bets}
    for house, edition in product(HOUSES.values(), EDITIONS.values()):
        assert Rules(house, edition).bets.keys() <= sampled


@pytest.mark.parametrize("bankroll", [2000, 47])
@pytest.mark.parametrize("strategy", STRATEGIES, ids=lambda strategy: strategy.name)
def test_a_shipped_strategy_ends_alike_in_lab_engine_and_live_play(strategy, bankroll, tmp_path):
    experiment = Experiment((strategy,), rolls=25, bankroll=bankroll, seed=len(strategy.source))
    (net, rolls, _, _), *_ = agree(experiment, 2)
    live = open_session(Options(bankroll=bankroll, no_save=True, data_dir=tmp_path))
    for command, _ in replay(experiment, strategy, 0):
        typed = str(Roll(command.throw) if isinstance(command, Roll) else command)
        assert live.handle(typed).ok
    state = live.view.state
    live.close()
    assert (state.player.rack, state.rolls) == (bankroll + net, rolls)
    assert not state.player.layout.wagers


@pytest.mark.parametrize("house", ["vegas", "classic"])
@pytest.mark.parametrize("name", AWKWARD)
def test_orders_money_and_trackers_are_cached_soundly_on_a_short_rack(name, house):
    strategy = read_strategy(AWKWARD[name])
    agree(Experiment((strategy,), Rules(HOUSES[house]), rolls=20, bankroll=60, seed=3), 12)


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_lab_plays_every_edition(edition):
    strategy = read_strategy(AWKWARD["faces"] + "\nbet 1 unit on pass, come and 6\nodds max")
    experiment = Experiment((strategy,), Rules(HOUSES["club"], EDITIONS[edition]), rolls=20)
    assert all(staked for _, _, staked, _ in agree(experiment, 2))


@pytest.mark.parametrize("cache", [0, 40, 600])
@pytest.mark.parametrize("name", ["money", "trackers"])
def test_a_cache_that_is_full_changes_nothing(name, cache):
    experiment = Experiment((read_strategy(AWKWARD[name]),), rolls=30, bankroll=90)
    agree(experiment, 3, cache=cache)
    agree(replace(experiment, stop_loss=20, win_goal=15), 2, cache=cache)


_BETS = [
    "pass", "pass", "dontpass", "come", "come", "dontcome", "6", "point", "inside", "field", "horn",
    "fire", "all", "come 6", "buy 4", "lay 10", "hard 6", "hop 6", "odds pass",
]  # fmt: skip
_CALLS = [
    "odds max", "odds double", "odds single pass", "press", "again", "parlay field", "press point",
    "move place 6 to 9", "regress place", "regress pass", "down odds", "down dontpass", "down come",
    "unbet", "off odds once", "off place", "on place", "odds off", "working on", "always press 6",
    "always press pass", "inside 1", "press inside half", "press it", "down place", "odds 3x",
]  # fmt: skip
_WHEN = [
    "puck is on", "puck is off", "roll is 5", "roll is hard", "won", "rack > 70", "profit < 0",
    "new shooter", "point made", "losses > 1", "come bets < 2",
]  # fmt: skip
_AMOUNTS = ["5", "6", "1 unit", "rack / 9", "stake on place 6 + 1 unit"]


@pytest.mark.parametrize("seed", range(30))
def test_answers_cached_bet_by_bet_add_up_to_the_engines_for_any_mixture(seed, request):
    """The lab shows the engine only part of the felt, so a rule that joins bets shows here."""
    if seed % 2:
        request.getfixturevalue("loose_at_once")
    pick = random.Random(seed).choice
    stakes = [f"{pick(['bet', 'set'])} {pick(_AMOUNTS)} on {pick(_BETS)}" for _ in range(5)]
    commands = [*stakes, *(pick(_CALLS) for _ in range(4))]
    lines = [pick(["", f"if {pick(_WHEN)}: "]) + command for command in commands]
    rules = Rules(replace(pick(list(HOUSES.values())), put=pick([False, True])))
    strategy = read_strategy("\n".join(lines))
    agree(Experiment((strategy,), rules, rolls=15, bankroll=pick([70, 900]), seed=seed), 2)


@pytest.fixture
def loose_at_once(monkeypatch):
    """Every bet and number is made loose within a few rolls."""
    monkeypatch.setattr(graph, "_FIRST_REVIEW", 2)
    monkeypatch.setattr(graph, "_PATIENCE", 0)
    for name in ("_MANY_STAKES", "_MANY_VALUES", "_LEAST_SAVING"):
        monkeypatch.setattr(registers, name, 1)


@pytest.mark.usefixtures("loose_at_once")
@pytest.mark.parametrize("bankroll", [90, 3000])
@pytest.mark.parametrize("name", [*AWKWARD, *PRESSES])
def test_stakes_kept_outside_the_positions_change_nothing(name, bankroll):
    strategy = read_strategy((AWKWARD | PRESSES)[name])
    agree(Experiment((strategy,), rolls=30, bankroll=bankroll, seed=6), 4, cache=3000)


@pytest.mark.parametrize("loose", [False, True])
@pytest.mark.parametrize("name", ["orders", "limits", "trackers", *PRESSES])
def test_a_session_that_runs_short_needs_what_it_would_with_ample_money(name, loose, request):
    """The short one is resumed from its shortfall, and the other is played straight through."""
    if loose:
        request.getfixturevalue("loose_at_once")
    strategy = read_strategy((AWKWARD | PRESSES)[name])

    def needs(bankroll):
        experiment = Experiment((strategy,), rolls=40, bankroll=bankroll, seed=4)
        return Simulator(experiment, strategy).tally(range(10)).needs

    ample = needs(1_000_000)
    assert needs(sorted(ample)[3] - 1) == ample


@pytest.mark.usefixtures("loose_at_once")
def test_a_loose_bet_that_was_once_off_still_loses_when_the_cache_is_full():
    strategy = read_strategy("counter n\nadd 1 to n\nset n on hard 6\nif n < 40: off hard once")
    experiment = Experiment((strategy,), rolls=400, bankroll=90_000)
    expected, *_ = by_the_engine(experiment, strategy, 0)
    for cache in (5500, 5600, 6500):  # Each fills just before a roll that loses the bet.
        assert Simulator(experiment, strategy, cache).play(0).net == expected


@pytest.mark.usefixtures("loose_at_once")
def test_the_graph_is_kept_once_nothing_more_can_be_made_loose(monkeypatch):
    """Or the tests of loose stakes would never repeat a turn from its program."""
    strategy = read_strategy("counter n\nadd 1 to n\nset n on hard 6")
    simulator = Simulator(Experiment((strategy,), rolls=30), strategy)
    for _ in range(3):
        played = simulator.play(0)
    monkeypatch.delattr(graph.Graph, "_work_out")
    assert simulator.play(0) == played


@pytest.mark.usefixtures("loose_at_once")
def test_a_call_on_contracts_alone_is_refused_although_one_would_not_change():
    strategy = read_strategy(
        "set rack / 90 on field\nif shooters > 2: bet 1 on small; bet 5 on fire\n"
        "if shooter rolls > 0 and small is up and fire is up: regress side"
    )
    lines = Simulator(Experiment((strategy,), rolls=60), strategy).tally(range(2)).lines
    assert "The Fire bet is under way" in lines.refused[3]


def test_odds_at_a_multiple_stay_one_function_however_many_others_are_asked_for():
    terms = Terms(Rules())
    triple = terms.odds("odds pass", 6, (3, 3, 3))
    for times in range(2000):
        terms.odds("odds pass", 4, (times,) * 3)
    assert terms.odds("odds pass", 6, (3, 3, 3)) is triple
    assert triple(10) == 30


def test_a_session_that_outlasts_its_spare_throws_draws_more(monkeypatch):
    monkeypatch.setattr(sessions, "_SPARE_THROWS", 1)
    played = agree(Experiment((read_strategy(AWKWARD["trackers"]),), rolls=5, seed=2), 8)
    assert max(rolls for _, rolls, _, _ in played) > 12


@pytest.mark.usefixtures("loose_at_once")
@pytest.mark.parametrize(
    "lines",
    [
        ["append n to row; cross out first of row; append first of row to row"] * 190,
        [f"if n is {number}: set {number + 5} on field" for number in range(130)],
    ],
    ids=["one deep formula", "many branches"],
)
def test_a_very_long_strategy_is_repeated_like_any_other(lines):
    head = ["counter n", "list row = 1", "add 1 to n", "bet 5 on pass"]
    text = "\n".join([*head, *lines, "bet last of row on come"])
    agree(Experiment((read_strategy(text),), rolls=len(lines) % 190 + 6, bankroll=9000), 1)


@pytest.mark.usefixtures("loose_at_once")
def test_no_word_of_a_strategy_reaches_the_python_that_is_written_for_it(monkeypatch):
    bodies, compiled = [], programs._compiled
    monkeypatch.setattr(programs, "_compiled", lambda *a: bodies.append(a[0]) or compiled(*a))
    text = "title zebra\ncounter zebra = 777\nadd 1 to zebra\nset zebra on field"
    agree(Experiment((read_strategy(text),), rolls=10, bankroll=50_000), 1)
    assert bodies
    assert not [body for body in bodies if "zebra" in body or "field" in body or "777" in body]
