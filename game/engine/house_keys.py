"""Each house key: what it means, what it takes, and its value as text."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

from game.engine.editions import EDITIONS, Edition
from game.engine.house import COMEOUT_KINDS, CUSTOM, HOUSES, KEYS, STAYING_GROUPS, VEGAS, House
from game.engine.notation.spelling import LONGEST_LINE, number_in, words_of
from game.engine.refusal import Refusal
from game.engine.state import MOST_MONEY
from game.engine.words import dollars, listed, quoted, suggestion

T = TypeVar("T")

_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TIMES = {"single": 1, "double": 2, "triple": 3}
_NOTHING = {"never": 0, "none": 0}
_THREE_FOUR_FIVE = re.compile(r"3[x /,-]*4[x /,-]*5 ?x?")


def _squashed(text: str) -> str:
    return "".join(words_of(text))


@dataclass(frozen=True)
class Key:
    """How one house key is described, read and shown.

    `words` are a number's alternatives, a choice's values or a set's members.
    """

    label: str
    explanation: str
    kind: Literal["number", "choice", "switch", "set", "pays"]
    say: Callable[[Any], str]  # A value as a few words that stand by themselves.
    numbers: range = range(0)
    words: tuple[str, ...] = ()
    prizes: tuple[str, ...] = ()  # What each number of a pay table is paid for.
    money: bool = False  # Any other number is a multiple.

    @property
    def allowed(self) -> str:
        if self.kind == "switch":
            return "true or false"
        if self.kind == "choice":
            return listed(self.words, "or")
        if self.kind == "set":
            return f"none, or any of {listed(self.words)}"
        span = f"from {self.numbers[0]:,} to {self.numbers[-1]:,}"
        if self.kind == "pays":
            return f"{len(self.prizes)} whole numbers {span}, as {'/'.join(self.prizes)}"
        return listed([*self.words, f"a whole number {span}"], "or")

    def show(self, value: Any) -> str:
        """The text that reads back as this value."""
        if self.kind == "set":
            return ", ".join(word for word in self.words if word in value) or "none"
        return "/".join(map(str, value)) if self.kind == "pays" else str(value).lower()

    def read(self, text: str) -> object | None:
        if self.kind == "switch":
            return _SWITCH.get(_squashed(text))
        if self.kind == "set":
            return self._members(text)
        if self.kind == "pays":
            pays = [self._number(part) for part in re.split("/" if "/" in text else "[,-]", text)]
            return tuple(pays) if len(pays) == len(self.prizes) and None not in pays else None
        if _THREE_FOUR_FIVE.fullmatch(" ".join(words_of(text))) and "3-4-5" in self.words:
            return "3-4-5"
        return self._word(text) or self._number(text)

    def _word(self, text: str) -> str | None:
        return next((word for word in self.words if _squashed(word) == _squashed(text)), None)

    def _number(self, text: str) -> int | None:
        word = " ".join(words_of(text))
        if not self.money:
            word = re.sub(r"(?<=[0-9]) ?(x|to 1|: ?1)$", "", word)
        number = (_NOTHING if self.money else _TIMES).get(word, number_in(word))
        return number if number is not None and number in self.numbers else None

    def _members(self, text: str) -> frozenset[str] | None:
        if _squashed(text) in ("", "none", "all"):
            return frozenset(self.words if _squashed(text) == "all" else ())
        parts = [part for part in text.split(",") if part.strip()]
        said = [word for part in parts for word in ([part] if self._word(part) else part.split())]
        members = [self._word(word) for word in said]
        return None if None in members else frozenset(filter(None, members))


def _either(when_true: str, when_false: str) -> Callable[[bool], str]:
    return lambda value: when_true if value else when_false


def _pays(label: str, lowest: int, *prizes: str) -> Key:
    return Key(
        f"{label} pay table",
        f"What is paid, to 1, for {listed(prizes)}.",
        "pays",
        lambda pays: f"{label} pay table {'/'.join(map(str, pays))}",
        range(lowest, 100_001),
        prizes=prizes,
    )


def _field(total: int) -> Key:
    return Key(
        f"Field {total} pays",
        f"What a field bet is paid, to 1, when {total} rolls.",
        "number",
        lambda pays: f"the field {total} pays {pays} to 1",
        range(1, 11),
    )


def _in_order(order: tuple[str, ...], chosen: frozenset[str]) -> str:
    return listed(w.replace("dont_", "don't ").replace("_", " ") for w in order if w in chosen)


HOUSE_KEYS: dict[str, Key] = {
    "minimum": Key(
        "Table minimum",
        "The least on a line, come, place, buy, lay, big or field bet. Others start at $1.",
        "number",
        lambda amount: f"{dollars(amount)} minimum",
        range(1, MOST_MONEY + 1),
        money=True,
    ),
    "maximum": Key(
        "Table maximum",
        "The most on any bet but odds.",
        "number",
        lambda amount: f"{dollars(amount)} maximum",
        range(1, MOST_MONEY + 1),
        money=True,
    ),
    "odds": Key(
        "Odds",
        "How many times the flat bet. 3-4-5 is 3x on 4 and 10, 4x on 5 and 9, 5x on 6 and 8.",
        "number",
        lambda times: f"{times}x odds",
        range(1, 101),
        ("3-4-5",),
    ),
    "lay_odds": Key(
        "Lay odds",
        "How many times a don't bet may be laid. Match is whatever wins the full odds.",
        "number",
        lambda times: "lay odds to win full odds" if times == "match" else f"{times}x lay odds",
        range(1, 1001),
        ("match",),
    ),
    "field_2": _field(2),
    "field_12": _field(12),
    "improper_stakes": Key(
        "Improper stakes",
        "What the dealer does with an amount that cannot be paid in full, such as $5 on the 6.",
        "choice",
        lambda way: (
            "improper stakes are "
            + {"accept": "accepted", "refuse": "refused", "round_up": "rounded up"}[way]
        ),
        words=("accept", "refuse", "round_up"),
    ),
    "commission": Key(
        "Commission",
        "When the 5% on buy and lay bets is taken.",
        "choice",
        lambda when: "commission only on a win" if when == "on_win" else "commission up front",
        words=("on_win", "up_front"),
    ),
    "commission_min": Key(
        "Least commission",
        "The commission is rounded down, but never below this.",
        "number",
        lambda least: (
            f"commission of at least {dollars(least)}" if least else "no least commission"
        ),
        range(101),
        money=True,
    ),
    "auto_buy_from": Key(
        "Automatic buy from",
        "A place 4 or 10 of this much is paid as a buy. 0 is never.",
        "number",
        lambda start: f"automatic buy from {dollars(start)}" if start else "no automatic buy",
        range(MOST_MONEY + 1),
        money=True,
    ),
    "winners_stay": Key(
        "Winners that stay up",
        "These bets stay on their spot after a win. The others go back to the rack.",
        "set",
        lambda groups: f"{_in_order(STAYING_GROUPS, groups) or 'no'} winners stay up",
        words=STAYING_GROUPS,
    ),
    "comeout_works": Key(
        "Working on the come-out",
        "These bets work with the puck OFF. The others rest unless you call them working.",
        "set",
        lambda kinds: (
            f"{_in_order(COMEOUT_KINDS, kinds)} bets work on the come-out"
            if kinds
            else "place, buy, lay, hard and odds bets all rest on the come-out"
        ),
        words=COMEOUT_KINDS,
    ),
    "side_bets": Key(
        "Side bets",
        "Whether Fire, Small, Tall and All are offered.",
        "switch",
        _either("side bets", "no side bets"),
    ),
    "ats_after_any_seven": Key(
        "Small, Tall, All after any 7",
        "Whether they can be made after a come-out 7, as well as for a new shooter.",
        "switch",
        _either("Small, Tall and All after any 7", "Small, Tall and All only for a new shooter"),
    ),
    "put": Key(
        "Put bets",
        "Whether pass and come bets can be made or raised directly on a number.",
        "switch",
        _either("put bets", "no put bets"),
    ),
    "ats_pays": _pays("Small, Tall, All", 1, "small", "tall", "all"),
    "fire_pays": _pays("Fire", 1, "4 points", "5 points", "6 points"),
    # Below 5 to 1, the winning part of a horn high would not cover the four that lose.
    "hop_pays": _pays("Hop", 5, "a pair", "any other throw"),
}


def _one_of(text: str, known: Mapping[str, T]) -> T | None:
    return next((each for name, each in known.items() if _squashed(name) == _squashed(text)), None)


def built_in(name: str) -> House | None:
    return HOUSES.get(name.strip().lower())


def edition_named(text: str) -> Edition:
    titled = {edition.title: edition for edition in EDITIONS.values()}
    if edition := _one_of(text, EDITIONS | titled):
        return edition
    raise Refusal(f"There is no edition {quoted(text)}. Choose {listed(EDITIONS, 'or')}.")


def key_named(text: str) -> str:
    if key := _one_of(text, {key: key for key in KEYS}):
        return key
    meant = suggestion(text.lower(), KEYS, "Check its spelling.")
    raise Refusal(f"There is no key {quoted(text)}. {meant} Keys: {listed(KEYS)}.")


def read_value(key: str, given: object) -> object:
    """A key's value from typed text or from a TOML value."""
    if isinstance(given, list | tuple | frozenset):
        given = ("," if HOUSE_KEYS[key].kind == "set" else "/").join(map(str, given))
    text = str(given).strip()
    plain = re.sub(r"[\"“”\[\]]", "", text)
    value = HOUSE_KEYS[key].read(plain) if len(text) <= LONGEST_LINE else None
    if value is None:
        raise Refusal(f"The key {key} takes {HOUSE_KEYS[key].allowed}, not {quoted(text)}.")
    return value


def shown(house: House, key: str) -> str:
    return HOUSE_KEYS[key].show(getattr(house, key))


def differing(house: House, other: House) -> list[str]:
    return [key for key in KEYS if getattr(house, key) != getattr(other, key)]


def differences(house: House, other: House = VEGAS) -> list[str]:
    """A few words for each key in which a house differs from another."""
    return [HOUSE_KEYS[key].say(getattr(house, key)) for key in differing(house, other)]


def closest_built_in(house: House) -> House:
    return min(HOUSES.values(), key=lambda each: len(differing(house, each)))


def with_keys(house: House, given: Mapping[str, object]) -> House:
    """The house with these keys changed, renamed "custom" if it now plays differently."""
    values: dict[str, Any] = {}
    for text, value in given.items():
        key = key_named(text)
        values[key] = read_value(key, value)
    changed = replace(house, **values)
    if changed.minimum > changed.maximum:
        raise Refusal(
            f"The minimum of {dollars(changed.minimum)} is above the maximum of "
            f"{dollars(changed.maximum)}. Lower the minimum or raise the maximum."
        )
    if changed == house:
        return house
    name = house.name.removeprefix(CUSTOM)
    if name in HOUSES and not differing(changed, HOUSES[name]):
        return HOUSES[name]
    return replace(
        changed, name=CUSTOM + name, summary=f"Based on {replace(house, name=name).title}"
    )
