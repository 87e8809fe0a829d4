"""Any page of words."""

from typing import TYPE_CHECKING

from game.engine import commands as c
from game.session.session import Reply
from game.session.wording import page as words
from game.window import gui
from game.window.screens import screen

if TYPE_CHECKING:
    from game.window.app import App

# Pages with a screen of their own, whose `open_page(app, reply)` shows them.
_OWN_SCREENS = {
    "info": "bet_info",
    "help": "help",
    "rules": "help",
    "stats": "stats",
    "dice": "stats",
    "history": "stats",
    "mates": "mates",
}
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


def open_page(app: "App", reply: Reply) -> None:
    if isinstance(reply.command, c.Look) and reply.command.page in _OWN_SCREENS:
        screen(_OWN_SCREENS[reply.command.page]).open_page(app, reply)
    elif reply.page:
        app.dialogs.open(Reading(reply.page))
