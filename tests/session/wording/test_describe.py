import pytest

from game.engine.state import new_game
from game.session.view import View
from game.session.wording.describe import (
    bet_status,
    describe,
    how_it_wins,
    list_titles,
    what_it_pays,
)

VIEW = View(new_game())


@pytest.mark.parametrize(
    ("bet", "words"),
    [
        ("place 6", "Wins if 6 rolls before 7."),
        ("lay 4", "Wins if 7 rolls before 4."),
        ("hard 8", "Wins if 4-4 rolls before 7 or easy 8."),
        ("field", "One roll: wins on 2, 3, 4, 9, 10, 11 or 12."),
        ("dontpass", "wins on 2 or 3, loses on 7 or 11, ties on 12."),
        ("small", "Wins when 2, 3, 4, 5 and 6 have all rolled before a 7."),
    ],
)
def test_how_a_bet_wins(bet, words):
    assert words in how_it_wins(VIEW.bet(bet))


@pytest.mark.parametrize(
    ("bet", "stake", "words"),
    [
        ("place 6", 12, "Pays 7 to 6 ($14)."),
        ("place 4", 20, "Bought for you: pays 2 to 1 less 5% ($39)."),
        ("lay 4", 40, "Pays 1 to 2 less 5% ($19)."),
        ("field", 0, "Pays 1 to 1, but 2 to 1 on 2 and 3 to 1 on 12."),
        ("ce", 2, "$2 wins $6 on 2, 3 or 12 and $14 on 11."),
    ],
)
def test_what_a_stake_is_paid(bet, stake, words):
    assert what_it_pays(VIEW, bet, stake) == words


def test_an_empty_spot_says_whether_it_is_open():
    assert bet_status(VIEW, "place 6") == "Open, from $6."
    assert "need a point" in bet_status(VIEW, "come")


def test_a_spread_names_its_parts():
    assert describe(VIEW, "hop 4") == (
        "Hop 4",
        ["One roll: equal bets on hop 1-3 and hop 2-2.", "From $2."],
    )


def test_only_numbered_neighbours_share_a_name():
    titles = ["place 5", "place 6", "buy 4", "come 9 odds", "come 9 odds", "buy 10"]
    assert list_titles(titles) == "place 5, 6, buy 4, come 9 odds, come 9 odds and buy 10"
