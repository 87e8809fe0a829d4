"""The numbered steps that bring a saved game to the current format."""

import re
import sqlite3
from collections.abc import Callable
from contextlib import suppress

from game.engine.rules import Rules
from game.session.saving import codec, rows
from game.session.saving.faults import Damaged
from game.session.saving.notes_upgrade import upgrade_preferences

APPLICATION_ID = int.from_bytes(b"Hdwy")


def _format_1(db: sqlite3.Connection) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("CREATE TABLE parts (name TEXT PRIMARY KEY, json TEXT NOT NULL, crc INT NOT NULL)")
    for table in ("tables", "hands", "rolls"):
        db.execute(f"CREATE TABLE {table} (number INTEGER PRIMARY KEY, json TEXT NOT NULL)")


def _format_2(db: sqlite3.Connection) -> None:
    """Turn notes into typed state, and give each readable row of history a checksum."""
    for table in ("tables", "hands", "rolls"):
        db.execute(f"ALTER TABLE {table} ADD COLUMN crc INT")
    if not db.execute("SELECT 1 FROM parts").fetchone():  # A new file.
        return
    rows.write_part(db, "preferences", upgrade_preferences(rows.read_part(db, "preferences")))
    old = _Format1Rows(rows.read_extent(db))
    for table, is_readable in (("tables", old.table), ("hands", old.hand), ("rolls", old.roll)):
        is_empty = not db.execute(f"SELECT 1 FROM {table}").fetchone()
        for numbers in () if is_empty else old.extent.batches(table):
            sums = [
                (rows.checksum(table, number, text), number)
                for number, (_, text, _) in rows.read_unchecked(db, table, numbers).items()
                if isinstance(text, str) and is_readable(number, text)
            ]
            db.executemany(f"UPDATE {table} SET crc = ? WHERE rowid = ?", sums)


# Upgrade N turns format N - 1 into format N. One that has been released is never edited.
UPGRADES: list[Callable[[sqlite3.Connection], None]] = [_format_1, _format_2]


def _list_of(item: str) -> str:
    return rf"\[(?:{item}(?:,{item})*)?\]"


def _record(required: list[str], *optional: str) -> str:
    """Return the pattern of a list of fields that may stop after any optional one."""
    rest = ""
    for place, field in reversed(list(enumerate(optional, len(required)))):
        rest = f"(?:{',' * bool(place)}{field}{rest})?"
    return rf"\[{','.join(required)}{rest}\]"


def _word(choices: str) -> str:
    return f'"(?:{choices})"'


# Format 1's rows as patterns, which are several times quicker than decoding every row.
_INT, _BOOL, _NAME = "(?:0|-?[1-9][0-9]*)", "(?:true|false)", r'"[^"\\\x00-\x1f]+"'
_HAND_ROW = re.compile(_record([f"({_INT})"] * 2 + [_INT, f"({_INT})"], _INT, _INT, _INT, _BOOL))
_PUCK = _record([], f"(?:null|{_INT})", _INT)
_BET = _record(
    [_NAME, _INT],
    _word("stood|won|lost|pushed|off|returned|moved"),
    _INT,
    _word("on|off|off once"),
    _INT,
)
_CALLS = _record(
    [],
    _list_of(_record([_NAME, _word("full|half|unit")])),
    _list_of(_NAME),
    _BOOL,
    _record([], _BOOL, _BOOL),
    _word("playing|leaving|watching"),
)
_ROLL_ROW = re.compile(
    _record(
        [
            f"({_INT})",
            "(?:0|[1-9][0-9]{0,9})",
            f"({_INT})",
            f"({_INT})",
            _word("real|seeded|entered"),
            r"\[[1-6](?:,[1-6])?\]",
            _record([], _PUCK, _INT, _list_of(_INT), _list_of(_INT)),
            _record([], _record([_INT] * 8)),
            _INT,
            _INT,
        ],
        f"({_list_of(_BET)})",
        _CALLS,
    )
)
_BET_ID = re.compile(r'\["([^"]+)"')


class _Format1Rows:
    """Judges whether rows that have no checksum are readable. Give it the tables first."""

    def __init__(self, extent: rows.Extent) -> None:
        self.extent, self._hands = extent, extent.last("hands")
        self._bet_ids: dict[int, frozenset[str]] = {}

    def table(self, number: int, text: str) -> bool:
        with suppress(Damaged, ValueError, LookupError, ArithmeticError):
            self._bet_ids[number] = frozenset(codec.loads(text, Rules).bets)
        return number in self._bet_ids

    def hand(self, number: int, text: str) -> bool:
        if not (match := _HAND_ROW.fullmatch(text)):
            return False
        own, first, rolls = map(int, match.groups())
        return own == number and 1 <= first < first + rolls <= self.extent.rolls + 1

    def roll(self, number: int, text: str) -> bool:
        if not (match := _ROLL_ROW.fullmatch(text)):
            return False
        own, hand, table, bets = match.groups("")
        known = self._bet_ids.get(int(table))
        return (
            int(own) == number
            and 1 <= int(hand) <= self._hands
            and 1 <= int(table) <= self.extent.tables
            and (known is None or known.issuperset(_BET_ID.findall(bets)))
        )
