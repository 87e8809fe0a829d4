from dataclasses import replace
from pathlib import Path

import pytest

from game.analysis.strategy import read_strategy
from game.analysis.traps import find_traps
from game.engine.editions import EDITIONS
from game.engine.house import HOUSES, VEGAS
from game.engine.rules import Rules
from game.session.files.strategies import SHIPPED

SAMPLES = Path(__file__).parent / "samples"
FIFTEEN = Rules(replace(VEGAS, minimum=15))


def traps(text, rules=FIFTEEN):
    return find_traps(read_strategy(text), rules)


@pytest.mark.parametrize(
    ("name", "line", "happens", "instead"),
    [
        ("total-or-each", 3, "$264 in all", "set 15 on 5 and 9; set 18 on 6 and 8"),
        ("press-undone", 3, "undoes every press by line 4", "bet 1 unit on inside"),
        ("never-resets", 6, "winners stay up", '"set" in place of "bet"'),
        ("sometimes-refused", 4, "refused on 4, 5, 9 and 10", "odds max"),
        ("two-and-through", 15, "never fires", "only ever 0, 1 or 2"),
    ],
)
def test_a_trap_says_what_happens_and_what_to_write(name, line, happens, instead):
    (trap,) = traps((SAMPLES / f"{name}.txt").read_text("utf-8"))
    assert trap.line == line and happens in trap.text and instead in trap.text


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("set 96 on across", 1, "$576 in all"),
        ("counter n = 3\nset 22 * n on inside", 2, "$264 in all"),
        ("set 3 on hop 7", 1, "set 1 on hop 7"),
        ("inside 66", 1, "$66 inside"),
        ("inside $3", 1, "3 units on each number, $66 in all"),
        ("if puck is on: $96 across\nif place won: power press", 1, "undoes every press"),
        ("if place won: press\nset 18 on 6 and 8", 2, '"bet" in place of "set"'),
        ("always press place 6\nset 1 unit on place 6", 2, "standing order"),
        ("bet 15 on 4\nbet 66 inside", 2, "takes down place 4"),
        ("if field lost: bet 2 units on field\nbet 1 unit on field", 2, "winners stay up"),
        ("bet (1 + losses on pass) units on pass", 1, "winners stay up"),
        ("bet rack / 100 on pass", 1, "Tried with a bankroll of $30,000"),
        ("bet 15 on dontpass\nset 100 on odds dontpass", 2, "always refuses"),
        ("$15 on the line\n$60 odds", 2, "refused on 4 and 10"),
        ("bet 1 unit on pass\ninside 3", 2, "set 3 units on inside"),
        ("bet 15 on pass\nif point is 7 and rack > 5: stop", 2, "point is 7"),
        ("bet 15 on pass\nif point made and point is 6: stop", 2, "never true on the same roll"),
        ("if puck is on: bet 15 on come\nelse if point is 6: stop", 2, "leaves no roll"),
        ("if come-out:\n  bet 15 on pass\n  if point is 4: stop", 3, "leaves no roll"),
        ("bet 15 on pass\nif rack < 50:\n  stop\n  unbet", 4, "Line 3 stops first"),
        ("bet 15 on pass\nif field won: press", 2, '"field won" is never true'),
        ("bet 15 on pass\nif point is 7 or roll is 13: stop", 2, "makes any part of it true"),
        ("bet 15 on pass\nif roll is hard and roll is 7: stop", 2, "same roll. Join them"),
        ("bet 15 on pass\nif seven-out and point is 6: stop", 2, "ask for roll"),
        ("set 66 on inside except point", 1, "9 except point; set 18 on 6 and 8 except point"),
        ("counter n = 0\nbet 15 on pass\nif n > 2: stop\nif rack < 9: stop", 3, "only ever 0"),
        ("bet 15 on pass\nif rack > 900 and rack < 800: stop", 2, "No value of the rack"),
        ("counter n = 0\nbet 15 on pass\nadd 1 to n\nif n > 3 and n < 4: stop", 4, "value of n"),
        ("bet 5 on come\nif shooter rolls > 150: bet 15 on field", 1, "refuses $5 on come"),
        ("bet 18 on 6 and 8\nif place won: press place", 2, '"press place roll"'),
        ("bet 15 on pass\nif place won: press place", 2, '"place won" is never true'),
        ("bet 18 on 6\nif place won: press 1 unit", 2, 'Write "press unit"'),
        ("# Face it\nbet 18 on 6\nif place won: press one unit", 3, 'Write "press unit"'),
        ("bet 5 on pass", 1, "minimum is $15"),
    ],
)
def test_each_kind_of_mistake_is_found_in_other_words(text, line, words):
    (trap,) = traps(text)
    assert trap.line == line and words in trap.text


@pytest.mark.parametrize(
    "text",
    [
        *(
            (SAMPLES / f"{n}.txt").read_text("utf-8")
            for n in ("squeeze", "mid-press", "half-press")
        ),
        "set 30 on inside",
        "inside 3",
        "bet 15 on pass\nbet 30 on odds pass",
        "bet 15 on pass\nif point is 6 or 8: bet 75 on odds pass",
        "bet 18 on 6\nif place won: press\nif stake on place 6 > 70: set 18 on 6",
        "if point set: bet 66 inside\nif place won: press",
        "bet 15 on pass\nif losses on pass >= 14: stop",
        "bet 15 on pass\nif shooter rolls > 150: bet 15 on field",
        "bet 15 on pass\nif shooters >= 500: stop",
        "bet 15 on pass\nif rack > 800 and rack < 802: stop",
        "bet 18 on 6 and 8\nif place won: press across",
        "bet 18 on 6 and 8\nif place won: press place roll",
        "bet 18 on 6\nif place won: press unit",
        "bet 1 on fire\nif fire won: stop",
        "counter n = 0\nbet 15 on pass\nif profit > 90000: n = 1\nif n is 1: stop",
        "setting backed = 0\nbet 15 on pass\nif backed is 1: odds max",
    ],
    ids=lambda text: text[-30:],
)
def test_what_is_meant_or_only_rare_draws_no_warning(text):
    assert traps(text) == ()


@pytest.mark.parametrize(
    "rules", [FIFTEEN, Rules(HOUSES["club"]), Rules(edition=EDITIONS["crapless"])], ids=range(3)
)
def test_no_shipped_strategy_draws_a_warning(rules):
    found = {path.stem: traps(path.read_text("utf-8"), rules) for path in SHIPPED.glob("*.txt")}
    assert len(found) > 30 and {name: each for name, each in found.items() if each} == {}


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("if puck is on: bet 5 on fire", "This line is reached, but nothing comes of it."),
        (
            "if puck is off: bet 5 on field\nelse: bet 5 on fire",
            "This line is reached, but nothing comes of it.",
        ),
        ("if puck is on:\n    bet 5 on fire", "This line never fires."),
    ],
)
def test_a_line_whose_condition_holds_is_not_said_never_to_fire(text, heading):
    (trap,) = find_traps(read_strategy(f"bet 5 on pass\n{text}"), Rules())
    assert trap.heading == heading
