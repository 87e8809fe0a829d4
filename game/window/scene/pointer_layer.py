"""Draws the keyboard's cursor, a lesson's arrow, and the chips or dice in the player's hand."""

from pygame import Rect, Vector2

from game.engine.events import RACK
from game.window import dice
from game.window.canvas import Piece, centred
from game.window.input.cursor import Cursor, Target, name_if
from game.window.input.gestures import Gestures
from game.window.input.mouse import Mouse
from game.window.play.places import position
from game.window.play.prompts import Prompts
from game.window.play.table import Table
from game.window.scene import motion
from game.window.scene.shapes import arrow, reticle, ring
from game.window.state import WindowState
from game.window.theme.values import BRASS


class PointerLayer:
    def __init__(
        self,
        table: Table,
        cursor: Cursor,
        gestures: Gestures,
        prompts: Prompts,
        mouse: Mouse,
        state: WindowState,
    ) -> None:
        self._table, self._cursor, self._gestures = table, cursor, gestures
        self._prompts, self._mouse, self._state = prompts, mouse, state
        self._trailing_x = 0.0  # Lags behind the cursor, which makes a carried stack lean.

    @property
    def target(self) -> Target | None:
        return self._cursor.target

    @property
    def needs_frame(self) -> bool:
        return bool(self._gestures.hand) and abs(self._trailing_x - self._cursor.pos.x) > 1

    def update(self, seconds: float) -> None:
        self._trailing_x += (self._cursor.pos.x - self._trailing_x) * min(1, 20 * seconds)

    def marks(self, in_dialog: bool) -> list[Piece]:
        """Return the ring or arrow that shows where to go next, and the keyboard's cursor."""
        table, chrome, cursor, pieces = self._table, self._table.chrome, self._cursor, []
        name = self._prompts.pointed_at
        if box := chrome.rack if name == RACK else chrome.buttons.get(name or ""):
            around: Rect = box.inflate([2 * round(7 * chrome.unit)] * 2)
            pieces.append(Piece(ring(around.size, chrome.unit * 1.3, BRASS), around.topleft))
        elif name in chrome.felt.spots:
            foot = position(chrome, (0, name), 0, cursor.drawer_open)
            ghosts = table.guide.ghosts(table.shown.view)
            height = 1.3 if table.shown.at(name) or name in ghosts else 0.45
            pieces.append(centred(arrow(chrome.felt.chip), foot - (0, height * chrome.felt.chip)))
        on_a_control = cursor.jumped and name_if(cursor.target, "spot") is None
        if cursor.by_keys and not (on_a_control or in_dialog):
            pieces.append(centred(reticle(round(1.35 * chrome.felt.chip)), cursor.pos))
        return pieces

    def held(self) -> list[Piece]:
        """Return the chips just dropped, and whatever is in hand."""
        table, chrome, at, pieces = self._table, self._table.chrome, self._cursor.pos, []
        hand, reduced_motion = self._gestures.hand, table.settings.reduced_motion
        for drop in table.drops:
            pieces += motion.let_go(chrome, drop.chips, Vector2(drop.at))
        if hand and self._gestures.locked:
            speed = 0 if reduced_motion else (at.x - self._trailing_x) * 20
            pieces += motion.held(chrome, hand, at, motion.lean_of(speed, chrome.felt.chip))
        elif hand:
            pile = chrome.piles[hand.piles()[0][0]]
            pieces += motion.held(chrome, hand, Vector2(pile.centerx, pile.top + 14 * chrome.unit))
        if self._mouse.holds_dice:
            recent, dark = table.shown.recent, table.settings.dice == "dark"
            faces = (recent and recent[-1].faces) or (5, 6)[: table.view.rules.edition.dice]
            clock = 0 if reduced_motion else self._state.clock
            pieces += dice.held(faces, (at.x, at.y), chrome.felt.die, clock, dark=dark)
        return pieces
