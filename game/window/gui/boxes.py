"""Columns, rows, grids and scrolling forms."""

from math import ceil

from pygame import Rect, Surface

from game.window.gui.nodes import Buttons, Column, Grid, Node
from game.window.gui.view import View, clipped


def _offsets(justify: str, spare: int, count: int) -> list[int]:
    """How far each of `count` children moves along, to use up `spare`."""
    if justify == "spread":
        return [spare * index // max(1, count - 1) for index in range(count)]
    return [spare * ("start", "centre", "end").index(justify) // 2] * count


class ColumnView(View[Column]):
    stretches = True

    def height(self, width: int, whole: bool = False) -> int:
        heights = [child.least_height(width, whole) for child in self.children]
        return sum(heights) + self.look.px(self.node.gap) * max(0, len(heights) - 1)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        spare = max(0, rect.h - self.height(rect.w))
        shares = [child.node.weight * child.takes_spare for child in self.children]
        offsets = _offsets(self.node.justify, 0 if any(shares) else spare, len(shares))
        top = rect.y
        for child, share, offset in zip(self.children, shares, offsets, strict=True):
            height = child.least_height(rect.w) + (int(spare * share / sum(shares)) if share else 0)
            child.place(Rect(rect.x, top + offset, rect.w, height))
            top += height + self.look.px(self.node.gap)


class RowView(View[Column]):
    stretches = True

    def prepare(self) -> None:
        self.gap = self.look.px(self.node.gap)

    def width(self) -> int:
        return sum(child.least_width + self.gap for child in self.children) - self.gap

    def lines(self, width: int) -> list[list[tuple[View[Node], int]]]:
        lines: list[list[View[Node]]] = []
        used = 0
        for child in self.children:
            used += self.gap + child.least_width
            if used > width or not lines:
                lines.append([])
                used = child.least_width
            lines[-1].append(child)
        return [list(zip(line, self.share(line, width), strict=True)) for line in lines]

    def share(self, line: list[View[Node]], width: int) -> list[int]:
        """Return the children's widths by weight, with none narrower than it needs."""
        widths = [min(width, child.least_width) for child in line]
        if isinstance(self.node, Buttons):
            return widths
        if len(line) == 1 < len(self.children) and line[0].stretches:
            return [width]  # a fixed side panel that has wrapped onto a line of its own
        loose = {i: child.node.weight for i, child in enumerate(line) if child.node.weight}
        while loose:
            fixed = sum(each for i, each in enumerate(widths) if i not in loose)
            portion = (width - fixed - self.gap * (len(line) - 1)) / sum(loose.values())
            roomy = {i: weight for i, weight in loose.items() if weight * portion >= widths[i]}
            if roomy == loose:
                return [int(loose[i] * portion) if i in loose else w for i, w in enumerate(widths)]
            loose = roomy
        return widths

    def heights(self, width: int, whole: bool = False) -> list[int]:
        lines = self.lines(width)
        return [max(child.least_height(w, whole) for child, w in line) for line in lines]

    def height(self, width: int, whole: bool = False) -> int:
        heights = self.heights(width, whole)
        return sum(heights) + self.gap * max(0, len(heights) - 1)

    def place(self, rect: Rect) -> None:
        self.rect, top, lines = rect, rect.y, self.lines(rect.w)
        growing = [any(child.takes_spare for child, _ in line) for line in lines]
        growers = growing if any(growing) else [True] * len(lines)
        spare = max(0, rect.h - self.height(rect.w)) // max(1, sum(growers))
        justify = "end" if isinstance(self.node, Buttons) else self.node.justify
        for index, (line, least) in enumerate(zip(lines, self.heights(rect.w), strict=True)):
            height, left = least + spare * growers[index], rect.x
            unused = rect.w + self.gap - sum(width + self.gap for _, width in line)
            offsets = _offsets(justify, unused, len(line))
            for (child, width), offset in zip(line, offsets, strict=True):
                fills = not growing[index] or child.takes_spare or child.stretches
                own = height if fills else child.least_height(width)
                child.place(Rect(left + offset, top, width, own))
                left += width + self.gap
            top += height + self.gap


class GridView(View[Grid]):
    stretches = True

    def prepare(self) -> None:
        self.gap = self.look.px(self.node.gap)

    def width(self) -> int:
        return self.look.px(self.node.cell_width)

    def shape(self, width: int) -> tuple[int, int]:
        """The counts of columns and rows. When fewer columns fit, the rows are evened out."""
        count, wanted = max(1, len(self.children)), self.node.columns
        across = max(1, min(wanted, (width + self.gap) // (self.width() + self.gap)))
        down = ceil(count / across)
        return across if across == wanted else ceil(count / down), down

    def height(self, width: int, whole: bool = False) -> int:
        across, down = self.shape(width)
        cell = (width + self.gap) // across - self.gap
        tallest = max((child.least_height(cell, whole) for child in self.children), default=0)
        return down * (tallest + self.gap) - self.gap

    def place(self, rect: Rect) -> None:
        self.rect, (across, down) = rect, self.shape(rect.w)
        width, height = rect.w + self.gap, rect.h + self.gap
        size = width // across - self.gap, height // down - self.gap
        for index, child in enumerate(self.children):
            row, column = divmod(index, across)
            at = rect.x + width * column // across, rect.y + height * row // down
            child.place(Rect(at, size))


class FormView(View[Column]):
    """Scrolls its one child."""

    def grows(self) -> bool:
        return True

    def height(self, width: int, whole: bool = False) -> int:
        needed = self.children[0].least_height(width, whole)
        return needed if whole else min(needed, 2 * self.look.control)

    def place(self, rect: Rect) -> None:
        self.rect, self.viewport = rect, rect.copy()
        if self.children[0].least_height(rect.w) > rect.h:
            self.viewport.w -= self.look.px(28)
        self.content_height = max(rect.h, self.children[0].least_height(self.viewport.w))
        self.scroll_by(0)

    def scroll_to(self, offset: int) -> bool:
        moved = super().scroll_to(offset)
        top = self.viewport.y - self.memory.scroll
        self.children[0].place(Rect(self.viewport.x, top, self.viewport.w, self.content_height))
        return moved

    def draw(self, surface: Surface) -> None:
        # Glows and shadows reach beyond a form, and are cut only where it scrolls.
        reach = self.look.ring if self.max_scroll else self.look.control
        with clipped(surface, self.viewport.inflate(2 * self.look.control, 2 * reach)):
            super().draw(surface)
        self.draw_bar(surface)
