import time

import pygame
import pytest

from game.analysis.trips import background, planner
from game.analysis.trips.background import BackgroundPlanner, Question
from game.analysis.trips.trip import Trip
from game.engine.rules import Rules
from game.session.rehearsal import MASTERY, Stage
from game.window.scene import buttons
from game.window.screens.plan import screen
from game.window.screens.plan.trip_recap import TripRecap


class AtOnce:
    """A planner that answers as soon as it is read."""

    problem = None

    def __init__(self, question):
        self.question, self._answer = question, (None, None)

    @property
    def answer(self):
        if self._answer[0] != self.question:
            self._answer = self.question, planner.make_plan(*self.question)
        return self._answer

    def cancel(self):
        pass


@pytest.fixture
def planning(sit_down, monkeypatch):
    monkeypatch.setattr(screen, "BackgroundPlanner", AtOnce)
    for name in "_ROLLS", "_ADDED_ROLLS":
        monkeypatch.setattr(planner, name, 20_000)

    def open_it(**options):
        settings = {"pace": "instant", "reduced_motion": "on"} | options.pop("settings", {})
        player = sit_down(settings=settings, **options)
        player.app.screens.plan()
        player.frame()
        player.frame()
        return player

    return open_it


def test_the_planner_in_its_own_process_answers_the_latest_question():
    first, last = Question(Trip(300, Rules())), Question(Trip(3, Rules()))
    running = BackgroundPlanner(first)
    running.question = last
    try:
        for _ in range(6000):
            if running.problem or (running.answer and running.answer[0] == last):
                break
            time.sleep(background._POLL_SECONDS)
        assert running.answer == (last, planner.Plan(last.trip))
    finally:
        running.cancel()


def test_keys_alone_change_the_trip_and_take_the_advice(planning):
    player = planning()
    player.type("100")
    player.tab_to("Time at the table")
    player.type("4")
    player.frame()
    trip = player.dialog.trip
    assert (trip.money, trip.minimum, trip.rolls) == (100, 15, 400)
    player.choose("Try a $5 table")
    assert (player.dialog.trip.money, player.dialog.trip.minimum) == (100, 5)


@pytest.mark.parametrize(("size", "text_size"), [((1366, 768), 100), ((1920, 1080), 200)])
def test_an_added_strategy_is_chosen_and_nothing_is_cut(planning, size, text_size):
    player = planning(size=size, settings={"text_size": text_size})
    assert player.app.dialogs.overflows() == []
    player.press("a", "return")
    player.frame()
    assert player.dialog.selected.way.strategy.name == "across"
    assert player.app.dialogs.overflows() == []
    player.press("p")
    assert player.app.dialogs.overflows() == []


def test_the_card_is_saved_in_three_forms(planning, tmp_path):
    planning().press("p", "s")
    folder = tmp_path / "exports"
    assert pygame.image.load(folder / "pocket-card.png").width == 1080
    for name in "pocket-card.html", "pocket-card.txt":
        assert "$15 on the pass line" in (folder / name).read_text()


def test_the_picture_is_saved_where_the_player_chooses(planning, tmp_path):
    player = planning()
    player.press("p", "a", "ctrl+a")
    player.type(str(tmp_path / "phone"))
    player.press("return")
    assert pygame.image.load(tmp_path / "phone.png").width == 1080
    assert "Saved phone.png" in player.app.dialogs.spoken_text()


def test_a_rehearsal_runs_to_its_recap_and_leaves_the_players_game_alone(planning):
    player = planning()
    table = player.app.table
    own = table.live.view
    player.press("r", "f")
    assert (player.rack, len(player.view.state.players)) == (300, 6)
    strengths = []
    for _ in range(MASTERY):
        assert table.guide.ghosts(player.view) == {"pass": 15}
        strengths.append(table.guide.ghost_strength)
        player.call("bet 15 on pass", "roll 1 1")
    assert strengths == [1, 0.75, 0.5, 0.25]
    assert table.guide.ghosts(player.view) == {}
    player.press("l", "f")
    player.wait(1.5)
    assert isinstance(player.dialog, TripRecap)
    assert player.dialog.recap.outcome.result == -60
    assert not table.visiting
    assert table.live.view == own
    player.press("escape")
    assert isinstance(player.dialog, screen.PlanScreen)
    player.app.screens.recap()
    player.rest()
    assert player.dialog.recap is None


def test_the_best_moment_is_the_rehearsals_and_the_plan_is_still_there_after_it(planning):
    player = planning()
    player.press("r", "f", "f")
    player.call("roll 3 4")
    player.press("l", "f", "f")
    player.wait(1.5)
    player.press("w")
    assert (player.dialog, player.app.table.visiting) == (None, True)
    player.press("escape")
    assert player.dialog.recap.moment.net == 15
    player.press("escape")
    assert isinstance(player.dialog, screen.PlanScreen)


def test_the_clock_runs_from_the_first_roll_of_a_rehearsal(planning):
    player = planning()
    player.press("r", "f", "f")
    player.call("roll 3 4")  # A come-out winner, after which the player still has the dice.
    player.call("roll 2 2", "roll 3 4")
    rolls = player.view.state.rolls
    for _ in range(24):
        player.frame(seconds=0.5)
    assert player.view.state.rolls == rolls + 1
    assert player.app.table.live.view.state.rolls == 0


def test_the_card_is_for_the_way_that_the_keys_are_on(planning):
    player = planning()
    player.tab_to("Pass with odds")
    player.press("p")
    assert player.dialog.card.title == "Pass with odds"
    player.press("escape")
    player.tab_to("Pocket card")  # Passing over the third way does not choose it.
    player.press("return")
    assert player.dialog.card.title == "Pass with odds"


def test_help_opens_the_plan_with_the_trip_as_it_was_left(planning):
    player = planning()
    player.type("450")
    player.press("escape")
    player.app.screens.help("plan")
    player.frame()
    player.choose("Plan a trip")
    assert (player.dialog.trip.money, player.dialog.trip.minimum) == (450, 15)


def test_the_last_bet_of_a_rehearsal_can_be_skipped_to_its_end(planning):
    player = planning()
    player.press("r", "f", "f")
    player.call("roll 2 2")
    prompt = player.app.table.guide.prompt(player.view)
    assert (prompt.lead, [each.label for each in prompt.choices]) == ("2 h left", ["Leave now"])
    player.press("l", "l")
    player.wait(10)
    assert player.view.progress.stage is Stage.COLOR_UP
    assert player.rack in (285, 315)


def test_the_trip_and_its_added_strategy_are_there_after_a_restart(planning):
    player = planning(no_save=False)
    player.type("450")
    player.press("a", "return")
    player.app.close()
    plan = planning(no_save=False).dialog
    assert (plan.trip.money, plan.trip.minimum, plan.trip.rolls) == (450, 15, 200)
    assert plan.selected.way.strategy.name == "across"


def test_the_plan_is_not_worked_out_again_after_a_rehearsal(planning, monkeypatch):
    player = planning()
    player.press("r")
    monkeypatch.setattr(screen, "BackgroundPlanner", lambda _: pytest.fail("planned again"))
    player.press("l")
    player.frame()
    player.press("p")
    assert player.dialog.title == "Pocket card"


def test_a_rehearsal_says_how_to_make_each_move(planning):
    player = planning()

    def prompt():
        return player.app.table.guide.prompt(player.view)

    player.press("r")
    assert [each.label for each in prompt().choices if each.primary] == ['"Change only, please"']
    player.press("f")
    assert prompt().hint == "Click the faint chip to make that bet, or press F."
    player.call("bet 15 on pass", "bet 15 on field")
    assert prompt().hint == "Drag the marked chips back to your rack, or press F."


def test_the_card_is_the_added_strategys_though_another_way_has_the_focus(planning):
    player = planning()
    player.tab_to("Pass line only")
    player.press("a", "return")
    player.frame()
    player.press("p")
    assert player.dialog.card.title == "Across the Board"


def test_roll_is_lit_only_between_buying_in_and_coloring_up(planning):
    player = planning()
    lit = []
    for key in "rfl":
        player.press(key)
        legends = buttons.legends(
            player.app.chrome, player.view, player.app.table.keymap, True, False
        )
        lit.append(legends["roll"].ready)
    assert lit == [False, True, False]


def test_after_a_rehearsal_the_way_back_from_the_plan_is_home(planning):
    player = planning()
    player.press("r", "l", "escape")
    assert player.dialog.title == "Home"
    player.app.screens.plan()
    player.rest()
    player.press("r", "f", "f")
    player.call("roll 1 1")
    player.press("l", "f")
    player.wait(1.5)
    player.press("escape", "escape")
    assert player.dialog.title == "Home"


def test_a_rehearsal_starts_with_a_chip_that_the_buy_in_gave(planning):
    player = planning()
    player.press("r", "f")
    assert (player.view.player.piles.count(10), player.app.gestures.selected) == (0, 5)


def test_the_rehearsals_own_words_are_understood_on_the_call_line(planning):
    player = planning()
    player.press("r", "/")
    player.type("Change only, please")
    assert "The dealer" not in player.dialog.understood().text
    player.press("return")
    assert player.rack > 0 and player.dialog is None
