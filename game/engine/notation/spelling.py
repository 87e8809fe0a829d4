"""Words and numbers, whatever the letter case, spacing and punctuation."""

import re
import unicodedata

from game.engine.refusal import Refusal
from game.engine.words import quoted

LONGEST_LINE = 1000

_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve"
NUMBER_WORDS = {word: number for number, word in enumerate(_COUNTING.split())}

_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))
_MARKS = str.maketrans(
    dict.fromkeys("'‘’‛`´ʼ′") | dict.fromkeys("‐‑‒–—−", "-") | {"×": "x", "*": "x", "_": " "}
)
_FILLERS = frozenset({"the", "my", "dollar", "dollars"})
_NUMBER = re.compile(r"([0-9]+|[1-9][0-9]{0,2}(?:,[0-9]{3})+)(?:\.0{1,2})?")
_MOST_DIGITS = 15


def visible(text: str) -> str:
    """The text without the byte order marks and the like that come with pasting."""
    return text.translate(_UNSEEN).strip()


def folded(text: str) -> str:
    """In lower case and plain characters, without apostrophes."""
    return unicodedata.normalize("NFKC", visible(text).translate(_MARKS)).lower()


def words_of(text: str) -> list[str]:
    text = re.sub(r"(?<=\w)-(?=\w)", " ", folded(text).replace("$", " ").replace("+", " + "))
    text = re.sub(r"(?<=[0-9])\s*x\s*(?=[0-9])", " x ", text)
    text = re.sub(r"(?<!\S)-\s+(?=[0-9])", "-", text)
    text = re.sub(r"(?<=\w)[.,!](?!\S)", "", text)
    return [word for word in text.split() if word not in _FILLERS]


def number_in(word: str) -> int | None:
    """The whole number, zero or more, that a word stands for."""
    match = _NUMBER.fullmatch(word)
    if match and len(digits := match[1].replace(",", "")) <= _MOST_DIGITS:
        return int(digits)
    return NUMBER_WORDS.get(word)


def whole_number(text: str) -> int | None:
    """What a text such as `$1,000` or `10.00` comes to, if it is a number and nothing more."""
    return number_in(" ".join(words_of(text)))


def amount_named(text: str, least: int = 1) -> int:
    amount = whole_number(text)
    if amount is None and text.isdecimal() and len(text) > _MOST_DIGITS:
        raise Refusal(f"{quoted(text)} is too large. Name a smaller number.")
    if amount is None or amount < least:
        raise Refusal(f"{quoted(text)} will not do: it takes a whole number, {least} or more.")
    return amount
