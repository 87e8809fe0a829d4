"""Every name and code that a bet goes by."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from game.engine.bets import HARD_WAYS, HORN, THROWS, hop_id
from game.engine.editions import GROUPS
from game.engine.house import TRADE_NAMES
from game.engine.notation.spelling import NUMBER_WORDS, words_of
from game.engine.refusal import Refusal
from game.engine.rules import SAMPLE_TABLES, Rules
from game.engine.targets import COVERS, POINT, SEE_TABLE, SPREADS, members
from game.engine.words import listed, quoted, suggestion

PROP_CODES: dict[str, str] = {
    code: bet
    for codes, bet in (
        ("7 a7", "seven"),
        ("c", "craps"),
        ("2", "aces"),
        ("3 ad", "ace-deuce"),
        ("11 e", "eleven"),
        ("12 b", "boxcars"),
        ("ce", "ce"),
        ("hl", "hilo"),
        ("h", "horn"),
        ("hh2", "horn high 2"),
        ("hh3", "horn high 3"),
        ("hh11 hhy", "horn high 11"),
        ("hh12 hhb hhm", "horn high 12"),
        ("w wh", "world"),
        *((f"h{n}", f"hop {n}") for n in range(4, 11)),
        *((f"h{n}e", f"hop easy {n}") for n in (6, 8)),
        ("hez", "hop easy"),
        ("hh", "hop hard"),
        *((f"hh{n}", f"hop hard {n}") for n in HARD_WAYS),
        ("bf buff", "buffalo"),
        ("bf11 by", "buffalo yo"),
    )
    for code in codes.split()
}

_NICKNAMES = {
    "pass": ("line", "front line"),
    "dontpass": ("dp", "dont pass line", "do not pass"),
    "dontcome": ("dc", "do not come"),
    "seven": ("big red",),
    "aces": ("snake eyes",),
    "ace-deuce": ("acey deucey", "acey deucy"),
    "eleven": ("yo", "yo eleven", "yo leven"),
    "boxcars": ("midnight",),
    "ce": ("c and e", "craps and eleven"),
    "world": ("whirl",),
    "hilo": ("high low", "hi low"),
    "small": ("all small",),
    "tall": ("all tall",),
    "all": ("make em all",),
    "hi-lo-yo": ("high low yo", "hi low yo"),
    "three-way craps": ("three way",),
    "over 7": ("over",),
    "under 7": ("under",),
    "corner": ("muggsys", "muggsy"),
    "buffalo yo": ("buffalo eleven",),
}
_SEVERAL = {
    **{name: name for name in (*GROUPS, *COVERS, POINT)},
    "placetolose": "lose",
    "hardway": "hard",
    "hardways": "hard",
    "prop": "props",
    "centre": "center",
    "placepoint": POINT,
}
_MOST_CANDIDATES = 8


def _key(text: str) -> str:
    """A name as a lookup key. Spaces count only between digits: `hop 1 2` is not `hop 12`."""
    words = [str(NUMBER_WORDS.get(word, word)) for word in words_of(text)]
    if len(words) > 1 and words[-1] in ("bet", "bets"):
        words.pop()
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", " ".join(words))


def _spellings() -> Iterator[tuple[str, str]]:
    bets = {n: bet for rules in SAMPLE_TABLES for n, bet in rules.bets.items()}
    called = {n: [n, bet.title, *_NICKNAMES.get(n, ())] for n, bet in bets.items()}
    called |= {name: [name, *_NICKNAMES.get(name, ())] for name in SPREADS}
    for name, bet in bets.items():
        first, _, number = name.partition(" ")
        if bet.flat:
            flats = called[bet.flat]
            called[name] += [form for flat in flats for form in (f"odds {flat}", f"{flat} odds")]
            called[name] += [f"{bet.flat.split()[0]} odds {bet.number}"] if bet.number else []
        elif first == "dontcome" and number:
            called[name].append(f"dc {number}")
        elif first == "hard":
            called[name].append(f"hard way {number}")
        elif first == "lose":
            called[name] += [f"place to lose {number}", f"place {number} to lose"]
        elif first in TRADE_NAMES:
            called[name].append(f"{TRADE_NAMES[first]} {number}".strip())
    for total, name in HORN.items():
        called[f"horn high {total}"] += [f"horn high {each}" for each in called[name]]
        called[name].append(f"hop {total}")
    for low, high in THROWS:
        called[hop_id(low, high)] += [f"hop {low} {high}", f"hop {high} {low}"]
    yield from ((each, name) for name, spellings in called.items() for each in spellings)


@cache
def _known() -> dict[str, str]:
    """The id for each spelling of any table's bets, so that a missing one is refused as such."""
    return _spoken() | {_key(code): name for code, name in PROP_CODES.items()}


@cache
def _spoken() -> dict[str, str]:
    """The names without the short codes, which would be a guess in the middle of a sentence."""
    return {_key(spelling): name for spelling, name in _spellings()}


@lru_cache(maxsize=4096)
def known_name(text: str, several: bool) -> str | None:
    """What a name stands for at any table, or None. With `several` it may be a kind or a cover."""
    key = _key(text)
    return _SEVERAL.get(key) if several and key in _SEVERAL else _spoken().get(key)


def name_words() -> set[str]:
    """Every word that is part of a bet's name."""
    return {word for spelling, _ in _spellings() for word in words_of(spelling)} | {*_SEVERAL}


def bet_names(rules: Rules) -> list[str]:
    """The ids of this table's bets, then its spreads."""
    spreads = (name for name, bets in SPREADS.items() if bets[0] in rules.bets)
    return [*rules.bets, *spreads]


def target_names(rules: Rules) -> list[str]:
    groups = {bet.group for bet in rules.bets.values()}
    several = [group for group in GROUPS if group in groups and group not in rules.bets]
    return [*bet_names(rules), *several, *((*COVERS, POINT) if "place" in groups else ())]


def _bare_number(key: str, rules: Rules) -> str | None:
    meanings = (f"place {key}", f"face {key}", PROP_CODES.get(key, ""))
    open_here = [name for name in meanings if name in rules.bets]
    if len(open_here) > 1:
        raise Refusal(f"{key} could be {listed(open_here, 'or')} here. Say which.")
    return open_here[0] if open_here else _known().get(key) or _known().get(f"place{key}")


def _numbers_of(said: str, rules: Rules) -> list[str]:
    """For `place 7`, the numbers that can be placed."""
    kind, _, number = said.rpartition(" ")
    rests = (name.removeprefix(f"{kind} ") for name in bet_names(rules))
    return [rest for rest in rests if rest.isdecimal() and number.isdecimal()]


def unknown(text: str, kind: str, known: Iterable[str], otherwise: str) -> Refusal:
    """A refusal for an unknown name, offering those that it begins, or else the nearest."""
    known = list(known)
    begun = [name for name in known if name.startswith(text)]
    if len(begun) > _MOST_CANDIDATES:
        begun.sort(key=lambda name: name.count(" "))
        begun[_MOST_CANDIDATES - 1 :] = ["another"]
    if len(begun) > 1:
        return Refusal(f"{quoted(text)} could be {listed(begun, 'or')}. Say which.")
    advice = suggestion(begun[0] if begun else text, known, otherwise)
    return Refusal(f"There is no {kind} {quoted(text)}. {advice}")


def _named(text: str, rules: Rules, several: bool) -> str:
    said = " ".join(word for word in words_of(text) if word != "on")
    key = _key(said)
    if not key:
        raise Refusal(f"Name a bet, such as pass. {SEE_TABLE}")
    name: str | None
    if said in rules.bets:
        name = said
    elif several and key in _SEVERAL:
        return _SEVERAL[key]
    else:
        name = _bare_number(key, rules) if key.isdecimal() else _known().get(key)
    if name is None and _SEVERAL.get(key) == "hard" and "hard" in rules.edition.groups:
        raise Refusal("Name one, such as hard 8, or bet on all four: hardways 5.")
    if name is None and _SEVERAL.get(key) in GROUPS:
        members(rules, None, _SEVERAL[key])  # A kind that the table lacks is refused as such.
    if name is None and re.fullmatch("hop [0-9]+ [0-9]+", said):
        raise Refusal("A hop names two faces from 1 to 6, such as hop 2 3.")
    if name is None and (numbers := _numbers_of(said, rules)):
        raise Refusal(f"There is no bet {quoted(said)}. The numbers are {listed(numbers)}.")
    if name is None:
        raise unknown(said, "bet", target_names(rules) if several else bet_names(rules), SEE_TABLE)
    members(rules, None, name)
    return name


def bet_named(text: str, rules: Rules) -> str:
    """The id of one of this table's bets, or the name of a spread."""
    return _named(text, rules, several=False)


def target_named(text: str, rules: Rules) -> str:
    """As `bet_named`, or a group, a cover such as `inside`, or `point`."""
    return _named(text, rules, several=True)
