"""Shows any page of text in a dialog."""

from game.session.wording import page as words
from game.window import gui

_SHORT_PAGE = 9


def blocks(page: words.Page) -> list[gui.Block]:
    def drawn(block: words.Block) -> gui.Block:
        if isinstance(block, words.Table):
            return gui.Table(block.header, block.rows)
        if isinstance(block, words.Hint):
            return block.lead
        return gui.Heading(block.text) if isinstance(block, words.Heading) else block

    return [each for each in map(drawn, page.blocks) if each != ""]


class Reading(gui.Dialog):
    outside_click_closes = True

    def __init__(self, page: words.Page) -> None:
        self.title, self.blocks = page.title, blocks(page)
        tables = [block for block in page.blocks if isinstance(block, words.Table)]
        lines = len(self.blocks) + sum(len(table.rows) for table in tables)
        wide = any(len(table.header) > 4 for table in tables)
        self.size = (1500 if wide else 1060, 0 if lines <= _SHORT_PAGE else 900)

    def build(self) -> gui.Node:
        close = gui.Button("Close", self.close, primary=True)
        return gui.Column(gui.Page(self.title, self.blocks), gui.Buttons(close))
