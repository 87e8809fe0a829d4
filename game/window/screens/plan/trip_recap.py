"""The recap of a rehearsal, which is no part of the player's own grades or statistics."""

from collections.abc import Callable

from game.analysis.trips.planner import Outlook
from game.engine import commands as c
from game.session.rehearsal import Progress
from game.session.session import Reply
from game.session.trips import answers
from game.session.wording.page import Page
from game.window import gui
from game.window.context import Context
from game.window.screens.bankroll_chart import bankroll_card
from game.window.screens.recap import RecapScreen
from game.window.screens.stats.result import result_card
from game.window.theme import values as v


class TripRecap(RecapScreen):
    """`moment` is the rehearsal's answer about its best moment, read before it closed."""

    def __init__(
        self,
        context: Context,
        page: Page,
        moment: Reply,
        progress: Progress,
        outlook: Outlook,
        plan: gui.Dialog,
        again: Callable[[], object],
    ) -> None:
        super().__init__(context, page._replace(title="Rehearsal recap"), leaving=False)
        self._history, self._progress, self._outlook, self._again = moment, progress, outlook, again
        self._plan_screen = plan

    def cancel(self) -> None:
        self.close()
        self.context.dialogs.open(self._plan_screen)

    def subtitle(self) -> str:
        return f"{super().subtitle()}, with practice chips"

    def actions(self) -> list[gui.Node]:
        return [
            gui.Button("Rehearse again", self._again, "r", icon="again"),
            gui.Button("Back to the plan", self.cancel, "space", icon="trip"),
        ]

    def build(self) -> gui.Node:
        recap = self.recap
        assert recap is not None
        result = result_card(recap.outcome, "You left with", weight=2.1)
        return gui.Column(
            gui.Row(result, self._choices(recap), self._moves()),
            bankroll_card(recap.curve),
            gui.Row(
                self._moment(recap.moment), self._habit(recap) if recap.habit else self._plan()
            ),
        )

    def read_history(self, command: c.Look, then: Callable[[Reply], object]) -> None:
        then(self._history)

    def _moves(self) -> gui.Node:
        right, moves = self._progress.right, self._progress.moves
        return gui.Card(
            gui.Figure(f"{right:,} of {moves:,}", "Your moves"),
            gui.Meter(right / max(moves, 1), thickness=8),
            gui.Text("Made as planned, without help", style=v.NOTE),
            label="Your moves",
            justify="centre",
            min_width=380,
        )

    def _plan(self) -> gui.Node:
        outlook = self._outlook
        _, cost = answers.cost(outlook, hourly=True)
        verb, warning = "gains" if outlook.cost < 0 else "costs", answers.warning([outlook])
        whole = f"This way {verb} {cost} an hour on average. {answers.ends(outlook)}"
        return gui.Card(
            gui.Label(outlook.way.title, icon="trip"),
            gui.Text("One rehearsal says nothing about the next trip.", style=v.HEADING),
            gui.Text(whole),
            gui.Text(f"{warning} Your own grades and statistics are unchanged.", v.MUTED),
            label="The plan",
            justify="centre",
            min_width=600,
        )
