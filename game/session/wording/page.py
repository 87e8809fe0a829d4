"""A page of headings, paragraphs and tables, which the window lays out and text mode prints."""

from typing import NamedTuple


class Heading(NamedTuple):
    text: str


class Table(NamedTuple):
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Hint(NamedTuple):
    """A paragraph that ends with what to type. The window shows only its `lead`."""

    typing: str
    lead: str = ""

    def __str__(self) -> str:
        return f"{self.lead} {self.typing}".lstrip()


Block = str | Heading | Table | Hint


class Page(NamedTuple):
    """A title and its blocks of text."""

    title: str
    blocks: tuple[Block, ...]
    data: object = None  # The figures behind the words, for a front end that draws them.

    def plain(self) -> str:
        """Return the page as lines of text. Each table row names its columns, for speech."""
        lines = [f"{self.title}."]
        for block in self.blocks:
            if isinstance(block, Table):
                lines += (_read_row(block.header, row) for row in block.rows)
            else:
                lines.append(f"{block.text}." if isinstance(block, Heading) else str(block))
        return "\n".join(lines)


def _read_row(header: tuple[str, ...], row: tuple[str, ...]) -> str:
    cells = row[1:]
    if len(cells) > 1:
        named = zip(header[1:], cells, strict=True)
        cells = tuple(f"{name.lower()} {cell}".strip() for name, cell in named if cell)
    return f"{row[0]}: {', '.join(cells)}".removesuffix(".") + "."
