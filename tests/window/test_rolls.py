"""What is on show while a roll is dealt."""

import threading
from itertools import combinations

import pygame
import pytest

from game.engine import commands as c
from game.session.session import Session
from game.window.audio import Effect
from game.window.play.moments import Occasion, Win
from game.window.play.shown import BESIDE


def begin(player, *faces):
    player.app.table.call(c.Roll(faces))
    while not player.app.table.shown.in_the_air:
        player.frame(seconds=0)


def frames(player):
    while not player.app.table.at_rest:
        yield player.app.table.shown
        player.frame(seconds=1 / 20)


def test_nothing_outside_the_felt_changes_while_the_dice_are_in_the_air(player):
    player.call("bet 10 on pass", "bet 5 on field", "bet 1 on small")
    begin(player, 5, 6)
    player.frame()
    before = player.app.table.shown.chips, player.app.table.money_on_show(), player.bar
    seen = 0
    for shown in frames(player):
        if shown.in_the_air:
            seen += 1
            assert (shown.chips, player.app.table.money_on_show(), player.bar) == before
            assert (shown.recent, shown.hand.marks, shown.view.session_net) == ((), set(), 0)
    assert seen > 10
    assert player.view.session_net == 15


def test_the_dealer_calls_sweeps_pays_moves_come_bets_and_the_puck_and_then_fills_the_rack(player):
    player.call("bet 10 on pass", "roll 3 3", "bet 5 on come", "bet 5 on field")
    begin(player, 2, 4)
    steps = {
        "call": lambda shown: shown.news.call,
        "sweep": lambda shown: not shown.at("field"),
        "cut out": lambda shown: shown.at(f"{BESIDE}pass").value == 10,
        "travel": lambda shown: shown.at("come 6"),
        "puck": lambda shown: (
            shown.slide and player.app.table.dealing.time > shown.slide.begins + 0.1
        ),
        "home": lambda shown: shown.at("rack").value > 980,
    }
    order = []
    for shown in frames(player):
        new = [name for name, seen in steps.items() if name not in order and seen(shown)]
        assert len(new) <= 1
        order += new
    assert order == list(steps)[: len(order)] and len(order) >= 5
    assert steps["home"](player.app.table.shown)


def test_a_bet_made_during_a_roll_goes_up_after_it(player):
    begin(player, 1, 1)
    player.click("field")
    assert (player.bets, player.rack) == ({"field": 5}, 995)


def test_keys_pressed_during_a_roll_answer_its_offers_in_order(player):
    player.call("roll 2 2", "bet 12 on place 6")
    begin(player, 1, 5)
    player.patient = False
    player.press("p", "c", "u")
    player.rest()
    assert player.bets == {"place 6": 24}


def test_space_during_a_roll_only_finishes_it(player):
    begin(player, 1, 5)
    player.patient = False
    player.press("space")
    assert player.app.table.at_rest
    assert player.view.state.rolls == 1


@pytest.mark.parametrize("setting", [{"pace": "instant"}, {"reduced_motion": "on"}])
def test_nothing_moves_at_the_instant_pace_or_with_reduced_motion(sit_down, setting):
    player = sit_down(settings=setting)
    player.call("bet 10 on field")
    player.app.table.call(c.Roll((6, 6)))
    for shown in frames(player):
        assert player.app.table.dealing is None
        assert not shown.in_the_air
    assert player.app.table.shown.results == {"field": 30}


CHIMES = {Effect.WIN, Effect.BIG_WIN, Effect.FANFARE, Effect.POINT_MADE, Effect.SEVEN_OUT}
PLAIN, MADE, OUT = Occasion


# At a $5 table, with 6 as the point. The field pays even money on 9 and loses on 6 and 7.
@pytest.mark.parametrize(
    ("line", "field", "throw", "title", "net", "win", "occasion", "chimes"),
    [
        ("pass", 24, (4, 5), "Nine", 24, Win.SMALL, PLAIN, [Effect.WIN]),
        ("pass", 25, (4, 5), "Nine", 25, Win.GOOD, PLAIN, [Effect.BIG_WIN]),
        ("pass", 200, (4, 5), "Nine", 200, Win.HUGE, PLAIN, [Effect.FANFARE]),
        ("pass", 5, (4, 4), "Hard eight", -5, Win.NONE, PLAIN, []),
        ("pass", 5, (2, 4), "Point made", 5, Win.SMALL, MADE, [Effect.POINT_MADE]),
        ("pass", 50, (2, 4), "Point made", -40, Win.NONE, PLAIN, []),
        ("dontpass", 5, (2, 4), "Point made", -15, Win.NONE, PLAIN, []),
        ("pass", 5, (3, 4), "Seven out", -15, Win.NONE, OUT, [Effect.SEVEN_OUT]),
        ("dontpass", 5, (3, 4), "Seven out", 5, Win.SMALL, PLAIN, [Effect.WIN]),
        ("dontpass", 50, (3, 4), "Seven out", -40, Win.NONE, OUT, [Effect.SEVEN_OUT]),
    ],
)
def test_the_moment_follows_the_net(player, line, field, throw, title, net, win, occasion, chimes):
    player.call(f"bet 10 on {line}", "roll 3 3", f"bet {field} on field")
    heard = []
    player.app.audio.play = lambda effect, *_: heard.append(effect)
    begin(player, *throw)
    moment = player.app.table.shown.coming.moment
    player.rest()
    assert (moment.title, moment.net, moment.win, moment.occasion) == (title, net, win, occasion)
    assert [effect for effect in heard if effect in CHIMES] == chimes
    assert net >= 0 or not moment.ribbon


def test_a_win_and_a_loss_look_the_same_until_the_dice_stop(sit_down):
    pictures = []
    for throw in ((6, 6), (4, 4)):
        player = sit_down(size=(960, 540))
        player.call("bet 200 on field")
        begin(player, *throw)
        player.wait(1)
        screen = player.picture().copy()
        for die in player.app.scene.roll.in_the_air():
            screen.fill((0, 0, 0), die.rect)
        pictures.append(pygame.image.tobytes(screen, "RGB"))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("throw", [(3, 4), (4, 4), (6, 6)])
def test_figures_never_overlap_however_many_bets_are_up(sit_down, throw):
    player = sit_down(size=(1366, 768), bankroll=10**9, settings={"pace": "instant"})
    table = player.app.table
    table.call(c.Roll((3, 3)))
    for name in player.view.rules.bets:
        table.call(c.AddTo(name, 600), quiet=True)
    assert len(player.bets) >= 40
    table.call(c.Roll(throw))
    player.frame()
    rects = player.app.scene.roll.covered()
    assert len(rects) > 15
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
    assert all(player.app.chrome.felt.area.contains(rect) for rect in rects)


def test_the_stick_draws_the_dice_back_and_then_the_table_is_still(player):
    begin(player, 2, 3)
    table, arena = player.app.table, player.app.chrome.arena
    fell = table.shown.toss.rect(arena)
    player.wait(8)
    assert table.shown.toss.rect(arena).left > max(fell.left, arena.bounds.centerx)
    assert not table.shown.is_changing
    assert len(player.app.scene.roll.resting_dice()) == 4  # Two dice and their shadows.


def test_coloured_up_chips_cross_the_table_both_ways(player):
    player.patient = False
    player.app.table.call("color up")
    flights = (flight for _ in frames(player) for flight in player.app.table.dealing.flights)
    ways = dict.fromkeys((flight.source, flight.target) for flight in flights)
    assert list(ways) == [("rack", "house"), ("house", "rack")]


def test_a_side_bet_and_a_long_hand_get_their_moments(sit_down):
    player = sit_down(settings={"pace": "instant"})
    player.call("bet 2 on small")
    for throw in [(1, 1), (1, 2), (2, 2), (2, 3), (3, 3)]:
        player.app.table.call(c.Roll(throw))
    player.rest()
    assert player.app.table.shown.showing.moment.ribbon == "Small bet wins"
    for _ in range(15):
        player.app.table.call(c.Roll((1, 1)))
    player.rest()
    assert player.app.table.shown.showing.moment.ribbon == "20 rolls: the average is 8.5"


def test_the_dealer_breaks_a_chip_in_view(player):
    player.call("color up")
    player.patient = False
    player.click("pass")
    assert any(shown.at(f"{BESIDE}rack").count(1000) for shown in frames(player))
    player.rest()
    assert (player.bets, player.rack) == ({"pass": 5}, 995)
    assert player.felt_is_the_game()


def test_frames_go_on_while_the_session_is_slow(sit_down, monkeypatch):
    player = sit_down(threaded=True)
    disk, handle = threading.Event(), Session.handle
    monkeypatch.setattr(Session, "handle", lambda *args: disk.wait(5) and handle(*args))
    player.patient = False
    player.drag(25, "field")
    player.click("pass")
    player.hover("hard 4")
    assert (player.bets, "Hard 4" in player.bar) == ({}, True)
    assert player.app.gestures.left_at("rack").value == 975
    disk.set()
    player.rest()
    assert player.bets == {"pass": 25, "field": 25}


def test_an_unforeseen_error_is_logged_and_the_game_goes_on(player, monkeypatch, tmp_path):
    player.click("field")
    with monkeypatch.context() as broken:
        broken.setattr(Session, "handle", lambda *_: 1 / 0)
        player.app.frame([player.key_event(pygame.KEYDOWN, "space")], 0)
        for _ in range(500):
            player.app.frame([], 0.01)
            if player.dialog:
                break
    (log,) = (tmp_path / "logs").iterdir()
    assert str(log) in player.dialog.text
    player.press("return")
    player.click("field")
    assert player.bets == {"field": 10}


def test_the_table_never_changes_under_a_dialog_that_was_asked_for_first(player):
    begin(player, 1, 1)
    player.patient = False
    player.click("place 8", button=3)
    player.call("edition simplified")
    player.rest()
    assert (player.dialog.title, player.view.rules.edition.name) == ("Place 8", "bank")
    player.press("escape")
    player.rest()
    assert player.view.rules.edition.name == "simplified"


def test_what_follows_a_roll_may_itself_end_the_dealing(sit_down):
    player = sit_down(settings={"pace": "dealer"})
    table = player.app.table
    table.call(c.Roll(), lambda _: table.finish())
    player.rest()
    assert (table.dealing, player.view.state.rolls) == (None, 1)
