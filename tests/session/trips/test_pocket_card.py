from dataclasses import replace

import pytest

from game.analysis.strategy import read_strategy
from game.analysis.trips.estimates import Chance
from game.analysis.trips.planner import Outlook
from game.analysis.trips.trip import Trip
from game.analysis.trips.ways import added_way, usual_ways
from game.engine.editions import EDITIONS
from game.engine.house import VEGAS
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.session.files.strategies import Strategies
from game.session.trips.pocket_card import pocket_card, save_card

TRIP = Trip(300, Rules()).at_minimum(15)


def card(way, trip=TRIP):
    if isinstance(way, str):
        way = next(each for each in usual_ways(trip.rules) if each.strategy.name == way)
    half = Chance(2100, 4000)
    return pocket_card(trip, Outlook(way, half, half, Chance(0, 1), -13, 13, 240, (), -90, 90, 6))


def test_odds_are_priced_for_each_point():
    text = card("pass-single-odds").text()
    for line in (
        "Odds of $15 ($16 on 5 or 9) behind your pass line bet.",
        "Pass line: $15 wins $15",
        "Pass odds on 4 or 10: $15 wins $30",
        "Pass odds on 5 or 9: $16 wins $24",
        "Pass odds on 6 or 8: $15 wins $18",
    ):
        assert line in text


def test_each_form_says_what_to_bet_what_it_pays_what_to_say_and_when_to_leave():
    made = card("six-and-eight")
    for form in made.text(), made.html(), made.page().plain():
        for words in "for $18 each", "$18 wins $21", "$18 on the six", "After 2 hours", "loses on":
            assert words in form


def test_a_bet_with_several_prices_has_this_tables_own():
    field = added_way(read_strategy("bet 1 unit on field", "field"))
    tight = Trip(300, Rules(replace(VEGAS, field_12=2)))
    assert "3 to 1 on 12" in card(field).text()
    assert "3 to 1" not in card(field, tight).text()


def test_a_bet_that_follows_a_loss_is_not_put_down_to_the_point(tmp_path):
    text = card(added_way(Strategies(tmp_path).load("field-martingale"))).text()
    assert "If the first roll is 5: $30 on field." in text


def test_a_players_strategy_stays_text_and_brings_its_limits():
    source = "title <script>x</script>\nstop-loss 100\nbet 1 unit on pass"
    made = card(added_way(read_strategy(source, "mine")))
    assert "<script>" not in made.html()
    assert "http" not in made.html()
    assert "If you are down $100: Go." in made.text()


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_every_way_of_every_edition_has_a_whole_card(edition):
    trip = Trip(300, Rules(edition=edition))
    for way in usual_ways(trip.rules):
        assert len(card(way, trip).sections) == 4


def test_every_shipped_strategy_has_a_card(tmp_path):
    for entry in Strategies(tmp_path).entries():
        assert card(added_way(entry.strategy)).sections[0].heading == "What to bet"


def test_saving_never_replaces_a_card(tmp_path):
    first = save_card(card("pass-line"), b"one", tmp_path / "exports")
    second = save_card(card("pass-line"), b"two", tmp_path / "exports")
    assert [path.suffix for path in first] == [".png", ".html", ".txt"]
    assert (first[0].read_bytes(), second[0].read_bytes()) == (b"one", b"two")


def test_a_folder_that_cannot_be_made_is_refused(tmp_path):
    (tmp_path / "exports").write_text("a file")
    with pytest.raises(Refusal, match="cannot be saved"):
        save_card(card("pass-line"), b"", tmp_path / "exports")


def test_an_added_strategy_is_told_in_dollars_and_not_in_its_own_lines(tmp_path):
    text = card(added_way(Strategies(tmp_path).load("martingale"))).text()
    assert "A unit is $15." in text
    assert "Point is 5, and 7 rolls: Bet $30 on pass line." in text
    assert "size" not in text
    text = card(added_way(Strategies(tmp_path).load("inside-press"))).text()
    assert "Point is 5, and 6 rolls: Raise place 6 from $18 to $36." in text


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_an_added_strategy_has_a_card_in_every_edition(edition):
    way = added_way(read_strategy("bet 1 unit on pass", "mine"))
    assert "To start: $5 on " in card(way, Trip(300, Rules(edition=edition))).text()


def test_the_card_says_how_the_line_bet_wins():
    assert "wins on 7 or 11, loses on 2, 3 or 12" in card("pass-line").text()


def test_the_unit_is_the_strategys_own():
    way = added_way(read_strategy("about Two units.\nunit 25\nbet 2 units on pass", "mine"))
    assert "A unit is $25." in card(way).text()
