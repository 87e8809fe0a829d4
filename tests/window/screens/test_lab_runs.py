"""The lab screen's steps, figures, curves and comparisons."""

import csv
import multiprocessing.connection
import pickle
from dataclasses import replace

import pytest

from game.analysis import lab
from game.analysis.lab.background import CurveRun, LabRun
from game.analysis.strategy import read_strategy, standing
from game.analysis.tracing import trace
from game.engine.editions import EDITIONS
from game.engine.house import House
from game.engine.rules import Rules
from game.session.files.rolls import read_rolls
from game.session.files.strategies import Strategies
from game.session.settings import Settings
from game.window import gui
from game.window.screens.lab import analysis, verdict
from game.window.screens.lab.details import TABS, Details
from game.window.screens.lab.draft import Draft
from game.window.screens.lab.library import Library
from game.window.screens.lab.rerun import rolls_of
from game.window.screens.lab.state import LabState, Varied
from game.window.screens.lab.varying import Vary, variation_for
from tests.window.lab_steps import (
    PATIENCE,
    drop,
    fill,
    open_lab,
    open_settled_lab,
    overhear,
    shown_words,
    state_of,
    until,
)

pytestmark = pytest.mark.usefixtures("lab_without_waiting")
FOUR = ("pass-line", "three-point-molly", "iron-cross", "martingale")


def report_of(tmp_path, *names, **sizes):
    strategies = tuple(map(Strategies(tmp_path).load, names))
    return lab.run(lab.Experiment(strategies, **{"sessions": 30, "rolls": 20} | sizes), 1)


def words_of(report):
    blocks = (b for b in verdict.summary(report) if not isinstance(b, gui.Table))
    return " ".join(block if isinstance(block, str) else block.text for block in blocks)


def show(player, report):
    player.app.dialogs.open(Details(player.app.context, report))


def finished(player, screen):
    until(player, lambda: screen.analysis.is_final and screen.analysis.is_traced)
    return screen.analysis.report


def test_the_screen_gives_the_labs_own_answer_and_curve(player, tmp_path):
    said, screen = overhear(player), open_lab(player)
    report = finished(player, screen)
    expected = report_of(tmp_path, "three-point-molly", hours=0.4, seed=7)
    assert report.results == expected.results
    assert lab.answer(expected)[0] in said
    player.press("v", "right", "right", "tab")
    player.type("50, 1000")
    player.press("return")
    until(player, lambda: screen.analysis.curve and len(screen.analysis.curve.reports) == 2)
    assert screen.analysis.curve.points()[1].result == report.results[0]
    assert "Chance of ending ahead, by bankroll" in player.app.dialogs.labels()


def test_dropped_rolls_are_stepped_through_with_reasons(player, tmp_path):
    (tmp_path / "night.txt").write_text("Friday\n4\n8\n7\n6\n")
    text = "counter hits = 0\nbet 10 on pass\nbet 1 on hard 8\n"
    text += "if pass lost: add 1 to hits\nodds 1000"
    state_of(player).draft = Draft(text)
    drop(player, tmp_path / "night.txt")
    screen = player.dialog
    finished(player, screen)
    assert shown_words(player).count("face value") == 1
    assert "the faces were drawn for hard 8" in shown_words(player)
    assert "the average is a loss" not in shown_words(player)
    said = overhear(player)
    player.press("space")
    assert said[-1].startswith("Roll 1: 4")
    assert "Line 5 was refused" in said[-1]
    player.press("n")
    assert "seven out" in said[-1]
    assert "Line 4: " in said[-1]
    assert screen.editor.editor().margin[4][0] == "1×"
    player.press("b")
    assert (screen.state.roll, screen.editor.editor().margin[4][0]) == (2, "0×")
    player.press("shift+b", "p")
    player.wait(5)
    assert (screen.state.roll, screen.steps.playing) == (4, False)
    player.click(player.app.dialogs.rect_of("Timeline").center)
    assert screen.state.roll == 2


def test_the_players_own_history_is_played(player):
    player.call("roll 3 4", "roll 5 6", "roll 1 1")
    state_of(player).draft = Draft("bet 10 on pass")
    screen = open_lab(player)
    player.click("My rolls")
    player.press("h")
    until(player, lambda: player.dialog is screen)
    assert finished(player, screen).results[0].total_net == 10 + 10 - 10


def test_figures_and_a_curve_come_back_from_other_processes(player, monkeypatch):
    monkeypatch.setattr(analysis, "LabRun", LabRun)
    monkeypatch.setattr(analysis, "CurveRun", CurveRun)
    work = open_lab(player).analysis
    work.run.wait(PATIENCE)
    until(player, lambda: work.curve_run)
    work.curve_run.wait(PATIENCE)
    player.frame()
    assert (work.report.results[0].sessions, len(work.curve.reports)) == (30, 5)


def test_tracing_changes_nothing_of_what_is_sent_to_a_process():
    """The two happen at once on different threads, and pickle fails on what changes under it."""
    strategy, rolls = read_strategy("bet 5 on pass\nodds max"), read_rolls("4 8 7", "night")
    experiment = lab.Experiment((strategy,), Rules(), recording=rolls)
    before = pickle.dumps(experiment)
    trace(experiment, strategy)
    assert rolls.hides_pairs
    assert pickle.dumps(experiment) == before


def test_a_run_ends_with_its_screen(player, monkeypatch):
    monkeypatch.setattr(analysis, "LabRun", LabRun)
    run = open_lab(player, sessions="5,000,000").analysis.run
    player.press("escape")
    run.wait(PATIENCE)
    assert run.cancelled
    assert not run.running


def test_a_wrong_number_is_refused_by_name(player):
    screen = open_lab(player)
    screen.set_sessions()
    for text in ("", "0", "-3", "many", "1.5", "5000001", "²²²²²²²²²"):
        fill(player, "Sessions", text)
        player.press("f5")
        assert "Sessions takes a whole number from 1 to 5,000,000" in shown_words(player)
    fill(player, "Sessions", "12")
    player.tab_to("Measure a session in")
    player.press("right", "f5")
    assert (screen.analysis.experiment.sessions, screen.analysis.experiment.shooters) == (12, 20)


def test_a_comparison_on_my_rolls_gives_each_largest_stake_once(player, tmp_path):
    (tmp_path / "night.txt").write_text("4\n8\n7\n6\n")
    drop(player, tmp_path / "night.txt")
    finished(player, player.dialog)
    player.press("c")
    compare = player.dialog
    until(player, lambda: compare.run and compare.report and compare.report is compare.run.report)
    assert shown_words(player).count("Largest stake") == len(compare.report.results) == 3


def test_compared_strategies_meet_the_same_dice_and_can_be_changed(player, tmp_path):
    open_lab(player)
    player.press("c")
    compare = player.dialog
    player.click("Remove")
    player.press("a")
    player.type("martin")
    player.press("return")
    until(player, lambda: compare.run and compare.report and compare.report is compare.run.report)
    expected = report_of(tmp_path, *FOUR[1:], hours=0.4, seed=7)
    assert compare.report.results == expected.results
    assert lab.comparisons(expected)[0] in shown_words(player)
    assert "a session against the first" in shown_words(player)
    compare.update = lambda dt: None
    compare.report = expected  # Not the run's last report, so these are first figures.
    compare.refresh()
    player.rest()
    assert "Sessions played so far" in shown_words(player)
    assert "against the first" not in shown_words(player)
    assert "Chance of ending ahead" in shown_words(player)
    assert "These are first figures" in shown_words(player)
    few = tuple(replace(each, sessions=6) for each in expected.results)
    compare.report = lab.Report(expected.experiment, few)
    compare.refresh()
    player.rest()
    assert "Chance of ending ahead" not in shown_words(player)
    assert "These are first figures" not in shown_words(player)


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_the_first_strategy_bets_and_everything_offered_can_be_varied(tmp_path, edition):
    state = LabState(tmp_path, Rules(edition=edition))
    state.sizes.typed.update(sessions="3", hours="0.2", seed="1")
    report = lab.run(state.experiment([state.draft.strategy]), 1)
    assert report.results[0].staked
    for name in Vary(state, report).names:
        assert variation_for(report, Varied(name)).variants, name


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


def test_the_steps_say_which_session_they_are_of(player):
    screen = open_settled_lab(player)
    worst = screen.analysis.report.results[0].worst.session + 1
    player.choose("Best and worst")
    player.choose("Step through the worst")
    until(player, lambda: f"Session {worst}, the worst of the run" in shown_words(player))
    player.press("space")
    assert (player.dialog, state_of(player).roll) == (screen, 1)
    player.choose("Random")
    until(player, lambda: f"Session {worst + 1}" in shown_words(player))


def test_a_strategy_dropped_during_a_replay_is_not_covered_by_the_old_results(player, tmp_path):
    screen = open_settled_lab(player)
    player.choose("Best and worst")
    player.choose("Watch the worst")
    (file := tmp_path / "field.txt").write_text("bet 5 on field")
    drop(player, file)
    player.press("escape", "escape")
    assert player.dialog is screen
    until(player, lambda: screen.analysis.report and screen.analysis.is_final)
    assert [bet.bet for bet in screen.analysis.report.results[0].bets] == ["field"]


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


@pytest.mark.parametrize(("size", "text_size"), [((1280, 720), 100), ((1280, 720), 200)])
def test_everything_fits_with_long_titles_and_a_billion_dollars(sit_down, size, text_size):
    player = sit_down(size, {"text_size": text_size})
    player.patient = False
    state_of(player).draft = Draft(f"title {'Wide words ' * 5}\nbet 5000 on pass\nodds max")
    screen = open_settled_lab(player, bankroll="1,000,000,000")
    for screen.tab in ("Strategy", "See why", "Results"):
        screen.steps.step_by(1, shooter=True)
        assert player.app.dialogs.overflows() == [], screen.tab
    dialogs = screen.open_library, screen.set_sessions, screen.offer_sessions, screen.choose_file
    for show_dialog in (*dialogs, screen.compare):
        show_dialog()
        assert player.app.dialogs.overflows() == [], player.dialog.title
        player.press("escape")
    show(player, screen.analysis.report or finished(player, screen))
    for _ in TABS:
        player.press("ctrl+tab")
        assert player.app.dialogs.overflows() == [], player.dialog.tab


def test_saving_under_a_new_name_keeps_the_figures(player):
    screen = open_settled_lab(player)
    work = screen.analysis
    run, curve, net = work.run, work.curve_run, work.report.results[0].total_net
    player.press("ctrl+s", "ctrl+a", "backspace")
    player.type("Tuesday")
    player.press("enter")
    player.frame()
    (result,) = work.report.results
    assert (result.strategy.title, result.total_net) == ("Tuesday", net)
    assert work.run is run and work.curve_run is curve and work.is_final


def test_a_spare_worker_serves_the_next_run_and_ends_with_the_screen(player, monkeypatch):
    monkeypatch.setattr(analysis, "LabRun", LabRun)
    others = set(multiprocessing.active_children())
    work = open_lab(player).analysis
    work.run.wait(PATIENCE)
    (first,) = set(multiprocessing.active_children()) - others
    state_of(player).sizes.typed.update(seed="8")
    player.frame()
    work.run.wait(PATIENCE)
    (second,) = set(multiprocessing.active_children()) - others
    assert work.run.report.experiment.seed == 8 and second is not first
    player.press("escape")
    assert multiprocessing.connection.wait([second.sentinel], PATIENCE)


def test_typing_strategies_opens_the_list_without_working_out_a_cost(player, monkeypatch):
    monkeypatch.setattr("game.analysis.costs.cost_of", None)
    player.app.table.call_live("strategies")
    until(player, lambda: isinstance(player.dialog, Library))
    player.dialog.choose()
    assert player.dialog.title == "Strategy lab"
