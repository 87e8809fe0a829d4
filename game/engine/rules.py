"""One table's rules: a house and an edition, and the bets that follow from them."""

from dataclasses import replace
from functools import cached_property

from game.engine.bets import Bet, catalogue, odds_behind
from game.engine.editions import BANK, EDITIONS, Edition
from game.engine.frozen import frozen
from game.engine.hand import Hand, Throw
from game.engine.house import EXTRA_BETS, VEGAS, House
from game.engine.kinds import KINDS, LINE, Kind
from game.engine.shapes import Tracked, advance
from game.engine.trackers import Tracker


@frozen
class Rules:
    """A house and an edition. Everything else about the table is derived from the two."""

    chosen_house: House = VEGAS
    edition: Edition = BANK

    def __reduce__(self) -> tuple[object, tuple[House, Edition]]:
        """Pickle without the cached tables, which another thread may be adding to."""
        return Rules, (self.chosen_house, self.edition)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Worked out once, since rules are in the key of many caches."""
        return hash((self.chosen_house, self.edition))

    @cached_property
    def house(self) -> House:
        """The house as it plays under this edition."""
        return replace(self.chosen_house, **dict(self.edition.overrides))

    @cached_property
    def bets(self) -> dict[str, Bet]:
        return catalogue(self.house, self.edition)

    @cached_property
    def order(self) -> dict[str, int]:
        return {name: place for place, name in enumerate(self.bets)}

    @cached_property
    def _line_odds(self) -> dict[tuple[str, int | None], Bet]:
        return {
            (bet.id, point): odds_behind(self.bets[bet.flat], point)
            for bet in self.bets.values()
            if bet.flat and bet.number is None
            for point in self.edition.numbers
        }

    def bet(self, name: str, point: int | None = None) -> Bet:
        """A bet's row. Odds on the line take their number from the point."""
        return self._line_odds.get((name, point)) or self.bets[name]

    @cached_property
    def kinds(self) -> tuple[Kind, ...]:
        """The kinds of bet that this table offers, in the order of `KINDS`."""
        offered = {bet.group for bet in self.bets.values()}
        return tuple(kind for kind in KINDS.values() if kind.name in offered)

    @cached_property
    def trackers(self) -> tuple[Tracker, ...]:
        """The trackers that this table's bets need to have kept."""
        shapes = (bet.shape for bet in self.bets.values())
        return tuple(dict.fromkeys(each.tracker for each in shapes if isinstance(each, Tracked)))

    def advance(self, hand: Hand, throw: Throw) -> Hand:
        """The hand after a throw, with every tracker brought up to date."""
        return advance(self.edition.line, hand, throw, self.trackers)

    def of_kind(self, *kinds: Kind) -> list[Bet]:
        """This table's bets of these kinds, in the order in which they are listed."""
        return [bet for bet in self.bets.values() if bet.kind in kinds]

    def can_put(self, bet: Bet) -> bool:
        """Whether the house lets this bet be made directly on its number, as a put bet."""
        needs_come_out = bet.travelled or bet.kind is LINE
        return self.house.put and needs_come_out and not bet.wrong

    def front(self, name: str) -> Bet:
        """The flat bet that these odds stand behind or, for any other bet, that bet."""
        return self.bets[self.bets[name].flat or name]

    @property
    def title(self) -> str:
        return f"{self.edition.title}, {self.house.title} rules"


# Between them these offer every bet, so the names of bets are read against them. A bet that
# `VEGAS` does not offer needs a table here.
SAMPLE_TABLES = (
    *(Rules(edition=EDITIONS[name]) for name in ("bank", "crapless", "die-rich")),
    Rules(replace(VEGAS, name="every bet", extra_bets=frozenset(EXTRA_BETS))),
)
