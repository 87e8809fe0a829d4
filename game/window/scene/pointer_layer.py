"""Draws the keyboard's cursor, a lesson's arrow, the pad of throws and whatever is in hand."""

from pygame import Rect, Vector2

from game.engine.chips import NO_CHIPS
from game.engine.events import RACK
from game.session.view import View
from game.window import dice, stacks
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.input.cursor import Cursor, Target, name_if
from game.window.input.gestures import Gestures
from game.window.input.mouse import Mouse
from game.window.input.sequences import Sequences
from game.window.play.guide import Guide
from game.window.play.places import position
from game.window.play.prompts import Prompts
from game.window.play.table import Table
from game.window.scene import cursor_marks, motion
from game.window.scene.arrow import arrow
from game.window.scene.memo import Memo
from game.window.scene.pad import pad
from game.window.state import WindowState
from game.window.theme import text
from game.window.theme.parts import focus_ring
from game.window.theme.popovers import Side, callout
from game.window.theme.values import BRASS, INK, STRONG, TEXT


def _callout(chrome: Chrome, words: str, spot: str, foot: tuple[float, float]) -> Piece:
    """Return a few words beside a stack, pointing at it."""
    chip, bounds = chrome.felt.chip, chrome.beside_card
    stack = Rect(0, 0, 1.2 * chip, chip).move_to(center=(foot[0], foot[1] - 0.1 * chip))
    content = text.line(words, STRONG.sized(26 * chrome.bar_unit).inked(INK))
    sides: tuple[Side, ...] = ("right", "left", "above")
    in_a_box = any(box.collidepoint(foot) for box in chrome.felt.point_boxes.values())
    if in_a_box and not chrome.felt.spots[spot].in_lane:  # Other bets stand to either side.
        sides = ("below",)
    return Piece(*callout(content, stack, bounds, chrome.unit, TEXT, None, sides))


def _lit_by(guide: Guide, view: View) -> frozenset[str | int] | None:
    return guide.lit(view)


class PointerLayer:
    def __init__(
        self,
        table: Table,
        cursor: Cursor,
        gestures: Gestures,
        prompts: Prompts,
        mouse: Mouse,
        sequences: Sequences,
        state: WindowState,
    ) -> None:
        self._table, self._cursor, self._gestures = table, cursor, gestures
        self._prompts, self._mouse, self._sequences, self._state = prompts, mouse, sequences, state
        self._memo = Memo()
        self._trailing_x = 0.0  # Lags behind the cursor, which makes a carried stack lean.

    @property
    def target(self) -> Target | None:
        """What the cursor is on, less the pad's keys and the spots that a lesson leaves out."""
        table, target = self._table, self._cursor.target
        if (spot := name_if(target, "spot")) and not self._cursor.by_keys:
            lit = self._memo(_lit_by, table.guide, table.shown.view)
            return target if lit is None or spot in lit else None
        return None if name_if(target, "throw") else target

    @property
    def needs_frame(self) -> bool:
        return bool(self._gestures.hand) and abs(self._trailing_x - self._cursor.pos.x) > 1

    def update(self, seconds: float) -> None:
        self._trailing_x += (self._cursor.pos.x - self._trailing_x) * min(1, 20 * seconds)

    def marks(self, in_dialog: bool) -> list[Piece]:
        """Return the pad, the mark that shows where to go next, and the keyboard's cursor."""
        cursor = self._cursor
        under = (
            name_if(cursor.target, "throw") if self._table.chrome.pad and not in_dialog else None
        )
        keys = self._memo(
            pad,
            self._table.chrome,
            self._sequences.pad.faces,
            under,
            self._mouse.pressed is not None,
            cursor.by_keys,
            self._table.settings.dice == "dark",
        )
        return [*keys, *self._where_next(), *([] if in_dialog else self._keyboard_cursor())]

    def held(self) -> list[Piece]:
        """Return the chips just dropped, whatever is in hand, and what is being typed."""
        table, chrome = self._table, self._table.chrome
        pieces = [stacks.bet(drop.chips, chrome.felt.chip).on(drop.at) for drop in table.drops]
        if self._mouse.holds_dice:
            recent, dark, at = table.shown.recent, table.settings.dice == "dark", self._cursor.pos
            faces = (recent and recent[-1].faces) or (5, 6)[: table.view.rules.edition.dice]
            clock = 0 if table.settings.reduced_motion else self._state.clock
            pieces += dice.held(faces, (at.x, at.y), chrome.felt.die, clock, dark=dark)
        return [*pieces, *self._hand(), *self._being_typed()]

    def _where_next(self) -> list[Piece]:
        table, chrome, name = self._table, self._table.chrome, self._prompts.pointed_at
        self._cursor.marked = None
        if box := chrome.rack if name == RACK else chrome.buttons.get(name or ""):
            return [centred(focus_ring(box.size, chrome.unit, colour=BRASS), box.center)]
        if name not in chrome.felt.spots or self._sequences.has_cursor:
            return []
        foot = position(chrome, (0, name), 0, self._cursor.drawer_open)
        taken = table.shown.at(name) or name in table.guide.ghosts(table.shown.view)
        chip, guiding = chrome.felt.chip, self._prompts.from_guide
        if guiding and guiding.callout:
            label = self._memo(_callout, chrome, guiding.callout, name, (foot.x, foot.y))
            ghost = Rect(0, 0, 0.8 * chip, 0.8 * chip).move_to(center=foot)
            self._cursor.marked = (label.rect, ghost), name
            return [label]
        return [centred(arrow(round(0.7 * chip)), foot - (0, (1.1 if taken else 0.45) * chip))]

    def _keyboard_cursor(self) -> list[Piece]:
        cursor, felt = self._cursor, self._table.chrome.felt
        if not cursor.by_keys:
            return []
        name = name_if(cursor.target, "spot")
        if cursor.jumped and name is None:  # A control has its own ring.
            return []
        if name and cursor.pos == Vector2(felt.spots[name].anchor):
            stack, width = self._table.shown.at(name), felt.spots[name].width
            return [cursor_marks.cursor(cursor.pos, stack, width)]
        return [cursor_marks.cursor(cursor.pos, NO_CHIPS, felt.chip)]

    def _hand(self) -> list[Piece]:
        chrome, hand, at = self._table.chrome, self._gestures.hand, self._cursor.pos
        if not hand:
            return []
        speed = 0 if self._table.settings.reduced_motion else (at.x - self._trailing_x) * 20
        if not self._gestures.locked:
            at, speed = Vector2(chrome.piles[hand.piles()[0][0]].midtop), 0
        pieces = cursor_marks.held(chrome, hand, at, motion.lean_of(speed, chrome.felt.chip))
        if self._cursor.by_keys:
            amount = self._sequences.amount
            hint = amount.how_to_type(meant) if (meant := amount.look_alike) else ""
            label = self._memo(cursor_marks.hand_label, chrome.text_unit, hand.value, hint)
            pieces.append(cursor_marks.beside_cursor(chrome, at, label))
        return pieces

    def _being_typed(self) -> list[Piece]:
        table, chrome, memo = self._table, self._table.chrome, self._memo
        jump, amount, _ = self._sequences
        if amount.spot:
            view, unit = table.shown.view, chrome.text_unit
            box = memo(cursor_marks.amount_box, unit, view, amount.spot, amount.title, amount.value)
            return [cursor_marks.beside_cursor(chrome, amount.at, box)]
        if jump.typed is None:
            return []
        codes = tuple(jump.codes.items())
        return [
            *memo(cursor_marks.jump_labels, chrome, codes, jump.typed),
            *memo(cursor_marks.jump_legend, chrome, codes, table.keymap),
        ]
