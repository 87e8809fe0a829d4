"""The Plan a trip screen: the trip at the left, and the answer with its ways at the right."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from game.analysis.strategy import Strategy
from game.analysis.trips.background import BackgroundPlanner, Question
from game.analysis.trips.planner import MOST_ADDED, Outlook, Plan
from game.analysis.trips.trip import FULL_TABLE, LONE_PLAYER, STEADY_TABLE, Trip, duration
from game.engine.words import dollars, sentence
from game.session.files.strategies import Strategies
from game.session.trips import answers, keeping
from game.session.trips.asking import why_not_added
from game.window import gui
from game.window.context import Context
from game.window.screens.plan import pictures, rehearsing, way_card
from game.window.screens.plan.adding import AddStrategy
from game.window.screens.plan.pocket import PocketCardScreen
from game.window.screens.stats.result import fitted
from game.window.theme import values as v
from game.window.theme.text import Span, bold

_LARGE_TEXT = 140  # Percent.
_MONEY = (
    1, *range(20, 100, 20), *range(100, 500, 50), *range(500, 1000, 100),
    *range(1000, 3000, 250), *range(3000, 10_001, 1000), 25_000, 50_000, 100_000,
)  # fmt: skip
_MINIMUMS = (5, 10, 15, 25, 50)
_MINUTES = (0, 15, 30, 60, 90, 120, 150, *range(180, 721, 60))
_PACES = {LONE_PLAYER: "Just me", STEADY_TABLE: "Steady", FULL_TABLE: "Full"}


class PlanScreen(gui.Screen):
    title = "Plan a trip"

    def __init__(self, context: Context) -> None:
        self.context = context
        live, self._library = context.table.live.view, Strategies(context.options.folder)
        self.question = Question(
            keeping.kept_trip(live), keeping.kept_strategies(live, self._library)
        )
        self.plan: Plan | None = None  # The latest, which may answer an earlier question.
        self._answered: Question | None = None
        self._chosen = keeping.kept(live).chosen  # A strategy's name.
        self._planner: BackgroundPlanner | None = None
        self._problem: str | None = None
        self._old_focus: str | None = None  # Where the focus was left when a strategy was added.

    @property
    def trip(self) -> Trip:
        return self.question.trip

    @property
    def is_ready(self) -> bool:
        """Whether `plan` is the final answer to the question on show."""
        return self._answered == self.question and self.plan is not None and self.plan.is_final

    @property
    def selected(self) -> Outlook | None:
        ways = self.plan.outlooks if self.plan else ()
        chosen = (each for each in ways[::-1] if each.way.strategy.name == self._chosen)
        return next(chosen, self.plan.best if self.plan and self.is_ready else None)

    @property
    def _is_large_text(self) -> bool:
        """Whether the trip and its ways no longer fit side by side."""
        return self.context.settings.text_size > _LARGE_TEXT

    def ask(self, trip: Trip) -> None:
        self.question = self.question._replace(trip=trip)
        self._keep()

    def _keep(self) -> None:
        self.context.table.call_live(keeping.keep(*self.question, self._chosen))

    def update(self, dt: float) -> None:
        if self._planner is None:
            if self.is_ready:  # Back from a rehearsal, the answer still holds.
                return
            self._planner = BackgroundPlanner(self.question)
        planner = self._planner
        planner.question = self.question
        if (answer := planner.answer) and answer[1] is not self.plan and answer[0] == self.question:
            self._answered, self.plan = answer
            self.refresh()
        if planner.problem != self._problem:
            self._problem = planner.problem
            self.refresh()

    def on_close(self) -> None:
        if self._planner:
            self._planner.cancel()
        self._planner = None

    def subtitle(self) -> str:
        return "" if self._is_large_text else self.trip.rules.title

    def actions(self) -> list[gui.Node]:
        add = gui.Button("Add a strategy", self._open_strategies, "a", icon="plus")
        clear = gui.Button("Remove added", self._remove_added, "x", icon="close")
        return [clear, add] if self.question.added else [add]

    def build(self) -> gui.Node:
        if self._is_large_text:
            return gui.Column(*self._headline(), self._inputs(), self._ways(), self._foot())
        answer = gui.Column(*self._headline(), self._ways(), self._foot(), gap=16, min_width=800)
        return gui.Row(self._inputs(), answer, gap=24)

    def _inputs(self) -> gui.Node:
        trip, house = self.trip, self.context.table.live.view.rules.house
        offered = {*_MINIMUMS, house.minimum, trip.minimum}

        def set_money(money: int) -> None:
            self.ask(replace(self.trip, money=money))

        def set_minutes(minutes: int) -> None:
            self.ask(replace(self.trip, hours=Fraction(_as_minutes(minutes), 60)))

        chips = partial(pictures.paint_chips, trip.money)
        large, time = fitted(v.FIGURE, dollars(trip.money), 6), fitted(v.TITLE, trip.duration, 8)
        money = gui.Amount(
            "I am bringing", trip.money, set_money, _MONEY, dollars, style=large, focus=True
        )
        minimum = gui.Segments(
            "Table minimum",
            sorted(each for each in offered if each <= house.maximum),
            trip.minimum,
            lambda minimum: self.ask(self.trip.at_minimum(minimum)),
            dollars,
            style=v.MONEY.sized(27),
        )
        minutes = int(60 * trip.hours)
        stay = gui.Amount("Time at the table", minutes, set_minutes, _MINUTES, duration, style=time)
        busy = gui.Segments(
            "How busy is it?",
            list(_PACES),
            trip.pace,
            lambda pace: self.ask(replace(self.trip, pace=pace)),
            _PACES.__getitem__,
            icon=lambda pace: "person" if pace == LONE_PLAYER else "people",
            detail=lambda pace: f"{pace} rolls/h",
            style=v.STRONG.sized(21),
        )
        paces = gui.Text(answers.PACES, style=v.NOTE, hint=True)
        if self._is_large_text:
            return gui.Card(gui.Row(money, minimum, gap=24), gui.Row(stay, busy, gap=24), paces)
        return gui.Card(
            money,
            gui.Picture("", chips, "", 110, framed=False, version=trip.money),
            gui.Divider(),
            minimum,
            gui.Divider(),
            stay,
            gui.Divider(),
            busy,
            paces,
            gui.Text(("About ", bold(f"{trip.rolls:,}"), " rolls in all"), icon="dice", quiet=True),
            weight=0,
            min_width=410,
            gap=18,
        )

    def _headline(self) -> list[gui.Node]:
        if self._problem:
            return [gui.Text(self._problem, v.WARNING, style=v.HEADING)]
        if not (self.plan and self.is_ready):
            waiting = "Playing out your trip, many times over…"
            return [gui.Text(waiting, v.MUTED, style=v.TITLE, quiet=True, key="waiting")]
        plan = self.plan
        before, stressed, after = answers.headline(plan)
        ink = v.WIN if plan.is_safe or not plan.trip.rolls else v.WARNING
        style = fitted(v.TITLE, before + stressed + after, 57)
        lines: list[gui.Node] = [gui.Text((before, Span(stressed, ink), after), style=style)]
        tries = [
            gui.Button(
                f"Try {answers.change(plan.trip, each)}", partial(self.ask, each.trip), weight=0
            )
            for each in plan.alternatives
        ]
        if advice := answers.advice(plan):
            lines.append(gui.Row(gui.Text(advice, icon="bulb", min_width=500), *tries, grow=False))
        return lines

    def _ways(self) -> gui.Node:
        if not (self.plan and self.plan.outlooks):
            return gui.Spacer()
        cloth, selected = self.context.settings.felt, self.selected
        cards = [
            way_card.way_card(
                self.plan,
                each,
                self.is_ready,
                each is selected,
                cloth,
                partial(self._choose, each.way.strategy),
            )
            for each in self.plan.outlooks
        ]
        columns = 4 if len(cards) > 3 else 3
        return gui.Grid(*cards, columns=columns, cell_width=way_card.WIDTH, grow=True)

    def _foot(self) -> gui.Node:
        ready = self.is_ready and self.selected is not None
        warning = answers.warning(self.plan.outlooks if self.plan else ())
        sample = answers.sample(self.plan) if self.plan and ready else " "
        return gui.Row(
            gui.Column(
                gui.Text(warning, style=v.NOTE.inked(v.TEXT)),
                gui.Text(sample, style=v.NOTE, quiet=True),
                gap=0,
                justify="centre",
                min_width=480,
            ),
            gui.Button(
                "Pocket card", self._card, "p", icon="card", enabled=ready, weight=0, min_height=76
            ),
            gui.Button(
                "Rehearse it",
                self._rehearse,
                "r",
                icon="dice",
                primary=True,
                enabled=ready,
                weight=0,
                min_width=380,
                min_height=76,
            ),
            grow=False,
        )

    def _choose(self, strategy: Strategy) -> None:
        self._chosen, self._old_focus = strategy.name, None
        self._keep()

    def _open_strategies(self) -> None:
        focused = self.host.focused() if self.host else None
        self.open(AddStrategy(self._library.entries(), partial(self._add, focused)))

    def _add(self, focused: str | None, strategy: Strategy) -> str | None:
        """Add a strategy to the plan, or return why it cannot be added."""
        added = tuple(dict.fromkeys((*self.question.added, strategy)))
        if len(added) > MOST_ADDED:
            return f"A plan takes {MOST_ADDED} added strategies. Remove them to add others."
        if reason := why_not_added(strategy, self.trip):
            return sentence(reason)
        self.question = self.question._replace(added=added)
        self._choose(strategy)
        self._old_focus = focused
        self.refresh()
        return None

    def _remove_added(self) -> None:
        self.question = self.question._replace(added=())
        self._keep()

    def _take_focused_way(self) -> Outlook | None:
        """Select the way that has the focus, if one has, and return the selected way."""
        focused = self.host.focused() if self.host else None
        if focused == self._old_focus:
            return self.selected
        ways = (self.selected, *(self.plan.outlooks if self.plan else ()))
        if found := next((each for each in ways if each and each.way.title == focused), None):
            self._choose(found.way.strategy)
        return self.selected

    def _card(self) -> None:
        if outlook := self._take_focused_way():
            self.open(PocketCardScreen(self.context, self.trip, outlook))

    def _rehearse(self) -> None:
        if outlook := self._take_focused_way():
            rehearsing.start(self.context, self.trip, outlook, self)


def _as_minutes(typed: int) -> int:
    """Return the time in minutes. Nobody who types 3 means three minutes."""
    return 60 * typed if 60 * typed <= _MINUTES[-1] else typed
