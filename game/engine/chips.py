"""Chips counted by kind, and how a dealer pays, picks and breaks them."""

from operator import add, ge, mul, sub

from game.engine.frozen import frozen_with_slots

KINDS = (1, 2, 5, 10, 25, 100, 500, 1000)

_DEALERS_KINDS = (1000, 500, 100, 25, 5, 1)  # A dealer pays with twos and tens only on request.
_BUY_IN = ((1, 10), (5, 16), (2, 5), (25, 12), (10, 10), (100, 5), (100, 10), (500, 5))
_BREAKS = {
    2: {1: 2},
    5: {1: 5},
    10: {5: 1, 1: 5},
    25: {5: 5},
    100: {25: 3, 5: 5},
    500: {100: 5},
    1000: {500: 1, 100: 5},
}


@frozen_with_slots
class Chips:
    """A count of chips for each value in `KINDS`."""

    counts: tuple[int, ...] = (0,) * len(KINDS)

    @staticmethod
    def of(counts: dict[int, int]) -> "Chips":
        return Chips(tuple([counts.get(kind, 0) for kind in KINDS]))

    @property
    def value(self) -> int:
        return sum(map(mul, KINDS, self.counts))

    def count(self, kind: int) -> int:
        return self.counts[KINDS.index(kind)]

    def piles(self) -> list[tuple[int, int]]:
        """Each kind held with its count, largest kind first."""
        return [(kind, n) for kind, n in zip(KINDS, self.counts, strict=True) if n][::-1]

    def covers(self, other: "Chips") -> bool:
        return all(map(ge, self.counts, other.counts))

    def __add__(self, other: "Chips") -> "Chips":
        return Chips(tuple(map(add, self.counts, other.counts)))

    def __sub__(self, other: "Chips") -> "Chips":
        return Chips(tuple(map(sub, self.counts, other.counts)))

    def __and__(self, other: "Chips") -> "Chips":
        return Chips(tuple(map(min, self.counts, other.counts)))

    def __bool__(self) -> bool:
        return any(self.counts)

    def __str__(self) -> str:
        return " + ".join(f"{n} x {kind}" for kind, n in self.piles())


NO_CHIPS = Chips()


def cut_out(amount: int) -> Chips:
    """An amount as a dealer would pay it."""
    counts = {}
    for kind in _DEALERS_KINDS:
        counts[kind], amount = divmod(amount, kind)
    return Chips.of(counts)


def buy_in(amount: int) -> Chips:
    """An amount as a rack to play from: small chips first, then large ones."""
    rack = NO_CHIPS
    for kind, most in _BUY_IN:
        rack += Chips.of({kind: min(most, (amount - rack.value) // kind)})
    return rack + cut_out(amount - rack.value)


def pick(held: Chips, amount: int) -> Chips | None:
    """Exactly this amount out of these chips, large ones first, if it can be done."""

    def search(place: int, wanted: int, below: int) -> tuple[int, ...] | None:
        if wanted == 0:
            return (0,) * (place + 1)
        if wanted > below:
            return None
        kind, count = KINDS[place], held.counts[place]
        most = min(count, wanted // kind)
        # One fewer mends an odd remainder (30 from a 25 and three 10s); fewer still never helps.
        for taken in range(most, max(most - 2, -1), -1):
            rest = search(place - 1, wanted - taken * kind, below - count * kind)
            if rest is not None:
                return (*rest, taken)
        return None

    counts = search(len(KINDS) - 1, amount, held.value)
    return None if counts is None else Chips(counts)


def break_for(held: Chips, amount: int) -> tuple[Chips, Chips]:
    """The chips to give and to get so that `pick` can find this amount. `held` must cover it."""
    broken = held
    while pick(broken, amount) is None:
        short, smallest_spare = amount, 0
        for kind, count in broken.piles():
            taken = min(count, short // kind)
            short -= taken * kind
            smallest_spare = kind if taken < count else smallest_spare
        broken += Chips.of(_BREAKS[smallest_spare]) - Chips.of({smallest_spare: 1})
    return _exchange(held, broken)


def change_for(held: Chips, wanted: Chips) -> tuple[Chips, Chips]:
    """The chips to give and to get so as to hold the `wanted` ones. `held` must be worth them."""
    spare = held - (held & wanted)
    missing = wanted - (held & wanted)
    larger = [kind for kind, _ in spare.piles() if kind >= missing.value]
    if missing and larger:
        return Chips.of({larger[-1]: 1}), missing + buy_in(larger[-1] - missing.value)
    gave, got = break_for(spare, missing.value)
    spare += got - gave
    return _exchange(held, spare - (pick(spare, missing.value) or NO_CHIPS) + wanted)


def colored_up(held: Chips) -> tuple[Chips, Chips]:
    """The chips to give and to get so as to hold the largest ones."""
    return _exchange(held, cut_out(held.value))


def _exchange(before: Chips, after: Chips) -> tuple[Chips, Chips]:
    kept = before & after
    return before - kept, after - kept
