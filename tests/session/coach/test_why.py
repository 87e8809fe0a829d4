import random

import pytest

from game.engine import commands as c
from game.engine.editions import EDITIONS


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("", "Nothing has rolled"),
        ("roll 1 2", "You had no bets up."),
        ("bet 10 pass; roll 5 6", "won $10. On the come-out roll, 11 wins."),
        ("bet 10 dontpass; roll 6 6", "a push"),
        ("bet 10 pass; roll 2 2; roll 3 4", "lost. A 7 rolled before the point, 4."),
        ("roll 2 2; bet 5 place 6; roll 1 5", "$5 × 7 ÷ 6 = $5.83, rounded down to $5."),
        (
            "roll 3 3; bet 25 place 4; roll 1 3",
            "5% of $25: $1.25, rounded down to $1. That leaves $49",
        ),
        ("bet 40 lay 4; roll 3 4", "5% of $20: $1. That leaves $19."),
        ("house classic; bet 40 lay 4; roll 1 3", "$1 commission paid up front is kept"),
        ("bet 6 place 6; roll 3 4", "off on the come-out. Working, it would have lost."),
        ("roll 2 2; bet 6 place 6; off place 6 once; roll 3 3", "called off for one roll"),
        ("bet 5 pass; roll 2 2; odds max; odds off; roll 2 2; odds on", "with all your odds"),
        ("bet 1 hard 8; roll 2 6", "The 8 came easy"),
        ("bet 5 horn high 11; roll 5 6", "$2 at 15 to 1 is $30, less $3 on the rest: $27."),
        ("roll 2 2; bet 5 come; roll 4 5", "the 9 is now its own number"),
        ("bet 1 small; roll 1 1; roll 1 2; roll 3 4", "with 4, 5 and 6 to go"),
    ],
)
def test_why_gives_the_cause_and_the_arithmetic(table, lines, words):
    assert words in table(lines).handle("why").say


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_bet_that_stood_is_explained(table, edition):
    session, chance = table(edition=edition, seed=1, bankroll=10**7), random.Random(1)
    for _ in range(40):
        for name in chance.choices(list(session.view.rules.bets), k=20):
            session.handle(c.SetTo(name, chance.choice((7, 20, 60))))
        stood = session.view.layout.stakes
        net = session.handle("roll").view.player.last.net
        reasons = session.handle("why").page.data
        assert {each.bet: each.stake for each in reasons} == stood
        assert sum(each.net for each in reasons) == net
        assert not any("None" in each.words for each in reasons)


def test_why_leads_with_the_dice_and_the_net_then_winners_and_losers(table):
    session = table("bet 15 pass; roll 4 5; bet 18 place 6; bet 5 seven; roll 3 4")
    assert [line.split(":")[0] for line in session.handle("why").say.splitlines()[1:]] == [
        "Rolled 7 (3-4). Net -$13. Seven-out, point was 9.",
        "Won $20.",
        "Any seven, $5",
        "Lost $33.",
        "Pass line, $15",
        "Place 6, $18",
    ]


def test_a_place_bet_that_was_not_paid_on_the_come_out_says_so_in_brief(table):
    (reason,) = table("bet 6 place 6; roll 3 3").handle("why").page.data
    assert reason.brief == "It sat out the come-out roll"
