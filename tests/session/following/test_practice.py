from contextlib import closing

import pytest

from game.engine import commands as c
from game.session.following import practice
from game.session.offers import offers
from game.session.opening import Options, open_session


@pytest.fixture
def session(tmp_path):
    with closing(open_session(Options(seed=1, no_save=True, data_dir=tmp_path))) as opened:
        yield opened


def play(session, *lines):
    for line in lines:
        reply = session.handle(line)
        assert reply.ok, f"{line}: {reply.say}"
    return reply


def test_practice_tells_the_move_but_never_makes_it(session):
    assert play(session, "practice pass-odds").say.endswith("Next: $5 on pass line (line 5).")
    assert session.view.layout.stakes == {} and practice.ghosts(session.view) == {"pass": 5}
    play(session, "bet 10 on pass", "bet 5 on field")
    assert practice.next_move(session.view) == "Next: take down field, pass line to $5 (line 5)."
    assert play(session, "down field", "set 5 on pass").say.endswith("That is the move.")


def test_each_roll_is_scored_as_right_missed_or_done_for_you(session):
    play(session, "practise pass-odds", "bet 5 on pass", "roll 3 3")
    assert list(offers(session.view)) == []
    assert "Missed: $25 on pass odds. Score: 1 of 2 right." in play(session, "roll 1 2").say
    play(session, "follow")
    assert session.view.layout.stakes == {"pass": 5, "odds pass": 25}
    assert not session.handle("follow").ok
    said = play(session, "roll 3 3", "stop").say
    assert said == "Practice is over: 1 of 2 right, plus 1 move done for you, +$35 in 3 rolls."
    assert session.view.player.presence == "playing"


def test_do_it_takes_a_stray_bet_down_to_pay_for_the_move(session):
    play(session, "practise pass-odds", "bet 5 on pass", "roll 3 3", "bet 995 on field")
    assert play(session, "follow").view.layout.stakes == {"pass": 5, "odds pass": 25}


def test_autoplay_bets_before_each_roll_until_it_is_stopped(session):
    play(session, "autoplay martingale")
    stakes = [play(session, "roll 1 1").view.layout.stake("pass") for _ in range(3)]
    assert stakes == [10, 20, 40]
    assert play(session, "stop").say == "Autoplay is over: -$35 in 3 rolls."
    assert play(session, "roll 1 1").view.layout.stakes == {}


def test_autoroll_goes_on_while_a_strategy_waits_and_ends_with_it(session):
    play(session, c.Autoplay("late", "stop loss 5\nif puck is on: bet 5 on field\n"), "autoroll")
    assert play(session, "roll 3 4").view.autorolling
    reply = play(session, "roll 3 3", "roll 4 4")
    assert "hit the stop-loss. Autoplay is over: -$5 in 3 rolls." in reply.notice
    assert not (reply.view.autorolling or reply.view.following)


@pytest.mark.parametrize("line", ["house classic", "watch"])
def test_leaving_the_table_ends_practice(session, line):
    assert "Practice is over" in play(session, "practise pass-line", line).say


@pytest.mark.parametrize(
    "lines", [["autoplay"], ["practise nonsense"], ["watch", "autoplay across"]]
)
def test_a_run_that_cannot_start_is_refused(session, lines):
    reply = [session.handle(line) for line in lines][-1]
    assert not reply.ok and reply.view.following is None


@pytest.mark.parametrize("lines", [["autoplay pass-odds"], ["practise pass-odds", "follow"]])
def test_a_strategy_changes_large_chips_when_the_dealer_may_not_break_them(session, lines):
    play(session, "option break_chips off", "color up")
    assert session.view.player.piles.piles() == [(1000, 1)]
    assert play(session, *lines).notice is None
    assert (session.view.layout.stakes, session.view.player.rack) == ({"pass": 5}, 995)
    assert session.view.following is not None
    assert not session.view.player.habits.break_chips


def test_autoplay_names_the_line_of_each_bet(session):
    assert "Line 5: $5 on pass line." in play(session, "autoplay pass-odds").say
    assert "Line 6: $15 on pass odds." in play(session, "roll 2 2").say
    assert session.view.following.move.why == "Line 6: Bet $15 on pass odds."
