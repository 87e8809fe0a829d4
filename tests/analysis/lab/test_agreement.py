"""For the same dice, the lab, the plain engine and live play end on the same dollar."""

import random
from dataclasses import replace
from itertools import product

import pytest

from game.analysis.lab import Experiment, graph, replay, run, sessions
from game.analysis.lab.lockstep import saying, throws
from game.analysis.lab.lockstep import sessions as lockstep
from game.analysis.lab.sessions import Simulator
from game.analysis.strategy import read_strategy
from game.engine.commands import Roll
from game.engine.editions import EDITIONS
from game.engine.house import HOUSES
from game.engine.rules import SAMPLE_TABLES, Rules
from game.session.files.strategies import SHIPPED
from game.session.opening import Options, open_session
from tests.analysis.lab.agreeing import agree, agree_on_bet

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
    "the winner": "bet 1 unit on across, field and hard 6\nif roll is 6: press 1 unit\n"
    "if roll is 8: power press; power press\nif roll is 5: move it to the 9\n"
    "if roll is 9: down field; take it down\nif roll is 4: make it $30\nif roll is 2: press it",
    "the winner by units": "bet 1 unit on across and hard 6\nif roll is 6: press it one unit\n"
    "if roll is 8: press it by $6\nif roll is 5: press 2 units",
    "covers": "if point set: across 2; hardways 4\nif won: press half\nif roll is 9: inside 1\n"
    "if roll is 5: $22 inside and $5 on the hard six\nif roll is 3: lay across 1; move point\n"
    "if roll is 4: $10 each on the 4, 5 and 10\nif roll is 11: move the 8 to the 4",
    "off and on": "bet 1 unit on pass, inside and hard 8\nmax odds\nif won: press\n"
    "if roll is 4: everything off\nif roll is 9: back on\nif roll is 3: odds off; off 6\n"
    "if roll is 10: place bets working\nif roll is 5: $10 on the point",
    "no action": "bet 1 unit on dontpass, dontcome and 6\nif roll is 6 or roll is 8: no action\n"
    "lay max odds on everything\nif roll is 5: $27 across",
    "sized odds": "counter n = 1\nif pass lost: add 1 to n\nif puck is off: set n units on pass\n"
    "bet n * 5 on come\nif roll is 5: odds 2x\nelse: odds max\n"
    "always press inside half\nbet 6 on 6",
    "calls": "inside 1 except point\nbet 2 on hard 6 and 4\nif roll is 9: off place once\nagain\n"
    "if point set: move point\nif roll is 3: shift hard 6 to field\nparlay field\nwin goal 60",
    "working": "bet 1 unit on come, 6, hard 8 and lay 4\nodds max\n"
    "if roll is 5: working on place\nif roll is 9: working off place\nif roll is 6: odds off\n"
    "if roll is 8: odds on\nif roll is 10: working never lay",
    "own orders": "bet 1 unit on across and hard 6\nif place won: always press place roll\n"
    "if point set: always press point half\nif roll is 3: always press hard unit\n"
    "if roll is 11: always collect inside\nif roll is 9: working on\nif roll is 2: working off\n"
    "if roll is 10: always collect lay; always press fire\nif roll is 5: off place 6 once",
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
    "take down my place bets", "press the inside", "again place", "$66 inside",
]  # fmt: skip
_WHEN = [
    "puck is on", "puck is off", "roll is 5", "roll is hard", "won", "rack > 70", "profit < 0",
    "new shooter", "point made", "losses > 1", "come bets < 2",
]  # fmt: skip
_AMOUNTS = ["5", "6", "1 unit", "rack / 9", "stake on place 6 + 1 unit"]


@pytest.mark.parametrize("seed", range(30))
def test_answers_cached_bet_by_bet_add_up_to_the_engines_for_any_mixture(seed):
    """The lab shows the engine only part of the felt, so a rule that joins bets shows here."""
    pick = random.Random(seed).choice
    stakes = [f"{pick(['bet', 'set'])} {pick(_AMOUNTS)} on {pick(_BETS)}" for _ in range(5)]
    commands = [*stakes, *(pick(_CALLS) for _ in range(4))]
    lines = [pick(["", f"if {pick(_WHEN)}: "]) + command for command in commands]
    rules = Rules(replace(pick(list(HOUSES.values())), put=pick([False, True])))
    strategy = read_strategy("\n".join(lines))
    agree(Experiment((strategy,), rules, rolls=15, bankroll=pick([70, 900]), seed=seed), 2)


@pytest.mark.parametrize("bankroll", [90, 3000])
@pytest.mark.parametrize("name", PRESSES)
def test_presses_counters_and_lists_end_alike(name, bankroll, monkeypatch):
    monkeypatch.setattr(saying, "_MANY_STAKES", 0 if bankroll > 90 else 6)
    strategy = read_strategy(PRESSES[name])
    agree(Experiment((strategy,), rolls=30, bankroll=bankroll, seed=6), 4, cache=3000)


@pytest.mark.parametrize("length", [{"rolls": 30}, {"shooters": 3}], ids=["rolls", "shooters"])
@pytest.mark.parametrize("name", [*AWKWARD, *PRESSES])
def test_every_figure_is_the_same_in_lockstep_as_one_by_one(name, length, monkeypatch):
    strategy = read_strategy((AWKWARD | PRESSES)[name] + "\nif roll is 12: bet 7 on odds come")
    experiment = Experiment((strategy,), sessions=40, bankroll=120, seed=8, **length)
    monkeypatch.setattr(sessions, "_LOCKSTEP_ROLL", 1000)
    one_by_one = run(experiment)
    monkeypatch.setattr(sessions, "MANY_SESSIONS", 1)
    assert run(experiment) == one_by_one


@pytest.mark.parametrize("many", [1, 1000], ids=["lockstep", "one by one"])
@pytest.mark.parametrize("name", ["orders", "limits", "trackers", *PRESSES])
def test_a_session_that_runs_short_needs_what_it_would_with_ample_money(name, many, monkeypatch):
    monkeypatch.setattr(sessions, "MANY_SESSIONS", many)
    strategy = read_strategy((AWKWARD | PRESSES)[name])

    def needs(bankroll):
        experiment = Experiment((strategy,), rolls=40, bankroll=bankroll, seed=4)
        return Simulator(experiment, strategy).tally(range(8)).needs

    ample = needs(1_000_000)
    assert needs(sorted(ample)[3] - 1) == ample
    for few in (0, 10**9):  # Twins are always dropped, then kept once anyone is short.
        monkeypatch.setattr(lockstep, "_FEW_SHORT", few)
        assert needs(sorted(ample)[3] - 1) == needs(min(ample) // 2 + 1) == ample


def test_the_bankroll_needed_is_the_same_however_few_run_short_in_each_batch(monkeypatch):
    experiment = Experiment((read_strategy("bet 5 on pass"),), sessions=400, rolls=30)
    needed = run(experiment).results[0].bankroll_95
    monkeypatch.setattr(sessions, "_BATCH_SESSIONS", 40)
    for bankroll in range(needed - 10, needed + 10, 5):
        assert run(replace(experiment, bankroll=bankroll)).results[0].bankroll_95 == needed


def test_a_rack_that_cannot_pay_for_every_standing_order_pays_for_those_that_it_can():
    strategy = read_strategy(
        "bet 20 on lay 4 and lay 10\nbet 24 on lay 6\nif puck is on: always press lay point\n"
        "if roll is 5: always press lay\nif roll is 9: always collect lay 4"
    )
    agree(Experiment((strategy,), rolls=20, bankroll=70, seed=1), 12)


def test_standing_orders_add_no_contexts_for_lockstep_to_go_through():
    def contexts(text):
        strategy = read_strategy("bet 1 unit on across\n" + text)
        simulator = Simulator(Experiment((strategy,), rolls=20), strategy)
        return simulator.in_lockstep(range(30)).nets, len(simulator._lockstep.hands._contexts)

    flat, pressed = contexts(""), contexts("if place won: always press place roll")
    assert pressed[0] != flat[0]
    assert pressed[1] == flat[1]


def test_a_bet_that_was_once_off_still_loses():
    strategy = read_strategy("counter n\nadd 1 to n\nset n on hard 6\nif n < 9: off hard once")
    agree(Experiment((strategy,), rolls=30, bankroll=9000), 3, cache=100)


def test_a_side_bet_that_is_first_made_late_is_paid_from_its_whole_tracker():
    strategy = read_strategy("bet 5 on pass\nif shooters > 0: bet 1 on small, tall and fire")
    played = agree(Experiment((strategy,), rolls=60, seed=5), 8)
    assert max(net for net, *_ in played) > 0


def test_a_strategy_that_waits_for_ever_gives_up_alike():
    for text in ("if roll is 13: bet 5 on pass", "bet 1 on pass"):
        assert agree(Experiment((read_strategy(text),), rolls=230), 2) == [(0, 200, 0, 0)] * 2


def test_a_call_on_contracts_alone_is_refused_although_one_would_not_change():
    strategy = read_strategy(
        "set rack / 90 on field\nif shooters > 2: bet 1 on small; bet 5 on fire\n"
        "if shooter rolls > 0 and small is up and fire is up: regress side"
    )
    simulator = Simulator(Experiment((strategy,), rolls=60), strategy)
    for play in (simulator.tally, simulator.in_lockstep):
        assert "The Fire bet is under way" in play(range(2)).lines.refused[3]


def test_a_session_that_outlasts_its_spare_throws_draws_more(monkeypatch):
    monkeypatch.setattr(graph, "_SPARE_THROWS", 1)
    monkeypatch.setattr(throws, "_SPARE_THROWS", 1)
    played = agree(Experiment((read_strategy(AWKWARD["trackers"]),), rolls=5, seed=2), 8)
    assert max(rolls for _, rolls, _, _ in played) > 12
