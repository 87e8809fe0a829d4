"""Views of buttons, and of the choices that are rows of buttons."""

from math import ceil

import pygame
from pygame import Rect, Surface

from game.window.gui.controls import ChoiceView
from game.window.gui.nodes import Button, Grid, Row, Segments
from game.window.gui.view import PRESS, Point, View
from game.window.theme import buttons, text
from game.window.theme.buttons import ButtonFace, State
from game.window.theme.shapes import draw_glow

LEAST_WIDTH = 130  # of a button with a word on it


class ButtonView(View[Button]):
    takes_enter = True

    def prepare(self) -> None:
        node = self.node
        self.focusable = node.enabled
        self.face = ButtonFace(
            "" if node.icon_only else node.label,
            node.icon,
            self.hotkey.title(),
            "main" if node.primary else "quiet" if node.quiet else "normal",
            node.stacked,
            node.detail,
            node.selected,
            node.style,
            node.picture(self.look.unit) if node.picture else None,
        )
        self.margin = self.look.px(buttons.SIDE_PADDING)

    @property
    def is_menu_row(self) -> bool:
        """Whether its label is at the left, and its note and key at the right."""
        node = self.node
        in_column = self.parent and not isinstance(self.parent.node, Row | Grid)
        plain = not (node.primary or node.centred or node.stacked or node.icon_only)
        return bool(node.note or node.picture or (in_column and plain))

    def note_width(self, width: int) -> int:
        look, note = self.look, self.node.note
        return min(text.width(note, look.body) + look.gap, width // 2) if note else 0

    def cap_width(self) -> int:
        cap = buttons.cap_of(self.face, self.look.unit, "rest")
        return cap.width + self.look.gap if cap else 0

    def row_label(self, width: int, state: State = "rest") -> Surface:
        room = width - 2 * self.margin - self.cap_width() - self.note_width(width)
        return buttons.content(self.face._replace(key=""), self.look.unit, room, state)

    def note_rect(self, rect: Rect) -> Rect:
        width = self.note_width(rect.w)
        return rect.move_to(w=width).move_to(right=rect.right - self.margin - self.cap_width())

    def width(self) -> int:
        look, face = self.look, self.face
        own = buttons.button_size(face, look.unit)[0] + self.note_width(look.px(1000))
        worded = len(face.label) > 1 and not (face.stacked or face.icon)  # a keypad stays compact
        return max(look.px(LEAST_WIDTH) * worded, own + look.px(8) * self.is_menu_row)

    def height(self, width: int, whole: bool = False) -> int:
        look = self.look
        if not self.is_menu_row:
            return buttons.button_size(self.face, look.unit, width)[1]
        note = text.height(self.node.note, look.body, self.note_rect(Rect(0, 0, width, 0)).w)
        return max(look.control, max(self.row_label(width).height, note) + look.px(18))

    def draw(self, surface: Surface) -> None:
        look, node, rect = self.look, self.node, self.rect
        state = "disabled" if node.dim or not node.enabled else self.state_at(rect)
        if node.primary and state != "disabled":
            draw_glow(surface, rect.move(0, look.px(8)), buttons.main_light(look.unit))
        if self.is_menu_row:
            self.draw_menu_row(surface, state)
        else:
            buttons.draw_button(surface, rect, self.face, look.unit, state)
        self.draw_focus(surface)

    def draw_menu_row(self, surface: Surface, state: State) -> None:
        look, node, rect = self.look, self.node, self.rect
        buttons.draw_plate(surface, rect, self.face, look.unit, state)
        label = self.row_label(rect.w, state)
        surface.blit(label, label.get_rect(midleft=(rect.x + self.margin, rect.centery)))
        if cap := buttons.cap_of(self.face, look.unit, state):
            surface.blit(cap, cap.get_rect(midright=(rect.right - self.margin, rect.centery)))
        if node.note:
            beside, ink = self.note_rect(rect), buttons.inks(self.face, state)[1]
            look.write(surface, node.note, look.body.inked(ink), beside, "r")

    def tooltip(self) -> str:
        return self.label if self.node.icon_only else ""

    def spoken_text(self) -> str:
        node, key = self.node, self.face.key
        state = "selected" * node.selected
        parts = self.label, "button", state, node.detail, node.note, key and f"key {key}"
        return ", ".join(filter(None, parts))

    def key(self, event: pygame.Event) -> bool:
        if event.key in PRESS:
            self.click(self.rect.center)
        return event.key in PRESS

    def click(self, at: Point) -> None:
        self.owner.call(self.node.on_press)


class SegmentsView(ChoiceView[Segments]):
    has_parts = True

    def prepare(self) -> None:
        node = self.node
        self.labelled, self.gap = node.labelled, self.look.px(8)
        self.faces = [
            ButtonFace(
                node.show(option),
                node.icon(option),
                stacked=bool(node.detail(option)),
                detail=node.detail(option),
                selected=option == node.value,
                style=node.style,
            )
            for option in node.options
        ]
        self.widths = [buttons.button_size(face, self.look.unit)[0] for face in self.faces]

    def value(self) -> str:
        return ", ".join(filter(None, (super().value(), self.node.detail(self.node.value))))

    def width(self) -> int:
        whole = (max(self.widths, default=0) + self.gap) * len(self.faces) - self.gap
        return min(whole, self.look.px(340)) if self.node.weight else whole

    def cells(self, width: int) -> list[Rect]:
        """Equal cells, on as few lines as keep every label whole."""
        unit, gap, count = self.look.unit, self.gap, len(self.faces)
        if not count:
            return []
        least = max(
            buttons.content(face, unit).width - buttons.room_within(face, 0, unit)
            for face in self.faces
        )
        across = ceil(count / ceil(count / max(1, (width + gap) // (least + gap))))
        wide = (width + gap) // across - gap
        high = max(buttons.button_size(face, unit, wide)[1] for face in self.faces)
        high += self.look.gap * any(face.stacked for face in self.faces)
        return [
            Rect(
                index % across * (width + gap) // across, index // across * (high + gap), wide, high
            )
            for index in range(count)
        ]

    def split(self, width: int) -> tuple[Rect, Rect]:
        look = self.look
        label = Rect(0, 0, width, text.height(self.label, look.label, width) * self.labelled)
        bottom = max((cell.bottom for cell in self.cells(width)), default=0)
        return label, Rect(0, label.h + look.px(10) * self.labelled, width, bottom)

    def placed_cells(self) -> list[Rect]:
        return [cell.move(self.box.topleft) for cell in self.cells(self.box.w)]

    def draw(self, surface: Surface) -> None:
        look, ringed = self.look, self.box
        if self.labelled:
            look.write(surface, self.label, look.label, self.caption)
        for face, cell in zip(self.faces, self.placed_cells(), strict=True):
            buttons.draw_button(surface, cell, face, look.unit, self.state_at(cell))
            ringed = cell if face.selected else ringed
        self.draw_focus(surface, ringed)

    def click(self, at: Point) -> None:
        for index, cell in enumerate(self.placed_cells()):
            if cell.collidepoint(at):
                self.choose(index)


class TabsView(SegmentsView):
    role = "tab"

    def cells(self, width: int) -> list[Rect]:
        """Each tab at its own width, wrapping onto more lines."""
        cells, left, top, line = [], 0, 0, 0
        for face, wanted in zip(self.faces, self.widths, strict=True):
            size = buttons.button_size(face, self.look.unit, min(width, wanted))
            if left + size[0] > width:
                left, top, line = 0, top + line + self.gap, 0
            cells.append(Rect((left, top), size))
            left, line = left + size[0] + self.gap, max(line, size[1])
        return cells
