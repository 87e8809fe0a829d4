"""Digits at the table: 1 to 8 take chips, and a number with a 0 or a 9 in it is an amount."""

from collections.abc import Callable
from functools import partial

from game.engine import commands as c
from game.engine.chips import KINDS
from game.engine.state import MOST_MONEY
from game.engine.targets import SPREADS
from game.engine.words import dollars, sentence
from game.session.session import Reply
from game.session.view import View
from game.window.input.cursor import Cursor
from game.window.input.gestures import Gestures, meant_by
from game.window.play.table import Table
from game.window.state import WindowState

CHIP_KEYS = {str(place): kind for place, kind in enumerate(KINDS, 1)}
ONE_NUMBER_SECONDS = 1.5  # Digits further apart than this are never read as one number.
MOST_DIGITS = len(str(MOST_MONEY))


def staked(view: View, spot: str, amount: int) -> c.Command:
    """Return the command that makes the bet on a spot this amount."""
    return c.AddTo(spot, amount) if spot in SPREADS else c.SetTo(meant_by(view, spot), amount)


class Amount:
    """An amount being typed onto a spot. Nothing is bet until Enter."""

    def __init__(
        self,
        table: Table,
        cursor: Cursor,
        gestures: Gestures,
        state: WindowState,
        say: Callable[[str], None],
    ) -> None:
        self._table, self._cursor, self._gestures = table, cursor, gestures
        self._state, self._say = state, say
        self.spot: str | None = None  # None while no amount is being typed.
        self.value = 0
        self.at = cursor.pos  # Where it was begun, since the mouse may move on.
        self._chip_keys = ""  # Those typed in a row, if they are all that the hand holds.
        self._typed_at = 0.0
        self._selected = gestures.selected  # The chip that was selected before them.
        self._warned = False

    @property
    def title(self) -> str:
        spot, view = self.spot or "", self._cursor.view
        return sentence(spot if spot in SPREADS else view.bet(meant_by(view, spot)).title)

    @property
    def look_alike(self) -> int | None:
        """The number that the chip keys just typed spell, if the player may have meant that."""
        keys, hand = self._chip_keys, self._gestures.hand
        return int(keys) if 2 <= len(keys) <= 3 and hand and int(keys) != hand.value else None

    def how_to_type(self, amount: int) -> str:
        key = self._table.keymap.label("amount")
        return f"For {dollars(amount)}, type {key}{' ' * (key != '0')}{amount}"

    def take_chip(self, key: str) -> None:
        """Take one more chip in hand, from the pile that has this key."""
        before = self._just_typed()
        if not (before or self._gestures.hand):
            self._selected = self._gestures.selected
        self._chip_keys = before + key if before or not self._gestures.hand else ""
        self._typed_at, self._warned = self._state.clock, False
        self._cursor.wake()
        self._gestures.take(CHIP_KEYS[key])

    def forget_chip_keys(self) -> None:
        """Note that another key has come, so the chip keys before it were not a number."""
        self._chip_keys = ""

    def questions_the_hand(self) -> bool:
        """Ask, once, before "16" bets $101: the chips come to over twice the number typed."""
        meant, held = self.look_alike, self._gestures.hand.value
        if self._warned or meant is None or held <= 2 * meant or not self._cursor.spot:
            return False
        self._warned = True
        words = f"Those keys took {dollars(held)} in chips. Enter again bets them."
        self._table.say(f"{words} {self.how_to_type(meant)}.", refused=True)
        self._typed_at = -ONE_NUMBER_SECONDS
        return True

    def open(self, digit: str = "") -> None:
        """Begin an amount on the spot under the cursor. A `digit` continues any just typed."""
        digits = (self._just_typed() if digit else "") + digit
        if self._chip_keys:  # They were digits after all, and must not select a large chip.
            self._gestures.selected, self._chip_keys = self._selected, ""
        self._gestures.forget()
        self._cursor.wake()
        if not (spot := self._cursor.spot):
            self._table.say("Move to a bet first, then type its amount.", refused=True)
            return
        self.at = self._cursor.pos
        self.spot, self.value = spot, int(digits[:MOST_DIGITS] or 0)
        self._say(f"{self.title}, amount: {self._so_far()}.")

    def close(self) -> None:
        self.spot, self._chip_keys = None, ""

    def key(self, key: str) -> bool:
        """Take a key of the amount, and return whether it was used up. Any other key cancels."""
        if not (spot := self.spot):
            return False
        if key.isdecimal() or key == "backspace":
            typed = self.value // 10 if key == "backspace" else self.value * 10 + int(key)
            self.value = typed if len(str(typed)) <= MOST_DIGITS else self.value
            self._say(self._so_far())
        elif key == "return" and self.value:
            self.close()
            build = partial(staked, spot=spot, amount=self.value)
            self._gestures.bet(build, partial(self._reopen_if_refused, spot, self.value))
        elif key != ",":
            self.close()
            self._table.say("No amount was bet.")
            return len(key) == 1 or key in ("escape", "return", "space", "delete")
        return True

    def _so_far(self) -> str:
        return dollars(self.value) if self.value else "blank"

    def _just_typed(self) -> str:
        recent = self._state.clock - self._typed_at < ONE_NUMBER_SECONDS
        return self._chip_keys if recent else ""

    def _reopen_if_refused(self, spot: str, value: int, reply: Reply) -> None:
        """Ask for another amount, so that the next Enter does not bet the selected chip."""
        if not (reply.ok or self.spot) and self._cursor.spot == spot:
            self.spot, self.value = spot, 0
            self._table.acknowledge(f"{dollars(value)} was not bet. Type another amount.")
