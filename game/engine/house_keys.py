"""Each house key: what it means, what it takes, and its value as text."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from game.engine.editions import EDITIONS, Edition
from game.engine.house import (
    COMEOUT_KINDS,
    CUSTOM,
    EXTRA_BETS,
    HOUSES,
    KEYS,
    RESERVED_NAMES,
    STAYING_GROUPS,
    VEGAS,
    House,
    keys_in_use,
)
from game.engine.key_values import Key as Key  # Released at this path.
from game.engine.key_values import OddsKey, squashed
from game.engine.notation.spelling import LONGEST_LINE
from game.engine.refusal import Refusal
from game.engine.state import MOST_MONEY
from game.engine.words import dollars, listed, quoted, suggestion

T = TypeVar("T")

ROUNDED = {"down": "rounded down", "nearest": "rounded to the nearest dollar", "up": "rounded up"}


def _either(when_true: str, when_false: str) -> Callable[[bool], str]:
    return lambda value: when_true if value else when_false


def _pays(label: str, lowest: int, *prizes: str, optional: int = 0) -> Key:
    return Key(
        f"{label} pay table",
        "What each result is paid, to 1.",
        "pays",
        lambda pays: f"{label} pay table {'/'.join(map(str, pays))}",
        range(lowest, 100_001),
        prizes=prizes,
        optional_prizes=optional,
    )


def _field(total: int) -> Key:
    return Key(
        f"Field {total} pays",
        f"What a field bet is paid, to 1, when {total} rolls.",
        "number",
        lambda pays: f"the field {total} pays {pays} to 1",
        range(1, 11),
    )


def _own_maximum(label: str, bets: str) -> Key:
    return Key(
        label,
        f"The most on {bets}. 0 is the table maximum.",
        "number",
        lambda most: (
            f"{dollars(most)} at most on {bets}" if most else f"the table maximum on {bets}"
        ),
        range(MOST_MONEY + 1),
        money=True,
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
    "odds": OddsKey(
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
        "When the 5% on buy bets is taken, and on lay bets unless they have their own rule.",
        "choice",
        lambda when: "commission only on a win" if when == "on_win" else "commission up front",
        words=("on_win", "up_front"),
    ),
    "commission_min": Key(
        "Least commission",
        "The commission, once rounded, is never below this.",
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
    "fire_pays": _pays("Fire", 1, "3 points", "4 points", "5 points", "6 points", optional=1),
    # Below 5 to 1, the winning part of a horn high would not cover the four that lose.
    "hop_pays": _pays("Hop", 5, "a pair", "any other throw"),
    "bar": Key(
        "The don't side bars",
        "The first roll that pushes don't pass and don't come. The other of 2 and 12 wins.",
        "number",
        lambda total: f"the don't side bars the {total}",
        range(2, 13, 10),
    ),
    "lay_commission": Key(
        "Commission on lay bets",
        "When the 5% on a lay bet is taken, if not as on a buy bet.",
        "choice",
        lambda when: (
            "lay commission "
            + {"as_buy": "as on a buy", "on_win": "only on a win", "up_front": "up front"}[when]
        ),
        words=("as_buy", "on_win", "up_front"),
    ),
    "commission_rounding": Key(
        "Commission is rounded",
        "What becomes of the cents in a commission. Nearest rounds halves up.",
        "choice",
        lambda way: f"commission {ROUNDED[way]}",
        words=tuple(ROUNDED),
    ),
    "prop_maximum": _own_maximum("Prop maximum", "a hard way or prop"),
    "side_maximum": _own_maximum("Side bet maximum", "a side bet"),
    "extra_bets": Key(
        "Extra bets",
        "Bets that only some casinos offer.",
        "set",
        lambda names: f"{_in_order(EXTRA_BETS, names) or 'no extra'} bets",
        words=EXTRA_BETS,
    ),
    "repeat_pays": _pays("Repeat", 1, *(f"{n} or {14 - n}" for n in range(2, 7))),
    "points_pays": _pays("Points", 1, *(f"{n} points" for n in range(3, 10)), "more points"),
    "streak_pays": _pays("Streak", 1, *(f"{n} wins" for n in range(3, 11)), "more wins"),
    "doubles_pays": _pays("Doubles", 1, *(f"{n} pairs" for n in range(3, 7))),
    "corner_pays": _pays("Corner", 1, "a come-out 7", "a 7 after the point"),
}


def _one_of(text: str, known: Mapping[str, T]) -> T | None:
    return next((each for name, each in known.items() if squashed(name) == squashed(text)), None)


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
    usual = keys_in_use(VEGAS)
    meant = suggestion(text.lower(), KEYS, "Check its spelling.")
    raise Refusal(f"There is no key {quoted(text)}. {meant} Keys: {listed(usual)}.")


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
    """The nearest of the general houses and the one that this house came from."""
    names = (*RESERVED_NAMES, house.name.removeprefix(CUSTOM))
    near = (HOUSES[name] for name in names if name in HOUSES)
    return min(near, key=lambda each: len(differing(house, each)))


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
