import pygame
import pytest

from game.engine.editions import EDITIONS
from game.session.coach import drills
from game.session.coach.questions import DRILL_KINDS

INSTANT = {"pace": "instant"}


@pytest.fixture
def learner(sit_down):
    return sit_down(settings=INSTANT)


@pytest.mark.parametrize("what", ["lesson", "drill"])
def test_an_unknown_topic_is_refused_with_the_choices(learner, what):
    learner.call(f"{what} zzz")
    assert f"There is no such {what}. Choose" in learner.bar
    assert not learner.app.table.visiting


def test_the_hub_switches_the_help_at_the_table(learner):
    learner.press("f8")
    for label in ("Advice as you play", "Edges on the felt (E)", "What if (I)"):
        learner.choose(label)
    app = learner.app
    assert (app.table.settings.advice, app.state.shows_edges, app.state.shows_what_if) == (
        False,
        True,
        True,
    )
    learner.press("t")
    assert learner.dialog.title.startswith("Edges at")


def test_a_drill_shows_its_chips_and_dice_but_not_the_result(learner):
    learner.press("i")
    learner.call("drill roll")
    question, shown = learner.dialog.question, learner.app.table.shown
    learner.hover(learner.app.chrome.felt.spots[next(iter(learner.bets))].anchor)
    assert learner.bets == question.table.layout.stakes
    assert shown.toss
    assert shown.recent[-1].throw == question.throw
    assert (learner.app.scene.controls.result.text, learner.app.chrome.strip) == ("", None)
    assert not shown.results
    assert (learner.view.player.last.net, learner.view.session_net) == (0, 0)
    learner.press("escape")
    assert learner.app.state.shows_what_if
    assert not learner.app.table.visiting


def test_right_answers_are_timed_and_a_wrong_one_gets_the_working(learner):
    heard = []
    learner.app.dialogs.announce = heard.append
    learner.call("drill pays")
    learner.wait(3)
    learner.type(str(learner.dialog.question.answer))
    learner.press("return", "return")
    assert "Answer in dollars" in heard[-1]
    missed = learner.dialog.question
    learner.type(str(missed.answer + 1))
    learner.press("return")
    assert missed.working[0] in heard[-1]
    assert learner.bets == missed.table.layout.stakes
    learner.press("return")
    assert learner.dialog.question.text in heard[-1]
    learner.press("escape")
    score = drills.scores(learner.view)["pays"]
    assert (score.asked, score.right) == (2, 1)
    assert 3 <= score.seconds < 5


def test_the_drawer_opens_for_a_question_about_a_bet_inside_it(learner):
    learner.call("drill every bet")
    learner.press("escape")
    learner.call("drill pays")
    panel = learner.dialog
    while not panel.question.bet.startswith("hop"):
        assert not learner.app.cursor.drawer_open or panel.question.bet.startswith("buffalo")
        panel.mark(str(panel.question.answer))
    assert learner.app.cursor.drawer_open


@pytest.mark.parametrize("edition", sorted(EDITIONS))
def test_every_edition_can_be_drilled_and_leaves_the_lessons_open(sit_down, edition):
    learner = sit_down(edition=edition)
    learner.press("f8", "d")
    for _ in range(3):
        learner.type(str(learner.dialog.question.answer))
        learner.press("return")
    learner.press("escape")
    assert "3 of 3 right" in learner.bar
    learner.call("lesson 2")
    learner.press("tab", "return")
    assert learner.bets == {"pass": 10}


def test_wins_and_losses_are_answered_by_mouse_alone(learner):
    learner.click("menu")
    learner.click("Learn")
    learner.click("Choose a drill")
    learner.click(DRILL_KINDS["roll"].title)
    answers = []
    while not answers or min(answers) >= 0:
        answers.append(learner.dialog.question.answer)
        for label in ("9", "Erase", *str(answers[-1]).replace("-", "−"), "Answer"):
            learner.click(label)
    learner.click("Leave")
    assert f"{len(answers)} of {len(answers)} right" in learner.bar


def test_a_controller_answers_on_the_number_pad(learner):
    def push(button):
        kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
        learner.frame(*(pygame.Event(kind, instance_id=0, button=button) for kind in kinds))

    learner.call("drill proper")
    push(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    for label in (*str(learner.dialog.question.answer), "Answer"):
        order = learner.app.dialogs.labels()
        steps = order.index(label) - order.index(learner.app.dialogs.focused())
        way = (
            pygame.CONTROLLER_BUTTON_DPAD_RIGHT if steps > 0 else pygame.CONTROLLER_BUTTON_DPAD_LEFT
        )
        for _ in range(abs(steps)):
            push(way)
        push(pygame.CONTROLLER_BUTTON_A)
    assert learner.dialog.drill.run[:2] == (1, 1)


@pytest.mark.parametrize(
    ("size", "text"),
    [((1280, 720), 100), ((1280, 720), 200), ((1920, 1080), 150), ((3840, 2160), 200)],
)
def test_the_hub_and_the_drills_fit_and_leave_the_felt_clear(sit_down, size, text):
    learner = sit_down(size, {"text_size": text})
    learner.press("f8")
    assert not learner.app.dialogs.overflows()
    learner.press("d")
    for label in ("Show me", "Next question") * 2:
        assert not learner.app.dialogs.overflows()
        assert learner.app.dialogs.rect_of("Leave").top > learner.app.chrome.felt.area.bottom
        learner.click(label)


def test_the_words_of_a_drill_in_text_mode_work_in_the_window_too(player):
    player.call("drill pays")
    player.type("skip")
    player.press("return")
    assert player.dialog.verdict.working
    player.press("escape")
    player.call("drill scores")
    assert "0 of 1" in str(player.dialog.blocks)
