"""The Lab's first dialog, with its two tabs."""

from game.window import gui
from game.window.context import Context
from game.window.screens.lab.browsing import Browser
from game.window.screens.lab.planning import Planner
from game.window.screens.lab.state import LabState

BROWSE, COMPARE = "Strategies", "Compare"


class Lab(gui.Dialog):
    title = "Strategy lab"
    size = (1700, 980)

    def __init__(self, context: Context, state: LabState, tab: str = BROWSE) -> None:
        self.tab = tab
        self.planner = Planner(context, state, self)
        self.browser = Browser(context, state, self, self.test)

    def test(self, name: str) -> None:
        self.tab = COMPARE
        self.planner.offer(name)

    def turn(self, tab: str) -> None:
        self.tab, self.browser.takes_focus, self.planner.takes_focus = tab, False, False

    def build(self) -> gui.Node:
        parts = self.browser.build() if self.tab == BROWSE else self.planner.build()
        return gui.Column(gui.Tabs("Lab", (BROWSE, COMPARE), self.tab, self.turn), *parts)
