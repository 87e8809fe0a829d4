"""Comparing strategies in the Lab."""

import csv
import multiprocessing
import time

import pytest

from game.analysis import lab
from game.analysis.strategy import read_strategy, standing
from game.engine.editions import EDITIONS
from game.engine.house import House
from game.engine.rules import Rules
from game.session.files.strategies import Strategies
from game.session.settings import Settings
from game.window import gui
from game.window.screens.lab import verdict
from game.window.screens.lab.rerun import rolls_of
from game.window.screens.lab.results import TABS
from game.window.screens.lab.state import LabState, lab_state

FOUR = ("pass-line", "three-point-molly", "iron-cross", "martingale")


def report_of(tmp_path, *names, **sizes):
    strategies = tuple(map(Strategies(tmp_path).load, names))
    return lab.run(lab.Experiment(strategies, **{"sessions": 30, "rolls": 20} | sizes), 1)


def words_of(report):
    blocks = (b for b in verdict.summary(report) if not isinstance(b, gui.Table))
    return " ".join(block if isinstance(block, str) else block.text for block in blocks)


def fill(player, label, text):
    player.tab_to(label)
    player.press("ctrl+a", "backspace")
    player.type(text)


def show(player, report):
    lab_state(player.app.context).report = report
    player.press("f9", "ctrl+tab")
    player.choose("Last results")


def compared(player):
    return tuple(entry.name for entry in lab_state(player.app.context).compared)


def test_a_run_from_the_screen_gives_the_labs_own_answer(player, tmp_path):
    player.press("f9", "ctrl+tab")
    for label, text in (("Sessions", "30"), ("Rolls a session", "20"), ("Seed", "7")):
        fill(player, label, text)
    player.press("return")
    player.dialog.run.wait(120)
    player.frame()
    assert player.dialog.report == report_of(tmp_path, *FOUR, seed=7)


@pytest.mark.parametrize("quitting", [False, True])
def test_a_run_ends_with_its_dialog(player, quitting):
    player.press("f9", "ctrl+tab")
    fill(player, "Sessions", "1,000,000")
    player.press("f5")
    run, deadline = player.dialog.run, time.monotonic() + 120
    while not multiprocessing.active_children() and time.monotonic() < deadline:
        time.sleep(0.01)
    player.app.dialogs.close_all() if quitting else player.press("escape")
    run.wait(120)
    assert run.cancelled
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("text", ["", "0", "-3", "many", "1.5", "5000001", "²²²²²²²²²"])
def test_a_wrong_number_is_refused_by_name(player, text):
    player.press("f9", "ctrl+tab")
    fill(player, "Sessions", text)
    player.press("f5")
    assert "Sessions takes a whole number from 1 to 5,000,000" in player.dialog.text


def test_strategies_are_tested_changed_removed_and_added(player):
    player.press("f9")
    player.type("fib")
    player.click("Test in the lab")
    assert player.app.dialogs.focused() == "Run"
    assert compared(player) == ("fibonacci", *FOUR[:3])
    player.click("Remove")
    player.click("Iron Cross")
    player.type("paroli")
    player.press("return")
    player.click("Add a strategy")
    player.type("hard")
    player.click("Choose")
    assert compared(player) == (*FOUR[:2], "paroli", "hard-ways")


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_the_defaults_are_a_comparison_at_every_table(tmp_path, edition):
    state = LabState(tmp_path, Rules(edition=edition), typed={"sessions": "3", "rolls": "20"})
    state.reload()
    results = lab.run(state.experiment(), 1).results
    assert len(results) >= 2
    assert all(result.staked for result in results)


def test_the_summary_warns_that_a_winning_mean_will_not_last(tmp_path):
    reports = (report_of(tmp_path, "pass-line", sessions=3, seed=seed) for seed in range(50))
    words = words_of(next(report for report in reports if report.results[0].total_net > 0))
    assert "No system beats the house" in words
    assert "That will not last" in words


def test_the_summary_gives_the_measured_edge_with_its_uncertainty(tmp_path):
    report = report_of(tmp_path, "pass-line")
    (table,) = [block for block in verdict.summary(report) if hasattr(block, "rows")]
    assert table.header[-1] == "Lost per $100"
    assert table.rows[0][-1].endswith(f" ± ${200 * report.results[0].stderr_edge:.2f}")
    assert "no way of sizing the bets changes it" in words_of(report)


def test_the_summary_owns_up_to_a_house_that_can_be_beaten(tmp_path):
    rules = Rules(House(field_2=10, field_12=10))
    words = words_of(report_of(tmp_path, "field-martingale", rules=rules))
    assert "the player the edge on field" in words
    assert "will not last" not in words


def test_a_strategy_that_never_bets_says_so_and_is_drawn(player):
    idle = read_strategy("if rack < 0: bet 5 on pass", "idle")
    report = lab.run(lab.Experiment((idle,), sessions=1, rolls=300), 1)
    assert "never found a bet" in words_of(report)
    show(player, report)
    for _ in TABS:
        player.press("ctrl+tab")
        assert player.app.dialogs.overflows() == []


def test_a_replayed_session_ends_on_the_labs_figure(tmp_path):
    report = report_of(tmp_path, *FOUR)
    for result in report.results:
        for sample in (result.worst, result.median, result.best):
            steps = list(rolls_of(report.experiment, result.strategy, sample.session, Settings()))
            assert len(steps) == sample.rolls
            assert standing(steps[-1][1].view.player) == sample.net


def test_a_replay_comes_back_to_the_same_results_and_leaves_the_game_alone(player, tmp_path):
    before = player.view.state
    show(player, report := report_of(tmp_path, "iron-cross"))
    player.press("end")
    player.choose("Iron Cross, worst")
    player.press("space", "space")
    assert (player.dialog, player.view.state.rolls) == (None, 2)
    player.press("escape")
    assert player.dialog.report is report
    assert player.app.dialogs.focused() == "Iron Cross, worst"
    assert player.view.state == before
    player.press("escape")
    assert player.dialog.title == "Strategy lab"


def test_each_export_is_a_new_file_with_a_row_for_each_strategy(player, tmp_path):
    show(player, report_of(tmp_path, *FOUR[:2]))
    player.press("e", "return", "e")
    first, second = (tmp_path / "exports").iterdir()
    assert first.read_bytes() == second.read_bytes()
    rows = csv.DictReader(first.read_text("utf-8-sig").splitlines())
    assert tuple(row["strategy"] for row in rows) == FOUR[:2]


def test_an_export_that_cannot_be_written_says_so(player, tmp_path):
    (tmp_path / "exports").write_text("in the way")
    show(player, report_of(tmp_path, "pass-line"))
    player.press("e")
    assert "cannot be written" in player.dialog.text


@pytest.mark.parametrize(
    ("size", "text_size"),
    [((1280, 720), 100), ((1280, 720), 200), ((1920, 1080), 100), ((3840, 2160), 100)],
)
def test_everything_fits_with_long_titles_and_a_billion_dollars(
    sit_down, tmp_path, size, text_size
):
    player = sit_down(size, {"text_size": text_size})
    player.patient = False
    text = f"title {'Wide words ' * 5}\nbet 5000 on pass\nodds max"
    Strategies(tmp_path).save("wide", text)
    lab_state(player.app.context).compare("wide")
    lab_state(player.app.context).report = report_of(
        tmp_path, "wide", *FOUR[:3], bankroll=10**9, sessions=5
    )
    tour = ["f9", "Edit a copy", "escape", "ctrl+tab", "Pass Line", "escape", "Last results"]
    for step in [*tour, *["ctrl+tab"] * 3, "t", "ctrl+shift+tab", "end"]:
        player.choose(step) if step[0].isupper() else player.press(step)
        assert player.app.dialogs.overflows() == [], step
    assert player.dialog.tab == TABS[-1]
