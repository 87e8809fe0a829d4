"""Bets as they are said, alone or in a list: "hard six and eight", "5-4 hopping", "no four".

The slots give spellings and not ids, since a bet that this table lacks must be refused only if the
rest of the line fits too.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations

from game.engine import ids, kinds
from game.engine.editions import BOX_NUMBERS
from game.engine.hand import FACES
from game.engine.notation.names import known_name
from game.engine.notation.talk.amounts import AFTER_A_COUNT
from game.engine.notation.talk.patterns import Utterance
from game.engine.rules import Rules
from game.engine.targets import POINT

Names = tuple[str, ...]

HARD_WAYS = "hardways"
COME_BETS, DONT_COME_BETS = "come bets", "dont come bets"  # With those that have moved.

_LONGEST_NAME = 6  # In words.
_HIGHEST_TOTAL = 12
_HOPPING = "hopping | on hop"
# What stands before and after a run of numbers, and the word that it puts before each.
_NUMBERED = (
    ("", "", ""),
    ("no | against | lay against", "", "lay"),
    ("hard way | hardway", "", "hard"),
    ("", "hard way | hardway", "hard"),
    ("dont come | dc", "", ids.DONT_COME),
    ("place to lose", "", "lose"),
    ("", "to lose", "lose"),
    ("repeat | repeater", "", "repeat"),
    ("", "repeater | repeaters | to repeat", "repeat"),
    ("hop | hopping", "", "hop"),
    ("", _HOPPING, "hop"),
    *((f"hop {way}", "", f"hop {way}") for way in ("hard", "easy")),
    *((way, _HOPPING, f"hop {way}") for way in ("hard", "easy")),
)
_ATS = ("all", "tall", "small")
NICKNAMES: dict[str, Names] = {
    "dont | dont side | dont line | back line | dark side": (ids.DONT_PASS,),
    "crap check | craps check | any crap": ("craps",),
    "[all] [of] [four] (hardways | hard ways | hards) | (each|every) (hardway | hard way)": (
        HARD_WAYS,
    ),
    "[all] come bets": (COME_BETS,),
    "[all] (dont come|dc) bets": (DONT_COME_BETS,),
    "coming": (ids.COME,),
    "point": (POINT,),
    " | ".join(["ats", *(f"{a} {b} [and] {c}" for a, b, c in permutations(_ATS))]): _ATS,
    "small tall | tall small": _ATS[1:],
}


def dice_number(said: Utterance, at: int) -> Iterator[tuple[int, int]]:
    """The slot for a total or a face."""
    token = said[at]
    counts = not token.named and said[at + 1].text in AFTER_A_COUNT
    if token.number and token.number <= _HIGHEST_TOTAL and not (token.money or counts):
        yield token.number, at + 1


def _runs(said: Utterance, at: int, faces: bool) -> Iterator[tuple[Names, int]]:
    """Each list of different numbers that starts here. With `faces`, "5 4" is one throw."""
    runs: list[tuple[Names, int]] = []
    names: Names = ()
    while first := next(dice_number(said, said.skip(at)), None):
        name, at = str(first[0]), first[1]
        second = next(dice_number(said, at), None)
        if faces and second and first[0] in FACES and second[0] in FACES:
            name, at = f"{name} {second[0]}", second[1]
        if name in names:
            break
        names += (name,)
        runs.append((names, at))
        if joins := said.ends("and | ,", at):
            at = max(joins)
        elif faces or not {first[0], said[said.skip(at)].number} <= set(BOX_NUMBERS):
            break
    return iter(runs)


@lru_cache(maxsize=16)
def _numbered(rules: Rules) -> tuple[tuple[str, str, str], ...]:
    """`_NUMBERED`, and a row for each word that this table puts before a number."""
    families = {kind.name for kind in (kinds.PLACE, kinds.BUY, kinds.LAY, kinds.HARD)}
    families |= {bet.family for bet in rules.bets.values() if bet.number and not bet.flat}
    return (*_NUMBERED, *((family, "", family) for family in sorted(families)))


def _longest_name(said: Utterance, at: int, several: bool) -> tuple[str, int] | None:
    words: list[str] = []
    found = None
    while len(words) < _LONGEST_NAME and (token := said[at := said.skip(at, unless=",")]).text:
        if (
            token.text in (",", "dollar", "dollars")
            or token.money
            or (not words and token.text == "a")
        ):
            break
        words.append(token.text)
        at += 1
        text = " ".join(words)
        name = known_name(text, several)
        if name is None or (len(words) == 1 and token.number is not None):
            continue
        # "All" in a call means every bet, and money on odds has patterns of its own.
        if text not in ("all", "all bets") if several else ids.flat_id(name) == name:
            found = text, at
    return found


def _groups(said: Utterance, at: int, several: bool) -> Iterator[tuple[Names, int]]:
    """Each name, or run of numbers of one kind, that starts here."""
    at = said.skip(at)
    nicknamed = [(names, end) for nick, names in NICKNAMES.items() for end in said.ends(nick, at)]
    name = _longest_name(said, at, several)
    longest = max((end for _, end in nicknamed), default=0)
    if name and name[1] > longest:
        yield (name[0],), name[1]
        if name[0].startswith(("come ", "dont come ", "dc ")):  # "come 10" may be $10.
            yield (name[0].rpartition(" ")[0],), name[1] - 1
    else:
        yield from (each for each in nicknamed if each[1] == longest)
    for before, after, word in _numbered(said.rules):
        for start in said.ends(before, at):
            for numbers, stop in _runs(said, start, faces=word == "hop"):
                names = tuple(f"{word} {number}".strip() for number in numbers)
                yield from ((names, end) for end in said.ends(after, stop))


def _lists(said: Utterance, at: int, several: bool) -> Iterator[tuple[Names, int]]:
    for names, end in dict.fromkeys(_groups(said, at, several)):
        yield names, end
        for start in said.ends("and | ,", end):
            # After "hard six", a bare number is a hard way too, and belongs to that run.
            if said[end - 1].number is not None and said[said.skip(start)].number is not None:
                continue
            for last, found in said.matches("TARGETS" if several else "BETS", start):
                more: Names = found["targets" if several else "bets"]
                if set(names).isdisjoint(more):
                    yield names + more, last


def bets(said: Utterance, at: int) -> Iterator[tuple[Names, int]]:
    """The slot for bets that money can go on."""
    return _lists(said, at, several=False)


def targets(said: Utterance, at: int) -> Iterator[tuple[Names, int]]:
    """The slot for bets, kinds of bet and covers that a call can be made on."""
    for start in said.ends("[all [of] | both]", at):
        yield from _lists(said, start, several=True)
