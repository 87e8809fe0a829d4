"""One experiment run again for each of several values of a setting, on the same dice."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal, NamedTuple

from game.analysis.lab.experiment import Experiment
from game.analysis.lab.results import Report, Result
from game.analysis.lab.running import run
from game.analysis.strategy import with_settings
from game.analysis.strategy.reader import without_limit
from game.engine import house_keys
from game.engine.house import KEYS
from game.engine.notation import whole_number
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.words import dollars, quoted, suggestion

MOST_VALUES = 50
_AMOUNTS = {"bankroll": "bankroll", "stop-loss": "stop_loss", "goal": "win_goal", "unit": "unit"}
NONE = "none"  # The value for no stop-loss or goal at all, not even the strategy's own.
_LIMITS: dict[str, Literal["stop loss", "win goal"]] = {
    "stop-loss": "stop loss",
    "goal": "win goal",
}
_ALIASES = {"stoploss": "stop-loss", "wingoal": "goal"}


class Variant(NamedTuple):
    """An experiment with one value of the setting."""

    value: int | str
    label: str  # The value for display, such as "$200".
    experiment: Experiment


class Variation(NamedTuple):
    """A setting, and an experiment for each of its values."""

    name: str
    variants: tuple[Variant, ...]


class Point(NamedTuple):
    """One strategy's result at one value."""

    value: int | str
    label: str
    result: Result


class Curve(NamedTuple):
    """A variation's reports, in the order of its values. A partial curve lacks the last ones."""

    variation: Variation
    reports: tuple[Report, ...]

    def points(self, place: int = 0) -> list[Point]:
        """The curve of the strategy at this place in the experiment."""
        pairs = zip(self.variation.variants, self.reports, strict=False)
        return [Point(each.value, each.label, report.results[place]) for each, report in pairs]


def vary(experiment: Experiment, name: str, values: Sequence[int | str]) -> Variation:
    """Vary the bankroll, stop-loss, goal, unit, a setting or a house key, or raise `Refusal`."""
    if not 1 <= len(values) <= MOST_VALUES:
        raise Refusal(f"Give from 1 to {MOST_VALUES} values to try, such as bankroll=300,500,1000.")
    settings = [setting for strategy in experiment.strategies for setting in strategy.settings]
    if (setting := re.sub(r"[\s-]", "_", name.lower())) in settings:
        return Variation(
            setting, tuple(_with_setting(experiment, setting, each) for each in values)
        )
    squashed = re.sub(r"[\s_-]", "", name.lower())
    if (known := _ALIASES.get(squashed, squashed)) in _AMOUNTS:
        return Variation(known, tuple(_with_amount(experiment, known, each) for each in values))
    try:
        key = house_keys.key_named(name)
    except Refusal:
        advice = f"Name one of {', '.join(_AMOUNTS)}, a house key or a strategy's setting."
        advice = suggestion(name, [*_AMOUNTS, *settings, *KEYS], advice)
        raise Refusal(f"There is no {quoted(name)} to vary. {advice}") from None
    return Variation(key, tuple(_with_house_key(experiment, key, each) for each in values))


def read_variation(experiment: Experiment, typed: str) -> Variation:
    """Read NAME=A,B,C. Values that have commas of their own are separated by semicolons."""
    name, equals, listed = typed.partition("=")
    if not equals:
        raise Refusal(f"Give a name and its values, as in goal=50,100,200, not {quoted(typed)}.")
    values = [each.strip() for each in listed.split(";" if ";" in listed else ",") if each.strip()]
    if any(re.fullmatch(r"0\d\d", value) for value in values):
        raise Refusal("Commas separate the values, so write a thousand as 1000.")
    return vary(experiment, name.strip(), values)


def _with_amount(experiment: Experiment, name: str, value: int | str) -> Variant:
    if name in _LIMITS and str(value).lower() in ("none", "no", "off"):
        strategies = tuple(without_limit(each, _LIMITS[name]) for each in experiment.strategies)
        unlimited: dict[str, Any] = {_AMOUNTS[name]: None, "strategies": strategies}
        return Variant(NONE, NONE, replace(experiment, **unlimited))
    if not (amount := whole_number(str(value).removeprefix("$"))):
        wanted = f"whole dollars, $1 or more{', or none' * (name in _LIMITS)}"
        raise Refusal(f"The {name} takes {wanted}, not {quoted(value)}.")
    changes: dict[str, Any] = {_AMOUNTS[name]: amount}
    return Variant(amount, dollars(amount), replace(experiment, **changes))


def _with_setting(experiment: Experiment, name: str, value: int | str) -> Variant:
    if (size := whole_number(str(value).removeprefix("-").removeprefix("$"))) is None:
        raise Refusal(f"The setting {name} takes whole numbers, not {quoted(value)}.")
    number = -size if str(value).startswith("-") else size
    strategies = tuple(with_settings(each, {name: number}) for each in experiment.strategies)
    return Variant(number, f"{number:,}", replace(experiment, strategies=strategies))


def _with_house_key(experiment: Experiment, key: str, value: int | str) -> Variant:
    edition = experiment.rules.edition
    if key in dict(edition.overrides):
        raise Refusal(f"{edition.title} fixes {key}, so it cannot be varied.")
    house = house_keys.with_keys(experiment.rules.chosen_house, {key: value})
    held, label = getattr(house, key), house_keys.shown(house, key)
    varied = replace(experiment, rules=Rules(house, edition))
    return Variant(held if isinstance(held, int | str) else label, label, varied)


def run_variation(
    variation: Variation,
    workers: int | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
    cancelled: Callable[[], bool] = lambda: False,
    so_far: Callable[[Curve], object] = lambda curve: None,
) -> Curve:
    """Run each variant as `run` does. `so_far` is given the curve after each but the last."""
    reports: list[Report] = []

    def tell(earlier: int, done: int, total: int) -> None:
        progress(earlier * total + done, len(variation.variants) * total)

    for variant in variation.variants:
        if reports:
            so_far(Curve(variation, tuple(reports)))
        reports.append(run(variant.experiment, workers, partial(tell, len(reports)), cancelled))
    return Curve(variation, tuple(reports))
