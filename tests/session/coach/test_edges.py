import pytest

from game.session.coach import edges


@pytest.mark.parametrize(
    ("lines", "house", "bet", "phrase"),
    [
        ("", "vegas", "place 6", "House edge 1.52%."),
        ("bet 5 place 6", "vegas", "place 6", "House edge 9.09% ($0.45 a bet)."),
        ("bet 20 place 4", "vegas", "place 4", "House edge 1.67% ($0.33 a bet)."),
        ("bet 20 buy 4", "classic", "buy 4", "House edge 4.76% ($1 a bet)."),
        ("bet 5 pass; roll 2 2; odds max", "vegas", "odds pass", "No house edge."),
        ("", "vegas", "hop 7", "House edge 11.11%."),
    ],
)
def test_the_edge_is_that_of_the_actual_stake(table, lines, house, bet, phrase):
    assert edges.edge_phrase(table(lines, house=house).view, bet) == phrase


def test_the_ranking_runs_from_odds_to_the_fire_bet(table):
    rows = table().handle("edges").page.data
    assert (rows[0].bet, rows[-1].bet) == ("odds pass", "fire")
    assert [row.odds.edge for row in rows] == sorted(row.odds.edge for row in rows)
    assert "come 6" not in {row.bet for row in rows}


def test_every_spot_has_a_label(table):
    view = table().view
    labels = {name: grade.label for name, grade in edges.grades(view, 5).items()}
    assert labels.keys() >= view.rules.bets.keys()
    asked = ("odds pass", "place 8", "field", "hard 6", "seven")
    assert [labels[name] for name in asked] == ["Best", "Good", "So-so", "Poor", "Worst"]


def test_a_small_bet_is_graded_with_the_commission_that_it_really_pays(table):
    # $5 on buy 4 wins $10 less $1: a loss of a third of a dollar, or 6.67%. $20 pays 1.67%.
    view = table().view
    assert [edges.grades(view, chip)["buy 4"].label for chip in (5, 20)] == ["Poor", "Good"]
    assert edges.edge_phrase(view, "buy 4") == "House edge 1.67%, but 6.67% on $5."


def test_what_if_is_told_in_words(table):
    said = table("roll 2 2; bet 36 field").handle("what if").say
    assert "12: result +$108, chance 2.8%." in said
    assert "$1 a roll on average: $100 in an hour" in said
