"""Views of cards and pictures."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.window.gui.controls import SIDEWAYS
from game.window.gui.nodes import Card, Picture
from game.window.gui.view import PRESS, Point, View
from game.window.theme import values as v
from game.window.theme.parts import panel_box
from game.window.theme.shapes import (
    CORNERS,
    Box,
    Corner,
    Glow,
    cloth,
    draw_box,
    draw_glow,
    round_corners,
)

WIDEST_UNWRAPPED = 300  # a card with a weight rewraps its content rather than make its row wrap


class PictureView(View[Picture]):
    """Draws a `Picture`, and repaints it only when it changes.

    `memory.state` holds the painted surface, with the version and scale that it shows.
    """

    stretches = True
    corners: Sequence[Corner] = CORNERS

    def prepare(self) -> None:
        self.focusable, self.framed = bool(self.label), self.node.framed
        if self.node.version is None:
            self.memory.state = None

    def grows(self) -> bool:
        return True

    def height(self, width: int, whole: bool = False) -> int:
        return self.look.px(self.node.height)

    def inner(self) -> Rect:
        margin = self.look.gap * self.framed
        return self.rect.inflate(-margin, -margin)

    def painted(self) -> Surface:
        inner, unit = self.inner(), self.look.unit
        shows = self.node.version, inner.size, unit
        if not self.memory.state or self.memory.state[0] != shows:
            size = max(1, inner.w), max(1, inner.h)
            canvas = Surface(size, 0 if self.framed else pygame.SRCALPHA, 32)
            canvas.fill(v.WELL if self.framed else (0, 0, 0, 0))
            self.node.paint(canvas, unit)
            if not self.framed:
                radius = v.SMALL_CORNER + 3 if self.corners == CORNERS else v.CORNER
                round_corners(canvas, radius * unit, self.corners)
            self.memory.state = shows, canvas
        image: Surface = self.memory.state[1]
        return image

    def draw(self, surface: Surface) -> None:
        if self.framed:
            self.look.panel(surface, "well", self.rect)
        surface.blit(self.painted(), self.inner())
        self.draw_focus(surface)

    def words(self) -> str:
        return ": ".join(filter(None, (self.label, self.node.alt)))

    def spoken_text(self) -> str:
        return f"{self.label}, picture. {self.node.alt}"

    def key(self, event: pygame.Event) -> bool:
        if self.node.on_step and event.key in SIDEWAYS:
            self.owner.call(self.node.on_step, SIDEWAYS[event.key])
            return True
        return False

    def press(self, at: Point) -> None:
        inner = self.inner()
        shares = ((at[n] - inner.topleft[n]) / max(1, inner.size[n]) for n in (0, 1))
        self.owner.call(self.node.on_point, *(max(0, min(1, share)) for share in shares))

    def drag(self, at: Point) -> None:
        if self.node.draggable:
            self.press(at)


class CardView(View[Card]):
    """Draws a `Card`. Its children are its art, if any, and the column of its content."""

    stretches = True

    def prepare(self) -> None:
        node = self.node
        self.focusable = bool(node.label or node.on_press)
        self.takes_enter = node.on_press is not None
        self.content = self.children[-1]
        self.art = self.children[0] if len(self.children) > 1 else None
        self.padding = 2 * self.look.px(node.padding[0]), 2 * self.look.px(node.padding[1])
        self.art_width = self.art.least_width if self.art and node.art_beside else 0
        if isinstance(self.art, PictureView):
            self.art.framed = False
            self.art.corners = ((0, 0), (0, 1) if node.art_beside else (1, 0))
        for view in self.walk():
            if self.focusable and isinstance(view, PictureView):
                view.focusable = bool(view.node.on_point or view.node.on_step)

    def grows(self) -> bool:
        return self.content.takes_spare if self.node.art_beside else super().grows()

    def width(self) -> int:
        whole = self.content.least_width + self.padding[0] + self.art_width
        return min(whole, self.look.px(WIDEST_UNWRAPPED)) if self.node.weight else whole

    def content_needs(self, width: int, whole: bool = False) -> int:
        room = width - self.padding[0] - self.art_width
        return self.content.least_height(room, whole) + self.padding[1]

    def height(self, width: int, whole: bool = False) -> int:
        art = self.art.least_height(width) if self.art else 0
        content = self.content_needs(width, whole)
        return max(art, content) if self.node.art_beside else art + content

    def place(self, rect: Rect) -> None:
        self.rect, rest = rect, rect
        if self.art and self.node.art_beside:
            self.art.place(rect.move_to(w=self.art_width))
            rest = rect.clip(rect.move(self.art_width, 0))
        elif self.art:
            fixed = self.content.takes_spare or not self.art.takes_spare
            tall = self.art.least_height(rect.w) if fixed else rect.h - self.content_needs(rect.w)
            self.art.place(rect.move_to(h=tall))
            rest = rect.clip(rect.move(0, tall))
        self.content.place(rest.inflate(-self.padding[0], -self.padding[1]))

    def draw(self, surface: Surface) -> None:
        look, node, rect = self.look, self.node, self.rect
        state = self.state_at(rect) if node.on_press else "rest"
        ground = panel_box(node.tone, look.unit)
        around = (view.node for view in self.self_and_parents())
        selected = any(isinstance(each, Card) and each.selected for each in around)
        if ground.fill and (selected or state == "hover"):
            ground = ground._replace(fill=v.mix(ground.fill, v.SELECTED, 0.28))
        if node.selected:
            draw_glow(surface, rect, Glow(look.px(12), v.WIN, 0.3))
        if node.cloth and rect.w > 0 < rect.h:
            surface.blit(cloth(rect.size, ground.radius, node.cloth), rect)
        else:
            draw_box(surface, rect, ground)
        super().draw(surface)
        if node.selected or state != "rest":
            edge, weight = (v.WIN, 2.6) if node.selected else (v.MUTED, 1.6)
            draw_box(surface, rect, Box(None, ground.radius, edge, look.px(weight)))
        self.draw_focus(surface)

    def spoken_text(self) -> str:
        node = self.node
        head = self.label, node.on_press and "button", node.selected and "selected"
        key = self.hotkey and f"key {self.hotkey.title()}"
        inside = (view.words() for view in self.walk())
        lines = [", ".join(str(part) for part in (*head, key) if part)]
        return "\n".join(lines + [words for words in inside if self.adds_to_label(words)])

    def spoken_change(self) -> str:
        """What it holds now. Only a button's first line can have changed too."""
        whole = self.spoken_text()
        return whole if self.node.on_press else whole.partition("\n")[2] or whole

    def adds_to_label(self, words: str) -> bool:
        """Whether a line on the card says more than its label and key do."""
        if not words.strip(" $") or words == self.label or words.casefold() == self.hotkey:
            return False
        label = self.label.replace(":", " ").replace(",", " ")
        return len(words) == 1 or not (label.startswith(f"{words} ") or label.endswith(f" {words}"))

    def key(self, event: pygame.Event) -> bool:
        if used := bool(self.node.on_press) and event.key in PRESS:
            self.click(self.rect.center)
        return used

    def click(self, at: Point) -> None:
        self.owner.call(self.node.on_press)
