"""Files of rolls as players keep them: plain lists, spreadsheets and the game's own export."""

import csv
import io
import re
from collections.abc import Iterator
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from game.analysis.recording import MOST_RECORDED, Recording, faces_code
from game.engine.refusal import Refusal
from game.engine.words import quoted
from game.session.files.roll_lists import (
    BadRoll,
    check_count,
    face_in,
    read_list,
    read_totals,
    total_in,
)
from game.session.files.text import read_text

LARGEST_FILE = 256 * 1024 * 1024

_DIE = r"(?:die|dice|d|face)"
_FIRST_DIE = re.compile(rf"{_DIE}(?:1|a|one)|(?:first|1st|left){_DIE}?")
_SECOND_DIE = re.compile(rf"{_DIE}(?:2|b|two)|(?:second|2nd|right){_DIE}?")
_TOTAL = re.compile(r"(?:dice|roll)?(?:totals?|sum)")
# A column that holds whole rolls. The likeliest names come first: "roll" often only counts them.
_ROLLS = ("dice", "faces", "throw", "throws", "result", "outcome", "value", "roll", "rolls")
_COMMENT = re.compile(r"#(?!n/a|[a-z/0]+[!?]).*")  # A spreadsheet's error is not one.
_MONTH = r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(rf"\W*(?:[0-9]{{4}}\W[0-9]|[0-9]+\W[0-9]+\W[0-9]{{4}}|[0-9]+\w*\W+(?:{_MONTH}))")
_STARTS_A_ROLL = re.compile(r"\W*(?:(?:h|e|hard|easy) *)?[0-9]")
_LABELLED_ROLLS = re.compile(r":(?:[\s,;]+[0-9]{1,2}(?:h|-[1-6])?){2,}\W*$")
_LINE = re.compile(r".*\n?")
_NOT_DIGITS = bytes(byte for byte in range(256) if chr(byte) not in "0123456789\n")


class _Columns(NamedTuple):
    """Where a table keeps its rolls."""

    delimiter: str
    names: list[str]
    faces: tuple[int, ...]
    total: int | None
    rolls: int | None


def load_rolls(path: Path, dice: int = 2) -> Recording:
    """Read a file of rolls of this many dice, or raise a `Refusal` that names its line."""
    return read_rolls(read_text(path, LARGEST_FILE), path.name, dice)


def read_rolls(text: str, name: str, dice: int = 2) -> Recording:
    """Read rolls from text. `name` says where it came from."""
    try:
        codes = _codes(normalize("NFKC", text).lower(), dice)
    except BadRoll as bad:
        raise Refusal(f"{name}, {bad.reason}") from None
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal.reason}") from None
    if not codes:
        raise Refusal(f"{name} has no rolls. Write each as its faces, 3 4, or its total, 7.")
    return Recording(name, codes)


def _codes(text: str, dice: int) -> bytes:
    start, line, columns = _heading(text)
    text = text[start:]
    if columns is None:
        text = _COMMENT.sub("", text)
        columns = _faces_and_total(text) if dice == 2 else None
    if columns is None:
        return read_list(text, line, dice)
    if text.count("\n") >= MOST_RECORDED:
        digits = f"\n{text}".encode("ascii", "ignore").translate(None, _NOT_DIGITS)
        check_count(sum(digits.count(b"\n%d" % digit) for digit in range(10)))
    if columns.faces:
        return _from_faces(text, line, columns, dice)
    place = columns.rolls if columns.total is None else columns.total
    assert place is not None
    cells = _column(text, line, columns, place)
    if columns.total is not None and dice == 2:
        return read_totals(cells, line)
    return read_list(cells, line, dice)


def _heading(text: str) -> tuple[int, int, _Columns | None]:
    """Where the rolls start, the number of that line, and the columns if a header names them."""
    columns, number = None, 1
    for number, found in enumerate(_LINE.finditer(text), 1):
        line = found[0][:1000].strip()
        if columns and columns.names[1:] and _is_row(line, columns):
            return found.start(), number, columns
        if header := _header(line):
            columns = header
        elif _COMMENT.match(line) or _DATE.match(line):
            continue
        elif _STARTS_A_ROLL.match(line) or line.startswith("#"):
            is_list = not columns or not (columns.names[1:] or columns.total is not None)
            return found.start(), number, None if is_list else columns
        elif _LABELLED_ROLLS.search(line):
            raise BadRoll(number, "Rolls follow a label here. Put the label after them and a #.")
    return len(text), number, None


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def _is_row(line: str, columns: _Columns) -> bool:
    """Whether a line is a row of this table, even one whose roll is missing or wrong."""
    cells = _cells(line, columns.delimiter)
    if cells[1:] and re.search(r"\w", line) and not (_COMMENT.match(line) or _header(line)):
        return True
    places = [each for each in (*columns.faces, columns.total, columns.rolls) if each is not None]
    return any(place < len(cells) and _STARTS_A_ROLL.match(cells[place]) for place in places)


def _header(line: str) -> _Columns | None:
    """The columns that a line names, if it is a header."""
    delimiter = max(",;\t|", key=line.count)
    spaced = re.sub(r"(die|dice|face) ([12ab])\b", r"\1\2", line)
    if delimiter not in line and any(map(_FIRST_DIE.fullmatch, spaced.split())):
        delimiter, line = " ", spaced
    names = [re.sub(r"[\W_]", "", cell) for cell in _cells(line, delimiter)]

    def named(pattern: re.Pattern[str]) -> int | None:
        return next((place for place, name in enumerate(names) if pattern.fullmatch(name)), None)

    first, second, total = named(_FIRST_DIE), named(_SECOND_DIE), named(_TOTAL)
    faces = () if first is None or second is None else (first, second)
    rolls = next((names.index(name) for name in _ROLLS if name in names), None)
    if rolls is not None and names[rolls] in _ROLLS[:2] and not faces:
        total = None  # The faces say more.
    is_title = rolls is None or (delimiter == "," and ", " in line and names[rolls][-1] == "s")
    if not faces and total is None and is_title:
        return None
    return _Columns(delimiter, names, faces, total, None if faces or total is not None else rolls)


def _faces_and_total(text: str) -> _Columns | None:
    """The columns of a table that has no header, if its first rows are two faces and their sum."""
    rows = [row for line in text[:2000].split("\n")[:20] if (row := re.findall(r"\w+", line))]
    sums = [row for row in rows if len(row) == 3 and all(map(face_in, row[:2]))]
    fitting = sum(row[2] == str(int(row[0]) + int(row[1])) for row in sums)
    if fitting < 2 or 2 * fitting <= len(rows):
        return None
    delimiter = max(" ,;\t|", key=lambda each: text.count(each, 0, 2000) * (each != " " or 0.1))
    return _Columns(delimiter, [], (0, 1), 2, None)


def _rows(text: str, first_line: int, columns: _Columns) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, a comment or the header again, with its line."""
    lines = map(itemgetter(0), _LINE.finditer(text))
    reader = csv.reader(lines, delimiter=columns.delimiter, skipinitialspace=True)
    header, padding = "".join(columns.names), [""] * (len(columns.names) + 3)
    try:
        for row in reader:
            if not (joined := "".join(row).strip()) or _COMMENT.match(joined):
                continue
            if joined[0].isdigit() or re.sub(r"[\W_]", "", joined) != header:
                yield first_line + reader.line_num - 1, row + padding
    except csv.Error:
        line = first_line + reader.line_num - 1
        raise BadRoll(line, "A cell is too long. Look for a quotation mark left open.") from None


def _column(text: str, first_line: int, columns: _Columns, place: int) -> str:
    """One column's cells, each on the line that its row was on."""
    cells, at = io.StringIO(), first_line
    for line, row in _rows(text, first_line, columns):
        cell = " ".join((row[place] if columns.names[1:] else " ".join(row)).split())
        if not cell:
            raise BadRoll(line, f"This row has nothing under {quoted(columns.names[place])}.")
        cells.write("\n" * (line - at) + cell)
        at = line
    return cells.getvalue()


def _from_faces(text: str, first_line: int, columns: _Columns, dice: int) -> bytes:
    """Rolls from two columns of faces. A row with no faces goes by its total."""
    first, second = columns.faces
    total = -1 if columns.total is None else columns.total  # The last cell is padding.
    code, codes = cache(_row_code), bytearray()
    for line, row in _rows(text, first_line, columns):
        try:
            codes.append(code(row[first], row[second], row[total], dice))
        except Refusal as refusal:
            raise BadRoll(line, refusal.reason) from None
    return bytes(codes)


def _row_code(first: str, second: str, total: str, dice: int) -> int:
    given, total = [cell.strip() for cell in (first, second) if cell.strip()], total.strip()
    if not given and dice == 2 and (code := total_in(total)) is not None:
        return code
    faces = tuple(face for face in map(face_in, given) if face)
    if len(faces) != dice or len(given) != dice:
        wanted = "two faces" if dice == 2 else "one face"
        shown = " ".join(given) or total
        what = f"{quoted(shown)} is not a roll" if shown else "This row has no roll"
        raise Refusal(f"{what}. This game takes {wanted} from 1 to 6.")
    if total and not re.fullmatch(rf"0?{sum(faces)}(?:\.0+| *[a-z]+)?", total):
        raise Refusal(f"The faces make {sum(faces)}, not {quoted(total)}. Correct one of them.")
    return faces_code(faces)
