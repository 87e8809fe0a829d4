from fractions import Fraction

import pytest

from game.analysis.trips.trip import Trip
from game.analysis.trips.ways import usual_ways
from game.engine import commands as c
from game.engine.editions import EDITIONS
from game.engine.rules import Rules
from game.session.dice import Dice
from game.session.mates import clock
from game.session.mates.roster import seated
from game.session.rehearsal import MASTERY, RehearsalSession, Stage, instruction
from game.session.settings import Settings


class Rehearsal:
    def __init__(self, way="pass-line", money=300, rolls=200, pace=250, edition="bank"):
        rules = Rules(edition=EDITIONS[edition])
        self.trip = Trip(money, rules, Fraction(rolls, pace), pace).at_minimum(15)
        ways = {each.strategy.name: each.strategy for each in usual_ways(self.trip.rules)}
        self.session = RehearsalSession(self.trip, ways[way], Settings(), Dice(3))

    def say(self, *lines):
        for line in lines:
            reply = self.session.handle(line)
            assert reply.ok, reply.say
        return reply

    @property
    def progress(self):
        return self.session.view.progress

    @property
    def words(self):
        return instruction(self.session.view, self.trip)


def test_it_begins_with_buying_in_and_allows_no_more_money():
    trip = Rehearsal()
    assert "Change only, please" in trip.words
    assert not trip.session.handle("roll").ok
    assert trip.say("Change only, please.").view.player.rack == 300
    for line in "rebuy 100", "house club", "autoplay pass-line", "export":
        assert not trip.session.handle(line).ok
    assert trip.session.view.player.bought == 300


@pytest.mark.parametrize(("pace", "mates"), [(100, 5), (150, 2), (250, 0)])
def test_a_busier_table_has_more_mates_and_the_clock(pace, mates):
    view = Rehearsal(pace=pace).session.view
    assert (len(seated(view)), clock.is_running(view)) == (mates, bool(mates))


def test_it_gives_words_that_the_dealer_understands():
    trip = Rehearsal("six-and-eight")
    trip.say("follow", "roll 2 2")
    assert 'on place 8. Say: "$18 on the six." "$18 on the eight."' in trip.words
    assert trip.say("$18 on the six", "$18 on the eight").view.to_do == ()


def test_help_fades_with_right_moves_and_comes_back_after_a_miss():
    trip = Rehearsal()
    trip.say("follow")
    for made in range(MASTERY):
        assert (trip.progress.mastery, "$15 on pass line" in trip.words) == (made, True)
        trip.say("bet 15 on pass", "roll 1 1")
    assert "$15" not in trip.words
    trip.say("bet 20 on pass", "roll 1 1")
    assert trip.words.startswith("Missed last roll: pass line to $15. Next: $15 on pass line")
    trip.say("follow", "roll 2 2", "roll 3 3")
    assert (trip.progress.right, trip.progress.moves) == (MASTERY, MASTERY + 2)


def test_when_time_is_up_the_bet_in_play_is_seen_out_before_coloring_up():
    trip = Rehearsal(rolls=1)
    trip.say("follow", "follow", "roll 2 2")
    assert trip.words.startswith("Time is up.")
    assert not trip.session.handle("color me up").ok
    trip.say("roll 1 3", "unbet")
    assert trip.progress.stage is Stage.COLOR_UP
    assert not trip.session.handle("roll").ok
    assert "You leave with $315." in trip.say("color me up").say
    assert "$315 from $300 at the start" in trip.say("recap").say


def test_running_out_ends_the_trip():
    trip = Rehearsal(money=15)
    trip.say("follow", "follow", "roll 1 1")
    assert "time to go" in trip.words
    assert trip.say("follow").view.progress.stage is Stage.OVER


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_whole_trip_can_be_played_in_every_edition(edition):
    trip = Rehearsal(rolls=12, pace=150, edition=edition)
    trip.say("follow")
    for _ in range(100):
        if trip.progress.stage is Stage.OVER:
            break
        waits = trip.session.view.to_do or trip.progress.stage is Stage.COLOR_UP
        trip.say(c.Follow() if waits else c.Roll())
    assert trip.progress.stage is Stage.OVER
    assert trip.progress.rolls >= 12
    assert trip.session.view.layout.stakes == {}
