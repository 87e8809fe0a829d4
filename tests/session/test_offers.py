import pytest

from game.session.offers import DeclinedOffers, offers
from game.session.opening import Options, open_session


def offered(lines, **options):
    session = open_session(Options(no_save=True, **options))
    assert all(session.handle(line).ok for line in lines.split(";"))
    return {offer.name: [each.label for each in offer.answers] for offer in offers(session.view)}


def test_a_new_point_or_a_come_bet_that_moved_is_offered_odds():
    assert offered("bet 10 pass; r 2 4") == {"odds pass": ["Single $10", "Double $20", "Max $50"]}
    assert offered("r 2 4; bet 10 dc; r 2 2") == {
        "odds dontcome 4": ["Single $20", "Double $40", "Max $60"]
    }


def test_a_winner_that_stays_is_offered_each_press():
    assert offered("r 2 2; bet 24 on 8; r 5 3")["place 8"] == [
        "Take down",
        "Same bet",
        "Press to $48",
        "Half press to $36",
        "One unit to $30",
    ]


def test_only_what_the_dealer_would_take_is_offered():
    assert offered("bet 10 pass; r 2 4", bankroll=25) == {"odds pass": ["Single $10"]}


def test_a_lost_hard_way_may_go_back_up_and_an_empty_rack_may_rebuy():
    assert offered("bet 2 hard 4; r 1 3") == {"hard 4": ["Back up for $2"]}
    assert offered("bet 5 field; r 3 4", bankroll=5) == {"rebuy": ["Rebuy $1,000"]}


@pytest.mark.parametrize(
    "lines",
    [
        "option offers off; bet 10 pass; r 2 4",
        "bet 10 pass; r 2 4; r 2 2",
        "bet 10 pass; r 2 4; odds single",
        "r 2 2; bet 6 on 8; r 5 3; press",
        "r 2 2; bet 6 on 8; always press 8; r 5 3",
    ],
)
def test_an_offer_is_not_made_when_unwanted_stale_or_already_acted_on(lines):
    assert offered(lines) == {}


def test_one_offer_puts_back_every_hard_way_that_a_seven_took_and_one_undo_takes_them_down():
    session = open_session(Options(no_save=True))
    for line in ("r 2 2", "hardways 25 high 8", "bet 5 field", "r 3 4"):
        session.handle(line)
    (offer,) = offers(session.view)
    assert offer.question == "Hard 4, 6, 8 and 10 are down."
    assert offer.answers[0].label == "All back up for $25"
    assert session.handle(str(offer.answers[0].command)).ok
    assert session.view.layout.stakes == {"hard 4": 5, "hard 6": 5, "hard 8": 10, "hard 10": 5}
    assert not list(offers(session.view))
    session.handle("undo")
    assert (session.view.layout.stakes, session.view.player.rack) == ({}, 970)
    assert not session.handle("again place").ok


def test_hard_ways_that_the_rack_cannot_cover_are_not_offered():
    assert offered("hardways 5; r 3 4", bankroll=30) == {}


@pytest.mark.parametrize(("roll", "why"), [("4 5", True), ("2 2", False)])
def test_single_odds_that_were_made_proper_say_why(roll, why):
    session = open_session(Options(no_save=True))
    session.handle("bet 5 pass")
    (offer,) = offers(session.handle(f"r {roll}").view)
    assert ("Single is $6 so that it pays in whole dollars." in offer.question) == why


def test_a_declined_offer_stays_declined_until_the_next_roll():
    session = open_session(Options(no_save=True))
    for line in ("bet 12 on place 6", "bet 5 on hard 6", "roll 2 2", "roll 3 3"):
        session.handle(line)
    declined, view = DeclinedOffers(), session.view
    first = declined.next_offer(view)
    declined.add(view, first)
    assert {first.name, declined.next_offer(view).name} == {"place 6", "hard 6"}
    declined.add_all(view)
    assert declined.next_offer(session.handle("bet 5 on field").view) is None
    assert declined.next_offer(session.handle("roll 3 3").view).name == first.name
