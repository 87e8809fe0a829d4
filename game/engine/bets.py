"""The catalogue of bets: each is a row of data with a shape that decides it."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from typing import Any

from game.engine import side_bets
from game.engine.editions import DONT_PASS, Edition
from game.engine.frozen import frozen
from game.engine.hand import FACES, Hand, Throw, is_pair, ways
from game.engine.house import House
from game.engine.ids import face_id, horn_high_id, odds_id, travelled_id
from game.engine.kinds import BIG, BUY, KINDS, LAY, LOSE, PLACE, Kind
from game.engine.shapes import (
    EVEN,
    AnyShape,
    Collection,
    Come,
    Fire,
    OneRoll,
    Race,
    Shape,
    Split,
    Step,
)

THROWS: tuple[Throw, ...] = tuple(combinations_with_replacement(FACES, 2))
HARD_WAYS = (4, 6, 8, 10)
HORN = {2: "aces", 3: "ace-deuce", 11: "eleven", 12: "boxcars"}
SMALL, TALL = frozenset(range(2, 7)), frozenset(range(8, 13))

_PLACE_PAYS = {1: (11, 2), 2: (11, 4), 3: (9, 5), 4: (7, 5), 5: (7, 6)}  # By ways to roll it.
_LOSE_PAYS = {3: (5, 11), 4: (5, 8), 5: (4, 5)}


class Opens(Enum):
    """When a bet may be made."""

    ANY_TIME = auto()
    PUCK_OFF = auto()
    PUCK_ON = auto()
    BY_TRAVELLING = auto()
    BEHIND_FLAT = auto()
    NEW_SHOOTER = auto()
    CLEAN_TRACKER = auto()


@frozen
class Bet:
    """One bet that a table offers. What a player has on it is a `Wager`."""

    id: str  # Permanent: commands, JSON and saved games use it.
    title: str
    group: str
    shape: AnyShape
    pays: Fraction | None = EVEN  # None where that depends on the throw or the point.
    number: int | None = None
    opens: Opens = Opens.ANY_TIME
    wrong: bool = False  # On the don't side: it wants the 7.
    flat: str | None = None  # The bet that these odds stand behind.
    parts: tuple[str, ...] = ()  # Of a split bet.
    commissioned: bool = False
    rests_as: str | None = None  # Its name in `comeout_works`, if it can be off.

    @property
    def kind(self) -> Kind:
        """The record of the kind that `group` names."""
        return KINDS[self.group]

    @property
    def family(self) -> str:
        """The first word of its id, shared by bets that differ by number: "place", "hop"."""
        return self.id.partition(" ")[0]

    @property
    def travelled(self) -> bool:
        """Whether it is a come or don't come bet that has moved to its number."""
        return self.opens is Opens.BY_TRAVELLING

    @property
    def origin(self) -> str:
        """The id under which it was made: "come" for come 6, and otherwise its own."""
        return self.family if self.travelled else self.id

    def step(self, hand: Hand, throw: Throw) -> Step:
        """What a throw does to this bet, when the hand stands like this before it."""
        shape: Shape[Any] = self.shape
        return shape.step(shape.progress(hand), throw)


@cache
def rolling(*totals: int) -> frozenset[Throw]:
    """Every throw of two dice that makes one of these totals."""
    return frozenset(throw for throw in THROWS if sum(throw) in totals)


def true_odds(number: int) -> Fraction:
    """The fair payout for this number rolling before a 7."""
    return Fraction(ways(7), ways(number))


def hop_id(first: int, second: int) -> str:
    """The id of the one-roll bet on these two faces."""
    return HORN.get(first + second, f"hop {min(first, second)} {max(first, second)}")


def _against_seven(number: int, ratio: Fraction, wrong: bool = False) -> Race:
    if wrong:
        return Race(rolling(7), rolling(number), ratio)
    return Race(rolling(number), rolling(7), ratio)


def odds_behind(flat: Bet, number: int | None) -> Bet:
    """The odds on a flat bet. Until that has a number, nothing decides them."""
    pays, shape = None, Race(frozenset(), frozenset(), EVEN)
    if number is not None:
        pays = 1 / true_odds(number) if flat.wrong else true_odds(number)
        shape = _against_seven(number, pays, flat.wrong)
    return Bet(
        odds_id(flat.id),
        f"{flat.title.removesuffix(' line')} odds",
        "odds",
        shape,
        pays,
        number,
        Opens.BEHIND_FLAT,
        flat.wrong,
        flat=flat.id,
        rests_as="dont_odds" if flat.wrong else "come_odds",
    )


def _line_and_come(house: House, edition: Edition) -> Iterator[Bet]:
    sides = [("pass", "pass line", "come", "come", edition.line, False)]
    if edition.dont_side:
        barred = frozenset({house.bar})
        dont = replace(DONT_PASS, wins=(DONT_PASS.wins | DONT_PASS.barred) - barred, barred=barred)
        sides.append(("dontpass", "don't pass", "dontcome", "don't come", dont, True))
    for line_id, line_title, come_id, come_title, shape, wrong in sides:
        line = Bet(line_id, line_title, "line", shape, opens=Opens.PUCK_OFF, wrong=wrong)
        yield from (line, odds_behind(line, None))
        if "come" not in edition.groups:
            continue
        yield Bet(come_id, come_title, "come", Come(shape), opens=Opens.PUCK_ON, wrong=wrong)
        for n in edition.numbers:
            race = _against_seven(n, EVEN, wrong)
            name, title = travelled_id(come_id, n), f"{come_title} {n}"
            flat = Bet(name, title, "come", race, EVEN, n, Opens.BY_TRAVELLING, wrong)
            yield from (flat, odds_behind(flat, n))


def _on_number(kind: Kind, number: int, pays: Fraction, wrong: bool = False) -> Bet:
    """A bet that a number rolls before a 7 or, if `wrong`, after it."""
    name = kind.on(number)
    return Bet(
        name,
        name,
        kind.name,
        _against_seven(number, pays, wrong),
        pays,
        number,
        wrong=wrong,
        commissioned=kind.commissioned,
        rests_as=kind.dealt_as if kind.can_rest else None,
    )


def _numbers(house: House, edition: Edition) -> Iterator[Bet]:
    numbers = [n for n in edition.numbers if n != 7]
    yield from (_on_number(PLACE, n, Fraction(*_PLACE_PAYS[ways(n)])) for n in numbers)
    yield from (_on_number(BUY, n, true_odds(n)) for n in numbers)
    yield from (_on_number(LAY, n, 1 / true_odds(n), wrong=True) for n in numbers)
    if "lose" in house.extra_bets and LOSE.name in edition.groups:
        yield from (_on_number(LOSE, n, Fraction(*_LOSE_PAYS[ways(n)]), True) for n in numbers)
    yield from (_on_number(BIG, n, EVEN) for n in (6, 8))
    for n in HARD_WAYS:
        pair, pays = frozenset({(n // 2, n // 2)}), Fraction(7 if n in (4, 10) else 9)
        race = Race(pair, rolling(n, 7) - pair, pays)
        yield Bet(f"hard {n}", f"hard {n}", "hard", race, pays, n, rests_as="hard")


def _field(house: House) -> Bet:
    pays = {2: house.field_2, 12: house.field_12}
    winners = sorted(rolling(2, 3, 4, 9, 10, 11, 12))
    prizes = tuple((throw, Fraction(pays.get(sum(throw), 1))) for throw in winners)
    return Bet("field", "field", "field", OneRoll(prizes))


def _props(house: House, edition: Edition) -> Iterator[Bet]:
    rows: list[tuple[str, str, frozenset[Throw], int]] = []
    if edition.dice == 1:
        rows += [(face_id(n), face_id(n), frozenset({(n,)}), 4) for n in FACES]
    else:
        rows += [("seven", "any seven", rolling(7), 4)]
        rows += [("craps", "any craps", rolling(2, 3, 12), 7)]
        for throw in sorted(THROWS, key=lambda throw: (sum(throw) not in HORN, sum(throw))):
            name = hop_id(*throw)
            title = HORN.get(sum(throw), f"hop {throw[0]}-{throw[1]}")
            rows.append((name, title, frozenset({throw}), house.hop_pays[not is_pair(throw)]))
        if "over-under" in house.extra_bets:
            rows += [("over 7", "over 7", rolling(*TALL), 1)]
            rows += [("under 7", "under 7", rolling(*SMALL), 1)]
    shapes = {}
    for name, title, winners, pays in rows:
        shapes[name] = OneRoll(tuple((throw, Fraction(pays)) for throw in sorted(winners)))
        yield Bet(name, title, "props", shapes[name], Fraction(pays))
    if edition.dice == 1:
        return
    horn = tuple(HORN.values())
    for name, title, parts in (
        ("horn", "horn", horn),
        *((horn_high_id(n), horn_high_id(n), (*horn, high)) for n, high in HORN.items()),
        ("world", "world", (*horn, "seven")),
        ("ce", "C & E", ("craps", "eleven")),
        ("hilo", "hi-lo", ("aces", "boxcars")),
    ):
        yield Bet(name, title, "props", Split(tuple(shapes[p] for p in parts)), None, parts=parts)


def _as_small(house: House) -> Opens:
    return Opens.CLEAN_TRACKER if house.ats_after_any_seven else Opens.NEW_SHOOTER


def _side_bets(house: House, edition: Edition) -> Iterator[Bet]:
    if edition.fire:
        fewest = len(edition.numbers) + 1 - len(house.fire_pays)
        fire = Fire(edition.line, tuple(enumerate(house.fire_pays, fewest)))
        yield Bet("fire", "Fire bet", "side", fire, None, opens=Opens.NEW_SHOOTER)
    opens = _as_small(house)
    collections = (("small", SMALL), ("tall", TALL), ("all", SMALL | TALL))
    for (name, totals), pays in zip(collections, map(Fraction, house.ats_pays), strict=True):
        yield Bet(name, f"{name.title()} bet", "side", Collection(totals, pays), pays, opens=opens)


def _extra_side_bets(house: House, edition: Edition) -> Iterator[Bet]:
    """Every side bet that `extra_bets` can name in this edition. Its name there is its family."""
    line = edition.line
    for n, repeats in side_bets.REPEATS.items():
        pays = Fraction(house.repeat_pays[ways(n) - 1])
        repeat = side_bets.Repeat(line, repeats, pays)
        yield Bet(f"repeat {n}", f"repeat {n}", "side", repeat, pays, opens=_as_small(house))
    doubles = side_bets.Doubles(line, side_bets.PairsRolled("pairs rolled"), house.doubles_pays)
    yield Bet("doubles", "Doubles bet", "side", doubles, None, opens=_as_small(house))
    if not edition.fire:
        return
    made = side_bets.PointsMade("points made", side_bets.FEWEST_PAID + len(house.points_pays) - 1)
    points = side_bets.Points(line, made, house.points_pays)
    yield Bet("points", "Points bet", "side", points, None, opens=Opens.NEW_SHOOTER)
    wins = side_bets.LineWins("pass wins", side_bets.FEWEST_PAID + len(house.streak_pays) - 1)
    streak = side_bets.Streak(line, wins, house.streak_pays)
    yield Bet("streak", "Streak bet", "side", streak, None, opens=Opens.NEW_SHOOTER)
    corner = side_bets.Corner(*house.corner_pays)
    yield Bet("corner", "Corner bet", "side", corner, None, opens=Opens.PUCK_OFF)


def catalogue(house: House, edition: Edition) -> dict[str, Bet]:
    """The bets that this table offers, in the order in which they are listed and paid."""
    rows = [*_line_and_come(house, edition), *_numbers(house, edition)]
    rows += [_field(house), *_props(house, edition)]
    if house.side_bets:
        rows += _side_bets(house, edition)
    rows += (bet for bet in _extra_side_bets(house, edition) if bet.family in house.extra_bets)
    return {bet.id: bet for bet in rows if bet.group in edition.groups}
