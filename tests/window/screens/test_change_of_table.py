"""When other rules or another game come onto the felt, nothing meant for the old one acts."""

from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import patch

import pygame
import pytest

from game.analysis.strategy import read_strategy
from game.analysis.trips.trip import Trip
from game.engine import commands as c
from game.engine.rules import Rules
from game.session import layouts
from game.session.remembered import SavedLayout
from game.window import gui
from game.window.input.cursor import Target
from game.window.screens import replay
from game.window.screens.plan import rehearsing, screen
from tests.window.lab_steps import keep_runs_short

SPOT = "hard 8"  # The simplified edition has none.


def start_replay(app):
    live = app.table.live.view
    replay.start(app.context, "Replay", [(live, app.table.last_reply)])


def start_rehearsal(app):
    outlook = SimpleNamespace(way=SimpleNamespace(strategy=read_strategy("bet 1 unit on pass")))
    rehearsing.start(app.context, Trip(300, Rules()), outlook, gui.Notice("Plan", ""))


VISITS = {
    "lesson": lambda app: app.screens.lesson("1"),
    "rehearsal": start_rehearsal,
    "replay": start_replay,
}
QUEUED_CHANGES = {
    "house": lambda app: app.table.call("house high-limit"),
    "edition": lambda app: app.table.call("edition simplified"),
    **VISITS,
}
CHANGES = {
    **QUEUED_CHANGES,
    "profile": lambda app: app.switch_profile(replace(app.context.options, edition="simplified")),
}


def change(player, name):
    """Change the table under whatever is open, as if it had been asked for just before."""
    before = player.app.table, player.view.rules, player.app.table.visiting
    with patch.object(player.app.dialogs, "close_all"):
        CHANGES[name](player.app)
    player.rest()
    assert (player.app.table, player.view.rules, player.app.table.visiting) != before


def play(player, *lines):
    for line in lines:
        player.app.table.call(line, lambda reply: reply.ok or pytest.fail(reply.say))
    player.rest()


def point_at(player, spot):
    player.app.cursor.jump(Target("spot", spot))


@pytest.fixture
def betting(sit_down):
    player = sit_down(size=(960, 540), settings={"pace": "instant", "offers": "off"})
    play(player, "bet 12 on place 6", f"bet 5 on {SPOT}", "roll 1 2")
    point_at(player, SPOT)
    return player


def open_odds_menu(player):
    play(player, "bet 10 on dont pass", "roll 2 2", "bet 10 on dont come", "roll 2 3")
    player.press("t")


def open_move_menu(player):
    player.app.screens.bet_info("place 6")
    player.press("m")


def open_layout_menu(player):
    for n in range(6):
        player.app.table.call_live(layouts.save(SavedLayout(f"{'W' * 14} {n}", ((SPOT, 5),))))
    player.press("v", "l")


ABOUT_THE_TABLE = {
    "BetInfo": lambda player: player.press("b"),
    "WhichBet": lambda player: player.app.screens.bet_info(),
    "Reading": lambda player: player.press("b", "i"),
    "Move place 6": open_move_menu,
    "Odds on which bet?": open_odds_menu,
    "_RestingMenu": lambda player: player.press("shift+o"),
    "More": lambda player: player.press("."),
    "QuickBets": lambda player: player.press("v"),
    "Bet which layout?": open_layout_menu,
    "Calls": lambda player: player.press("k"),
    "ChangeChips": lambda player: player.press("z"),
    "MakeChange": lambda player: player.press("z", "o"),
    "Rebuy": lambda player: player.press("z", "r"),
    "WhyPanel": lambda player: player.press("y"),
}


@pytest.mark.parametrize("way", CHANGES)
@pytest.mark.parametrize("name", ABOUT_THE_TABLE)
def test_a_dialog_about_the_table_closes(betting, name, way):
    ABOUT_THE_TABLE[name](betting)
    assert name in (type(betting.dialog).__name__, betting.dialog.title)
    change(betting, way)
    assert betting.dialog is None


@pytest.mark.parametrize("way", CHANGES)
def test_every_other_dialog_stays_open_and_is_rebuilt(betting, way, lab_without_waiting):
    app = betting.app
    names = "tables settings profiles mates help stats recap coach drills school plan lab drill"
    keep_runs_short(betting, sessions="2")
    no_plan = SimpleNamespace(problem=None, answer=None, cancel=lambda: None)
    with patch.object(screen, "BackgroundPlanner", lambda _: no_plan):
        app.actions.do("call_line")
        app.actions.do("quit")
        for name in names.split():
            getattr(app.screens, name)()
        stack = app.dialogs.stack
        assert len(stack) == len(names.split()) + 2
        change(betting, way)
        for dialog in reversed(stack):
            assert betting.dialog is dialog
            betting.frame()
            assert app.dialogs.labels()
            dialog.close()


@pytest.mark.parametrize("way", ["edition", "profile"])
def test_home_forgets_the_spot_that_it_was_opened_over(betting, way):
    betting.press("f10")
    change(betting, way)
    betting.press("b")
    assert type(betting.dialog).__name__ == "WhichBet"


def test_a_lessons_card_goes_with_its_profile_even_during_a_roll(player):
    change(player, "lesson")
    assert player.app.dialogs.labels()
    with patch.object(player.app.table, "_showing_roll", True):
        player.app.table.dismiss()
        change(player, "profile")
    assert not player.app.dialogs.labels()


def hold_mouse_on(player, *places):
    player.frame(player.mouse(pygame.MOUSEBUTTONDOWN, places[0]))
    player.frame(*(player.mouse(pygame.MOUSEMOTION, each) for each in places[1:]))


def release_mouse(player):
    player.send(player.mouse(pygame.MOUSEBUTTONUP, "pass"))


HALF_DONE = {
    "press": lambda player: hold_mouse_on(player, SPOT),
    "drag of a bet": lambda player: hold_mouse_on(player, SPOT, "field"),
    "drag from the rack": lambda player: hold_mouse_on(player, 25, "field"),
    "chips in hand": lambda player: player.press("3"),
    "amount": lambda player: player.press("0", "7"),
    "jump": lambda player: player.press("j"),
    "die": lambda player: player.press("r", "4"),
    "held key": lambda player: player.frame(player.key_event(pygame.KEYDOWN, "tab")),
}


def is_under_way(app):
    typing = app.sequences.has_cursor or app.sequences.pad.faces
    return bool(typing or app.gestures.hand or app.mouse.pressed or app.keyboard.active)


@pytest.mark.parametrize("way", CHANGES)
def test_a_move_that_is_half_done_is_forgotten(sit_down, way):
    for name, begin in HALF_DONE.items():
        player = sit_down(size=(960, 540), settings={"pace": "instant"})
        play(player, f"bet 5 on {SPOT}")
        point_at(player, SPOT)
        begin(player)
        assert is_under_way(player.app), name
        change(player, way)
        assert not is_under_way(player.app), name
        before = player.view.state
        release_mouse(player)
        assert player.view.state == before, name


def make_every_kind_of_move(player, spot):
    """Bet, call and ask about a spot, by mouse and by keys, without waiting for the table."""
    player.patient = False
    player.click(spot)
    player.wheel(spot, 1)
    player.drag(25, spot)
    player.click(spot, button=3)
    player.press("b", "+", "return", "p", "g", "x", "delete", "0", "9", "return", "a", "k")
    player.patient = True


def commands_sent(player):
    """Run the table until it rests, and return the commands that reached any game meanwhile."""
    table = player.app.table
    with patch.object(table, "_put", wraps=table._put) as put:
        player.rest()
    sent = (call.args[1].command for call in put.call_args_list)
    return [each for each in sent if isinstance(each, str) or type(each).__module__ == c.__name__]


@pytest.mark.parametrize("way", QUEUED_CHANGES)
def test_moves_that_wait_behind_the_change_are_dropped(player, way):
    play(player, f"bet 5 on {SPOT}")
    player.app.table.call(c.Roll((1, 2)))
    QUEUED_CHANGES[way](player.app)
    make_every_kind_of_move(player, SPOT)
    assert player.app.table.rolling
    assert all(isinstance(each, str) for each in commands_sent(player))
    assert not (player.dialog or player.app.table.drops) and player.felt_is_the_game()


def test_moves_made_in_a_rehearsal_never_reach_the_players_own_chips(player):
    change(player, "rehearsal")
    player.press("f", "f")
    player.app.table.call(c.Roll())
    player.app.table.dismiss()
    make_every_kind_of_move(player, "field")
    assert player.app.table.rolling and player.app.table.visiting
    player.rest()
    assert not player.app.table.visiting
    assert (player.bets, player.rack) == ({}, 1000)


def test_typed_lines_and_read_outs_wait_for_the_new_table(player):
    player.app.table.call(c.Roll((1, 2)))
    player.patient = False
    player.call("house strip", "bet 25 on field")
    player.press("f3")
    assert player.app.table.rolling
    player.rest()
    assert player.bets == {"field": 25} and "Rack $975" in player.bar


def test_the_table_that_was_chosen_last_is_the_one_sat_at(player):
    player.app.table.call(c.Roll((1, 2)))
    player.patient = False
    player.call("edition simplified")
    player.app.screens.tables()
    player.dialog.sit()
    player.rest()
    assert player.view.rules == Rules()


@pytest.mark.parametrize("way", VISITS)
def test_a_move_for_the_players_own_table_leaves_a_visit_that_was_still_waiting(player, way):
    table = player.app.table
    play(player, "roll 1 2")
    table.call(c.Roll((1, 2)))
    VISITS[way](player.app)
    table.at_own_table(lambda: table.call(c.UseEdition("simplified")))
    player.rest()
    assert not table.visiting and player.view.rules.edition.name == "simplified"


@pytest.mark.parametrize("way", CHANGES)
def test_t_at_the_old_table_does_not_make_s_a_call_for_odds(sit_down, way):
    player = sit_down(size=(960, 540), settings={"pace": "instant"})
    play(player, "bet 10 on dont pass", "roll 2 2")
    player.wait(1)
    player.press("t")
    CHANGES[way](player.app)
    with patch.object(player.app.prompts, "ask_odds") as ask_odds:
        player.press("s")
    ask_odds.assert_not_called()


@pytest.mark.parametrize("way", CHANGES)
def test_an_offer_is_not_carried_to_the_new_table(betting, way):
    play(betting, "bet 10 on dont pass", "roll 2 2")
    betting.press("t")
    assert betting.app.prompts.asks_odds
    change(betting, way)
    assert not betting.app.prompts.asks_odds


@pytest.mark.parametrize("way", CHANGES)
def test_the_cursor_is_on_the_new_felt_before_the_next_frame(betting, way):
    app = betting.app
    CHANGES[way](app)
    assert app.cursor.chrome is app.chrome and app.chrome.felt.rules == betting.view.rules
    assert app.cursor.spot in (None, *app.chrome.felt.spots)
