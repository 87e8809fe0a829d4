"""Draws everything round the felt: the top bar, the description line, the rack and the buttons."""

from collections.abc import Iterator

from game.engine.events import RACK
from game.session.view import View
from game.window.canvas import Piece
from game.window.input.cursor import Cursor, Target, name_if
from game.window.input.gestures import Gestures
from game.window.input.keyboard import Keyboard
from game.window.input.mouse import Mouse
from game.window.play.prompts import Prompts, keys_borrowed_by
from game.window.play.table import Table
from game.window.scene import buttons, captions, coaching, heading, last_roll
from game.window.scene.description import Typeset, description
from game.window.scene.memo import Memo
from game.window.scene.payout import Payout
from game.window.scene.rack import rack
from game.window.state import WindowState


def _net(view: View) -> int:
    return view.player.last.net


class ControlsLayer:
    def __init__(
        self,
        table: Table,
        cursor: Cursor,
        gestures: Gestures,
        prompts: Prompts,
        mouse: Mouse,
        keyboard: Keyboard,
        state: WindowState,
    ) -> None:
        self._table, self._cursor, self._gestures = table, cursor, gestures
        self._prompts, self._mouse, self._keyboard = prompts, mouse, keyboard
        self._memo, self._payout, self._state = Memo(), Payout(table), state
        self._legends: dict[str, buttons.Legend] = {}
        self.line = self.result = Typeset([], "")  # As last drawn.

    @property
    def needs_frame(self) -> bool:
        return bool(self._payout.uncounted)

    def update(self, seconds: float) -> None:
        self._payout.update(seconds)

    def draw_landing_ahead(self) -> Iterator[None]:
        """Draw what changes when the dice in the air land, a little at each step."""
        table, ahead = self._table, self._memo.ahead
        chrome, view, keys = table.chrome, table.view, table.keymap
        self._memo.forget_ahead()
        dark, cards = table.settings.dice == "dark", view.rules.edition.cards
        ahead(heading.recent_rolls, chrome, view.state.recent, dark, cards)
        yield
        ahead(_net, view)
        about = captions.while_rolling(view, keys, self._cursor.in_use, False, False)
        ahead(description, chrome, about)
        yield
        yield from last_roll.set_list_ahead(chrome, view)
        ahead(last_roll.summary, chrome, view, self._state.shows_edges)
        yield

    def draw_ending_ahead(self) -> Iterator[None]:
        """Draw the buttons and the description as the roll will leave them."""
        table, gestures, ahead = self._table, self._gestures, self._memo.ahead
        chrome, view, keys = table.chrome, table.view, table.keymap
        offer, name = self._prompts.coming_offer, (view, table.guide.title, table.visiting)
        for rolling, borrowed in ((True, set()), (False, keys_borrowed_by(offer))):
            shown_keys, noise = keys.without(borrowed), table.settings.noise
            legends = ahead(buttons.legends, chrome, view, shown_keys, noise, rolling)
            yield
            ahead(buttons.buttons, chrome, legends, buttons.table_name(*name), None, None, False)
            yield
        if offer and offer.points_at in view.rules.bets:
            about = ahead(captions.offered, view, offer.points_at)
        else:
            device = self._cursor.in_use
            about = ahead(captions.next_step, view, keys, device, gestures.hand, gestures.selected)
        yield
        ahead(description, chrome, about)

    def pieces(self, under: Target | None, in_dialog: bool, refusal: str) -> list[Piece]:
        chrome, gestures, memo = self._table.chrome, self._gestures, self._memo
        piles, pile = gestures.left_at(RACK), int(name_if(under, "pile") or 0)
        gained, by_keys = self._payout.gained, self._cursor.by_keys
        chips = memo(rack, chrome, piles, gained, gestures.selected, pile, by_keys)
        return [
            *self._top_bar(),
            *memo(coaching.strip, chrome, self._table.shown.view),
            *(chips if chrome.staging.rack else []),
            *self._last_roll(),
            *self._buttons(under),
            *self._description_line(under, in_dialog, refusal),
        ]

    def tips(self, under: Target | None) -> list[Piece]:
        """Return an icon's name, or the last roll in full, while the cursor is on it."""
        table, name = self._table, name_if(under, "button")
        if name == "why" and table.last_result and not table.rolling:
            return self._memo(last_roll.card, table.chrome, table.last_result).pieces
        return self._memo(buttons.icon_name, table.chrome, self._legends, name)

    def _landed(self) -> View | None:
        """Return the game after the last roll, or None until the dice have been seen to stop."""
        table, shown = self._table, self._table.shown
        if shown.in_the_air or not shown.recent:
            return None
        return (
            table.view if table.rolling and table.view.state.recent == shown.recent else shown.view
        )

    def _top_bar(self) -> list[Piece]:
        table, shown = self._table, self._table.shown
        dark, cards = table.settings.dice == "dark", shown.view.rules.edition.cards
        in_rack, on_table = table.money_on_show()
        amounts = in_rack - self._payout.uncounted, on_table, shown.nets[1]
        landed = self._landed()
        gain = (
            self._payout.gained.value
            if landed and self._payout.gained and self._memo(_net, landed) > 0
            else 0
        )
        return [
            *self._memo(heading.figures, table.chrome, amounts, gain, not table.visiting),
            *self._memo(heading.recent_rolls, table.chrome, shown.recent, dark, cards),
        ]

    def _buttons(self, under: Target | None) -> list[Piece]:
        table, memo = self._table, self._memo
        chrome, view = table.chrome, table.shown.view
        keys = table.keymap.without(self._prompts.borrowed_keys())
        self._legends = memo(
            buttons.legends, chrome, view, keys, table.settings.noise, table.rolling
        )
        name = memo(buttons.table_name, view, table.guide.title, table.visiting)
        hovered = name_if(under, "button")
        pressed = hovered if hovered and self._mouse.pressed == under else self._keyboard.pressed
        by_keys = self._cursor.by_keys
        return memo(buttons.buttons, chrome, self._legends, name, hovered, pressed, by_keys)

    def _last_roll(self) -> list[Piece]:
        landed, brief = self._landed(), self._state.shows_edges  # Their key takes the rail.
        self.result = Typeset([], "")
        if landed and landed.player.last.stood:
            self.result = self._memo(last_roll.summary, self._table.chrome, landed, brief)
        return self.result.pieces

    def _description_line(self, under: Target | None, in_dialog: bool, refusal: str) -> list[Piece]:
        title, sentences = self._subject(under)
        if refusal:  # It is on show at its spot, and is not said twice.
            sentences = tuple(each for each in sentences if each not in refusal)
        self.line = self._memo(description, self._table.chrome, (title, sentences))
        # A popover or a docked panel would cut across the words.
        return [] if in_dialog else self.line.pieces

    def _subject(self, under: Target | None) -> captions.About:
        """Return the words for what is under the cursor, or else for what to do next."""
        table, gestures, memo = self._table, self._gestures, self._memo
        view, keys, offer = table.shown.view, table.keymap, self._prompts.offer
        device, about = self._cursor.in_use, None
        if under and under.kind != "answer":
            about = memo(captions.about, view, keys, under, gestures.hand, gestures.source)
        # Between rolls the mouse rests on Roll, whose description would hide the next step.
        waits = table.rolling and table.has_waiting and name_if(under, "button")
        if about and under != Target("button", "roll") and not waits:
            return about
        if table.rolling:
            return captions.while_rolling(
                view, keys, device, table.shown.in_the_air, table.has_waiting
            )
        if offer and offer.points_at in view.rules.bets and not gestures.hand:
            return memo(captions.offered, view, offer.points_at)
        if guiding := self._prompts.from_guide:
            hint = guiding.hint or "Point at a bet to read about it."
            return table.guide.title or "Strategy", (hint,)
        return memo(captions.next_step, view, keys, device, gestures.hand, gestures.selected)
