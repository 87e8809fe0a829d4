"""Lists, numbers that follow the dice, the newer facts, odds multiples and settings."""

import pickle
from contextlib import closing
from dataclasses import replace

import pytest

from game.analysis import lab
from game.analysis.costs import cost_of
from game.analysis.strategy import Ending, Mistake, read_strategy, with_settings
from game.analysis.strategy.lines import LONGEST_LIST
from game.engine.house import VEGAS
from game.engine.rules import Rules
from game.session.mates.roster import seated
from game.session.opening import Options, open_session
from tests.analysis.lab.agreeing import agree
from tests.analysis.strategy.test_turns import Game, shipped

WIN, LOSE = 7, 2  # On the come-out, for the pass line.


def stakes_on(bet, text, *totals, **table):
    game = Game(text, **table)
    return [game.bets.get(bet), *(game.roll(total).bets.get(bet) for total in totals)]


def test_labouchere_crosses_out_and_appends():
    # 1 2 3 4, 1 2 3 4 5, 1 2 3 4 5 6, 2 3 4 5, 3 4, 3 4 7, 4, and afresh.
    stakes = stakes_on("pass", shipped("labouchere"), LOSE, LOSE, WIN, WIN, LOSE, WIN, WIN)
    assert stakes == [5 * units for units in (5, 6, 7, 7, 7, 10, 4, 5)]


def test_oscars_grind_never_bets_more_than_ends_the_series():
    # Behind by 1, 2, 3, 2, 4, 2, then one ahead; then behind by 1 and 0, where 2 would be too much.
    rolls = LOSE, LOSE, LOSE, WIN, LOSE, WIN, WIN, LOSE, WIN, WIN
    stakes = stakes_on("pass", shipped("oscars-grind"), *rolls)
    assert stakes == [5 * units for units in (1, 1, 1, 1, 2, 2, 3, 1, 1, 1, 1)]


def test_the_squeeze_play_spreads_and_then_regresses():
    game = Game(shipped("squeeze-play"), 4)
    totals = [sum(game.bets.values()), *(sum(game.roll(n).bets.values()) for n in (6, 10, 8, 7, 5))]
    assert totals == [44, 64, 32, 32, 0, 44]


def test_the_mid_press_adds_half_of_each_win_to_the_number_that_rolled():
    # $36 wins $42, and 57 rounds down to 54. $54 wins $63, and 85 rounds down to 84.
    assert stakes_on("place 6", shipped("mid-press"), 4, 6, 8, 6, minimum=15) == [
        None,
        36,
        54,
        54,
        84,
    ]


def test_the_power_press_climbs_the_usual_ladder_and_then_collects():
    stakes = stakes_on("place 6", shipped("power-press"), 4, 6, 6, 6, 6, minimum=15)
    assert stakes == [None, 18, 42, 96, 210, 210]


def test_hopping_the_sevens_climbs_and_starts_again():
    game = Game(shipped("hop-the-sevens"))
    totals = [sum(game.roll(n).bets.values()) for n in (4, 5, 6, 8, 9, 7, *[3] * 10)]
    assert totals == [3, 3, 6, 6, 9, 3, 3, 3, 6, 6, 9, 12, 15, 18, 24, 3]


@pytest.mark.parametrize(
    "numbers",
    ["18, 42, 90, 180", "18,42,90,180", "18 42 90 180", "18-42-90-180", "$18, $42, $90 and $180"],
)
def test_a_ladder_is_read_as_people_write_it_and_stays_on_its_top_rung(numbers):
    text = (
        f"ladder up6 = {numbers}\ncounter n = 1\nif place won: add 1 to n\nset item n of up6 on 6"
    )
    assert stakes_on("place 6", text, 4, 6, 6, 6, 6) == [18, 18, 42, 90, 180, 180]


def test_a_full_list_keeps_its_length_and_its_sum():
    (row,) = Game("list row\nappend 2 to row\nbet 5 on pass", *[WIN] * 79).turn.memory.lists
    assert (len(row), sum(row)) == (LONGEST_LIST, 160)


@pytest.mark.parametrize(
    ("text", "totals", "bets"),
    [
        ("bet 40 on lay point", (4,), {"lay 4": 40}),
        ("bet 2 on hard point", (8,), {"hard 8": 2}),
        ("bet 2 on hard point and field; bet 5 on field", (5,), {"field": 5}),
        ("bet 1 unit on sister", (6,), {"place 8": 6}),
        ("if puck is on: bet 1 unit on place roll", (4, 9, 11), {"place 4": 5, "place 9": 5}),
        (
            "bet 6 on 6 and 8\nif place roll won: press place roll",
            (4, 8),
            {"place 6": 6, "place 8": 12},
        ),
        ("if come-out: bet 10 on 5\nif point set: move point to sister", (5,), {"place 9": 10}),
        ("if no hard point: bet 5 on field", (), {"field": 5}),
        ("bet 10 on pass; odds 3x", (6,), {"pass": 10, "odds pass": 30}),
        ("bet 10 on pass; odds 2.5x", (4,), {"pass": 10, "odds pass": 25}),
        ("bet 10 on pass; odds 1-2-3x", (9,), {"pass": 10, "odds pass": 20}),
        ("bet 10 on pass; odds 100x", (4,), {"pass": 10, "odds pass": 30}),
        ("bet 10 on dontpass; triple odds", (4,), {"dontpass": 10, "odds dontpass": 60}),
        (
            "counter n = 2\nbet 5 on pass and come; odds n times come",
            (4, 10),
            {"pass": 5, "come": 5, "come 10": 5, "odds come 10": 10},
        ),
        ("counter n = 2\n$(n * 12) center", (), {"place 6": 12, "place 8": 12}),
        ("counter n = 7\n$n on the field", (), {"field": 7}),
        ("counter n = 0\n$n on the field", (), {}),
        ("unit 10\n2 units on the six", (), {"place 6": 24}),
        ("list l = 18, 42\nbet 6 on 6\npress the six to (item 2 of l)", (), {"place 6": 42}),
    ],
)
def test_lines_make_these_bets(text, totals, bets):
    assert Game(text, *totals).bets == bets


def test_the_facts_follow_the_shooters():
    text = "bet 10 on pass\nif shooters + points made + shooter profit + peak < -999: stop"
    game = Game(text, 4, 4, 5, 5, 2)
    assert game.turn.counters == (
        ("shooters", 0),
        ("points made", 2),
        ("shooter profit", 10),
        ("peak", 20),
    )
    assert [value for _, value in game.roll(6, 7, 3).turn.counters] == [1, 0, -10, 20]


NEWER_WORDS = "shooters peak sister points list ladder setting item first ends length sum of append"


@pytest.mark.parametrize("name", [*NEWER_WORDS.split(), "cross", "reset", "empty", "times", "lose"])
def test_a_counter_named_with_a_newer_word_is_still_a_counter(name):
    text = f"counter {name} = 1\n{name} = {name} + 1\nif {name} > 1: add 1 to {name}\n"
    assert Game(f"{text}bet {name} units on pass").bets == {"pass": 15}


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("list row = 1, rack", "fixed before play"),
        ("list row = 500,1,000", "space after each comma"),
        ("list row = " + "1 " * 51, "at most 50"),
        ("list row = 1\nadd 1 to row", "append"),
        ("list row = 1\nbet row on pass", "item 2 of row"),
        ("list row = 1\nbet item rack of row on pass", "counter first"),
        ("bet first of row on pass", "Declare one first"),
        ("setting top = 1\ntop = 2", "never changes"),
        ("if wins on place roll > 2: stop", "keeps its number"),
    ],
)
def test_a_mistake_says_what_would_work(text, advice):
    with pytest.raises(Mistake, match=advice):
        read_strategy(text)


def test_a_setting_is_varied_on_the_same_dice_and_in_other_processes():
    strategy = read_strategy("Setting Size = 1  # units\nbet size units on pass")
    experiment = lab.Experiment((strategy,), sessions=20, rolls=30)
    one, three = lab.run_variation(lab.read_variation(experiment, "size=1,3"), 1).points()
    assert three.result.total_net == 3 * one.result.total_net != 0
    assert Game(pickle.loads(pickle.dumps(with_settings(strategy, {"size": 4}))).source).bets == {
        "pass": 20
    }


def test_ten_shooters_are_ten_seven_outs():
    game = Game("if shooters is 2: stop\nbet 5 on pass", 4, 7, 7, 4)
    assert (game.ending, game.roll(7).ending) == (None, Ending.STOPPED)


SYSTEMS = [
    *map(shipped, ("labouchere", "oscars-grind", "squeeze-play", "mid-press", "power-press")),
    shipped("hop-the-sevens"),
    "bet 5 on pass\nodds (points made + 1) times\nif shooters >= 3: bet 1 on hard point",
    "if profit < peak - 40: stop\nset 5 + peak / 4 on field\nbet 6 on sister",
    "stop loss 90\nbet 1 unit on inside\nif shooter profit > 10: press place roll\nbet 1 on fire",
    "counter n = 0\nif seven-out: n = shooter profit + peak\nset 5 + shooter profit + n on field",
]


@pytest.mark.parametrize("text", SYSTEMS, ids=range(len(SYSTEMS)))
@pytest.mark.parametrize("bankroll", [120, 3000])
def test_the_lab_plays_it_as_the_table_does(text, bankroll):
    agree(lab.Experiment((read_strategy(text),), rolls=45, bankroll=bankroll, seed=3), 5)


def test_a_saved_mate_resumes_its_lists_and_facts(tmp_path):
    path = tmp_path / "all.txt"
    bets = "set 1 + (peak + shooters + points made + max(shooter profit, 0)) / 3 on craps"
    path.write_text(f"{shipped('labouchere')}{bets}")

    def mate_after(*lines, **options):
        with closing(open_session(Options(seed=2, data_dir=tmp_path, **options))) as session:
            assert all(session.handle(line).ok for line in lines)
            return seated(session.view), session.view.state.players[1]

    start, rolls = f"mate add {path} 90000", ["roll"] * 25
    unbroken = mate_after(start, *rolls, *rolls, no_save=True)
    memory = mate_after(start, *rolls)[0][0].memory
    assert memory.shooters and memory.peak and memory.shooter_start
    assert mate_after(*rolls) == unbroken


def test_the_pass_line_costs_its_published_edge_an_hour():
    # 100 rolls hold 100 / 3.376 decisions, each worth 7 / 495 of the bet, and each all or nothing.
    cost = cost_of(read_strategy(shipped("pass-line")), Rules(replace(VEGAS, minimum=15)))
    assert cost.per_hour == pytest.approx(15 * 7 / 495 * 100 / 3.376, rel=0.03)
    assert cost.swing == pytest.approx(15 * (100 / 3.376) ** 0.5, rel=0.2)
