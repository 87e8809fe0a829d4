"""Builds and reads the ids of bets, so that no code outside the engine need know their form.

A bet on a number is named by its kind: `kinds.PLACE.on(6)`.
"""

from typing import Literal

PASS, DONT_PASS, COME, DONT_COME = "pass", "dontpass", "come", "dontcome"


def odds_id(flat: str) -> str:
    """The id of the odds behind a flat bet, whether or not the table offers them."""
    return f"odds {flat}"


def flat_id(name: str) -> str:
    """The id of the flat bet that these odds stand behind. Any other name comes back unchanged."""
    return name.removeprefix("odds ")


def travelled_id(box: str, number: int) -> str:
    """The id of a `COME` or `DONT_COME` bet once it has moved to a number."""
    return f"{box} {number}"


def ends_in_number(name: str, number: int | None) -> bool:
    """Whether a bet is named after this number, as place 6, hard 6 and odds come 6 are."""
    return name.endswith(f" {number}")


def horn_high_id(total: int) -> str:
    """The id of the horn bet with its extra part on this total."""
    return f"horn high {total}"


def face_id(face: int) -> str:
    """The id of the bet on one face, in the game with one die."""
    return f"face {face}"


def hops_id(which: int | Literal["easy", "hard"]) -> str:
    """The name of the spread over every hop of a total, or over every easy or hard hop."""
    return f"hop {which}"
