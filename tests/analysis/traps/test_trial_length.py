from unittest.mock import patch

import pytest

from game.analysis.strategy import read_strategy, statements
from game.analysis.traps import find_traps, trial
from game.engine.rules import Rules

NEVER = "counter other = 0\nif other = 3: bet 5 on field"


@pytest.mark.parametrize("line", ["$n on the hard roll", "press the roll to $(n * 6)"])
def test_a_line_whose_amount_keeps_growing_is_not_read_again_on_every_roll(line):
    strategy = read_strategy(f"counter n = 1\nadd 1 to n\n{line}\n{NEVER}")
    with patch.object(statements, "read_spoken", wraps=statements.read_spoken) as read:
        traps = find_traps(strategy, Rules())
    assert 0 < read.call_count <= 101
    assert not [trap for trap in traps if "never fires" in trap.text]


def test_every_roll_with_every_point_does_not_end_the_trial_early():
    strategy = read_strategy(f"bet 1 on hard roll and hard point\n{NEVER}")
    assert 3 in [trap.line for trap in find_traps(strategy, Rules()) if "never fires" in trap.text]


@pytest.mark.parametrize(
    ("line", "is_short"),
    [
        ("if puck is on: bet 1 unit on across\nif place won: press", True),
        ("set 1 unit on place 6", False),
        ("inside 3", False),
        ("odds 3x", False),
        ("bet 20 on odds pass", False),
        ("bet 2 units on point\nbet 1 unit on place 6", False),
        ("bet (1 + losses on field) units on field", False),
        ("bet 1 on hard roll", False),
    ],
)
def test_the_trial_ends_once_all_lines_have_fired_unless_one_could_still_go_wrong(line, is_short):
    strategy = read_strategy(f"bet 1 unit on pass\n{line}")
    with patch.object(trial, "memory_after", wraps=trial.memory_after) as rolled:
        list(trial.trial_traps(strategy, Rules(), set()))
    assert (rolled.call_count < 100) is is_short
