"""The recipes in docs/architecture.md work, and nothing outside the engine goes round them."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import game
from game.engine.ids import DONT_COME
from game.engine.kinds import KINDS

GAME = Path(game.__file__).parent
# No id starts with "line", and a strategy's lines are numbered that way.
_ID_WORDS = "|".join([*KINDS.keys() - {"line"}, DONT_COME, "hop", "face", "horn high"])
_BUILT_ID = re.compile(rf"({_ID_WORDS})( ({_ID_WORDS}))? ")
_CUTS = {"split", "partition", "rpartition", "startswith", "removeprefix"}


def test_made_up_bets_agree_in_play_odds_help_saving_the_lab_and_the_window():
    """In a process of its own, since lists of kinds are made when the game is first imported."""
    checks = Path(__file__).with_name("made_up_checks.py")
    command = [sys.executable, "-m", "pytest", "-p", "tests.recipes.made_up_bets", str(checks)]
    run = subprocess.run(command, cwd=GAME.parent, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr


def _is_attribute(node, *names):
    return isinstance(node, ast.Attribute) and node.attr in names


def _texts(*nodes):
    found = (each for node in nodes for each in ast.walk(node) if isinstance(each, ast.Constant))
    return [each.value for each in found if isinstance(each.value, str)]


def _goes_round_the_engine(node):
    match node:
        case ast.Compare(left, _, others):
            sides = [left, *others]
            return any(_is_attribute(side, "group") for side in sides) and bool(_texts(*sides))
        case ast.JoinedStr([ast.Constant(start), ast.FormattedValue()]):
            return bool(_BUILT_ID.fullmatch(start))
        case ast.Call(ast.Attribute(owner, method), arguments) if method in _CUTS:
            of_an_id = _is_attribute(owner, "id", "bet", "flat")
            return of_an_id or any(_BUILT_ID.fullmatch(text) for text in _texts(*arguments))
    return False


def test_only_the_engine_builds_or_cuts_up_an_id_or_spells_out_a_kind():
    """Use `bet.kind`, `Kind.on` and `game.engine.ids` instead."""
    found = [
        f"{path.relative_to(GAME)}:{node.lineno}: {ast.unparse(node)}"
        for path in sorted(GAME.rglob("*.py"))
        if not path.is_relative_to(GAME / "engine")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if _goes_round_the_engine(node)
    ]
    assert not found, "\n".join(found)
