"""What the engine does to wagers whose stakes are symbols.

The outcome is looked up by the wagers when the turn is repeated. A guard holds its shape, which
is all about it but the amounts, so the rest of the turn goes the same way.
"""

from collections.abc import Callable, Collection, Hashable
from typing import Any, NamedTuple

from game.analysis.lab.engine_cache import NOTHING, Answers, EngineCache, Outcome
from game.analysis.lab.symbols import Symbol, value_of
from game.engine.shapes import LOSE
from game.engine.state import Call

_BLANK = object()
# The answer when the cache is full. It fails every guard, so the graph gets to empty the cache.
_NO_ROOM = Outcome(shape=-1)


class Covered(NamedTuple):
    """Stands in a position for the wager on a loose bet."""

    bet: str
    call: Call


class LooseWager:
    """Stands in a turn for the wager on a loose bet. `symbol` is for its `Spot`."""

    __slots__ = ("bet", "call", "order", "symbol")

    def __init__(self, symbol: Symbol) -> None:
        spot = symbol.value
        self.symbol, self.bet, self.call, self.order = symbol, spot.bet, spot.call, spot.order

    @property
    def stake(self) -> int:
        stake: int = self.symbol.part(self.symbol.value.stake, "stake")
        return stake


def symbol_in(each: Any) -> Any:
    """The symbol behind a loose wager or its outcome, or anything else as it is."""
    symbol = each.symbol if type(each) in (LooseWager, Outcome) else None
    return each if symbol is None else symbol


class _Table(dict[Any, Outcome]):
    """Outcomes by the values of some symbols, found when first asked for."""

    __slots__ = ("find", "is_steady")

    is_steady: bool  # It is consulted on every turn, and the answer is nearly always `NOTHING`.
    find: Callable[[Any], Outcome]

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __missing__(self, values: Any) -> Outcome:
        return self.find(values)


def _sign(number: Any) -> int:
    return (number > 0) - (number < 0)  # type: ignore[no-any-return]


class LooseOutcomes:
    """The tables that repeated turns look outcomes up in. `bets` are the loose ones."""

    def __init__(self, engine: EngineCache, bets: Collection[str] = ()) -> None:
        self._engine, self._bets = engine, bets
        self._tables: dict[Hashable, _Table] = {}
        self._shapes: dict[Hashable, int] = {}

    def forget(self) -> None:
        self._tables.clear()
        self._shapes.clear()

    def outcome(
        self, answers: Answers, inputs: tuple[Any, ...], is_steady: bool = False
    ) -> Outcome:
        """The answer for inputs of which some may be symbols, with symbols for its amounts."""
        symbols = [each for each in inputs if type(each) is Symbol]
        if not symbols:
            return answers[inputs]
        outcome = answers[tuple(map(value_of, inputs))]
        fixed = tuple([_BLANK if type(each) is Symbol else each for each in inputs])
        # A roll that loses one stake loses any, so it needs no guard.
        varies = [each.ratio for each in outcome.decided] != [LOSE] or bool(outcome.put)
        if (table := self._tables.get(key := (id(answers), fixed, varies))) is None:
            table = self._tables[key] = self._table(answers, fixed, varies)
            table.is_steady = is_steady
        form = "{}[" + ", ".join(["{}"] * len(symbols)) + "]"
        symbol = Symbol(symbols[0].guards, outcome, form, table, *symbols)
        if varies:
            symbol.part(self._shape(outcome), "shape").exactly()
        return outcome if outcome is NOTHING or outcome.refusal else self._loosened(symbol)

    def _table(self, answers: Answers, fixed: tuple[Any, ...], is_guarded: bool) -> _Table:
        """A new table. Only one whose every lookup is guarded may answer `_NO_ROOM`."""

        def find(values: Any) -> Outcome:
            if is_guarded and self._engine.is_full:
                return _NO_ROOM
            given = iter(values if type(values) is tuple else (values,))
            inputs = tuple([next(given) if each is _BLANK else each for each in fixed])
            outcome = table[values] = answers[inputs]
            self._shape(outcome)
            self._engine.size += 1
            return outcome

        table = _Table()
        table.find = find
        return table

    def _shape(self, outcome: Outcome) -> int:
        """Give the outcome a number that it shares with all that differ only in amounts."""
        if outcome is not NOTHING:
            need, spent = outcome.need, outcome.spent
            shape = (
                *(outcome.refusal is None, outcome.gone, outcome.calls, bool(outcome.entries)),
                *(outcome.held == 0, _sign(spent), need == 0, need == spent),
                *((s.bet, s.call) if s.bet in self._bets else s for s in outcome.put),
                *((d.bet, _sign(d.ratio.numerator), _sign(d.net)) for d in outcome.decided),
            )
            outcome.shape = self._shapes.setdefault(shape, len(self._shapes) + 1)
        return outcome.shape

    def _loosened(self, symbol: Symbol) -> Outcome:
        """The outcome with symbols for whatever its shape leaves open."""
        known: Outcome = symbol.value
        put: list[Any] = [
            LooseWager(symbol.part(spot, f"put[{place}]")) if spot.bet in self._bets else spot
            for place, spot in enumerate(known.put)
        ]
        # Only a roll has a gain, and it is asked about one wager at a time.
        gain = known.gain and symbol.part(known.gain, "gain")
        spent = known.spent and symbol.part(known.spent, "spent")
        held = known.held and (symbol.part(known.held, "held") if known.gain else spent)
        need = known.need and (
            spent if known.need == known.spent else symbol.part(known.need, "need")
        )
        results = tuple([(bet, gain) for bet, _ in known.results])
        return Outcome(
            gone=known.gone,
            put=tuple(put),
            calls=known.calls,
            need=need,
            held=held,
            gain=gain,
            spent=spent,
            entries=known.entries,
            decided=known.decided,
            results=results,
            stayed=known.stayed,
            symbol=symbol,
        )
