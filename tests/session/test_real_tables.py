"""The newer house keys and the extra bets, from their edges to their help, drills and saves."""

import re
from contextlib import closing
from fractions import Fraction
from random import Random

import pytest

from game.analysis.odds import odds_for
from game.analysis.strategy import read_strategy
from game.engine.editions import EDITIONS
from game.engine.house import HOUSES, VEGAS
from game.engine.house_keys import differing, read_value, with_keys
from game.engine.notation.completion import complete
from game.engine.notation.names import bet_named
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.stakes import Stakes
from game.session import manual
from game.session.coach.drills.catalogue import random_question
from game.session.files.houses import Houses
from game.session.opening import Options, open_session


def table(edition="bank", **keys):
    return Rules(with_keys(VEGAS, keys), EDITIONS[edition])


EVERY_BET = table(extra_bets="all")
EXTRAS = sorted(EVERY_BET.bets.keys() - Rules().bets.keys())


@pytest.fixture
def sit(tmp_path):
    """Opens the saved game again and plays the lines. Gives the session and the last answer."""
    sessions = []

    def sit(*lines):
        if sessions:
            sessions.pop().close()
        sessions.append(open_session(Options(data_dir=tmp_path)))
        replies = [sessions[0].handle(line) for line in lines]
        assert all(reply.ok for reply in replies), [reply.say for reply in replies]
        return sessions[0], replies[-1].say

    yield sit
    sessions.pop().close()


@pytest.mark.parametrize(
    ("names", "edge"),
    [
        (("lose 4", "lose 10"), "1/33"),
        (("lose 5", "lose 9"), "1/40"),
        (("lose 6", "lose 8"), "1/55"),
        (("over 7", "under 7"), "1/6"),
        (("repeat 2", "repeat 12"), "9/49"),
        (("repeat 3", "repeat 11"), "7/32"),
        (("repeat 4", "repeat 10"), "16/81"),
        (("repeat 5", "repeat 9"), "113/625"),
        (("doubles",), "43/154"),
        (("corner",), "1/18"),
    ],
)
def test_exact_edges_are_the_published_ones(names, edge):
    assert {odds_for(EVERY_BET, name).edge for name in names} == {Fraction(edge)}


@pytest.mark.parametrize(
    ("name", "percent"), [("repeat 6", 20.621), ("points", 21.874), ("streak", 10.253)]
)
def test_long_edges_are_the_published_ones(name, percent):
    assert round(float(100 * odds_for(EVERY_BET, name).edge), 3) == percent


def test_the_bar_and_lay_commission_give_the_published_edges():
    assert odds_for(table(bar=2), "dontcome").edge == Fraction(3, 220)
    strip = Rules(HOUSES["strip"])
    assert odds_for(strip, "lay 4").edge == Fraction(1, 41)
    assert odds_for(strip, "buy 4").edge == Fraction(1, 60)
    assert odds_for(table("new-york", lay_commission="on_win"), "lay 4").edge == Fraction(1, 41)


def test_no_edition_offers_an_extra_bet_that_favours_the_player():
    for edition in EDITIONS:
        rules = table(edition, extra_bets="all")
        assert all(odds_for(rules, name).edge > 0 for name in EXTRAS if name in rules.bets)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        (2.5, "2.5"),
        ("2.5X", "2.5"),
        ("2.0", 2),
        ("1x 2x 3x", "1-2-3"),
        ([2, 2, 2.5], "2-2-2.5"),
        ("5-5-5", 5),
        ("345", "3-4-5"),
    ],
)
def test_odds_are_read_as_a_placard_prints_them(typed, value):
    assert read_value("odds", typed) == value


@pytest.mark.parametrize("typed", ["0.5", "2.25", "100.5", "1-2", "1-2-3-4", "0-1-2", "-2", "2,5"])
def test_other_odds_are_refused(typed):
    with pytest.raises(Refusal, match="ladder"):
        read_value("odds", typed)


def test_half_odds_are_made_proper():
    rules = table(odds="2.5")
    limits = [Stakes(rules.house, rules.bet("odds pass", n), 5).limit for n in (4, 5, 6)]
    assert limits == [12, 14, 15]


@pytest.mark.parametrize(("rounding", "paid"), [("down", 49), ("nearest", 49), ("up", 48)])
def test_why_shows_the_rounding_of_commission(sit, rounding, paid):
    rule = f"rule commission_rounding={rounding}"
    _, why = sit(rule, "roll 3 3", "bet 25 on buy 4", "roll 1 3", "why")
    assert f"rounded {'up' if rounding == 'up' else 'down'} to ${50 - paid}" in why
    assert f"leaves ${paid}" in why


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Repeater 4", "repeat 4"),
        ("Different Doubles", "doubles"),
        ("sharpshooter", "points"),
        ("Ride the Line", "streak"),
        ("Muggsy’s Corner", "corner"),
        ("place the 4 to lose", "lose 4"),
        ("under seven", "under 7"),
    ],
)
def test_trade_names_can_be_typed(typed, name):
    assert bet_named(typed, EVERY_BET) == name


def test_trackers_are_saved_told_and_paid(sit):
    bets = (f"bet 2 on {name}" for name in ("repeat 4", "doubles", "points", "streak"))
    sit("rule extra_bets=all", *bets, "roll 2 2", "roll 1 3", "roll 1 1", "roll 3 3")
    _, told = sit("table")
    for words in ("the 4 twice", "1-1, 2-2 and 3-3", "Points bet: 1 point.", "1 pass line win."):
        assert words in told
    assert "needs the 4 to roll twice more" in told
    session, why = sit("roll 3 4", "why")
    assert "after 3 different pairs" in why
    assert session.view.player.net == 2 * 4 - 3 * 2
    assert "Doubles bet" in session.handle("stats").say + session.handle("stats bets").say


def test_working_never_is_saved_and_covers_lose_with_lay(sit):
    sit("rule extra_bets=lose", "bet 11 on lose 4", "bet 1 on hard 6", "working never lay")
    session, why = sit("roll 2 2", "why")
    assert session.view.player.net == 0
    assert "off on the come-out" in why
    assert "lose 4 and hard 6 working" in session.handle("working off").say
    session.handle("roll 3 4")
    assert session.view.layout.stakes == {"lose 4": 11}


def test_each_extra_bet_has_help_and_is_drilled(sit):
    session, _ = sit("rule extra_bets=all")
    for name in EXTRAS:
        assert "House edge" in session.handle(f"help {name}").say
    chance = Random(1)
    asked = [random_question(EVERY_BET, "pays", chance) for _ in range(300)]
    families = {EVERY_BET.bets[question.bet].family for question in asked}
    assert families >= {"lose", "repeat", "doubles", "points", "streak", "corner"}


def test_a_house_without_extra_bets_shows_no_trace_of_them(sit):
    session, _ = sit("table")
    view = session.view
    topics = [each.name for each in manual.topics(view) if each.name != "downtown"]
    lines = [f"help {name}" for name in topics]
    lines += ["edges", "off pass", "working on pass", "bet 5 on cornr", "rule x=1"]
    text = [session.handle(line).say for line in lines]
    for start in ("bet 5 on ", "down ", "working on ", "rule ", "help "):
        text += complete(start, view.rules, ["help"])
    traces = r"(?i)place.to.lose|lose (?:4|6|bets)\b|over 7|repeat \d|repeater|corner\?"
    traces += r"|(?:points|streak|doubles|corner)(?:_pays| bet)"
    assert not re.findall(traces, "\n".join(text))


def test_a_strategy_may_still_name_a_counter_after_an_extra_bet():
    text = "counter streak = 0\ncounter points\nif streak is over 7: bet points + 5 on pass"
    assert read_strategy(text)


def test_the_players_own_house_comes_before_a_newer_built_in_one(tmp_path):
    houses = Houses(tmp_path)
    assert houses.load("strip").minimum == 15
    (tmp_path / "Strip.toml").write_text("minimum = 50")
    assert (houses.load("strip").minimum, houses.load("strip").name) == (50, "Strip")
    assert [name for name in houses.available() if name.lower() == "strip"] == ["Strip"]
    houses.delete("strip")
    assert houses.load("strip") == HOUSES["strip"]
    with closing(open_session(Options(no_save=True, data_dir=tmp_path))) as session:
        assert session.handle("house high-limit").ok
        assert session.view.rules.house.maximum == 10_000


def test_a_house_with_every_newer_key_saves_and_reads_back(tmp_path):
    keys = {"odds": "2-2-2.5", "bar": 2, "fire_pays": "6/29/149/299", "extra_bets": "all"}
    house = with_keys(HOUSES["strip"], keys | {"corner_pays": "1/4", "commission_rounding": "up"})
    Houses(tmp_path).save("strip", house)
    assert differing(Houses(tmp_path).load("strip"), house) == []
