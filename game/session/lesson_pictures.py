"""What each kind of lesson picture shows, and the same in words for speech and text mode."""

from fractions import Fraction
from typing import Literal, NamedTuple

from game.engine.hand import Throw
from game.engine.rules import Rules
from game.engine.words import counted, dollars, listed, sentence, signed, to_one

Verdict = Literal["win", "lose", "other"]
Role = Literal["cash", "dealer", "stickman", "you"]


class Price(NamedTuple):
    """What a stake wins."""

    title: str
    stake: int
    ratio: Fraction
    win: int
    fee: int = 0  # Already taken from the win.

    @property
    def words(self) -> str:
        stake, win = dollars(self.stake), dollars(self.win)
        fee = f" less {dollars(self.fee)} vig" if self.fee else ""
        return f"{sentence(self.title)}: {stake} wins {win}, at {to_one(self.ratio)}{fee}."


class Prices(NamedTuple):
    rows: tuple[Price, ...]

    @property
    def words(self) -> str:
        return " ".join(row.words for row in self.rows)


class OddsLimits(NamedTuple):
    """The most odds behind a stake: the points, the multiple in words, and the dollars."""

    stake: int
    rows: tuple[tuple[str, str, int], ...]

    @property
    def words(self) -> str:
        limits = (f"on {points}, {times}: {dollars(most)}" for points, times, most in self.rows)
        return f"The most odds behind {dollars(self.stake)} are, {'; '.join(limits)}."


class Throws(NamedTuple):
    """The 36 throws of two dice, with those that win and lose a bet marked."""

    wins: frozenset[Throw] = frozenset()
    loses: frozenset[Throw] = frozenset()
    price: Price | None = None  # Only if every win pays the same.

    @property
    def words(self) -> str:
        if not self.wins:
            return "Two dice land in 36 ways: six of them make 7, and only one makes 2 or 12."
        counts = f"{counted(len(self.wins), 'way')} to win and {len(self.loses)} to lose"
        return f"Of 36 throws, you have {counts}. {self.price.words if self.price else ''}".strip()


class Rule(NamedTuple):
    """What some totals do in one stage of a round."""

    totals: tuple[int, ...]
    label: str  # Stands for the totals where there are none to list.
    verdict: Verdict
    result: str

    @property
    def words(self) -> str:
        return f"{listed(self.totals, 'or') if self.totals else self.label.lower()}: {self.result}"


class Round(NamedTuple):
    """A line bet's two stages: the come-out, and then the point."""

    come_out: tuple[Rule, ...]
    then: tuple[Rule, ...]
    point: int | None

    @property
    def words(self) -> str:
        first, then = ("; ".join(rule.words for rule in s) for s in (self.come_out, self.then))
        return f"On the first roll, {first}. After that, {then}."


class Journey(NamedTuple):
    """A come or don't come bet's way from its lane to a number."""

    title: str
    stake: int
    numbers: tuple[int, ...]
    number: int
    moved: bool
    first: tuple[Rule, ...]
    then: tuple[Rule, ...]

    @property
    def words(self) -> str:
        first, then = ("; ".join(rule.words for rule in s) for s in (self.first, self.then))
        return (
            f"On its first roll, {first}. Any other total, such as {self.number}, "
            f"moves it to that number. There, {then}."
        )


class Outcome(NamedTuple):
    """The last roll, and what it did to each bet: its title, its stake and its net."""

    faces: Throw
    rows: tuple[tuple[str, int, int], ...]

    @property
    def words(self) -> str:
        bets = (f"{sentence(t)}: {signed(net) if net else 'no change'}." for t, _, net in self.rows)
        return " ".join((f"The dice show {listed(self.faces)}.", *bets))


class Costs(NamedTuple):
    """What the casino keeps of every $100 bet: a title, the dollars, and those in words."""

    rows: tuple[tuple[str, Fraction, str], ...]

    @property
    def words(self) -> str:
        costs = listed(f"{cost} on {title}" for title, _, cost in self.rows)
        return f"Of every $100 bet, on average the casino keeps {costs}."


class Checklist(NamedTuple):
    """The totals that a side bet needs, and those that have rolled."""

    title: str
    totals: tuple[int, ...]
    made: frozenset[int]
    price: Price

    @property
    def words(self) -> str:
        left = listed(total for total in self.totals if total not in self.made)
        return f"{sentence(self.title)} needs {left} before a 7. {self.price.words}"


class ChipColours(NamedTuple):
    values: tuple[int, ...]

    @property
    def words(self) -> str:
        return f"Each value of chip has its own colour: {listed(map(dollars, self.values))}."


class Crew(NamedTuple):
    """The table from above, with the people round it and one part marked."""

    marked: Role

    @property
    def words(self) -> str:
        return {
            "cash": "Cash goes flat on the open cloth in front of you, where a dealer can reach.",
            "dealer": "Two dealers stand behind the numbers, with the supervisor between them.",
            "stickman": "The stickman stands at the middle of the players' side.",
            "you": "You stand at either end. The pass line runs along the edge nearest you.",
        }[self.marked]


class Scene(NamedTuple):
    """The felt and the dice that a question of the check asks about."""

    rules: Rules
    point: int | None
    stakes: tuple[tuple[str, int], ...]
    marked: tuple[str, ...]  # Bets that are outlined, with no chips on them.
    faces: Throw

    @property
    def words(self) -> str:
        bets = self.rules.bets
        chips = listed(f"{dollars(stake)} on {bets[name].title}" for name, stake in self.stakes)
        marked = listed(bets[name].title for name in self.marked)
        sentences = (
            f"The point is {self.point}." if self.point else "",
            chips and f"You have {chips}.",
            marked and f"The felt marks {marked}.",
            f"The dice show {listed(self.faces)}." if self.faces else "",
        )
        return " ".join(filter(None, sentences))


Picture = (
    Prices | OddsLimits | Throws | Round | Journey | Outcome | Costs | Checklist | ChipColours
    | Crew | Scene
)  # fmt: skip
