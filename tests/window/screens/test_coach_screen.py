import pygame
import pytest

from game.engine.editions import EDITIONS
from game.session.coach import drills, lessons
from game.session.coach.course import LESSONS
from game.session.coach.questions import DRILL_KINDS
from game.window.input.cursor import Target

INSTANT = {"pace": "instant"}


@pytest.fixture
def learner(sit_down):
    return sit_down(settings=INSTANT)


def labels(player):
    return {choice.label: choice.key for choice in player.app.prompts.choices()}


def play_through(player, use, take_down):
    """Does what is pointed at, and uses the bar's buttons only where nothing else will do."""
    while not (step := player.view.lesson_step).finished:
        assert step.words.split()[0] in player.bar
        if step.move is None or step.spot == "rack":
            label, key = next(iter(labels(player).items()))
            assert label in ("Next", "Change, please", "Color up")
            use(Target("answer", key))
        elif step.spot == "roll":
            use(Target("button", "roll"))
        elif step.stake:
            use(Target("spot", player.app.prompts.pointed_at))
            assert player.bets[step.spot] == step.stake
        else:
            take_down(player.app.prompts.pointed_at)
        assert player.view.lesson_step.number == step.number + 1, player.bar
        assert player.felt_is_the_game()


@pytest.mark.parametrize("number", range(1, len(LESSONS) + 1))
def test_every_lesson_is_played_to_its_end_by_keys_alone(learner, number):
    def use(target, key="return"):
        learner.frame()
        # Without a frame for each stop on the way, which would take minutes.
        for _ in range(200):
            if learner.app.cursor.target == target and learner.app.cursor.by_keys:
                break
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                learner.app.keyboard.handle(learner.key_event(kind, "tab"))
        learner.press(key)

    own = learner.view.state
    learner.press("f8", str(number))
    play_through(learner, use, lambda spot: use(Target("spot", spot), "delete"))
    assert lessons.finished(learner.app.table.live.view) == {LESSONS[number - 1].name}
    learner.press("escape")
    assert not learner.app.table.visiting
    assert learner.view.state == own


def test_a_lesson_is_played_by_mouse_and_leads_to_the_next(learner):
    def use(target):
        learner.click(learner.app.cursor.stops()[target])

    learner.click("menu")
    learner.click("Coach")
    learner.click("Place bets")
    play_through(learner, use, lambda spot: learner.drag(spot, 5))
    use(Target("answer", labels(learner)["Next: Come bets"]))
    assert learner.app.table.guide.title == "Lesson 4 of 9"
    assert learner.bar.startswith("Come bets. Step 1 of")


def test_the_invitation_starts_the_first_lesson_and_is_not_made_again(learner):
    learner.press("y")
    assert learner.view.lesson_step[:3] == ("pass", "The pass line", 1)
    learner.press("escape")
    assert lessons.OFFER not in learner.bar
    assert not lessons.should_offer(learner.view)
    assert not lessons.finished(learner.view)


def test_a_wrong_move_is_put_right_and_show_me_makes_the_right_one(learner):
    learner.call("lesson odds")
    learner.click("field")
    assert "No harm done" in learner.bar
    learner.press(labels(learner)["Show me"])
    assert learner.bets == {"pass": 10}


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
    learner.click("Coach")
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
