from itertools import takewhile

import pygame
import pytest

from game.engine.chips import NO_CHIPS
from game.session.coach import lessons
from game.session.coach.course import LESSONS
from game.session.coach.script import COMPLETE
from game.session.trips.pocket_card import BUY_IN, COLOR_UP
from game.window.input.cursor import Target
from game.window.scene import captions, notes
from game.window.speech import Speech

INSTANT = {"pace": "instant"}
every_lesson = pytest.mark.parametrize("number", range(1, len(LESSONS) + 1))


@pytest.fixture
def learner(sit_down):
    return sit_down(settings=INSTANT)


def labels(player):
    return {choice.label: choice.key for choice in player.app.prompts.choices()}


def press_button(player, label):
    player.click(player.app.dialogs.rect_of(label).center)


def at(player):
    return player.view.lesson_step.number


@every_lesson
def test_every_lesson_is_played_to_its_end_by_keys_alone(learner, number):
    own, script = learner.view.state, LESSONS[number - 1].steps
    learner.press("f8", str(number), "tab")
    while not (step := learner.view.lesson_step).finished:
        if step.choices:
            learner.press(str(script[step.number - 1].right))
        else:
            assert step.words in learner.app.prompts.from_guide.aloud
        learner.press("delete" if step.stake == 0 else "return")
        assert at(learner) == step.number + 1, learner.bar
        assert learner.felt_is_the_game()
    assert lessons.finished(learner.app.table.live.view) == {LESSONS[number - 1].name}
    learner.press("escape")
    assert not (learner.app.table.visiting or learner.dialog or learner.app.dialogs.pieces())
    assert learner.view.state == own


@every_lesson
def test_by_mouse_at_double_text_size_each_mark_is_true_and_nothing_is_cut(sit_down, number):
    learner = sit_down(settings={**INSTANT, "text_size": 200})
    learner.call(f"lesson {number}")
    learner.hover((1, 1))
    for cue in LESSONS[number - 1].steps:
        step, prompt = learner.view.lesson_step, learner.app.prompts.from_guide
        assert learner.app.dialogs.overflows() == []
        for label in learner.app.dialogs.labels():
            assert learner.app.chrome.card.contains(learner.app.dialogs.rect_of(label)), label
        assert (prompt.callout == "Click here") == bool(step.stake)
        if step.stake is not None:
            assert learner.app.chrome.beside_card.collidepoint(learner.place(step.spot))
        if cue is COMPLETE:
            break
        if step.stake:
            # The label lies over other spots, and a newcomer clicks it as often as the spot.
            learner.click(learner.app.cursor.marked[0][0].center if number % 2 else step.spot)
            assert learner.bets[step.spot] == step.stake
        elif step.stake == 0:
            learner.drag(step.spot, 5)
        elif step.spot == "roll":
            learner.click("roll")
        else:
            if step.choices:
                press_button(learner, step.choices[cue.right - 1])
            press_button(learner, learner.app.dialogs.labels()[-1])
        assert at(learner) == step.number + 1, learner.bar


def test_a_finished_lesson_leads_to_the_next(learner):
    learner.call("lesson odds")
    while not (step := learner.view.lesson_step).finished:
        learner.press("m" if step.move else "g", *("123" if step.choices else ""))
    press_button(learner, "Next lesson")
    assert learner.view.lesson_step[:3] == ("place", "Place bets", 1)


def test_a_wrong_move_is_put_right_and_a_double_click_bets_once(learner):
    learner.call("lesson odds")
    learner.click("field")
    assert "No harm done" in learner.bar
    learner.click("pass")
    learner.click("pass")
    assert learner.bets == {"pass": 10}


def test_the_mouse_on_a_dimmed_spot_brings_up_no_untaught_words(learner):
    learner.call("lesson 1")
    learner.hover("come")
    assert "Read the card" in learner.bar and "Come" not in learner.bar


def test_a_step_and_a_question_are_spoken_with_the_picture_and_the_keys(monkeypatch, learner):
    heard, player = [], learner
    monkeypatch.setattr(Speech, "on", True)
    for way in ("tell", "focus", "follow"):
        monkeypatch.setattr(Speech, way, lambda _, text: heard.append(text))
    learner.frame()
    player.app.dialogs.announce = player.app.dialogs.tell = heard.append
    player.call("lesson odds")
    player.press("m", "m")
    assert all(
        words in heard[-1]
        for words in ("Why odds pay 6 to 5", "5 ways to win", "Say to the dealer", "M: Show me")
    )
    while not player.view.lesson_step.choices:
        player.press("return")
    assert "When can you add odds" in heard[-1] and "Before the come-out" in heard[-1]
    player.press("1")
    assert "Not quite" in heard[-1]
    assert sum("Why odds pay" in words for words in heard) == 1


@pytest.mark.parametrize("key", ["m", "return"])
def test_a_key_pressed_during_a_roll_does_not_make_the_next_move(sit_down, key):
    learner = sit_down()
    learner.call("lesson odds")
    learner.press("m")
    learner.patient = False
    learner.press(key, key, key)
    learner.rest()
    assert (at(learner), learner.bets) == (3, {"pass": 10})


def test_back_puts_the_table_as_it_was(learner):
    learner.call("lesson odds")
    learner.press("m", "m", "backspace")
    assert (at(learner), learner.view.hand.point, learner.bets) == (2, None, {"pass": 10})
    assert learner.felt_is_the_game()


@pytest.mark.parametrize("by_invitation", [True, False])
def test_a_lesson_resumes_after_a_restart(sit_down, by_invitation):
    learner = sit_down(settings=INSTANT, no_save=False)
    learner.call("lesson odds")
    learner.press("m", "m")
    learner.app.table.close()
    learner = sit_down(no_save=False)
    assert "You left lesson 2 at step 3" in learner.bar
    if by_invitation:
        learner.press("y")
    else:
        learner.press("f8")
        assert learner.app.dialogs.focused() == "Continue lesson 2"
        learner.press("return")
    assert (at(learner), learner.view.hand.point, learner.bets) == (3, 6, {"pass": 10})


@pytest.mark.parametrize("key", [".", "z", "v", "b", "k", "y", "j", "r", "i", "5", "pagedown"])
def test_commands_whose_buttons_are_hidden_still_open(learner, key):
    learner.call("lesson")
    learner.press("tab", key)
    assert learner.app.table.visiting


def test_the_starter_felt_takes_any_bet_and_one_click_ends_it_for_good(learner):
    def brightness(spot):
        x, y = learner.place(spot)
        area = pygame.Rect(x - 10, y - 5, 20, 10)
        return sum(pygame.transform.average_color(learner.picture(), area)[:3])

    whole = brightness("come")
    learner.call("lesson")
    learner.press("escape")
    assert {"undo", "whole_table", "roll"} < set(learner.app.chrome.buttons)
    assert "more" not in learner.app.chrome.buttons and brightness("come") < whole / 2
    learner.click("field")
    assert learner.bets == {"field": 5}
    learner.click("whole_table")
    assert brightness("come") == whole
    learner.call("lesson")
    learner.press("escape")
    assert "more" in learner.app.chrome.buttons


def test_the_invitation_starts_the_first_lesson_and_is_not_made_again(learner):
    learner.press("y")
    assert learner.view.lesson_step[:3] == ("pass", "The pass line", 1)
    learner.press("escape")
    assert lessons.OFFER not in learner.bar
    assert not lessons.should_offer(learner.view)
    assert not lessons.finished(learner.view)


def test_the_keyboards_cursor_is_taken_to_the_spot(learner):
    learner.call("lesson side")
    learner.press("tab")
    assert learner.app.cursor.spot == "small"
    learner.press("return")
    assert learner.app.cursor.spot == "fire"


def test_a_lesson_takes_no_key_that_the_player_uses(sit_down):
    learner = sit_down(settings={"keys": "roll=g"})
    learner.call("lesson")
    assert not {"g", "return", "space"} & set(labels(learner).values())


def test_settings_changed_during_a_lesson_are_kept_however_they_were_changed(learner):
    learner.call("lesson")
    learner.press("n")
    learner.call("option felt blue")
    learner.press("escape")
    assert (learner.view.settings.noise, learner.view.settings.felt) == (False, "blue")
    assert learner.view.settings.advice


@pytest.mark.parametrize(("lesson", "stray"), [("odds", "field"), ("props", "place 5")])
def test_the_card_hides_no_part_of_a_refusal(learner, lesson, stray):
    learner.call(f"lesson {lesson}")
    learner.click(stray)
    chrome, news = learner.app.chrome, learner.app.table.shown.news
    (bubble,) = notes.note(chrome, news, Target("spot", stray), False, False).pieces
    solid = bubble.image.get_bounding_rect(200).move(bubble.at)
    assert news.refused and not solid.colliderect(chrome.card)


@pytest.mark.parametrize("lesson", ["pass", "props", "side"])
def test_the_waiting_dice_cover_no_bet_in_the_centre(learner, lesson):
    learner.call(f"lesson {lesson}")
    learner.app.table.lay_dice()
    chrome = learner.app.chrome
    dice = learner.app.table.shown.toss.rect(chrome.arena)
    assert chrome.card.right <= dice.left or chrome.card.left >= dice.right
    assert dice.right < learner.place("come")[0] + chrome.felt.chip


def test_the_last_lesson_leads_to_the_drills(learner):
    learner.call("lesson 9")
    while not (step := learner.view.lesson_step).finished:
        learner.press("m" if step.move else "g", *("123" if step.choices else ""))
    press_button(learner, "Try a drill")
    assert learner.dialog.title == "Drills" and not learner.app.table.visiting


def test_the_starter_felt_suggests_only_lit_bets_and_says_when_the_line_opens(learner):
    learner.call("lesson")
    learner.press("escape")
    learner.call("roll 1 4")
    _, said = captions.next_step(learner.view, learner.app.table.keymap, "mouse", NO_CHIPS, 5)
    assert said == (
        "Bet the place 6, or click ROLL.",
        "The pass line opens again when the puck is OFF.",
    )


def test_a_lessons_own_words_close_the_call_line(learner):
    learner.call("lesson")
    learner.press("/")
    learner.type("next")
    learner.press("return")
    assert learner.view.lesson_step.number == 2 and learner.dialog is None


@pytest.mark.parametrize("button", ["menu", "help"])
def test_the_tables_buttons_work_during_a_question(learner, button):
    learner.call("lesson 1")
    for _ in takewhile(lambda step: not step.choices, LESSONS[0].steps):
        learner.press("return")
    assert learner.view.lesson_step.choices
    card, number = learner.dialog, at(learner)
    learner.click(learner.app.chrome.buttons[button].center)
    assert learner.dialog is not card
    learner.press("escape")
    assert learner.dialog is card
    assert at(learner) == number


def test_the_lesson_and_the_pocket_card_teach_the_same_words():
    said = {step.say for step in LESSONS[-1].steps}
    assert {f"{BUY_IN}.", f"{COLOR_UP}."} <= said
