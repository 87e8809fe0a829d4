from itertools import combinations
from math import dist
from random import Random

import pygame
import pytest

from game.engine.chips import cut_out
from game.session.coach import drills
from game.session.coach.drills import progress
from game.session.coach.drills.catalogue import DEALER_KINDS, DRILL_KINDS, random_question
from game.window.screens.drills.chips_view import BANK
from game.window.screens.drills.dealers_end import EndPlan
from game.window.screens.drills.results import ResultsScreen


def answer(player):
    """Answer rightly by keys alone."""
    question = player.dialog.question
    if question.form == "chips":
        piles = cut_out(question.answer).piles()
        player.press(*(str(BANK.index(kind) + 1) for kind, count in piles for _ in range(count)))
    else:
        player.press(*question.answer_typed.lower())
    if question.form not in ("choice", "order"):
        player.press("return")


@pytest.mark.parametrize("edition", ["bank", "crapless", "die-rich"])
def test_a_round_at_dealer_school_by_keys_alone(sit_down, edition):
    player = sit_down(edition=edition, size=(960, 540))
    rack = player.rack
    player.call("drill school")
    player.press("c", "m")
    for _ in range(10):
        answer(player)
    assert player.dialog.drill.run[:2] == (10, 10)
    assert player.app.dialogs.focused() == "Ten more"
    player.press("escape", "escape")
    assert (player.dialog, player.rack, player.bets) == (None, rack, {})


def test_enter_takes_the_schools_next_step_and_a_good_round_moves_it_on(player):
    player.call("drill school")
    player.press("return")
    assert player.dialog.title == "Payouts"
    for _ in range(10):
        answer(player)
    player.press("escape")
    player.choose("Start a round")
    assert player.dialog.title == "Flat and odds"


def test_answers_are_timed_and_a_wrong_one_is_spoken_with_its_working(player):
    heard = []
    player.app.dialogs.tell = heard.append
    player.call("drill horn pays")
    player.wait(3)
    answer(player)
    missed = player.dialog.question
    assert heard[-1].startswith("Right")
    assert missed.text in heard[-1]
    player.press(*str(missed.answer + 1), "return")
    assert f"{missed.key}\n{missed.working[0]}" in heard[-1]
    player.press("return")
    assert player.dialog.question.text in heard[-1]
    player.press("escape")
    score = drills.scores(player.view)["pays"]
    assert (score.asked, score.right) == (2, 1)
    assert 3 <= score.seconds < 5
    assert "1 of 2 right" in player.bar


def test_enter_with_nothing_typed_costs_nothing_and_skip_can_be_typed(player):
    player.call("drill pays")
    player.press("return")
    assert player.dialog.drill.run.asked == 0
    player.press(*"skip", "return")
    assert player.dialog.missed.working
    player.press("escape")
    player.call("drill scores")
    assert "0 of 1" in str(player.dialog.blocks[0].rows)


def test_an_enter_from_habit_after_a_choice_neither_answers_nor_skips_the_working(player):
    player.call("drill cheaper")
    player.press(player.dialog.question.answer_typed, "return")
    assert player.dialog.drill.run[:2] == (1, 1)
    player.press(str(3 - player.dialog.question.answer), "return")
    assert player.dialog.missed
    player.press("return")
    assert not player.dialog.missed


def test_wins_and_losses_are_answered_by_mouse_alone(player):
    player.app.context.screens.drills()
    player.click(DRILL_KINDS["roll"].title)
    answers = []
    while not answers or min(answers) >= 0:
        answers.append(player.dialog.question.answer)
        for label in ("9", "Erase", *str(answers[-1]).replace("-", "−"), "Answer"):
            player.click(label)
    assert player.dialog.drill.run[:2] == (len(answers), len(answers))


def test_a_payout_is_cut_out_by_mouse(player):
    player.call("drill cut")
    player.click("$500")
    player.click("Take one back")
    for kind, count in cut_out(player.dialog.question.answer).piles():
        for _ in range(count):
            player.click(f"${kind:,}")
    player.click("Pay")
    assert player.dialog.drill.run[:2] == (1, 1)


def test_enter_on_leave_leaves_and_hands_in_no_half_made_answer(player):
    player.call("drill cut")
    drill = player.dialog.drill
    player.press("1")
    player.choose("Leave")
    assert (player.dialog, drill.run.asked) == (None, 0)


def test_a_roll_is_worked_by_clicking_its_stacks(player):
    player.call("drill order")
    screen = player.dialog
    for letter in screen.question.answer_typed:
        felt = player.app.dialogs.rect_of("The felt")
        x, y = screen._end.feet[letter]
        player.click((round(felt.x + x), round(felt.y + y)))
    assert screen.drill.run[:2] == (1, 1)
    player.press(screen.question.answer_typed[-1].lower())
    assert screen.drill.run[:2] == (2, 1)


def test_the_mouse_sliding_off_a_clicked_stack_works_no_other(player):
    player.call("drill order")
    screen, felt = player.dialog, player.app.dialogs.rect_of("The felt")
    first, *_, last = screen.question.answer_typed
    feet = (screen._end.feet[letter] for letter in (first, last))
    player.drag(*((round(felt.x + x), round(felt.y + y)) for x, y in feet))
    assert (screen.answer.done, screen.missed) == (first, None)


def test_a_controller_answers_on_the_number_pad(player):
    def push(button):
        kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
        player.frame(*(pygame.Event(kind, instance_id=0, button=button) for kind in kinds))

    dialogs = player.app.dialogs
    player.call("drill proper")
    for label in (*str(player.dialog.question.answer), "Answer"):
        for _ in range(10):
            here, there = dialogs.rect_of(dialogs.focused()), dialogs.rect_of(label)
            if here.y != there.y:
                down = here.y < there.y
                push(
                    pygame.CONTROLLER_BUTTON_DPAD_DOWN if down else pygame.CONTROLLER_BUTTON_DPAD_UP
                )
            elif here != there:
                right = here.x < there.x
                push(
                    pygame.CONTROLLER_BUTTON_DPAD_RIGHT
                    if right
                    else pygame.CONTROLLER_BUTTON_DPAD_LEFT
                )
        push(pygame.CONTROLLER_BUTTON_A)
    assert player.dialog.drill.run[:2] == (1, 1)


def test_the_choices_are_kept_and_the_pace_runs_out(player):
    player.call("drill school")
    player.press("c")
    player.click("Horn")
    player.click("Pace")
    player.press("right")
    assert player.view.remembered.school_choices == ({"horn"}, "red", "brisk")
    player.press("d")
    player.click("The centre")
    player.frame(seconds=8.1)
    assert player.dialog.missed.late


def test_the_audition_ends_on_time_keeps_a_best_and_offers_the_weak_spot(player):
    player.call("drill school")
    player.press("a")
    answer(player)
    missed = player.dialog.question
    player.press("s")
    player.frame(seconds=700)
    player.press("return")
    assert player.dialog.drill.spent < 10
    player.frame(seconds=600)
    assert progress.best_audition(player.view, "red")[:2] == (2, 1)
    player.press("1", "return")
    assert player.dialog.title == "Audition"
    player.frame(seconds=1)
    player.press("1")
    assert player.dialog.drill.plan.kinds == (missed.kind,)


def test_a_whole_audition_is_answered_by_keys_to_the_end_of_its_ten_minutes(sit_down):
    player = sit_down(size=(960, 540))
    player.call("drill audition")
    for _ in range(24):
        player.frame(seconds=24)
        answer(player)
    drill = player.dialog.drill
    assert not drill.is_over
    player.frame(seconds=24)
    assert isinstance(player.dialog, ResultsScreen)
    assert {each.question.kind for each in drill.verdicts} == set(DEALER_KINDS)
    assert progress.best_audition(player.view, "red")[:2] == (24, 24)
    assert not player.app.dialogs.overflows()


@pytest.mark.parametrize(("edition", "text"), [("bank", 100), ("crapless", 150)])
def test_each_stack_of_a_roll_can_be_clicked_apart_from_the_rest(sit_down, edition, text):
    player = sit_down((1366, 768), {"text_size": text}, edition=edition)
    player.call("drill order")
    size = player.app.dialogs.rect_of("The felt").size
    chance, rules = Random(1), player.view.rules
    for _ in range(60):
        plan = EndPlan(rules, random_question(rules, "order", chance).seated, size)
        feet = list(plan.feet.values())
        assert all(pygame.Rect((0, 0), size).collidepoint(foot) for foot in feet)
        assert min(dist(*pair) for pair in combinations(feet, 2)) > plan.stack * 0.7


def test_the_list_of_drills_sets_the_level(player):
    player.app.context.screens.drills()
    player.click("Ask about")
    player.press("right")
    assert drills.level(player.view) == "every bet"
    player.click("Start a round")
    assert player.dialog.drill.plan.level == "every bet"


@pytest.mark.parametrize(("size", "text"), [((1366, 768), 100), ((1366, 768), 200)])
def test_every_screen_fits(sit_down, size, text):
    player = sit_down(size, {"text_size": text})
    screens, dialogs = player.app.context.screens, player.app.dialogs
    screens.drills()
    assert not dialogs.overflows()
    screens.school()
    assert not dialogs.overflows()
    player.press("c")
    assert not dialogs.overflows()
    player.press("m")
    for key in ("s", "return") * 10:
        assert not dialogs.overflows()
        player.press(key)
    assert not dialogs.overflows()
