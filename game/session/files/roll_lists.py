"""Reads rolls written one a line or many. The form is decided once, for all of them."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from game.analysis.recording import MOST_RECORDED, faces_code, total_code
from game.engine.hand import FACES, Given
from game.engine.refusal import Refusal
from game.engine.words import quoted

_SAMPLE = 50_000  # Characters from each end of a long file, by which its form is decided.
_GAP = r"""\s,;|"'()\[\]"""
_WORD = rf"[^{_GAP}]+"
_JOIN = r"[-–/+:x×&]"
_NUMBER = r"[0-9]+(?:\.0+)?"  # A spreadsheet may write 4 as 4.0.
_TOTAL = re.compile(r"(h|hard|e|easy)? *0?([0-9]{1,2})(?:\.0+)? *(h|hard|e|easy|o|out)?")
_PAIR = re.compile(r"\W*0?([1-6])(?:\.0+)?(?:[^\w.]+|x)0?([1-6])(?:\.0+)?\W*")
_PACKED = re.compile(r"([1-6])([1-6])(?:\.0+)?")
_AS_DIGITS = bytes(ord("0") if chr(byte) in "0123456789" else ord(" ") for byte in range(256))


class BadRoll(Refusal):
    """A line of a file of rolls that is impossible or ambiguous."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"line {line:,}: {reason}")


class _Form(NamedTuple):
    pattern: str  # Matches each roll, and anything stray.
    code: Callable[[str], int | None]  # None if that is no roll in this form.
    numbers: int  # In one roll.
    advice: str


def check_count(rolls: int) -> None:
    """Refuse more rolls than the lab plays."""
    if rolls > MOST_RECORDED:
        raise Refusal(f"it has more than {MOST_RECORDED:,} rolls. Split it into smaller files.")


def total_in(word: str) -> int | None:
    """The code for a total such as 8, 8h or easy 8, if it is one that two dice can throw."""
    if not (found := _TOTAL.fullmatch(word)) or (found[1] and found[3]):
        return None
    mark, total = (found[1] or found[3] or "")[:1], int(found[2])
    if mark == "o" and total != 7:
        return None
    given: Given = "hard" if mark == "h" else "easy" if mark == "e" else "total"
    return total_code(total, given)


def face_in(word: str) -> int | None:
    """The face of one die that a word is, if it is one."""
    return int(found[1]) if (found := re.fullmatch(r"0?([1-6])(?:\.0+)?", word)) else None


def _faces(pattern: re.Pattern[str]) -> Callable[[str], int | None]:
    def code(word: str) -> int | None:
        found = pattern.fullmatch(word)
        return faces_code((int(found[1]), int(found[2]))) if found else None

    return code


def _one_die(word: str) -> int | None:
    return faces_code((face,)) if (face := face_in(word)) else None


def _totals(dashed: bool) -> _Form:
    word = rf"[^{_GAP}-]+" if dashed else _WORD
    pattern = rf"(?:hard|easy) +[0-9]+|[0-9]+ +(?:out\b|(?:hard|easy)\b(?! +[0-9]))|{word}"
    advice = "The rolls here are totals from 2 to 12, such as 8, or 8h for the hard way."
    return _Form(pattern, total_in, 1, advice)


def _pairs(between: str) -> _Form:
    """Two faces with this between them, or a sign that joins them, or alone on their line."""
    inner = rf"""["' ]*{re.escape(between)}["' ]*""" if between else r"[^\S\n]+"
    alone = rf"^[^\w\n]*{_NUMBER}[^\w\n.]+{_NUMBER}[^\w\n]*$"
    pair = rf"{_NUMBER}(?: *{_JOIN} *|{inner}){_NUMBER}(?![^{_GAP}])"
    advice = "The rolls here are two faces from 1 to 6, such as 3 4."
    return _Form(f"{alone}|{pair}|{_WORD}", _faces(_PAIR), 2, advice)


_PACKED_FORM = _Form(_WORD, _faces(_PACKED), 1, "The rolls here are two faces, such as 34.")
_ONE_DIE = _Form(_WORD, _one_die, 1, "This game has one die, so each roll is from 1 to 6.")


def _form_of(sample: str) -> _Form | None:
    """The form that most of the sample is in. None if it reads as faces and as totals alike."""
    sample = re.sub(r"\.0+\b", "", sample)
    lines = [line for line in sample.split("\n") if re.search(_WORD, line)]
    words = re.findall(_WORD, sample)
    numbers = [int(each) for each in re.findall(r"[0-9]{1,9}", sample)]
    if re.search(r"[0-9]h?-[0-9]+h?-[0-9]", sample) and max(numbers) > max(FACES):
        return _totals(dashed=True)
    packed = [word for word in words if _PACKED.fullmatch(word)]
    if sum(word not in ("11", "12") for word in packed) > len(words) - len(packed):
        return _PACKED_FORM
    if len(packed) == len(words):
        return None
    gaps = re.findall(r"(?<=[0-9])[^\w\n]+(?=[0-9])", lines[0])
    pairs = _pairs(gaps[0].strip(" \t\"'") if gaps else "")
    joined = 2 * len(re.findall(rf"[0-9] *{_JOIN} *[0-9]", sample))
    grouped = len(gaps) > 2 and len(set(gaps[::2])) == 1 and gaps[0] not in gaps[1::2]
    one_a_line = sum(bool(_PAIR.fullmatch(line)) for line in lines)
    if 2 * joined >= len(numbers) or 2 * one_a_line >= len(lines):
        return pairs
    if grouped and 4 * sum(number in FACES for number in numbers) >= 3 * len(numbers):
        return pairs
    if not all(map(face_in, words)) or len(words) == len(lines):
        return _totals(dashed=False)
    if 1 in numbers:
        return pairs
    all_even = all(len(re.findall(_WORD, line)) % 2 == 0 for line in lines)
    return None if all_even else _totals(dashed=False)


def _sample(text: str) -> str:
    if len(text) <= 2 * _SAMPLE:
        return text
    head, tail = text[:_SAMPLE], text[-_SAMPLE:]
    if "\n" in head.strip() and "\n" in tail.strip():
        return head[: head.rindex("\n")] + tail[tail.index("\n") :]
    return re.sub(rf"{_WORD}\Z", "", head)


def _count_numbers(text: str) -> int:
    digits = f" {text}".encode("ascii", "replace").replace(b".0", b"").translate(_AS_DIGITS)
    return digits.count(b" 0")


def read_list(text: str, first_line: int, dice: int) -> bytes:
    """The code of each roll in a text of lower-case rolls that starts at this line of its file."""
    if not (first := re.search(_WORD, text)):
        return b""
    numbers = _count_numbers(text)
    check_count(numbers // 2)
    start = text.rfind("\n", 0, first.start()) + 1
    form = _ONE_DIE if dice == 1 else _form_of(_sample(text[start:]))
    if form is None:
        raise BadRoll(
            first_line + text.count("\n", 0, first.start()),
            "These numbers could be faces or totals. Write faces as 3-4, or put totals one a line "
            "under the heading Total.",
        )
    return _read(text, first_line, form, numbers)


def read_totals(text: str, first_line: int) -> bytes:
    """As `read_list`, for a text that is known to hold totals."""
    return _read(text, first_line, _totals(dashed=False), _count_numbers(text))


def _read(text: str, first_line: int, form: _Form, numbers: int) -> bytes:
    check_count(numbers // form.numbers)
    pattern, code = re.compile(form.pattern, re.MULTILINE), cache(form.code)
    codes: Iterator[Any] = map(code, map(itemgetter(0), pattern.finditer(text)))
    try:
        return bytes(codes)
    except TypeError:  # A word had no code.
        bad = next(found for found in pattern.finditer(text) if code(found[0]) is None)
        line = first_line + text.count("\n", 0, bad.start())
        raise BadRoll(line, f"{quoted(bad[0].strip())} is not a roll. {form.advice}") from None
