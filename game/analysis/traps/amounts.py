"""Finds amounts that read one way and are bet another: each or in all, and two kinds of unit."""

import re
from collections.abc import Iterator

from game.analysis.strategy import Strategy, limits_at
from game.analysis.strategy.facts import FACTS
from game.analysis.strategy.lines import plain, split_lines
from game.analysis.strategy.scene import Formula, Scene
from game.analysis.strategy.script import Say, Stake, statements_in
from game.analysis.traps.requests import requests_in
from game.analysis.traps.trap import Trap
from game.engine import commands as c
from game.engine.hand import Hand
from game.engine.kinds import PLACE
from game.engine.rules import Rules
from game.engine.stakes import Stakes, unit
from game.engine.talk.requests import CoverNumbers
from game.engine.targets import COVERS, SPREADS
from game.engine.words import counted, dollars, listed

_IN_DOLLARS = re.compile(rf"^[^;]*\b({'|'.join(COVERS)}) ?(\$|[0-9]+ dollar)(?!.*(;|unit))")


def amount_traps(strategy: Strategy, rules: Rules) -> Iterator[Trap]:
    """Yield the warnings that the amounts alone give."""
    limits, statements = limits_at(strategy, rules), list(statements_in(strategy.body))
    start = Scene(
        rules, Hand(), {}, 0, 0, limits.unit, limits.counters, (0,) * len(strategy.watched)
    )
    start.lists = limits.lists
    amounts = [each.amount for each in statements if isinstance(each, Stake)]
    has_units = strategy.unit is not None or any(map(_in_units, amounts))
    for each in statements:
        if isinstance(each, Stake) and not _in_units(each.amount):
            amount = each.amount if isinstance(each.amount, int) else each.amount.value(start)
            for target in each.targets if amount > 0 else ():
                yield from _each_not_total(each, target, amount, rules)
            if isinstance(each.amount, int) and each.amount:
                yield from _below_minimum(each, each.amount, rules)
        elif isinstance(each, Say) and PLACE in rules.kinds:
            for name, count in _covers_by_units(each.command):
                if _IN_DOLLARS.search(plain(split_lines(strategy.source)[each.line - 1])):
                    yield _dollars_as_units(each.line, name, count, rules)
                elif count % sum(_units(name, rules)) == 0 and name != "center":
                    yield _units_not_total(each.line, name, count, rules)
                elif has_units:
                    yield _two_units(each.line, name, count, limits.unit)


def _in_units(amount: Formula | int) -> bool:
    if isinstance(amount, int):
        return False
    return any(map(_in_units, amount.parts[1:])) if amount.parts else amount is FACTS["unit"]


def _units(cover: str, rules: Rules) -> list[int]:
    """Return the dealer's unit on each number of a cover, such as `inside`."""
    return [unit(rules.bets[PLACE.on(number)]) for number in COVERS[cover]]


def _covers_by_units(command: c.Command) -> Iterator[tuple[str, int]]:
    for request in requests_in(command):
        if isinstance(request, c.Cover | CoverNumbers) and not request.by_total:
            yield request.name, request.amount


def _each_not_total(stake: Stake, target: str, amount: int, rules: Rules) -> Iterator[Trap]:
    """Yield a warning if an amount that goes on each of several bets looks like their total."""
    instead, is_plain = "", isinstance(stake.amount, int)
    if target in COVERS and PLACE in rules.kinds:
        units = _units(target, rules)
        parts, suits_each = len(units), all(amount % size == 0 for size in units)
        totals = [sum(units), *(sum(units) - size for size in units if not suits_each)]
        count = next((amount // total for total in totals if amount % total == 0), 0)
        if count and (not suits_each or (is_plain and count * min(units) >= rules.house.minimum)):
            is_whole = amount % sum(units) == 0
            instead = (
                _stakes_written(stake, target, count, units) if is_whole else f"${amount} {target}"
            )
    elif target in SPREADS and stake.resizes and is_plain:
        parts = len(SPREADS[target])
        if parts > 1 and amount % parts == 0:
            instead = f"set {amount // parts} on {target}"
    if instead:
        each, total = dollars(amount), dollars(amount * parts)
        heading = f"This puts {each} on each of {parts} bets, {total} in all."
        yield Trap(stake.line, heading, f"For {each} in all, write: {instead}")


def _below_minimum(stake: Stake, amount: int, rules: Rules) -> Iterator[Trap]:
    """Yield a warning if a written amount is too small for a bet at this table."""
    for bet in (rules.bets[name] for name in stake.targets if name in rules.bets):
        stakes = Stakes(rules.house, bet)
        if stakes.round_up(amount) < stakes.minimum:
            heading = f"The dealer always refuses {dollars(amount)} on {bet.title}."
            least = f"The table minimum is {dollars(stakes.minimum)}."
            yield Trap(stake.line, heading, f'{least} Write "1 unit" to suit every table.')


def _stakes_written(stake: Stake, cover: str, count: int, units: list[int]) -> str:
    """Return the commands that put `count` units on each number of a cover."""
    verb, but = "set" if stake.resizes else "bet", " except point" * stake.except_point
    numbers = list(zip(COVERS[cover], units, strict=True))
    return "; ".join(
        f"{verb} {count * size} on {listed(number for number, own in numbers if own == size)}{but}"
        for size in sorted(set(units))
    )


def _units_not_total(line: int, cover: str, count: int, rules: Rules) -> Trap:
    total = dollars(count * sum(_units(cover, rules)))
    heading = f"This is {counted(count, 'unit')} on each number, {total} in all."
    return Trap(line, heading, f"For {dollars(count)} in all, write: ${count} {cover}")


def _dollars_as_units(line: int, cover: str, count: int, rules: Rules) -> Trap:
    heading = _units_not_total(line, cover, count, rules).heading
    return Trap(line, heading, f"{dollars(count)} can be no total, so write: {cover} {count}")


def _two_units(line: int, cover: str, count: int, base: int) -> Trap:
    heading = f"{cover} {count} counts in the dealer's units, always $5 or $6, and not in yours."
    yours = f"Your unit is {dollars(base)} at this table."
    instead = f"set {counted(count, 'unit')} on {cover}".replace(",", "")
    return Trap(line, heading, f"{yours} To use it here too, write: {instead}")
