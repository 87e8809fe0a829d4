"""The player's own history as rolls for the lab."""

import time
from collections.abc import Callable

from game.analysis.recording import MOST_RECORDED, Recording, faces_code, total_code
from game.engine.refusal import Refusal
from game.session.records.book import Book
from game.session.records.rolls import RollRecord
from game.session.saving.faults import FAULTS

_BATCH = 200
_PAUSE = 0.002  # Seconds between batches, in which the other threads have Python to themselves.


def own_rolls(
    book: Book, dice: int, latest: int, progress: Callable[[int, int], object]
) -> Recording:
    """Return the history's latest rolls that have this many dice, oldest first."""
    end, codes = book.ledger.rolls + 1, bytearray()
    start = max(end - min(latest, MOST_RECORDED), 1)
    for first in range(start, end, _BATCH):
        if first > start:
            progress(first - start, end - start)
            time.sleep(_PAUSE)
        try:
            records = book.rolls(range(first, min(first + _BATCH, end))).values()
        except FAULTS:
            raise Refusal("Your history cannot be read just now. Try again.") from None
        codes.extend(_code(record) for record in records if len(record.throw) == dice)
    if not codes:
        raise Refusal("You have no rolls for this game yet. Play a while, or open a file of rolls.")
    return Recording("your history", bytes(codes))


def _code(record: RollRecord) -> int:
    code = None if record.given == "faces" else total_code(sum(record.throw), record.given)
    return faces_code(record.throw) if code is None else code
