"""The list of drills, with the player's record at each."""

from functools import partial

from game.engine.words import sentence
from game.session.coach import drills
from game.session.coach.questions import DRILL_KINDS
from game.window import gui
from game.window.context import Context


class DrillMenu(gui.Dialog):
    title = "Drills at this table"
    size = (900, 0)
    outside_click_closes = True

    def __init__(self, context: Context) -> None:
        self.context = context

    def build(self) -> gui.Node:
        live = self.context.table.live.view
        scores, offered = drills.scores(live), drills.kinds_at(live.rules)
        kinds = (
            gui.Button(
                kind.title,
                partial(self._start, name),
                enabled=name in offered,
                note=scores[name].words if name in offered else "Not at this table",
            )
            for name, kind in DRILL_KINDS.items()
        )
        level = drills.level(live)
        return gui.Column(
            gui.Choice("Ask about", list(drills.LEVELS), level, self._set_level, sentence), *kinds
        )

    def _start(self, name: str) -> None:
        self.context.dialogs.close_all()
        self.context.screens.drill(name)

    def _set_level(self, level: str) -> None:
        self.context.table.call_live(drills.keep_level(level), lambda _: self.refresh())
