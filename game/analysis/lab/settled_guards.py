"""Finds the guards that need not be tested again, because the turn before has settled them.

Most rolls change no counter and no stake, so most of a strategy's conditions come out as they just
did. A position remembers those, and a roll that asks nothing else of it is a plain edge.
"""

from collections.abc import Hashable

from game.analysis.lab.engine_cache import NOTHING
from game.analysis.lab.programs import register_form
from game.analysis.lab.registers import Settled, Writes, is_own_register
from game.analysis.lab.symbols import Guard, Symbol

NONE_SETTLED: Settled = frozenset()
_DEEPEST = 9  # A deeper formula is just tested again.


def unsettled(guards: list[Guard], settled: Settled) -> list[Guard]:
    """The guards that might find something else, although these are settled."""
    if not settled:
        return guards
    return [g for g in guards if not _may_settle(g) or (_formula(g.symbol), g.found) not in settled]


def settled_by(guards: list[Guard], writes: Writes) -> Settled:
    """What a turn's guards say about the registers as it leaves them."""
    stale = tuple([register_form(place) for place, _ in writes])
    stored = {id(new): form for (_, new), form in zip(writes, stale, strict=True)}
    found = ((_formula(g.symbol, stored, stale), g.found) for g in guards if _may_settle(g))
    return frozenset([each for each in found if each[0] is not None])


def _may_settle(guard: Guard) -> bool:
    """A quick test that leaves out the guards on the rack and on outcomes that change something."""
    return not guard.usual and (type(guard.found) is bool or guard.found == NOTHING.shape)


def _formula(
    symbol: Symbol,
    stored: dict[int, str] | None = None,
    stale: tuple[str, ...] = (),
    depth: int = 0,
) -> Hashable:
    """A symbol as nested tuples. None if it reads money, most outcomes or a `stale` register.

    `stored` has the register that now holds a symbol, by the symbol's id.
    """
    if stored and id(symbol) in stored:
        return stored[id(symbol)]
    if not symbol.operands:
        return symbol.form if is_own_register(symbol) and symbol.form not in stale else None
    if depth > _DEEPEST or not getattr(symbol.operands[0], "is_steady", True):
        return None
    parts = []
    for each in symbol.operands:
        if type(each) is Symbol and (each := _formula(each, stored, stale, depth + 1)) is None:
            return None
        parts.append(each)
    return symbol.form, *parts
