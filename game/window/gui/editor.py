"""A multi-line editor: its keys, its mouse and its list of completions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.window.gui.document import INDENT, Document, tidied
from game.window.gui.editor_page import SELECTION, EditorPage
from game.window.gui.entries import BY_WORD, ERASERS, LineBuffer, copy, pasted, shortcut
from game.window.gui.look import rounded
from game.window.gui.nodes import Editor
from game.window.gui.view import COMMAND, ENTER, Point, View, clipped, held
from game.window.theme import text as lettering
from game.window.theme import values as v
from game.window.theme.parts import key_cap

DOUBLE_CLICK = 0.4  # Seconds.
OPTIONS_SHOWN = 6
LONGEST_SPOKEN = 120  # Letters of a selection.
_SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_UP_DOWN = {pygame.K_UP: -1, pygame.K_DOWN: 1}
_PAGES = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


@dataclass
class _Completions:
    """Completions of the text from `start` to the caret."""

    start: int
    options: Sequence[str]
    asked_for: bool  # The player asked for it or moved in it, so Enter takes an option.
    index: int = 0


@dataclass
class _Editing:
    """What an editor remembers from one build to the next."""

    document: Document
    completions: _Completions | None = None
    goal_x: int | None = None  # The x that Up and Down keep to.
    clicks: tuple[int, float, int] = (0, 0, 0)  # Where and when the last was, and how many.
    shown_caret: object = None  # The caret, size and warning that were last scrolled to.
    shown_tag: str | None = None  # The highlighted line's tag when it was last scrolled to.


def _is_plain_tab(event: pygame.Event) -> bool:
    return event.key == pygame.K_TAB and not held(event, pygame.KMOD_SHIFT | COMMAND)


class EditorView(View[Editor]):
    """Edits a `Document` by keys and mouse. `EditorPage` lays it out and draws it."""

    focusable = True
    takes_text = takes_enter = True

    def prepare(self) -> None:
        self.document, memory = self.node.document, self.memory
        if not memory.state or memory.state.document is not self.document:
            memory.state, memory.scroll = _Editing(self.document), 0
        self.state: _Editing = memory.state

    def grows(self) -> bool:
        return True

    def height(self, width: int, whole: bool = False) -> int:
        return self.look.px(480 if whole else 170)

    def place(self, rect: Rect) -> None:
        node, state, edge = self.node, self.state, self.look.px(1.2)
        self.rect, self.viewport = rect, rect.inflate(-2 * edge, -2 * self.look.ring)
        self.page = EditorPage(node, self.document.text, self.look, self.viewport.w)
        self.content_height = self.page.height
        self.scroll_by(0)
        row = self.document.row + 1
        caret = self.document.caret, rect.size, node.warnings.get(row)
        if node.highlighted and node.highlight_tag != state.shown_tag:
            self.show(*self.page.extent(node.highlighted))
        elif caret != state.shown_caret:
            self.show(*self.page.extent(row))
            top = self.page.strips[self.page.index_of(self.document.caret)].top
            self.show(top, top + self.page.line_height)
        state.shown_caret, state.shown_tag = caret, node.highlight_tag or state.shown_tag

    def _origin(self) -> Rect:
        return self.viewport.move(0, -self.memory.scroll)

    def _place_of(self, offset: int) -> Rect:
        """Return the caret's rectangle on screen, were it at this offset."""
        page, look = self.page, self.look
        strip = page.strips[page.index_of(offset)]
        top = strip.top + (page.line_height - look.typed.leading) // 2
        rect = Rect(page.x_of(strip, offset), top, look.px(2.6), look.typed.leading)
        return rect.move(self._origin().topleft)

    def caret_rect(self) -> Rect:
        rect = self._place_of(self.document.caret)
        rect.w = max(rect.w, lettering.width(self.owner.composition.text, self.look.typed))
        return rect.clamp(self.rect)

    def focus_rect(self) -> Rect:
        return self.caret_rect().move_to(x=self.rect.x, w=self.rect.w)

    def draw(self, surface: Surface) -> None:
        look, document = self.look, self.document
        look.field(surface, self.rect)
        with clipped(surface, self.viewport):
            current = document.row + 1 if self.focused else None
            self.page.draw(surface, self._origin(), document.span, current)
            if self.focused and (composing := self.owner.composition.text):
                rect = self.caret_rect()
                pygame.draw.rect(surface, SELECTION, rect)
                surface.blit(lettering.line(composing, look.typed), rect)
                pygame.draw.line(surface, v.BRASS, rect.bottomleft, rect.bottomright, look.px(2))
            elif self.focused:
                pygame.draw.rect(surface, v.BRASS, self._place_of(document.caret))
        self.draw_bar(surface)
        self.draw_focus(surface)
        if not self.focused:
            self.state.completions = None
        self._draw_completions(surface)

    def _option_rects(self) -> dict[int, Rect]:
        """Return where each completion in view is, by its index."""
        if not (found := self.state.completions):
            return {}
        look, tall, word = self.look, self.page.line_height, self._place_of(found.start)
        count = max(1, min(OPTIONS_SHOWN, self.rect.h // 2 // tall))
        shown = range(len(found.options))[found.index // count * count :][:count]
        widest = max(lettering.width(found.options[n], look.typed) for n in shown)
        box = Rect(word.x - look.px(12), word.bottom + look.px(12), widest + look.px(96), 0)
        box.h = len(shown) * tall
        if box.bottom > self.viewport.bottom:
            box.bottom = word.top - look.px(12)
        box.clamp_ip(self.viewport)
        return {n: Rect(box.x, box.y + at * tall, box.w, tall) for at, n in enumerate(shown)}

    def _draw_completions(self, surface: Surface) -> None:
        look, found, rects = self.look, self.state.completions, self._option_rects()
        if not found:
            return
        first, *others = rects.values()
        look.panel(surface, "floating", first.unionall(others).inflate(look.px(12), look.px(12)))
        for index, rect in rects.items():
            inner = rect.inflate(-look.px(24), 0)
            if index == found.index:
                rounded(surface, v.SELECTED, rect, look.px(9))
                cap = key_cap("Tab", look.unit)
                surface.blit(cap, cap.get_rect(midright=inner.midright))
            look.write(surface, found.options[index], look.typed, inner)

    def edited_line(self) -> str:
        return self.document.line

    def spoken_text(self) -> str:
        document, found = self.document, self.state.completions
        if found and found.asked_for:
            return f"{found.options[found.index]}, {found.index + 1} of {len(found.options)}"
        if chosen := document.selection:
            lines = chosen.strip("\n").count("\n") + 1
            return f"{f'{lines} lines' if lines > 1 else chosen[:LONGEST_SPOKEN]} selected"
        number = document.row + 1
        tag, _ = self.node.margin.get(number, ("", None))
        warning = lettering.words_of(self.node.warnings.get(number, ""))
        parts = self.label, "editor", f"line {number}", document.line or "blank", tag, warning
        return ", ".join(filter(None, parts))

    def _after_input(self, before: str) -> None:
        self.place(self.rect)
        if self.document.text != before:
            self.owner.call(self.node.on_change, self.document.text)

    def _insert(self, text: str, span: tuple[int, int] | None = None) -> None:
        document, (start, end) = self.document, span or self.document.span
        if len(text) > end - start and len(document.text + text) - (end - start) > self.node.limit:
            self.owner.say(f"At most {self.node.limit:,} characters fit.")
        else:
            document.replace(text, span)

    def type(self, text: str) -> None:
        before, self.state.completions, self.state.goal_x = self.document.text, None, None
        self._insert(tidied(text))
        # With speech, a list that opened by itself would take Tab and the arrows unheard.
        if len(text) == 1 and text.isalpha() and not self.owner.speaks:
            self._complete(asked_for=False)
        self._after_input(before)

    def _complete(self, asked_for: bool) -> None:
        document, start = self.document, self.document.line_at(self.document.caret)[0]
        column, options = self.node.complete(document.line, document.caret - start)
        if options and (asked_for or document.caret - start - column > 1):
            self.state.completions = _Completions(start + column, options, asked_for)
        elif asked_for:
            self.owner.say("No suggestions here.")

    def claims(self, event: pygame.Event) -> bool:
        is_for_the_list = _is_plain_tab(event) or event.key == pygame.K_ESCAPE
        return is_for_the_list and bool(self.state.completions)

    def key(self, event: pygame.Event) -> bool:
        before, found, self.state.completions = self.document.text, self.state.completions, None
        used = (found and self._choose(found, event)) or self._move(event) or self._edit(event)
        if used:
            self._after_input(before)
        return used

    def _choose(self, found: _Completions, event: pygame.Event) -> bool:
        """Handle a key while completions are showing, and return whether it was used."""
        if event.key in _UP_DOWN:
            found.index = (found.index + _UP_DOWN[event.key]) % len(found.options)
            found.asked_for, self.state.completions = True, found
        elif _is_plain_tab(event) or (event.key in ENTER and found.asked_for):
            self._insert(found.options[found.index], (found.start, self.document.caret))
        else:
            return bool(event.key == pygame.K_ESCAPE)
        return True

    def _move(self, event: pygame.Event) -> bool:
        document, page, key = self.document, self.page, event.key
        selecting, index = held(event, pygame.KMOD_SHIFT), page.index_of(document.caret)
        strip, goal_x, self.state.goal_x = page.strips[index], self.state.goal_x, None
        if key in _SIDEWAYS:
            by = _SIDEWAYS[key]
            to = document.word_edge(by) if held(event, BY_WORD) else document.caret + by
            if held(event, pygame.KMOD_GUI):
                to = strip.end if by > 0 else strip.start
            elif document.selection and not selecting:
                to = document.span[by > 0]
        elif key in _UP_DOWN or key in _PAGES:
            in_a_page = max(1, self.viewport.h // page.line_height - 1)
            index += _UP_DOWN.get(key) or _PAGES[key] * in_a_page
            self.state.goal_x = goal_x = goal_x or page.x_of(strip, document.caret)
            to = len(document.text) * (index > 0)
            if 0 <= index < len(page.strips):
                to = page.offset_at(page.strips[index], goal_x)
        elif key in (pygame.K_HOME, pygame.K_END):
            ends = (0, len(document.text)) if held(event, COMMAND) else (strip.start, strip.end)
            to = ends[key == pygame.K_END]
        else:
            return False
        document.move(to, selecting)
        if key in _SIDEWAYS and not selecting:
            line = LineBuffer(document.line)
            line.caret = document.caret - document.line_at(document.caret)[0]
            self.owner.announce(line.at_caret(held(event, BY_WORD)))
        return True

    def _edit(self, event: pygame.Event) -> bool:
        document, shifted = self.document, held(event, pygame.KMOD_SHIFT)
        commands: dict[int, Callable[[], object]] = {
            pygame.K_a: lambda: document.select(0, len(document.text)),
            pygame.K_c: lambda: copy(document.selection or document.text),
            pygame.K_x: self._cut,
            pygame.K_v: self._paste,
            pygame.K_z: document.redo if shifted else document.undo,
            pygame.K_y: document.redo,
            pygame.K_SPACE: lambda: self._complete(asked_for=True),
            **dict.fromkeys(ENTER, self.owner.submit),
        }
        if event.key in commands and shortcut(event, event.key):
            commands[event.key]()
        elif event.key in ENTER:
            head = document.text[document.line_at(document.span[0])[0] : document.span[0]]
            opens_block = head.partition("#")[0].rstrip().endswith(":")
            indent = len(head) - len(head.lstrip()) + INDENT * opens_block
            self._insert("\n" + " " * indent)
        elif event.key in ERASERS:
            self._erase(-1 if event.key == pygame.K_BACKSPACE else 1, held(event, BY_WORD))
        elif event.key == pygame.K_F8 and (lines := self._problem_lines()):
            onward = next((n for n in lines if n > document.row + 1), lines[0])
            document.move(document.end_of_line(onward))
        else:
            return False
        return True

    def _problem_lines(self) -> list[int]:
        return [self.node.marked] if self.node.marked else sorted(self.node.warnings)

    def _cut(self) -> None:
        copy(self.document.selection)
        self.document.replace("")

    def _paste(self) -> None:
        if text := tidied(pasted()):
            self._insert(text)

    def _erase(self, by: int, by_word: bool) -> None:
        document, caret = self.document, self.document.caret
        to = document.word_edge(by) if by_word else caret + by
        head = document.text[document.line_at(caret)[0] : caret]
        if by < 0 and head.isspace():  # One level of indentation.
            to = caret - (len(head) - 1) % INDENT - 1
        span = max(0, min(caret, to)), max(caret, to)
        document.replace("", None if document.selection else span)

    def _offset_at(self, at: Point) -> int:
        origin = self._origin()
        return self.page.offset_at(self.page.strip_at(at[1] - origin.y), at[0] - origin.x)

    def press(self, at: Point) -> None:
        document, state, before = self.document, self.state, self.document.text
        offset, (last, when, count) = self._offset_at(at), state.clicks
        count = count + 1 if offset == last and self.owner.clock - when < DOUBLE_CLICK else 1
        chosen = [index for index, rect in self._option_rects().items() if rect.collidepoint(at)]
        if chosen and (found := state.completions):
            self._insert(found.options[chosen[0]], (found.start, document.caret))
            count = 0
        else:
            document.move(offset, bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
        if count == 2:
            document.select_word()
        elif count > 2:
            document.select(*document.line_at(offset))
        state.completions = state.goal_x = None
        state.clicks = offset, self.owner.clock, count
        self._after_input(before)

    def drag(self, at: Point) -> None:
        if self.state.clicks[2] == 1:
            self.document.move(self._offset_at(at), selecting=True)
            self.place(self.rect)
