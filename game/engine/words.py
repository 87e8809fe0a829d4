"""How money, odds and lists are written."""

from collections.abc import Iterable
from difflib import get_close_matches
from fractions import Fraction

_COUNTING = (
    "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_SMALL = _COUNTING.split()
_QUOTED = 40
_ALIKE = 0.65  # Two letters swapped in a word of three are just within it.


def dollars(amount: int) -> str:
    return f"-${-amount:,}" if amount < 0 else f"${amount:,}"


def signed(amount: int) -> str:
    return f"+{dollars(amount)}" if amount > 0 else dollars(amount)


def to_one(ratio: Fraction | int) -> str:
    """Odds as a dealer says them: "7 to 6"."""
    return f"{ratio.numerator:,} to {ratio.denominator}"


def figure(number: int | Fraction) -> str:
    """A whole number or a half in digits: "3", "2.5"."""
    return f"{number:,}" if isinstance(number, int) else f"{float(number):g}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """Items as a list in a sentence: "4, 5 and 6"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str) -> str:
    """A count with its noun: "1 roll", "2 rolls"."""
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def chips_named(count: int, kind: int) -> str:
    """A count of chips, worded so that no two figures touch: "40 chips of $5"."""
    if count < len(_SMALL):
        return f"{_SMALL[count]} {dollars(kind)} chip{'s' * (count != 1)}"
    return f"{count:,} chips of {dollars(kind)}"


def sentence(text: str) -> str:
    """Capitalise the first letter alone, unlike `str.capitalize`."""
    return text[:1].upper() + text[1:]


def suggestion(word: str, known: Iterable[str], otherwise: str) -> str:
    """ "Did you mean ...?" if a known word is close to this one, or else `otherwise`."""
    near = get_close_matches(word[:_QUOTED], list(known), n=1, cutoff=_ALIKE)
    return f"Did you mean {near[0]}?" if near else otherwise


def quoted(text: object) -> str:
    """A player's own words, made short and printable enough to say back."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in str(text)[: _QUOTED + 1])
    return f'"{shown[:_QUOTED]}..."' if len(shown) > _QUOTED else f'"{shown}"'
