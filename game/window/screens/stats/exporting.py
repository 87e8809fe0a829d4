"""The dialog that shows a long export's progress."""

from pygame import Surface

from game.engine.refusal import Refusal
from game.session.records.export import Export
from game.session.wording.page import Hint, Page
from game.window import gui
from game.window.screens.reading import Reading
from game.window.theme import parts
from game.window.theme.values import BRASS

_REDRAW_SECONDS = 0.2
_SPOKEN_SECONDS = 5


def export_dialog(page: Page) -> gui.Dialog:
    """Return the dialog for an answer to `export`: its progress, or where the files are."""
    return ExportProgress(page.data) if isinstance(page.data, Export) else Reading(page)


class ExportProgress(gui.Dialog):
    """Shows an export's progress. If it is closed, the table's notice tells how that ended."""

    title = "Exporting"
    size = (900, 0)

    def __init__(self, export: Export) -> None:
        self.export = export
        self.clock = self.drawn_at = self.spoken_at = 0.0

    def paint(self, surface: Surface, _: float) -> None:
        surface.blit(parts.meter(surface.size, self.export.fraction, BRASS))

    def build(self) -> gui.Node:
        return gui.Column(
            gui.Text(self.export.progress(), quiet=True),
            gui.Picture("Progress", self.paint, "It fills as the rolls are written.", 40),
            gui.Text("It carries on while you play. Quitting cancels it."),
            gui.Buttons(
                gui.Button("Cancel the export", self.export.cancel),
                gui.Button("Carry on", self.close, primary=True, focus=True),
            ),
        )

    def update(self, dt: float) -> None:
        self.clock += dt
        if outcome := self.export.outcome:
            self.export.is_reported = True
            self.close()
            self.open(Reading(outcome) if isinstance(outcome, Page) else _not_exported(outcome))
        elif self.clock - self.spoken_at >= _SPOKEN_SECONDS:
            self.spoken_at = self.clock
            self.say(self.export.progress())
        elif self.clock - self.drawn_at >= _REDRAW_SECONDS:
            self.drawn_at = self.clock
            self.refresh()


def _not_exported(refusal: Refusal) -> gui.Dialog:
    why = next((each.lead for each in refusal.args if isinstance(each, Hint)), refusal.reason)
    return gui.Notice("Not exported", why)
