"""What must follow from the bets in `made_up_bets`. `test_recipes` runs these in a new process."""

from fractions import Fraction

import pytest

from game import Rules
from game.analysis.lab import Experiment
from game.analysis.odds import odds_for
from game.analysis.strategy import read_strategy
from game.session.opening import Options, open_session
from tests.analysis.lab.agreeing import agree, agree_on_bet
from tests.window.player import Player


@pytest.fixture
def sit(tmp_path):
    sessions = []

    def sit():
        if sessions:
            sessions.pop().close()
        sessions.append(open_session(Options(data_dir=tmp_path)))
        return sessions[0]

    yield sit
    sessions.pop().close()


def said(session, *lines):
    replies = [session.handle(line) for line in lines]
    assert all(reply.ok for reply in replies), [reply.say for reply in replies]
    return replies[-1].say


def test_a_tracked_bet_is_played_saved_and_resumed(sit):
    said(sit(), "bet 2 on fours", "roll 2 2", "roll 1 3", "roll 1 3")
    session = sit()
    assert "needs 1 more fours" in said(session, "bets")
    assert "So far, fours: 3." in said(session, "table")
    assert not session.handle("down fours").ok
    said(session, "roll 3 1")
    assert session.view.player.rack == 1000 + 2 * 64
    assert "That made 4 fours." in said(session, "why")
    said(session, "roll 3 4")
    assert "So far, fours" not in said(session, "table")


def test_its_odds_are_the_published_ones_and_help_gives_them(sit):
    odds = odds_for(Rules(), "fours")  # A Repeater bet on the 4.
    assert (odds.win, odds.edge) == (Fraction(1, 3) ** 4, Fraction(16, 81))
    assert odds_for(Rules(), "pairs").win == Fraction(6, 12) * Fraction(5, 11)
    page = said(sit(), "help fours")
    assert all(words in page for words in ("Wins with 4 fours.", "64 to 1", "16/81"))


@pytest.mark.parametrize("name", ["fours", "pairs", "naturals", "latecomer", "against 4"])
def test_the_lab_plays_it_as_the_engine_does(name):
    agree_on_bet(Rules(), name)


@pytest.mark.parametrize(
    "lines",
    ["bet 1 on fours, pairs, naturals and fire", "if roll is 9: bet 1 on latecomer"],
)
def test_the_lab_keeps_trackers_over_many_sessions(lines):
    agree(Experiment((read_strategy(lines),), rolls=40), 40)


def test_a_new_kind_gets_the_table_minimum_calls_pages_and_help(sit):
    session = sit()
    assert "table minimum is $5" in session.handle("bet 2 on against 4").say
    assert "against 4" in said(session, "table")
    assert "with no commission" in said(session, "help against")
    assert "1/33" in said(session, "help against 4")
    said(session, "help", "help bets", "help house", "edges", "bet 11 on against 4", "whatif")
    said(session, "off against", "on against", "working on against", "roll 3 4", "why", "stats")
    assert session.view.player.net == 5


def test_the_window_plays_them_even_before_they_have_a_spot(tmp_path):
    player = Player(Options(seed=1, no_save=True, data_dir=tmp_path), (1280, 720), {})
    try:
        player.call("bet 11 on against 4", "bet 1 on fours", "working on")
        player.press(*["tab"] * 3)
        player.call("roll 2 3", "roll 3 4")
        assert player.view.player.net == 5 - 1
        assert player.dialog is None
    finally:
        player.app.close()
