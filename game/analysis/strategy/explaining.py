"""Takes a strategy's turn, and says in plain words why each line fired."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from game.analysis.strategy.facts import UNRESERVED_FACTS
from game.analysis.strategy.scene import Formula, Scene
from game.analysis.strategy.script import Choice, Filled, Statement, Strategy
from game.analysis.strategy.turns import Fired, Follower, Seat, Skipped
from game.engine import commands as c
from game.engine.betting import NO_ODDS_YET
from game.engine.rules import Rules
from game.engine.words import dollars, listed, sentence

Value = int | tuple[int, ...]

_RELATIONS: dict[object, str] = {
    operator.lt: "under",
    operator.le: "no more than",
    operator.gt: "over",
    operator.ge: "past",
    operator.ne: "not",
}


def why_true(condition: Formula, scene: Scene) -> str:
    """Why a condition holds, with the values that it compared: "hits has reached 2"."""
    if condition.parts is None:
        return condition.text
    operation, left, right = condition.parts
    if operation in (operator.and_, operator.or_):
        reasons = [why_true(side, scene) for side in (left, right) if side.value(scene)]
        return " and ".join(dict.fromkeys(reasons if operation is operator.and_ else reasons[:1]))
    if left.is_condition or not left.text:
        text = condition.text
        return f"there is {text}" if text.startswith("no ") else text
    shown = dollars if condition.in_dollars else str
    value, other = left.value(scene), right.value(scene)
    if left.fixed and not right.fixed:
        return f"{condition.text} ({right.text} is {shown(other)})"
    if value == other:
        return f"{left.text} {'has reached' if operation is operator.ge else 'is'} {shown(value)}"
    return f"{left.text} is {shown(value)}, {_RELATIONS[operation]} {shown(other)}"


def value_words(value: Value) -> str:
    """A counter's value, or a list's numbers."""
    return f"{value:,}" if isinstance(value, int) else " ".join(map(str, value)) or "empty"


def stake_changes(
    rules: Rules, before: Mapping[str, int], after: Mapping[str, int]
) -> Iterator[str]:
    """Yield what turns one set of stakes into another: "raise place 6 from $6 to $12"."""

    def title(name: str) -> str:
        return rules.bets[name].title

    if gone := [title(name) for name in before if name not in after]:
        yield f"take down {listed(gone)}"
    if new := [f"{dollars(after[name])} on {title(name)}" for name in after if name not in before]:
        yield f"bet {listed(new)}"
    for name, stake in after.items():
        if (old := before.get(name, stake)) != stake:
            verb = "raise" if stake > old else "lower"
            yield f"{verb} {title(name)} from {dollars(old)} to {dollars(stake)}"


@dataclass
class _LineEffects:
    """What one line has done in this turn."""

    reason: str = ""
    heads_block: bool = False  # The lines below it act, not it.
    effects: list[str] = field(default_factory=list)
    changes_felt: bool = False


class Explainer(Follower):
    """A `Follower` for one turn, which notes what each line does. `said` gives its commands."""

    def __init__(
        self, strategy: Strategy, seat: Seat, said: Callable[[], Sequence[c.Command]]
    ) -> None:
        super().__init__(strategy, seat)
        self._strategy, self._said = strategy, said
        self._lines: dict[int, _LineEffects] = {}

    def fired(self, skipped: Sequence[Skipped]) -> tuple[Fired, ...]:
        """The lines that fired, in order, given what the dealer did not take."""
        refused = {each.line for each in skipped if each.reason != NO_ODDS_YET}
        names, fired = dict(self.counters()), []
        for number, line in self._lines.items():
            text = ", so ".join(filter(None, [line.reason, "; ".join(line.effects)]))
            if not (line.effects or line.heads_block):
                text += (
                    ", but the line is refused" if number in refused else ", but nothing changes"
                )
            text = text if text.split()[0] in names else sentence(text)
            fired.append(Fired(number, text, line.changes_felt))
        return tuple(fired)

    def counters(self) -> tuple[tuple[str, Value], ...]:
        """Each counter and list by name, then the facts kept for this strategy alone."""
        strategy, scene = self._strategy, self.scene
        kept = (fact for fact in UNRESERVED_FACTS if fact in strategy.reads and fact != "sister")
        return (
            *zip(strategy.counter_names, scene.counters, strict=True),
            *zip((name for name, _ in strategy.lists), scene.lists, strict=True),
            *((fact, UNRESERVED_FACTS[fact].value(scene)) for fact in kept),
        )

    def _follow(self, block: tuple[Statement, ...]) -> bool:
        return all(self._choose(s) if isinstance(s, Choice) else self._do(s) for s in block)

    def _choose(self, choice: Choice) -> bool:
        for line, (test, branch) in zip(choice.lines, choice.branches, strict=True):
            if test is None or test.value(self.scene):
                reason = why_true(test, self.scene) if test else f"line {choice.line} did not hold"
                self._lines[line] = _LineEffects(reason, all(s.line != line for s in branch))
                return self._follow(branch)
        return True

    def _do(self, statement: Statement) -> bool:
        if isinstance(statement, Filled):  # What it stands for comes back here, and is noted.
            return super()._follow((statement,))
        before = self._snapshot()
        goes_on = super()._follow((statement,))
        self._note(statement.line, *before)
        if not goes_on:
            self._lines.setdefault(statement.line, _LineEffects()).effects.append("stop")
        return goes_on

    def _take_bets_down(self) -> None:
        before = self._snapshot()
        super()._take_bets_down()
        self._note(0, *before)
        if 0 in self._lines:
            self._lines[0].reason = "play is over"

    def _snapshot(self) -> tuple[dict[str, int], dict[str, Value], int]:
        stakes = {name: wager.stake for name, wager in self.scene.wagers.items()}
        return stakes, dict(self.counters()), len(self._said())

    def _note(
        self, number: int, stakes: dict[str, int], counters: dict[str, Value], said: int
    ) -> None:
        """Record what has changed since a snapshot as the doing of this line."""
        stakes_now, counters_now, _ = self._snapshot()
        calls = [str(each) for each in self._said()[said:] if not isinstance(each, c.Change)]
        effects = list(stake_changes(self.scene.rules, stakes, stakes_now))
        effects = effects or [f'call "{call}"' for call in calls]
        effects += [
            f"{name} goes from {value_words(counters[name])} to {value_words(value)}"
            for name, value in counters_now.items()
            if value != counters[name]
        ]
        if effects:
            line = self._lines.setdefault(number, _LineEffects())
            line.effects += effects
            line.changes_felt |= bool(calls)
