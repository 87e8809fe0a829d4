"""Table talk does what its plain commands do."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import commands as c
from game.engine.apply import apply
from game.engine.notation import parse
from game.engine.notation.talk.reader import vocabulary
from game.engine.notation.talk.saying import how_to_say
from game.engine.refusal import Refusal
from tests.engine.arbitrary import any_command
from tests.engine.playing import Table

PAGES = ("table", "bets", "rules", "info", "whatif", "help", "dice")
PHRASES = [
    tuple(line.split("\t"))
    for path in sorted((Path(__file__).parents[1] / "scenarios").glob("*talk.tsv"))
    for line in path.read_text("utf-8").splitlines()
    if line and not line.startswith("#")
]


def after(state, line):
    """The state that a line leads to, or None for a refusal. A roll is always 3 4."""
    try:
        command = parse(line, state.rules, PAGES)
    except Refusal:
        return None
    if isinstance(command, c.Look):
        return state
    outcome = apply(state, c.Roll((3, 4)) if command == c.Roll() else command)
    return None if isinstance(outcome, Refusal) else outcome.state


def seen(state):
    return state and (state.player.rack, state.hand, state.player.layout, state.player.presence)


@pytest.mark.parametrize(("phrase", "scene", "plain"), PHRASES, ids=[row[0] for row in PHRASES])
def test_a_phrase_does_what_its_plain_form_does(phrase, scene, plain):
    before = wanted = Table(scene).state
    for line in () if plain in ("-", "refused") else plain.split("; "):
        wanted = after(wanted, line)
        assert wanted
    got = after(before, phrase)
    assert seen(got) == (None if plain == "refused" else seen(wanted))
    if got and got.player.layout != before.player.layout and got.rolls == before.rolls:
        assert seen(after(got, "undo")) == seen(before)


SIX_AND_EIGHT = "roll 2 2; bet 12 on place 6; bet 12 on place 8"
TWO_FLATS = "bet 10 on pass; roll 2 2; bet 10 on come; roll 4 5"


@pytest.mark.parametrize(
    ("scene", "phrase", "reason"),
    [
        ("", "six eight", "$6 on place 8, or $8 on place 6"),
        (TWO_FLATS, "max odds", "pass line or come 9"),
        ("roll 2 2; bet 5 on 9; bet 5 field; roll 4 5", "let it ride", "place 9 or field"),
        (SIX_AND_EIGHT, "take the six off", "down, back to your rack, or off"),
        ("roll 2 2", "$600 six and eight", "That takes $1,200 and your rack has $1,000"),
        ("roll 2 2", "$10 come with odds", 'Say "$10 come" now, and "max odds" when'),
        (TWO_FLATS, "$10 come with double odds", 'Say "$10 come" now'),
        ("roll 2 2", "$12 six with odds", "Only a line or come bet takes odds"),
        (SIX_AND_EIGHT, "press all", 'say "everything"'),
        ("", "$5 horn high", "2, 3, 11 or 12"),
        ("", "$5 feild", '"feild". Did you mean field?'),
        ("", "six and eight", "How much on place 6 and place 8?"),
        ("center 1", "my six is working", "so place 8 would work too"),
        ("", "$5 yo and " * 20 + "$5 yo", "too much at once"),
    ],
)
def test_a_refusal_says_what_is_in_doubt(scene, phrase, reason):
    assert reason in Table(scene).refusal(phrase)


def test_a_total_that_does_not_fit_is_answered_only_with_totals_that_would_be_taken():
    assert Table(minimum=15).refusal("$30 across").endswith("Make it $96.")
    assert Table(minimum=15).refusal("$44 inside").endswith("Make it $66 inside or more.")
    assert Table(bankroll=50).refusal("$60 inside").endswith("Make it $44.")
    assert Table().refusal("$60 inside").endswith("Make it $44 or $66.")


def test_a_number_that_would_also_fit_as_a_total_is_answered_with_its_reading():
    assert "44 units on each number, not $44 in all" in Table("inside 44").remarks
    assert "64 units on each number" in Table().refusal("across 64")
    assert Table("inside 2").remarks == ""


def test_a_bare_number_in_crapless_could_be_two_bets():
    assert "place 12 or boxcars" in Table(edition="crapless").refusal("$5 on the twelve")
    assert Table("place the twelve for $10", edition="crapless").bets == {"place 12": 10}


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*sorted(vocabulary()), "$5", "6", "8", "44", ","]), max_size=6))
def test_any_words_give_a_command_that_prints_back_or_a_refusal(words):
    state = Table(f"{SIX_AND_EIGHT}; roll 2 4").state
    try:
        command = parse(" ".join(words), state.rules, PAGES)
    except Refusal as refusal:
        assert refusal.reason.endswith((".", "?"))
    else:
        assert parse(str(command), state.rules, PAGES) == command
        assert after(state, str(command)) == after(state, " ".join(words))


@pytest.mark.parametrize(
    ("scene", "command", "phrase"),
    [
        ("", "bet 12 on place 6", "$12 on the six"),
        ("", "bet 5 on eleven", "$5 yo"),
        ("", "bet 25 on buy 4", "buy the four for $25"),
        ("roll 2 2", "across 1 except point", "$27 across"),
        (TWO_FLATS, "bet 20 on odds come 9", "$20 odds on my come nine"),
        (SIX_AND_EIGHT, "bet 6 on place 6", "press my six to $18"),
        (SIX_AND_EIGHT, "down place", "take down my place bets"),
    ],
)
def test_how_to_say_a_command(scene, command, phrase):
    state = Table(scene).state
    assert how_to_say(state, parse(command, state.rules)) == phrase


def test_whatever_is_offered_as_a_phrase_makes_the_same_move():
    random, state, said = Random(1), Table(bankroll=100_000).state, 0
    for _ in range(400):
        command = any_command(random, state)
        if isinstance(outcome := apply(state, command), Refusal):
            continue
        if phrase := how_to_say(state, command):
            assert seen(after(state, phrase)) == seen(outcome.state), phrase
            said += 1
        state = outcome.state
    assert said > 50


@pytest.mark.parametrize(
    ("scene", "line", "choices"),
    [
        ("roll 2 2; bet 5 hard 8", "roll 8", "your hard 8. Say roll hard 8 or roll easy 8."),
        ("bet 1 hop 3 5", "roll easy 8", "Say roll 2 6 or roll 3 5."),
        ("bet 1 hop 1 6", "roll 7", "Say roll 1 6, roll 2 5 or roll 3 4."),
        ("", "roll hard 7", "There is no hard 7."),
    ],
)
def test_a_total_is_refused_where_the_faces_would_decide_a_bet(scene, line, choices):
    assert choices in Table(scene).refusal(line)


@pytest.mark.parametrize(
    ("lines", "net"),
    [
        ("roll 4; bet 5 hard 8; roll hard 8", 45),
        ("roll 4; bet 5 hard 8; roll easy 8", -5),
        ("roll 4; bet 5 hard 8; roll 7", -5),
        ("roll 4; bet 5 hard 8; bet 6 on 8; off hard; roll 8", 7),
    ],
)
def test_a_total_settles_the_bets_that_it_decides(lines, net):
    assert Table(lines).net == net


@pytest.mark.parametrize(
    ("phrase", "bets"),
    [
        ("place the four and ten to lose for $11", {"lose 4": 11, "lose 10": 11}),
        ("$1 on the six and eight repeaters", {"repeat 6": 1, "repeat 8": 1}),
        ("repeat 6 and 8 for a dollar", {"repeat 6": 1, "repeat 8": 1}),
        ("nickel over seven", {"over 7": 5}),
    ],
)
def test_the_extra_bets_are_understood_where_the_house_has_them(phrase, bets):
    assert Table(phrase, extra_bets=frozenset({"lose", "repeat", "over-under"})).bets == bets
    assert "This table has no" in Table().refusal(phrase)


@pytest.mark.parametrize(("bet", "odds"), [("come 6", "odds come 6"), ("pass", "odds pass")])
def test_odds_said_with_a_put_bet_go_on_it(bet, odds):
    table = Table("roll 2 2; bet 10 on come; roll 4 5", put=True)
    assert table.say(f"$10 {bet} with double odds").bets == {"come 9": 10, bet: 10, odds: 20}
