"""Converts the text notes of save format 1 into format 2's typed `remembered` record.

It works on plain JSON and imports none of the game's types, which may change after format 2.
"""

import json
import re
from contextlib import suppress
from typing import Any

_MATE_FIELDS = {"seat", "name", "title", "source", "memory"}
_CALL_FIELDS = ("tab", "units", "except_point", "each", "high", "total", "spread", "rebuy")


def upgrade_preferences(text: str) -> str:
    """Return format 2's `preferences` part for format 1's. Other programs' notes stay notes."""
    preferences = json.loads(text)
    notes: dict[str, str] = dict(preferences.get("notes", ()))
    remembered = {
        "mates": _take_mates(notes),
        "lesson_offered": bool(notes.pop("lesson offered", "")),
        "starter_felt": False,  # They know the whole table already.
        "lessons_finished": sorted(set(notes.pop("lessons", "").split())),
        "drill_scores": _drill_scores(notes.pop("drills", "")),
        "drill_level": notes.pop("drill level", None),
        "call_amounts": _call_amounts(notes.pop("calls", "")),
    }
    upgraded = {**preferences, "notes": list(notes.items()), "remembered": remembered}
    return json.dumps(upgraded, separators=(",", ":"))


def _take_mates(notes: dict[str, str]) -> list[Any]:
    mates = []
    for name in (f"mate {seat}" for seat in range(1, 6)):
        with suppress(KeyError, ValueError):
            mate = json.loads(notes[name])
            if isinstance(mate, dict) and mate.keys() >= _MATE_FIELDS:
                mates.append(mate)
                del notes[name]
    return mates


def _drill_scores(note: str) -> list[tuple[str, dict[str, int]]]:
    found = re.findall(r"(\w+)=([0-9]{1,15}),([0-9]{1,15}),([0-9]{1,15})", note)
    return [
        (kind, {"asked": int(asked), "right": int(right), "milliseconds": int(milliseconds)})
        for kind, asked, right, milliseconds in found
    ]


def _call_amounts(note: str) -> dict[str, int]:
    return {
        name: bool(int(number)) if name == "except_point" else int(number)
        for name, number in re.findall(r"(\w+)=([0-9]{1,10})", note)
        if name in _CALL_FIELDS
    }
