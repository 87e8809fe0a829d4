"""Columns, rows and scrolling forms."""

from pygame import Rect, Surface

from game.window.gui.nodes import Buttons, Column, Node
from game.window.gui.view import View, clipped


class ColumnView(View[Column]):
    def height(self, width: int, whole: bool = False) -> int:
        heights = [child.height(width, whole) for child in self.children]
        return sum(heights) + self.look.gap * max(0, len(heights) - 1)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        spare = max(0, rect.h - self.height(rect.w))
        shares = [child.node.weight * child.grows() for child in self.children]
        top = rect.y
        for child, share in zip(self.children, shares, strict=True):
            height = child.height(rect.w) + (int(spare * share / sum(shares)) if share else 0)
            child.place(Rect(rect.x, top, rect.w, height))
            top += height + self.look.gap


class RowView(View[Column]):
    def width(self) -> int:
        return sum(child.width() + self.look.gap for child in self.children) - self.look.gap

    def lines(self, width: int) -> list[list[tuple[View[Node], int]]]:
        lines: list[list[View[Node]]] = []
        used = width
        for child in self.children:
            used += self.look.gap + child.width()
            if used > width:
                lines.append([])
                used = child.width()
            lines[-1].append(child)
        return [list(zip(line, self.share(line, width), strict=True)) for line in lines]

    def share(self, line: list[View[Node]], width: int) -> list[int]:
        """Widths by weight, except that nobody gets less than it needs."""
        widths = [min(width, child.width()) for child in line]
        if isinstance(self.node, Buttons):
            return widths
        loose = {i: child.node.weight for i, child in enumerate(line) if child.node.weight}
        while loose:
            fixed = sum(each for i, each in enumerate(widths) if i not in loose)
            portion = (width - fixed - self.look.gap * (len(line) - 1)) / sum(loose.values())
            roomy = {i: weight for i, weight in loose.items() if weight * portion >= widths[i]}
            if roomy == loose:
                return [int(loose[i] * portion) if i in loose else w for i, w in enumerate(widths)]
            loose = roomy
        return widths

    def heights(self, width: int, whole: bool = False) -> list[int]:
        return [max(child.height(w, whole) for child, w in line) for line in self.lines(width)]

    def height(self, width: int, whole: bool = False) -> int:
        heights = self.heights(width, whole)
        return sum(heights) + self.look.gap * max(0, len(heights) - 1)

    def place(self, rect: Rect) -> None:
        self.rect, gap, top = rect, self.look.gap, rect.y
        lines = self.lines(rect.w)
        growing = [any(child.grows() for child, _ in line) for line in lines]
        spare = max(0, rect.h - self.height(rect.w)) // max(1, sum(growing))
        for line, least, grows in zip(lines, self.heights(rect.w), growing, strict=True):
            height, left = least + spare * grows, rect.x
            if isinstance(self.node, Buttons):
                left = rect.right + gap - sum(width + gap for _, width in line)
            for child, width in line:
                own = child.height(width) if grows and not child.grows() else height
                child.place(Rect(left, top, width, own))
                left += width + gap
            top += height + gap


class FormView(View[Column]):
    """Scrolls its one child."""

    def grows(self) -> bool:
        return True

    def height(self, width: int, whole: bool = False) -> int:
        needed = self.children[0].height(width, whole)
        return needed if whole else min(needed, 2 * self.look.control)

    def place(self, rect: Rect) -> None:
        self.rect, self.viewport = rect, rect.copy()
        if self.children[0].height(rect.w) > rect.h:
            self.viewport.w -= self.look.px(28)
        self.content_height = max(rect.h, self.children[0].height(self.viewport.w))
        self.scroll_by(0)

    def scroll_to(self, offset: int) -> bool:
        moved = super().scroll_to(offset)
        top = self.viewport.y - self.memory.scroll
        self.children[0].place(Rect(self.viewport.x, top, self.viewport.w, self.content_height))
        return moved

    def draw(self, surface: Surface) -> None:
        with clipped(surface, self.viewport.inflate(2 * self.look.ring, 2 * self.look.ring)):
            super().draw(surface)
        self.draw_bar(surface)
