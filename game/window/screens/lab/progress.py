"""Shows the progress of a lab run. Closing the dialog cancels the run."""

from collections.abc import Callable
from threading import Thread

from pygame import Surface

from game.analysis.lab import Experiment, Report
from game.analysis.lab.background import LabRun
from game.analysis.odds import table_odds
from game.window import gui
from game.window.gui.look import rounded
from game.window.theme.values import BRASS

REDRAW_SECONDS = 0.2
_SPOKEN_SECONDS = 5
_SETTLED_SECONDS = 3  # Before which an estimate would mostly measure the start.


def time_left(seconds: float) -> str:
    for size, name in ((3600, "hours"), (60, "minutes"), (1, "seconds")):
        if seconds >= 2 * size:
            return f"About {round(seconds / size):,} {name} to go."
    return "Nearly done."


class Progress(gui.Dialog):
    title = "Rolling the dice"
    size = (900, 0)

    def __init__(self, experiment: Experiment, finished: Callable[[Report], object]) -> None:
        self.run, self.finished = LabRun(experiment), finished
        # The summary needs the exact odds, which take too long to work out between two frames.
        Thread(target=table_odds, args=(experiment.rules,), daemon=True).start()
        self.clock = self.drawn_at = self.spoken_at = 0.0

    def words(self) -> str:
        run = self.run
        words = f"{run.done:,} of {run.total:,} sessions played."
        if run.done and self.clock > _SETTLED_SECONDS:
            words += f" {time_left(self.clock * (1 / run.fraction - 1))}"
        return words

    def paint(self, surface: Surface, unit: float) -> None:
        bar = surface.get_rect(width=round(surface.width * self.run.fraction))
        rounded(surface, BRASS, bar, round(5 * unit))

    def build(self) -> gui.Node:
        return gui.Column(
            gui.Text(self.words(), quiet=True),
            gui.Picture("Progress", self.paint, "It fills as the sessions are played.", 46),
            gui.Buttons(gui.Button("Cancel", self.cancel, focus=True)),
        )

    def update(self, dt: float) -> None:
        self.clock += dt
        if self.run.report:
            self.close()
            self.finished(self.run.report)
        elif self.run.problem:
            self.close()
            self.open(gui.Notice("The run stopped", self.run.problem))
        elif self.clock - self.spoken_at >= _SPOKEN_SECONDS:
            self.spoken_at = self.clock
            self.say(self.words())
        elif self.clock - self.drawn_at >= REDRAW_SECONDS:
            self.drawn_at = self.clock
            self.refresh()

    def on_close(self) -> None:
        self.run.cancel()
