import json

import pytest

from game import cli
from game.analysis.trips import planner
from game.session import manual
from game.session.opening import Options, open_session

EXAMPLE = "--bankroll 300 --minimum 15 --hours 2"


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    for name in "_ROLLS", "_ADDED_ROLLS":
        monkeypatch.setattr(planner, name, 50_000)


@pytest.fixture
def plan(tmp_path, capsys):
    def run(options):
        status = cli.main(["plan", *options.split(), "--data-dir", str(tmp_path)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def session(tmp_path):
    return open_session(Options(no_save=True, data_dir=tmp_path))


def test_the_answer_comes_first_and_says_that_every_way_loses(plan):
    status, out, _ = plan(EXAMPLE)
    first, second = out.splitlines()[:2]
    assert status == 0
    assert first.startswith("Bet the pass line: ")
    assert first.endswith(" chance that $300 lasts 2 hours.")
    assert second.startswith("Every way loses on average.")
    assert "100 rolls an hour, a lone player about 250" in out


def test_json_is_a_list_that_a_seed_repeats(plan):
    asked = f"{EXAMPLE} --json --pace 50 --house strip --strategy dont-pass --seed"
    ways = json.loads(plan(f"{asked} 4")[1])
    assert [ways[0]["strategy"], ways[3]["strategy"], ways[0]["rolls"]] == [
        "pass-line",
        "dont-pass",
        100,
    ]
    assert {"chance_lasts", "chance_ahead", "mean_net", "bankroll_95"} <= set(ways[0])
    assert ways == json.loads(plan(f"{asked} 4")[1]) != json.loads(plan(f"{asked} 5")[1])


@pytest.mark.parametrize(
    ("options", "answer"),
    [
        ("--bankroll 10 --minimum 15", "$10 is not enough for one bet at a $15 table."),
        ("--bankroll 90 --minimum 100 --hours 1", "it would probably last at a $"),
        ("--bankroll 300 --hours 0", "With no time at the table, you keep your $300."),
        ("--edition simplified", "Simplified Craps has one bet"),
        ("--bankroll 100 --minimum 25 --hours 4", "$100 is not likely to last 4 hours"),
        (f"{EXAMPLE} --card 3", "Place 6: $18 wins $21"),
    ],
)
def test_plain_answers(plan, options, answer):
    status, out, _ = plan(options)
    assert (status, answer in out, "loses on average" in out) == (0, True, True)


def test_json_for_no_bet_is_an_empty_list_with_the_reason_beside_it(plan):
    status, out, err = plan("--bankroll 10 --minimum 15 --json")
    assert (status, json.loads(out), "not enough" in err) == (0, [], True)


@pytest.mark.parametrize(
    "options",
    ["--hours two", "--hours=-1", "--hours 25", "--pace 0", "--minimum 0", "--minimum 9999",
     "--strategy nothing", "--card 9", "--card --json", "--edition simplified --strategy across"],
)  # fmt: skip
def test_a_wrong_option_gets_one_line(plan, options):
    status, out, err = plan(options)
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_text_mode_has_the_plan_and_the_card_and_changes_nothing(session):
    before = session.view
    assert (
        "that $300 lasts 1.5 hours" in session.handle("plan $300 at a $15 table for 1.5 hours").say
    )
    assert "$18 on the six" in session.handle("plan 300 15 2 card 3").say
    assert "plan 300 15 2" in session.handle("plan").say
    assert not session.handle("plan 300").ok
    assert session.view == before


@pytest.mark.parametrize("words", ["how much to bring", "Cheat sheet", "how much bring"])
def test_help_finds_it(session, words):
    assert "plan" in [topic.name for topic in manual.search(session.view, words)[:3]]


@pytest.mark.parametrize("words", ["how much to bring", "cheat sheet"])
def test_help_opens_it(session, words):
    assert "plan 300 15 2" in session.handle(f"help {words}").say
