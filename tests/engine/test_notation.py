from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import commands as c
from game.engine.chips import Chips
from game.engine.editions import EDITIONS
from game.engine.notation import VERBS, bet_named, complete, parse
from game.engine.notation.names import bet_names
from game.engine.refusal import Refusal
from tests.engine.playing import rules_of

BANK = rules_of()
PAGES = ("table", "info", "help", "rules", "stats")

LINES = {
    "mate add Iron Cross $1,500": c.AddMate("Iron Cross", 1500),
    "Mate Remove Pink": c.RemoveMate("pink"),
    "practice": c.Practise(),
    "\ufeff  BET\t$1,000.00   Don’t  Pass\r\n": c.AddTo("dontpass", 1000),
    "bet$10 on the pass line": c.AddTo("pass", 10),
    "bet five dollars on 6": c.AddTo("place 6", 5),
    "bet 10 6": c.AddTo("place 6", 10),
    "bet 2x$5 + 1 x 1 on place 6": c.AddTo("place 6", 11, Chips.of({5: 2, 1: 1})),
    "bet 5 on buffalo yo": c.AddTo("buffalo yo", 5),
    "bet 44 on inside except the point": c.Cover("inside", 44, True, by_total=True),
    "centre 2": c.Cover("center", 2),
    "set 0 place 6": c.SetTo("place 6", 0),
    "down come": c.Down("come"),
    "down my place bets": c.Down("place"),
    "down hard ways": c.Down("hard"),
    "Take down the field!": c.Down("field"),
    "down line": c.Down("line"),
    "down point": c.Down("point"),
    "shift 6 to hard eight": c.Shift("place 6", "hard 8"),
    "r": c.Roll(),
    "roll 8": c.Roll((2, 6), given="total"),
    "roll a hard eight": c.Roll((4, 4), given="hard"),
    "roll 8 easy": c.Roll((2, 6), given="easy"),
    "roll a 6": c.Roll((1, 6)),
    "roll 3-4": c.Roll((3, 4)),
    "Roll ace, six": c.Roll((1, 6)),
    "odds max": c.TakeOdds("max"),
    "odds double on come six": c.TakeOdds("double", "come 6"),
    "odds dp 1x": c.TakeOdds("single", "dontpass"),
    "odds off": c.SwitchOdds(False),
    "off odds": c.CallOff("odds"),
    "off hard once": c.CallOff("hard", once=True),
    "on place": c.CallOn("place"),
    "working on": c.Working(True),
    "working off hardways": c.Working(False, "hard"),
    "press": c.Press(),
    "press half": c.Press(None, "half"),
    "press inside unit": c.Press("inside", "unit"),
    "regress place": c.Regress("place"),
    "parlay hh8": c.Parlay("hop 4 4"),
    "always press place 6 half": c.Always("place 6", "half"),
    "always collect place": c.Always("place", None),
    "move six to place nine": c.Move(6, 9),
    "move point": c.Move(),
    "lay across 2": c.LayAcross(2),
    "hard ways 27 high 4": c.Hardways(27, 4),
    "change 10 x 1 to 10": c.Change(10, 1, 10),
    "change 25 to 5": c.Change(1, 25, 5),
    "colour up": c.ColorUp(),
    "rebuy $500": c.Rebuy(500),
    "option": c.Option(),
    "Option Dice": c.Option("dice"),
    "OPTION keys roll=R, undo=Z": c.Option("keys", "roll=R, undo=Z"),
    "House My Files/Bob's  Casino.TOML": c.UseHouse("My Files/Bob's  Casino.TOML"),
    "edition new-york": c.UseEdition("new-york"),
    "rule winners_stay=place,buy": c.UseRule("winners_stay=place,buy"),
    "Table": c.Look("table"),
    "info Hard Eight": c.Look("info", "hard 8"),
    "HELP  Color  Up": c.Look("help", "color up"),
    "q": c.Quit(),
    **{
        kind.word: kind()
        for kind in (c.Unbet, c.Again, c.Undo, c.Redo, c.Autoroll, c.Stop, c.Watch, c.Play)
    },
}
NAMES = {
    "pass": "pass line, PASSLINE, line",
    "dontpass": "dp, don't pass, don’t pass, dont-pass",
    "dontcome": "dc, don't come",
    "odds pass": "pass odds, odds on pass line",
    "odds dontcome 9": "odds dc 9, don't come 9 odds",
    "place 6": "place six, 6, six, place6",
    "place 10": "10",
    "hard 8": "hard eight, hard-8",
    "big 6": "big6",
    "seven": "any seven, any 7, 7, a7",
    "craps": "any craps, c",
    "aces": "snake eyes, 2, hop 1 1",
    "ace-deuce": "acey-deucey, 3, ad, hop 1 2, hop 2-1",
    "eleven": "yo, 11, e, hop 5 6, hop 11",
    "boxcars": "midnight, 12, b, hop 6 6, hop 12",
    "ce": "c&e, C & E",
    "world": "whirl, w, wh",
    "hilo": "hi-lo, hl",
    "horn": "h",
    "horn high 2": "hh2",
    "horn high 3": "hh3",
    "horn high 11": "horn high yo, hh11, hhy",
    "horn high 12": "hh12, hhb, hhm",
    "hop 2 3": "hop 3-2, hop three two",
    **{f"hop {n}": f"h{n}" for n in range(4, 11)},
    **{f"hop hard {n}": f"hh{n}" for n in (4, 6, 8, 10)},
    "hop easy 6": "h6e",
    "hop easy 8": "h8e",
    "hop easy": "hez",
    "hop hard": "hh",
    "buffalo": "bf, buff",
    "buffalo yo": "bf11, by",
}


def refusal(line, rules=BANK):
    with pytest.raises(Refusal) as refused:
        parse(line, rules, PAGES)
    return refused.value.reason


@pytest.mark.parametrize(("line", "command"), LINES.items())
def test_a_line_is_read_as_people_type_it_and_prints_back(line, command):
    assert parse(line, BANK, PAGES) == command
    assert parse(str(command), BANK, PAGES) == command


def test_those_lines_cover_every_kind_of_command():
    kinds = {kind for kind in c.Command.__subclasses__() if kind.__module__ == c.__name__}
    examples = [parse(verb.example.split(", or ")[0], BANK) for verb in VERBS.values()]
    assert {type(each) for each in (*LINES.values(), *examples)} == kinds - {c.Keep}


@pytest.mark.parametrize(("bet", "names"), NAMES.items())
def test_a_bet_answers_to_its_names_and_codes(bet, names):
    for name in names.split(", "):
        assert parse(f"bet 30 on {name}", BANK) == c.AddTo(bet, 30)


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_id_and_title_names_its_own_bet(edition):
    rules = rules_of(edition=edition)
    assert [bet_named(name, rules) for name in bet_names(rules)] == bet_names(rules)
    assert [bet_named(bet.title, rules) for bet in rules.bets.values()] == list(rules.bets)


def test_a_bare_number_depends_on_the_edition():
    crapless = rules_of(edition="crapless")
    assert "place 2 or aces" in refusal("bet 5 on 2", crapless)
    assert "place 11 or eleven" in refusal("bet 5 on 11", crapless)
    assert parse("set 5 on eleven", crapless) == c.SetTo("eleven", 5)
    assert bet_named("2", rules_of(edition="die-rich")) == "face 2"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("", "Type a command"),
        ("bet 1 on s", "seven or small"),
        ("s", "set, shift, stop or stats"),
        ("bet 5 on feild", "Did you mean field?"),
        ("bet 5 on place 7", "numbers are 4, 5, 6, 8, 9 and 10"),
        ("bet 20 on hardways", '"$20 each on the hard ways" or "$20 total on the hard ways"'),
        ("rebuy " + "9" * 30, "too large"),
        ("rol", "Did you mean roll?"),
        ("pres place 6", "Did you mean press?"),
        ("place 6", "How much on place 6?"),
        ("bet 0 on pass", "whole number"),
        ("bet -5 on pass", "whole number"),
        ("bet -$5 on pass", "whole number"),
        ("bet − 5 on pass", "whole number"),
        ("bet 5.50 on pass", "whole number"),
        ("bet 1,00 on pass", "whole number"),
        ("bet 1.000 on pass", "whole number"),
        ("bet 1e3 on pass", "whole number"),
        ("bet 2 x 3 on pass", "Chips come in"),
        ("bet pass", "How much on pass line?"),
        ("bet 10", "bet 10 on pass"),
        ("bet 10 on", "bet 10 on pass"),
        ("undo 3", "like this: undo."),
        ("odds max field", "takes no odds"),
        ("working on field", "place, buy, lay, hard or odds"),
        ("hardways 25 high 5", "4, 6, 8 or 10"),
        ("info buffalo", "is 5 bets"),
        ("house", "house classic"),
        ("roll" + " " * 997, "1,000 characters"),
    ],
)
def test_what_cannot_be_read_is_refused_with_what_would_work(line, reason):
    assert reason in refusal(line)


def test_a_refusal_repeats_nothing_that_a_terminal_would_obey():
    reason = refusal("\x1b[j" + "z" * 500)
    assert reason.isprintable()
    assert len(reason) < 120


@pytest.mark.parametrize("verb", VERBS)
def test_every_example_that_a_refusal_gives_works(verb):
    for example in VERBS[verb].example.split(", or "):
        command = parse(example, BANK)
        assert parse(str(command), BANK) == command


@settings(max_examples=30)
@given(st.lists(st.sampled_from(" ".join(LINES).split()) | st.text(max_size=3), max_size=5))
def test_whatever_parses_prints_a_line_that_means_the_same(words):
    for verb in VERBS:
        command = None
        with suppress(Refusal):
            command = parse(" ".join([verb, *words]), BANK, PAGES)
        assert command is None or parse(str(command), BANK, PAGES) == command


@pytest.mark.parametrize(
    ("prefix", "lines"),
    [
        ("re", ["rebuy", "redo", "regress"]),
        ("Bet $10 on fi", ["Bet $10 on field", "Bet $10 on fire"]),
        ("bet 2 x 5 on pa", ["bet 2 x 5 on pass"]),
        ("bet 44 ins", ["bet 44 inside"]),
        ("press place 6 ", ["press place 6 half", "press place 6 unit"]),
        ("odds max dontp", ["odds max dontpass"]),
        ("info hard 1", ["info hard 10"]),
        ("edition di", ["edition diceless", "edition die-rich"]),
        ("rule mi", ["rule minimum="]),
        ("bet ", []),
        ("xyz", []),
    ],
)
def test_a_line_is_completed_as_far_as_its_next_name(prefix, lines):
    assert complete(prefix, BANK, PAGES) == lines


def test_completion_offers_only_this_tables_bets():
    assert complete("bet 5 on ", rules_of(edition="simplified"), PAGES) == ["bet 5 on pass"]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("10", "the amount, and then the bet"),
        ("$25", "the amount, and then the bet"),
        ("max", "odds max"),
        ("half", "press place 6 half"),
        ("xyzzy", "Type help"),
        ("down anything", "Type table"),
        ("bet 5 on h11", "Type table"),
        ("bet 5 on hop 7 1", "from 1 to 6"),
    ],
)
def test_a_word_that_is_near_nothing_gets_advice_and_no_guess(line, advice):
    with pytest.raises(Refusal) as refused:
        parse(line, BANK, PAGES)
    assert advice in refused.value.reason and "Did you mean" not in refused.value.reason


@pytest.mark.parametrize("line", ["down place 6 + hard", "off come 4 + lay once", "on buy + lay"])
def test_a_call_on_several_bets_prints_as_it_was_typed(line):
    assert str(parse(line, BANK)) == line
