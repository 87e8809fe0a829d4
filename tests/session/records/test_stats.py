from fractions import Fraction

import pytest

from game.engine.house import HOUSES
from game.session.records.graph import MOST_SAMPLES
from game.session.records.stats import Confirm
from game.session.wording.page import Hint


def figures(session, topic=""):
    return session.handle(f"stats {topic}").page.data


def counts(line):
    return line.made, line.won, line.lost, line.pushed, line.staked, line.net


def test_what_to_type_is_read_out_but_kept_apart_from_the_figures(game):
    reply = game("bet 10 on pass", "roll 3 4").handle("stats")
    assert Hint("Type stats all.", "All time: 1 roll, net +$10.") in reply.page.blocks
    assert reply.say.endswith("\nAll time: 1 roll, net +$10. Type stats all.")


def test_each_bet_has_its_wins_losses_and_pushes(game):
    session = game("bet 10 on dontpass", "roll 1 1", "roll 6 6", "roll 3 4")
    assert counts(dict(figures(session).bets)["dontpass"]) == (3, 1, 1, 1, 30, 0)


def test_the_result_is_split_into_the_published_edge_and_luck(game):
    session = game("bet 495 on pass", "roll 3 4")
    total = figures(session).total
    assert (total.net, total.expected, total.luck) == (495, -7, 502)
    assert (
        "-$7.00: that is the house edge. The other +$502.00 is good" in session.handle("stats").say
    )


def test_odds_cost_nothing_and_a_come_bet_stays_one_when_it_travels(game):
    session = game("roll 2 2", "bet 10 on come", "roll 3 3", "odds max", "roll 3 3")
    bets = dict(figures(session).bets)
    assert {name: (line.net, line.expected) for name, line in bets.items()} == {
        "come": (10, Fraction(-7, 495) * 10),
        "odds come 6": (60, 0),
    }


def test_bets_taken_down_or_returned_and_rebuys_are_in_no_figure(game):
    session = game("roll 2 2", "across 2", "roll 1 1", "unbet", "rebuy 500")
    assert figures(session).bets == ()
    assert (figures(session).tally.bought, figures(session).graph.rebuys) == (500, ((2, 500),))


def test_the_longest_hand_points_made_and_best_and_worst_rolls(game):
    session = game(
        "roll 2 2", "roll 3 4",
        "bet 10 on pass", "roll 2 2", "odds max", "roll 1 3", "roll 3 3", "roll 3 3",
        "roll 4 4", "bet 5 on field", "roll 3 4",
    )  # fmt: skip
    tally = figures(session).tally
    assert (tally.hands, tally.points, tally.longest) == (2, 2, (2, 6))
    assert (tally.best, tally.worst) == ((4, 70), (8, -15))
    assert figures(session).graph.shooters == (1, 3)


@pytest.mark.parametrize("house", HOUSES)
def test_the_figures_account_for_every_dollar(game, busy_lines, house):
    session = game(house=house, seed=3, bankroll=100_000)
    for line in (*busy_lines, "unbet"):
        session.handle(line)
    stats, player = figures(session), session.view.player
    assert stats.total.made > 80
    assert stats.total.net == player.net
    assert stats.graph.points[-1].amount == player.rack + player.layout.total
    assert stats.tally.bought == player.bought - 100_000


def test_entered_rolls_can_be_left_out_of_the_figures_and_the_graph(game):
    session = game("bet 100 on field", "roll 6 6", "set 5 on field", "roll")
    won = session.view.player.net - 300
    real = figures(session, "real")
    assert (real.tally.rolls, real.total.staked, real.total.net) == (1, 5, won)
    assert real.graph.points == ((0, 1000), (1, 1000), (2, 1000 + won))
    assert "Left out: 1 entered roll." in session.handle("stats all real").say


def test_seeded_rolls_are_marked_and_can_be_left_out(game):
    session = game("bet 5 on field", "roll", seed=1)
    assert "1 seeded roll" in session.handle("stats").say
    assert figures(session, "real").total.made == 0


def test_a_long_graph_is_bounded_and_keeps_its_ends_and_peaks(game):
    quiet = ["roll 1 1"] * 300
    session = game(*quiet, "bet 100 on field", "roll 6 6", "set 500 on field", "roll 3 3", *quiet)
    points = figures(session).graph.points
    assert len(points) <= MOST_SAMPLES + 4
    assert {(0, 1000), (301, 1300), (302, 800), (602, 800)} <= set(points)
    assert "Roll 301: $1,300." in session.handle("stats graph").say


def test_clearing_asks_first_and_leaves_money_and_history(game):
    session = game("bet 10 on pass", "roll 3 4")
    assert session.handle("stats clear").page.data == Confirm("clear yes")
    assert figures(session, "all").total.made == 1
    assert session.handle("stats clear yes").view.player.net == 10
    assert figures(session).total.made == figures(session, "all").total.made == 0
    assert figures(session, "all").graph.points == ((1, 1010),)
    assert session.handle("history roll 1").ok


def test_an_unknown_word_is_refused_with_what_would_work(game):
    reply = game().handle("stats clear no")
    assert not reply.ok and "stats all" in reply.say


def test_a_stop_loss_and_a_win_goal_are_each_mentioned_once(game):
    session = game("option stop_loss 20", "option win_goal 30")
    notices = []
    for throw in ("3 3", "3 3", "3 3", "6 6", "6 6", "6 6"):
        session.handle("set 10 on field")
        notices.append(session.handle(f"roll {throw}").notice)
    assert notices == [
        None,
        "You have reached your stop-loss of $20: you are down $20 this session.",
        None,
        None,
        "You have reached your win goal of $30: you are up $30 this session.",
        None,
    ]


def test_a_rebuy_reaches_no_win_goal(game):
    assert game("option win_goal 30").handle("rebuy 500").notice is None
