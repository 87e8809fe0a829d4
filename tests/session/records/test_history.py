import pytest

from game.engine.events import Changed, Moved
from game.session.records.replay import replay

HAND = ("bet 10 on pass", "bet 12 on place 6", "roll 3 3", "bet 5 on come", "roll 4 5", "roll 3 4")


def test_each_roll_has_the_bets_that_stood_and_what_each_did(game):
    rolls = game(*HAND).handle("history hand 1").page.data.rolls
    assert [[bet[:4] for bet in roll.bets] for roll in rolls] == [
        [("pass", 10, "stood", 0), ("place 6", 12, "off", 0)],
        [("pass", 10, "stood", 0), ("come", 5, "moved", 0), ("place 6", 12, "stood", 0)],
        [("pass", 10, "lost", -10), ("come 9", 5, "lost", -5), ("place 6", 12, "lost", -12)],
    ]


def test_a_roll_is_told_in_words_and_marked_as_entered(game):
    reply = game(*HAND).handle("history roll 3")
    assert "Dice 3 and 4 (7), entered. The point was 6." in reply.say
    assert "Net -$27, leaving a bankroll of $973." in reply.say
    assert reply.page.data.chosen == 2


def test_hands_come_in_pages_with_the_newest_first(game):
    session = game(*["roll 2 2", "roll 3 4"] * 12)
    first, second = (session.handle(f"history page {n}").page.data for n in (1, 2))
    assert [hand.number for hand in first.hands + second.hands] == list(range(12, 0, -1))
    assert (first.pages, first.rolls[0].number) == (2, 24)


def test_a_change_of_table_starts_a_hand_and_each_hand_keeps_its_rules(game):
    session = game("bet 6 on place 6", "roll 2 2", "edition die-rich", "roll 3")
    first, second = (session.handle(f"history hand {n}").page.data for n in (1, 2))
    assert (first.rules.edition.name, second.rules.edition.name) == ("bank", "die-rich")
    assert "place 6 $6 stayed up" in session.handle("history").say


@pytest.mark.parametrize("topic", ["hand 0", "hand 2", "roll 4", "page 2", "roll -1", "9" * 40])
def test_what_is_not_in_the_history_is_refused(game, topic):
    assert not game(*HAND).handle(f"history {topic}").ok


def without_chips(events):
    return [event for event in events if not isinstance(event, Moved | Changed)]


@pytest.mark.parametrize("house", ["vegas", "classic"])
def test_a_replay_does_what_the_live_rolls_did_and_leaves_the_game_alone(game, busy_lines, house):
    session, live = game(house=house, seed=5, bankroll=100_000), []
    for line in busy_lines:
        before, reply = session.view, session.handle(line)
        live += [(before, reply)] * bool(reply.roll)
    view = session.view
    hands = range(1, session.handle("history hand").page.data.hands + 1)
    pasts = [session.handle(f"history hand {number}").page.data for number in hands]
    steps = [step for past in pasts for step in replay(past, view)]
    for (before, reply), (then, answer) in zip(steps, live, strict=True):
        assert (before.layout, before.hand) == (then.layout, then.hand)
        assert without_chips(reply.events) == without_chips(answer.events)
        assert reply.view.player.rack == answer.view.player.rack
    assert session.view == view


def test_a_replay_counts_the_result_of_its_own_hand(game):
    session = game("bet 5 on field", "roll 2 2", "unbet", "roll 3 4", *HAND)
    steps = replay(session.handle("history hand 2").page.data, session.view)
    assert [reply.view.session_net for _, reply in steps] == [0, 0, -27]


@pytest.mark.parametrize("line", ["history", "history roll 1", "history hand 1"])
def test_a_game_with_no_point_has_no_puck_in_its_history(game, line):
    said = game("edition simplified", "bet 5 on pass", "roll 3 4").handle(line).say
    assert "Dice 3 and 4" in said or "dice 3 and 4" in said
    assert "puck" not in said and "point off" not in said
