"""Sorts sessions into cases by what they hold."""

from collections.abc import Mapping
from typing import Any, TypeVar

from game.analysis.lab.lockstep.amounts import Who, amounts, union, without

Cases = list[tuple[tuple[Any, ...], Who]]
T = TypeVar("T")
NOBODY: Mapping[Any, Who] = {}
_FEW, _MANY = 3, 30


def split(cases: Cases, holders: Mapping[Any, Who], anyone: Who) -> Cases:
    """Lengthen each case by what its sessions hold, or by None. `anyone` holds something."""
    longer: Cases = []
    if len(cases) > _FEW < len(holders):  # It pays to drop first what none of them holds.
        anyone &= union([who for _, who in cases])
        holders = {held: who for held, who in holders.items() if who & anyone}
    if len(cases) > _MANY < len(holders):  # And then to halve them, and not to try each.
        held, labels = [None, *holders], amounts(enumerate(holders.values(), 1)).only(anyone)
        return [((*case, held[n]), by) for case, who in cases for n, by in labels.by_value(who)]
    for case, who in cases:
        if not (holding := who & anyone):
            longer.append(((*case, None), who))
            continue
        if holding != who:
            longer.append(((*case, None), who ^ holding))
        if len(holders) == 1:
            longer.append(((*case, *holders), holding))
            continue
        for held, its_holders in holders.items():
            if found := holding & its_holders:
                longer.append(((*case, held), found))
                if found == holding:
                    break
    return longer


def only(groups: list[tuple[T, Who]], these: Who) -> list[tuple[T, Who]]:
    """The groups cut down to these sessions, without any that are left empty."""
    return [(each, found) for each, who in groups if (found := who & these)] if these else []


def but(groups: list[tuple[T, Who]], these: Who) -> list[tuple[T, Who]]:
    """The groups less these sessions, without any that are left empty."""
    if not these:
        return groups
    return [(each, left) for each, who in groups if (left := without(who, these))]
