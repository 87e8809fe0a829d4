import json
from pathlib import Path

import pytest

from game.analysis import lab
from game.analysis.strategy import read_strategy
from game.analysis.tracing import trace, words
from game.cli import main
from game.session.files.rolls import read_rolls

SAMPLES = Path(__file__).parents[1] / "traps" / "samples"
TWO_AND_THROUGH = SAMPLES / "two-and-through.txt"


def traced(text, rolls):
    strategy = read_strategy(text)
    recording = read_rolls(rolls.replace(" ", "\n"), "rolls")
    return trace(lab.Experiment((strategy,), recording=recording), strategy)


def test_a_step_tells_the_lines_that_fired_and_why():
    session = traced(TWO_AND_THROUGH.read_text("utf-8"), "2-3 1-5 2-6 3-4 5-6")
    step = session.steps[3]
    assert [each[:2] for each in step.fired] == [
        (9, "Place won, so hits goes from 1 to 2"),
        (10, "hits has reached 2"),
        (11, "Take down place 6 and place 8"),
    ]
    assert (step.net, step.profit, step.rack, step.counters) == (7, 14, 999, {"hits": 2})
    assert step.stakes == {"pass": 5, "odds pass": 10}
    assert step.changes == {"place 6": -6, "place 8": -6}
    assert step.times_fired == {6: 1, 7: 1, 8: 0, 9: 2, 10: 1, 11: 1, 12: 2, 13: 1, 15: 0}
    assert (session.next_shooter(1), session.previous_shooter(5)) == (4, 4)
    (refusal,) = session.steps[0].refusals
    assert refusal.line == 7 and "No bet can take odds yet" in refusal.reason
    assert words.refusal_words(refusal) == "Line 7: Waits for a bet that can take odds."


def test_a_roll_names_the_bets_that_were_off():
    source = "if puck is on: bet 6 on place 8\n"
    source += "if puck is on and come bets < 1: bet 5 on come\nodds max"
    steps = traced(source, "2-2 2-3 1-3 2-6 2-6 3-4").steps
    assert words.roll_words(steps[4]).endswith("Place 8 is off.")
    assert "Come 5 odds is off, so $20 comes back." in words.roll_words(steps[6])


@pytest.mark.parametrize(
    ("condition", "why"),
    [
        ("point is 4, 5 or 6", "The point is 5"),
        ("rack > 500 and puck is on", "The rack is $1,000, over $500 and the puck is on"),
        ("field won or no pass", "There is no pass"),
        ("not seven-out", "Not seven-out"),
        ("2 < shooter rolls + 2", "2 < shooter rolls + 2 (shooter rolls + 2 is 3)"),
    ],
)
def test_a_condition_is_told_with_its_values(condition, why):
    (fired,) = traced(f"if {condition}: working on", "2-3").steps[1].fired
    assert fired.text.startswith(why)


def sim(capsys, tmp_path, *arguments):
    assert main(["sim", *map(str, arguments), "--seed", "8", "--data-dir", str(tmp_path)]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("length", [("--rolls", 40), ("--shooters", 3)])
def test_the_trace_is_the_session_that_the_lab_plays(capsys, tmp_path, length):
    run = TWO_AND_THROUGH, "labouchere", *length, "--sessions", 1, "--json"
    traces, results = (json.loads(sim(capsys, tmp_path, *run, *more)) for more in (["--trace"], []))
    for session, result in zip(traces, results, strict=True):
        assert (session["net"], session["rolls"]) == (result["mean_net"], result["rolls"])
        assert sum(r["net"] for step in session["steps"] for r in step["results"]) == session["net"]
        assert session["warnings"] == result["warnings"]
    assert [[each["line"] for each in result["warnings"]] for result in results] == [[15], []]


def test_the_text_has_the_warnings_and_the_lines(capsys, tmp_path):
    warning = "Warning: Two and Through, line 15: This line never fires."
    assert sim(capsys, tmp_path, TWO_AND_THROUGH, "--sessions", 2).startswith(warning)
    text = sim(capsys, tmp_path, TWO_AND_THROUGH, "--trace", "--rolls", 5)
    for wanted in (
        warning,
        "Line 6: Bet $5 on pass line.",
        "Line 7: Waits for a bet",
        "Line 15 fired 0",
    ):
        assert wanted in text


def test_a_condition_that_holds_to_no_effect_says_so():
    lines = "bet 5 on pass", "if puck is on: bet 5 on pass", "if puck is on: bet 5 on dont pass"
    session = traced("\n".join([*lines, "if puck is on:", "  bet 5 on field"]), "1-3 2-6")
    assert [each.words for each in session.steps[1].fired] == [
        "Line 2: The puck is on, but nothing changes.",
        "Line 3: The puck is on, but the line is refused.",
        "Line 4: The puck is on.",
        "Line 5: Bet $5 on field.",
    ]
