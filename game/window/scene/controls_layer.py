"""Draws everything round the felt: the top bar, the description bar, the rack and the buttons."""

from game.engine.events import RACK
from game.window.canvas import Piece
from game.window.input.cursor import Cursor, Target, name_if
from game.window.input.gestures import Gestures
from game.window.input.keyboard import Keyboard
from game.window.input.mouse import Mouse
from game.window.play.prompts import Prompts
from game.window.play.table import Table
from game.window.scene import bar, captions, coaching, heading
from game.window.scene.buttons import buttons
from game.window.scene.memo import Memo
from game.window.scene.rack import rack


class ControlsLayer:
    def __init__(
        self,
        table: Table,
        cursor: Cursor,
        gestures: Gestures,
        prompts: Prompts,
        mouse: Mouse,
        keyboard: Keyboard,
    ) -> None:
        self._table, self._cursor, self._gestures = table, cursor, gestures
        self._prompts, self._mouse, self._keyboard = prompts, mouse, keyboard
        self._memo = Memo()
        self.bar = bar.Typeset([], {}, "")  # As last drawn.
        self.about: captions.About | None = None  # Describes what is under the cursor.

    def pieces(self, under: Target | None) -> list[Piece]:
        chrome, gestures, memo = self._table.chrome, self._gestures, self._memo
        pile = int(name_if(under, "pile") or 0)
        return [
            *self._top_bar(),
            *memo(coaching.strip, chrome, self._table.shown.view),
            *self._description_bar(under),
            *memo(rack, chrome, gestures.left_at(RACK), gestures.selected, pile),
            *self._buttons(under),
        ]

    def _top_bar(self) -> list[Piece]:
        table, shown = self._table, self._table.shown
        dark, cards = table.settings.dice == "dark", shown.view.rules.edition.cards
        return [
            *self._memo(heading.figures, table.chrome, (*table.money_on_show(), *shown.nets)),
            *self._memo(heading.recent_rolls, table.chrome, shown.recent, dark, cards),
        ]

    def _buttons(self, under: Target | None) -> list[Piece]:
        table, prompts = self._table, self._prompts
        legends = self._memo(
            captions.legends,
            table.shown.view,
            table.keymap.without(prompts.borrowed_keys()),
            table.settings.noise,
            table.guide.title,
            table.rolling,
            prompts.advised,
        )
        hovered = name_if(under, "button")
        pressed = hovered if hovered and self._mouse.pressed == under else self._keyboard.pressed
        return self._memo(buttons, table.chrome, legends, hovered, pressed, self._cursor.by_keys)

    def _description_bar(self, under: Target | None) -> list[Piece]:
        table, gestures, prompts, memo = self._table, self._gestures, self._prompts, self._memo
        shown, view, prompt = table.shown, table.shown.view, prompts.current
        self.about = None
        if under and under.kind != "answer":
            self.about = memo(captions.about, view, under, gestures.hand, gestures.source)
        # Between rolls the mouse rests on Roll, whose description would hide the next step.
        passive = ("roll", "follow") if prompts.advised else ("roll",)
        about = None if under and under.name in passive else self.about
        if not about and prompt and prompt.points_at in view.rules.bets:
            about = memo(captions.offered, view, prompt.points_at)
        step = memo(captions.next_step, view, table.keymap, gestures.hand, gestures.selected)
        if table.rolling:
            step = captions.while_rolling(view, table.keymap, shown.in_the_air, table.has_waiting)
        words = memo(captions.paragraphs, shown.news, prompts.from_guide, prompt, about, step)
        answer = name_if(under, "answer")
        self.bar = memo(bar.typeset, table.chrome, words, answer, self._cursor.by_keys)
        return self.bar.pieces
