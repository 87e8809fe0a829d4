import pygame
import pytest

from tests.window.screens.test_stats_screen import play, read

SEVEN_OUT = ("roll 2 2", "roll 3 4")
# Shooter 1 loses $60 on any seven, and shooter 2 wins $20 on the line and loses $10.
PLAY = (
    *("bet 5 seven", "roll 1 2") * 12,
    *SEVEN_OUT,
    *("bet 10 pass", "roll 2 2", "roll 2 2", "roll 5 6"),
    *SEVEN_OUT,
)


@pytest.fixture
def regular(sit_down):
    player = sit_down(settings={"pace": "instant"})
    play(player, *PLAY)
    return player


def test_the_recap_is_reached_from_stats_and_spoken_by_keys_alone(regular):
    regular.press("s", "r")
    result = read(regular, "Result")
    assert all(figure in result for figure in ("−$50", "−$10", "−$40"))
    assert "Grade F" in read(regular, "Your choices")
    assert "shooter 1 -$60 and shooter 2 +$10" in read(regular, "Your bankroll")
    assert "12 bets" in read(regular, "Costliest habit")
    regular.press("return")
    assert regular.view.lesson_step.lesson == "props"


def test_the_best_moment_plays_by_itself_and_returns_to_the_recap(regular):
    own = regular.view.state
    regular.call("recap")
    regular.press("w")
    regular.wait(9)
    assert "Roll 5 of 5, the last" in regular.bar
    regular.press("escape")
    assert (regular.dialog.title, regular.view.state) == ("Session recap", own)


@pytest.mark.parametrize("keys", [("q", "y"), ("q", "return"), ("q", "r", "q"), ()])
def test_the_recap_is_offered_on_leaving_and_never_delays_it(regular, keys):
    regular.press(*keys) if keys else regular.send(pygame.Event(pygame.QUIT))
    assert not regular.app.running


def test_why_opens_beside_the_felt_and_a_row_opens_to_its_arithmetic(regular):
    play(regular, "bet 10 pass", "roll 2 2", "bet 5 seven", "roll 3 4")
    regular.press("y")
    assert regular.dialog.dock().w < 1280 / 3
    assert regular.app.dialogs.labels()[2:4] == ["Any seven", "Pass line"]
    assert "+$10" in read(regular, "Why · the last roll")
    regular.choose("Any seven")
    assert "It pays 4 to 1" in read(regular, "Any seven")
    regular.press("y")
    assert not regular.dialog


@pytest.mark.parametrize(
    ("size", "text"), [((960, 540), 100), ((1366, 768), 200), ((1920, 1080), 100)]
)
def test_empty_short_and_rich_sessions_fit(sit_down, size, text):
    player = sit_down(size, {"pace": "instant", "text_size": text}, bankroll=999_000_000)
    for lines in ((), ("roll 8",), ("bet 5000 aces", "roll 1 1", "rebuy 100", *PLAY)):
        play(player, *lines)
        for page in ("recap", "why"):
            player.call(page)
            assert not player.app.dialogs.overflows()
            player.press("escape")


@pytest.mark.parametrize(("bets", "is_split"), [(1, False), (12, True)])
def test_a_cost_too_small_for_whole_dollars_is_not_split_by_bet(sit_down, bets, is_split):
    player = sit_down(settings={"pace": "instant"})
    play(player, *("bet 5 seven", "roll 1 2") * bets)  # Each costs $0.83 on average.
    player.call("recap")
    assert ("by bet" in read(player, "Costliest habit").lower()) == is_split
