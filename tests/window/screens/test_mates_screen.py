import pygame
import pytest

from game.engine import commands as c
from game.session.files.strategies import Strategies
from game.session.mates.roster import seated
from game.window.play.guide import Guide
from game.window.scene import mates as rail
from game.window.screens import practice


@pytest.fixture
def player(sit_down):
    return sit_down(settings={"pace": "instant"})


def rolls(player):
    return player.view.state.rolls


def say(player, *lines):
    for line in lines:
        player.app.table.call(line)
    player.rest()


def test_a_mate_is_seated_and_unseated_by_keys_alone(player):
    player.call("mates")
    player.press("s", "down", "return")
    assert [mate.name for mate in seated(player.view)] == ["buy-four-and-ten"]
    player.tab_to("Time to bet")
    player.press("right")
    assert player.app.table.settings.clock == "slow"
    player.press("u", "escape")
    assert not seated(player.view) and player.dialog is None and player.felt_is_the_game()


def test_a_bankroll_that_is_too_small_is_explained_in_the_dialog(player):
    player.call("mates")
    player.click("Seat a mate")
    player.dialog.bankroll = "2"
    player.click("Seat")
    assert "$2 is too little" in player.dialog.problem and not seated(player.view)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (3840, 2160)])
@pytest.mark.parametrize("text_size", [100, 200])
def test_the_dialogs_hold_five_billionaires(player, size, text_size):
    say(player, *["mate add three-point-molly 1000000000"] * 5)
    dialogs = player.app.dialogs
    dialogs.resize(size, text_size / 100)
    player.app.screens.mates()
    dialogs.update(0)
    assert not dialogs.overflows()
    player.dialog.seat()
    dialogs.update(0)
    assert not dialogs.overflows()


def test_the_plates_keep_clear_of_each_other_and_of_the_players_chips(player):
    say(player, *["mate add three-point-molly 1000000000"] * 5)
    chrome, shown = player.app.chrome, player.app.table.shown
    boxes = [piece.rect for piece in rail.plates(chrome, shown.view, rail.racks(shown))]
    assert len(boxes) == 6
    for box in boxes:
        assert len(box.collidelistall(boxes)) == 1 and box.top >= chrome.felt.walls.bottom - 1


def test_a_mate_throws_after_ten_seconds_and_the_calls_are_spoken(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.app.speech, "tell", heard.append)
    say(player, "watch", "mate add pass-line")
    player.wait(9)
    assert rolls(player) == 0 and heard[-2:] == ["10 seconds to bet.", "Last call."]
    for _ in range(1000):  # The idle work of a new window takes a frame a piece.
        if player.app.needs_frame:
            player.frame(seconds=0)
    assert not player.app.needs_frame
    player.wait(1.5)
    player.rest()
    assert rolls(player) == 1 and player.felt_is_the_game()


def test_the_dealer_rolls_for_a_player_who_waits_sixty_more(player):
    say(player, "mate add pass-line")
    for seconds, thrown in ((68, 0), (3, 1)):
        player.frame(seconds=seconds)
        player.rest()
        assert rolls(player) == thrown


def test_autoroll_waits_for_the_clock(player):
    say(player, "mate add pass-line", "bet 5 on pass", "autoroll")
    for seconds, thrown in ((8, 0), (3, 1)):
        player.frame(seconds=seconds)
        player.rest()
        assert rolls(player) == thrown


@pytest.mark.parametrize(
    "pause",
    [
        lambda player: player.press("/"),
        lambda player: player.send(pygame.Event(pygame.WINDOWFOCUSLOST)),
        lambda player: player.app.table.guide_with(type("Lesson", (Guide,), {})()),
        lambda player: say(player, "option clock off"),
        lambda player: say(player, "mate remove all"),
    ],
)
def test_the_clock_stands_still(player, pause):
    say(player, "mate add pass-line")
    pause(player)
    for _ in range(3):
        player.frame(seconds=100)
    player.rest()
    assert rolls(player) == 0


def strategy(player, name):
    return Strategies(player.app.context.options.folder).load(name)


def test_practice_shows_ghost_chips_and_does_the_move_when_asked(player):
    practice.start(player.app.context, strategy(player, "pass-odds"))
    player.rest()
    table = player.app.table
    assert table.guide.ghosts(player.view) == {"pass": 5} and "$5 on pass line" in player.bar
    player.press("f")
    assert player.bets == {"pass": 5} and table.guide.ghosts(player.view) == {}
    say(player, c.Roll((3, 3)))
    assert "Score: 1 move done for you" in player.bar
    player.press("x")
    assert type(table.guide) is Guide and player.view.player.presence == "playing"


def test_a_typed_strategy_gets_its_guide_and_gets_it_back_after_a_lesson(player):
    player.call("practise pass-line")
    player.app.table.guide_with(type("Lesson", (Guide,), {})())
    player.app.table.dismiss()
    player.rest()
    assert player.app.table.guide.ghosts(player.view) == {"pass": 5}


def test_autoplay_rolls_by_itself_and_can_be_paused_hurried_and_stopped(sit_down):
    player = sit_down(settings={"pace": "brisk"})
    practice.autoplay(player.app.context, strategy(player, "iron-cross"))
    player.press("v")
    assert player.app.table.instant and player.app.table.settings.pace == "brisk"
    player.wait(2)
    player.press("g")
    thrown = rolls(player)
    player.wait(2)
    assert rolls(player) == thrown >= 5 and player.felt_is_the_game()
    player.press("x")
    assert player.view.following is None and not player.app.table.instant


@pytest.mark.parametrize("edition", ["bank", "crapless", "simplified", "die-rich"])
def test_each_strategy_is_pictured_by_its_first_bets(sit_down, edition):
    player = sit_down(edition=edition)
    player.call("mates")
    player.press("s")
    dialog = player.dialog
    words = {each.name: dialog.about(each).children[0].alt for each in dialog.strategies}
    assert "$5 on pass line" in words["pass-line"]
    assert ("$6 on place 6, $6 on place 8" in words["six-and-eight"]) == (
        edition in ("bank", "crapless")
    )
