"""A spoken line as a list of words and numbers."""

import re
from typing import NamedTuple

from game.engine.notation.spelling import NUMBER_WORDS, folded, number_in

# A pattern may ask for one of these. Anywhere else it is passed over.
FILLERS = frozenset({"the", "my", "me", "it", "please", "just", "now", "those", "these", ","})

_TOKEN = re.compile(r"(?:-\s*)?(?:\$\s*)?-?\.?[0-9]+(?:,[0-9]{3}(?![0-9]))*(?:\.[0-9]+)?|[a-z]+|\S")
_SISTERS = re.compile(r"(?<![0-9$/])(6/8|5/9|4/10)(?![0-9/])")
_SAME_AS = {
    **dict.fromkeys(("&", "+", "n", "plus"), "and"),
    **dict.fromkeys((".", ";", ":", "!", "?"), ","),
    "buck": "dollar",
    "bucks": "dollars",
    "apiece": "each",
    "units": "unit",
    "colour": "color",
    "centre": "center",
    "them": "em",
    "that": "it",
    "everythings": "everything",
    "pls": "please",
}
_PLURALS = {f"{word}{'es' if word == 'six' else 's'}": word for word in NUMBER_WORDS}


class Token(NamedTuple):
    text: str
    number: int | None = None  # Digits, or a word up to twelve. 0 also stands for -5 and 2.50.
    money: bool = False  # It has a dollar sign.
    named: bool = False  # A number on the dice: "the six", "sevens".


def tokens_of(line: str) -> list[Token]:
    """Split a line. Letter case, hyphens and apostrophes make no difference."""
    text = re.sub(r"(?<=\w)-(?=\w)|(?<=[a-z])\s+-\s+(?=[a-z$])", " ", folded(line))
    text = re.sub(r"(?<![0-9.,$])([0-9]+)\$(?![0-9])", r"$\1", text)
    text = _SISTERS.sub(lambda pair: pair[0].replace("/", " and "), text)
    tokens: list[Token] = []
    for word in _TOKEN.findall(text):
        if word == "s" and tokens and tokens[-1].text.isdecimal():  # "7s"
            tokens[-1] = tokens[-1]._replace(named=True)
            continue
        named = word in _PLURALS or (bool(tokens) and tokens[-1].text in ("the", "my"))
        word = _PLURALS.get(word) or _SAME_AS.get(word, word)
        if word[-1] in "0123456789":
            number: int | None = number_in(word.replace("$", "").strip()) or 0
        else:
            number = NUMBER_WORDS.get(word)
        tokens.append(Token(word, number, "$" in word, named))
    return tokens
