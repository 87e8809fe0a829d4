"""Finds the lines that no roll of the dice can reach, whatever the bets and counters are."""

import operator
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement

from game.analysis.lab.engine_cache import EngineCache
from game.analysis.strategy import Strategy
from game.analysis.strategy.facts import FACTS
from game.analysis.strategy.formulas import Operation
from game.analysis.strategy.scene import Formula, Scene
from game.analysis.strategy.script import Choice, Halt, Statement
from game.analysis.traps.trap import NEVER_FIRES, Trap
from game.engine.hand import FACES, Hand
from game.engine.rules import Rules
from game.engine.state import Layout

_OF_THE_DICE = frozenset(
    FACTS[phrase]
    for phrase in (
        *("puck is on", "puck is off", "point", "sister", "roll", "roll is hard"),
        *("point set", "point made", "seven-out", "new shooter"),
    )
)


def impossible_lines(strategy: Strategy, rules: Rules) -> Iterator[Trap]:
    """Yield a warning for each condition that cannot hold, and for a line below a `stop`."""
    yield from _unreachable(strategy.body, _scenes(rules), _scenes(rules))


@lru_cache(maxsize=4)
def _scenes(rules: Rules) -> list[Scene]:
    """A scene for the first turn, and for every throw from every place of the puck."""
    engine = EngineCache(rules)
    contexts, scenes = [engine.context(Hand(), Layout())], [Scene(rules, Hand(), {}, 0, 0)]
    for context in contexts:
        for throw in combinations_with_replacement(FACES, rules.edition.dice):
            thrown = engine.thrown(context, throw)
            scenes.append(Scene(rules, thrown.after, {}, 0, 0, seen=thrown.seen))
            if all(thrown.after.puck != known.hand.puck for known in contexts):
                contexts.append(thrown.context)
    return scenes


def _is_a_number(formula: Formula) -> bool:
    """Whether it is written out, and so is no setting and no amount that the table decides."""
    return formula.fixed and not (
        formula.parts or formula.in_dollars or formula.text.isidentifier()
    )


def _all_of(test: Formula) -> Iterator[Formula]:
    """Yield the conditions that `and` joins."""
    if test.parts and test.parts[0] is operator.and_:
        for side in test.parts[1:]:
            yield from _all_of(side)
    else:
        yield test


def _contradicted(test: Formula, scene: Scene) -> str | None:
    """Return the name of a figure that cannot meet all its bounds, as in `n > 3 and n < 2`."""
    bounds: dict[str, list[tuple[Operation, int]]] = defaultdict(list)
    for part in _all_of(test):
        match part.parts:
            case (compare, figure, number) if figure.text and _is_a_number(number):
                bounds[figure.text].append((compare, number.value(scene)))
    for name, own in bounds.items():
        near = [number + by for _, number in own for by in (-1, 0, 1)]
        if not any(all(compare(each, number) for compare, number in own) for each in near):
            return name
    return None


def _value(formula: Formula, scene: Scene) -> int | None:
    """The formula's value if the dice alone decide it."""
    if formula.parts is None:
        return formula.value(scene) if _is_a_number(formula) or formula in _OF_THE_DICE else None
    operation, *sides = formula.parts
    left, right = (_value(side, scene) for side in sides)
    if left is not None and right is not None:
        return operation(left, right)
    deciding = {operator.and_: False, operator.or_: True}.get(operation)
    return deciding if deciding in (left, right) else None


def _unreachable(
    block: tuple[Statement, ...], scenes: list[Scene], every: list[Scene]
) -> Iterator[Trap]:
    """Yield a block's warnings. `scenes` are those of `every` scene that can reach the block."""
    for statement, following in zip(block, (*block[1:], None), strict=False):
        if isinstance(statement, Halt) and following:
            if following.line != statement.line:
                advice = f"Line {statement.line} stops first. Put that stop under an if, or below."
                yield Trap(following.line, NEVER_FIRES, advice)
            return
        if isinstance(statement, Choice):
            left = scenes
            for line, (test, branch) in zip(statement.lines, statement.branches, strict=True):
                values = [(scene, _value(test, scene) if test else True) for scene in left]
                if test and (name := _contradicted(test, every[0])):
                    advice = f"No value of {name} meets all its parts. Join them with or."
                    yield Trap(line, NEVER_FIRES, advice)
                elif possible := [scene for scene, value in values if value != 0]:
                    yield from _unreachable(branch, possible, every)
                else:
                    yield Trap(line, NEVER_FIRES, _why_not(test, every))
                left = [scene for scene, value in values if not value]


def _why_not(test: Formula | None, every: list[Scene]) -> str:
    if test is None or any(_value(test, scene) != 0 for scene in every):
        return "The if above it leaves no roll for it. Move it up, or give it an if of its own."
    if test.parts and test.parts[0] is operator.and_:
        sides = [side for side in test.parts[1:] if all(_value(side, s) == 0 for s in every)]
        if sides:
            return _why_not(sides[0], every)
        hint = "Join them with or, or remove the line."
        if _reads(test, "point") and (_reads(test, "point made") or _reads(test, "seven-out")):
            hint = "After a point is made or lost, point is 0: ask for roll."
        return f"Its parts are never true on the same roll. {hint}"
    said = f'"{test.text}"' if test.text else "any part of it"
    return f"No roll at this table makes {said} true. Correct the number, or remove the line."


def _reads(formula: Formula, fact: str) -> bool:
    if formula.parts:
        return any(_reads(side, fact) for side in formula.parts[1:])
    return formula is FACTS[fact]
