"""Shows any page of text in a dialog, under its answer as a picture where it has one."""

from game.engine import commands as c
from game.engine.notation import bet_named
from game.session.view import View
from game.session.wording import page as words
from game.window import gui
from game.window.screens import page_leads

_SHORT_PAGE = 9


def blocks(page: words.Page) -> list[gui.Block]:
    def drawn(block: words.Block) -> gui.Block:
        if isinstance(block, words.Table):
            return gui.Table(block.header, block.rows)
        if isinstance(block, words.Hint):
            return block.lead
        return gui.Heading(block.text) if isinstance(block, words.Heading) else block

    return [each for each in map(drawn, page.blocks) if each != ""]


def lead_for(view: View, command: c.Command | None) -> gui.Node | None:
    """Return what stands above the page that a command asked for, if anything does."""
    if view.settings.text_size > page_leads.LARGEST_TEXT_WITH_PICTURES:
        return None
    match command:
        case c.Look("table" | "bets" | "whatif"):
            return page_leads.table_lead(view)
        case c.Look("edges"):
            return page_leads.costs_lead(view)
        case c.Look("info", str(topic)):
            return page_leads.bets_lead(view, bet_named(topic, view.rules))
    return None


class Reading(gui.Dialog):
    about_table = outside_click_closes = True

    def __init__(self, page: words.Page, lead: gui.Node | None = None) -> None:
        self.title, self.blocks, self.lead = page.title, blocks(page), lead
        tables = [block for block in page.blocks if isinstance(block, words.Table)]
        lines = len(self.blocks) + sum(len(table.rows) for table in tables)
        wide = any(len(table.header) > 4 for table in tables)
        width = 1500 if wide else 1320 if lead else 1060
        self.size = (width, 0 if lines <= _SHORT_PAGE else 1020 if lead else 900)

    def build(self) -> gui.Node:
        close = gui.Button("Close", self.close, primary=True)
        page = gui.Page(self.title, self.blocks, focus=True)
        return gui.Column(self.lead, page, gui.Buttons(close))
