from unittest.mock import patch

import pytest

from game.window.theme import text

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
    switches = "Advice as you play", "Mark good and bad bets (E)", "Show what each roll pays (I)"
    for label in switches:
        learner.choose(label)
    app = learner.app
    assert (app.table.settings.advice, app.state.shows_edges, app.state.shows_what_if) == (
        False,
        True,
        True,
    )
    learner.press("t")
    assert learner.dialog.title.startswith("Edges at")


@pytest.mark.parametrize("text_size", [100, 200])
def test_bringing_back_dropped_advice_is_offered_in_plain_view(sit_down, text_size):
    player = sit_down(settings={"text_size": text_size})
    player.call("bet 5 on any seven", "advice drop")
    player.press("f8")
    assert player.app.dialogs.overflows() == []
    player.click(player.app.dialogs.rect_of("Bring back dropped advice").center)
    assert not player.view.remembered.dropped_advice


def test_no_words_on_the_courses_covers_are_under_17_pixels(sit_down):
    player = sit_down(size=(1920, 1080))
    with patch.object(text, "line", wraps=text.line) as line:
        player.press("f8")
    set_in = {text.words_of(call.args[0]): call.args[1].pixels for call in line.call_args_list}
    assert "36 ways" in set_in
    assert min(set_in.values()) >= 17
