"""Where a dialog sits, and the frame around it: centred, docked, a popover or a whole screen."""

from typing import Literal, NamedTuple

from pygame import Rect, Surface

from game.window.gui.dialog import Dialog, Screen
from game.window.gui.look import Look
from game.window.gui.nodes import Node
from game.window.gui.view import Point, View
from game.window.theme import popovers, text
from game.window.theme.buttons import ButtonFace, draw_button
from game.window.theme.shapes import Glow, draw_glow
from game.window.theme.values import MARGIN, PADDING

CLOSE = ButtonFace(icon="close", kind="quiet")
WIDEST_SCREEN = 2.2  # times its height; on a wider window the content stays in the middle


class Frame(NamedTuple):
    rect: Rect
    content: Rect
    kind: Literal["centred", "docked", "popover", "screen"] = "docked"
    title: Rect = Rect()
    close_button: Rect = Rect()
    placement: popovers.Placement | None = None

    def draw(self, surface: Surface, dialog: Dialog, look: Look, pointer: Point) -> None:
        if isinstance(dialog, Screen):
            dialog.paint_backdrop(surface)
        elif self.placement:
            popovers.draw_popover(surface, self.placement, look.unit)
        else:
            draw_glow(surface, self.rect.move(0, look.px(8)), Glow(look.px(26)))
            look.panel(surface, "floating", self.rect)
        if self.kind == "centred":
            look.write(surface, dialog.title, look.title, self.title)
            over = self.close_button.collidepoint(pointer)
            draw_button(surface, self.close_button, CLOSE, look.unit, "hover" if over else "rest")


def frame_for(
    dialog: Dialog, look: Look, screen: Rect, root: View[Node], header: View[Node] | None
) -> Frame:
    """Choose the dialog's frame, and lay its views out within it."""
    edge = min(look.px(20), screen.h // 60)
    limit = screen.inflate(-2 * edge, -2 * edge)
    if isinstance(dialog, Screen):
        frame = _whole_screen(dialog, look, screen, header)
    elif dock := dialog.dock():
        frame = _docked(dialog, look, screen, root, dock)
    elif anchor := dialog.anchor():
        frame = _popover(dialog, look, limit, root, anchor)
    else:
        frame = _centred(dialog, look, limit, root)
    root.place(frame.content)
    return frame


def _padding(dialog: Dialog, look: Look, usual: int, screen: Rect) -> int:
    """The room inside the frame, which gives way when large text leaves little."""
    wanted = usual if dialog.padding is None else dialog.padding
    return min(look.px(wanted), screen.h * wanted // 900)


def _whole_screen(dialog: Screen, look: Look, screen: Rect, header: View[Node] | None) -> Frame:
    margin = _padding(dialog, look, MARGIN, screen)
    width = min(screen.w - 2 * margin, round(screen.h * WIDEST_SCREEN))
    top = min(margin, look.px(PADDING + 2))
    content = Rect((screen.w - width) // 2, top, width, screen.h - top - margin * 5 // 6)
    if header:
        header.place(content.move_to(h=header.least_height(width)))
        content = content.clip(content.move(0, header.rect.h + top))
    return Frame(screen, content, "screen")


def _docked(dialog: Dialog, look: Look, screen: Rect, root: View[Node], dock: Rect) -> Frame:
    padding = _padding(dialog, look, 12, screen)
    rect = dock.copy()
    if not dialog.keeps_to_dock:
        rect.inflate_ip(2 * look.ring, 2 * look.ring)
        foot, width = rect.midbottom, min(screen.w, max(rect.w, look.px(300)))
        needed = root.least_height(width - 2 * padding, whole=True) + 2 * padding
        rect.size = width, min(screen.h, max(needed, rect.h))
        rect.midbottom = foot
    rect.clamp_ip(screen)
    return Frame(rect, rect.inflate(-2 * padding, -2 * padding))


def _size(
    dialog: Dialog, look: Look, limit: Rect, root: View[Node], padding: int
) -> tuple[int, int]:
    """The size of the content and its padding. A length of 0 in the dialog's size fits it."""
    wide, high = dialog.size
    width = min(limit.w, look.px(wide) or root.least_width + 2 * padding)
    return width, root.least_height(width - 2 * padding, whole=not high) + 2 * padding


def _popover(dialog: Dialog, look: Look, limit: Rect, root: View[Node], anchor: Rect) -> Frame:
    padding = _padding(dialog, look, 16, limit)
    width, height = _size(dialog, look, limit, root, padding)
    size = width, min(limit.h, max(height, look.px(dialog.size[1])))
    at = popovers.place(size, anchor, limit, look.unit, dialog.sides)
    return Frame(at.rect, at.rect.inflate(-2 * padding, -2 * padding), "popover", placement=at)


def _centred(dialog: Dialog, look: Look, limit: Rect, root: View[Node]) -> Frame:
    padding = _padding(dialog, look, 32, limit)
    width, height = _size(dialog, look, limit, root, padding)
    room = width - 2 * padding - look.control
    title = Rect(0, 0, room, text.height(dialog.title, look.title, room))
    head = title.h + padding // 3
    height = min(limit.h, max(height + head, look.px(dialog.size[1])))
    rect = Rect(0, 0, width, height).move_to(center=limit.center)
    inner = rect.inflate(-2 * padding, -2 * padding)
    title.topleft = inner.x, inner.y - padding // 4
    close = Rect(0, 0, look.px(48), look.px(48))
    close.midright = inner.right + padding // 4, title.y + look.title.leading // 2
    content = Rect(inner.x, inner.y + head, inner.w, inner.h - head)
    return Frame(rect, content, "centred", title, close)
