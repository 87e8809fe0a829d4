"""The two ways in: the player's list of drills, and dealer school."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import Surface

from game.engine.chips import cut_out
from game.engine.refusal import Refusal
from game.engine.words import sentence
from game.session.coach.drills import Plan, plans, progress
from game.session.coach.drills.catalogue import DEALER_KINDS, DRILL_KINDS, PLAYER_KINDS
from game.session.coach.drills.scope import BET_GROUPS, SIZES, Scope, group_of
from game.session.remembered import SchoolChoices
from game.session.view import View
from game.window import gui, stacks
from game.window.context import Context
from game.window.screens import pictures
from game.window.screens.drills.answering import is_compact
from game.window.screens.drills.chips_view import trimmed
from game.window.screens.drills.round import begin
from game.window.theme import parts
from game.window.theme import values as v
from game.window.theme.icons import Icon

_ICONS: dict[str, Icon] = {
    "pays": "dollar",
    "proper": "chip",
    "odds": "percent",
    "roll": "calculator",
    "press": "arrow-up",
    "open": "unlock",
    "decide": "dice",
    "cheaper": "scales",
    "say": "speech",
    "centre": "target",
    "flat": "plus",
    "commission": "percent",
    "offon": "again",
    "change": "arrow-up",
    "across": "grid",
    "stack": "chips",
    "cut": "hand",
    "order": "list",
    "call": "dice",
    "book": "speech",
}
_CLARET: v.Colour = (112, 24, 38)


class _Menu(gui.Screen):
    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def live(self) -> View:
        return self.context.table.live.view

    def subtitle(self) -> str:
        return "" if is_compact(self.context) else self.live.rules.title

    def start(self, make: Callable[[], Plan]) -> None:
        try:
            begin(self.context, make())
        except Refusal as refusal:
            self.open(gui.Notice(self.title, refusal.reason))

    def card(self, kind: str, make: Callable[[], Plan], closed: str = "") -> gui.Node:
        """A kind of drill with its record. `closed` says why it cannot be asked now."""
        about, score = DRILL_KINDS[kind], progress.scores(self.live)[kind]
        record = f"{score.right} of {score.asked}" if score.asked else "Not tried yet"
        record += "" if score.seconds is None else f" · {score.seconds:.1f} s"
        accuracy = score.accuracy or 0
        bar = gui.Meter(accuracy, colour=v.WIN if accuracy >= 0.8 else v.WARNING, thickness=8)
        return gui.Card(
            gui.Text(
                about.title,
                v.DISABLED if closed else None,
                style=v.HEADING.sized(27),
                icon=_ICONS[kind],
            ),
            gui.Text(closed or about.about, style=v.NOTE),
            gui.Spacer(),
            gui.Row(
                gui.Column(bar, justify="centre") if score.asked else None,
                gui.Text(record, v.MUTED, style=v.CAPTION, weight=0),
            ),
            label=about.title,
            on_press=partial(self.start, make),
            padding=(20, 16),
            gap=6,
        )

    def review_note(self, kinds: tuple[str, ...]) -> str:
        due = [s for s in progress.due(self.live, date.today().toordinal()) if s.kind in kinds]
        return " It starts with what you missed before." if due else ""


def _chips(amounts: tuple[int, ...], unit: float) -> Surface:
    piles = (stacks.plain(cut_out(each), parts.px(92, unit), 9).image for each in amounts)
    return parts.beside(*map(trimmed, piles))


class DrillMenu(_Menu):
    title = plans.DRILLS

    def actions(self) -> list[gui.Node]:
        return [gui.Button("Dealer school", self.context.screens.school, "s", icon="school")]

    def build(self) -> gui.Node:
        live, level = self.live, progress.level(self.live)
        asked = plans.kinds_at(live.rules, PLAYER_KINDS, plans.scope_at(live, level))
        offered = plans.kinds_at(live.rules, PLAYER_KINDS, Scope())
        mixed = gui.Card(
            gui.Text("Ten quick questions", style=v.TITLE),
            gui.Text(f"Sums and decisions, mixed.{self.review_note(asked)}"),
            gui.Row(
                gui.Button(
                    "Start a round",
                    partial(self.start, partial(plans.player_plan, live)),
                    "enter",
                    primary=True,
                    focus=True,
                    weight=0,
                    min_width=340,
                    min_height=64,
                )
            ),
            cloth=v.BAIZE,
            gap=12,
            min_width=440,
        )
        levels = gui.Card(
            gui.Segments("Ask about", list(progress.LEVELS), level, self.set_level, sentence),
            gui.Text(f"{sentence(progress.LEVELS[level])}.", style=v.NOTE, hint=True),
            justify="centre",
            min_width=520,
        )
        cards = (
            self.card(
                kind,
                partial(plans.player_plan, live, kind),
                "Goes beyond this level" * (kind not in asked),
            )
            for kind in offered
        )
        grid = gui.Grid(*cards, columns=3, cell_width=330, grow=True)
        return gui.Column(gui.Row(mixed, levels, grow=False), gui.Label("Or one kind"), grid)

    def set_level(self, level: str) -> None:
        self.context.table.call_live(progress.keep_level(level), lambda _: self.refresh())


class School(_Menu):
    title = plans.SCHOOL

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        present = {group_of(bet) for bet in self.live.rules.bets.values()}
        self.groups = [name for name in BET_GROUPS if name in present]
        saved = plans.school_choices(self.live)
        self.choices = saved._replace(groups=saved.groups & present)

    def actions(self) -> list[gui.Node]:
        keys = partial(self.context.screens.help, "dealer school")
        return [gui.Button("Keys and procedure", keys, "k", icon="book")]

    def choose(self, choices: SchoolChoices) -> None:
        self.choices = choices
        self.context.table.call_live(progress.keep_choices(choices))

    def build(self) -> gui.Node:
        rules, choices = self.live.rules, self.choices
        scope = Scope(None, choices.groups, choices.size)
        asked = plans.kinds_at(rules, DEALER_KINDS, scope)
        cards = (
            self.card(kind, partial(plans.school_plan, rules, choices, (kind,)))
            if kind in asked
            else self.card(
                kind,
                partial(plans.school_plan, rules, choices._replace(groups=frozenset()), (kind,)),
                "Uses other bets",
            )
            for kind in plans.kinds_at(rules, DEALER_KINDS, Scope(size=choices.size))
        )
        return gui.Column(
            gui.Row(self._practice(asked), self._audition(), grow=False),
            gui.Grid(*cards, columns=4, cell_width=330, gap=12, grow=True),
            gui.Text(plans.HOUSES_DIFFER, style=v.NOTE, icon="info"),
        )

    def _practice(self, asked: tuple[str, ...]) -> gui.Node:
        choices = self.choices

        def bets(title: str, groups: frozenset[str], on: bool) -> gui.Node:
            press = partial(self.choose, choices._replace(groups=groups))
            return gui.Button(title, press, selected=on, centred=True, style=v.CAPTION.sized(23))

        groups = gui.Grid(
            bets("All bets", frozenset(), not choices.groups),
            *(bets(BET_GROUPS[g], choices.groups ^ {g}, g in choices.groups) for g in self.groups),
            columns=6,
            cell_width=140,
            grow=False,
            gap=6,
        )
        size = gui.Segments(
            "Size of action",
            list(SIZES),
            choices.size,
            lambda size: self.choose(choices._replace(size=size)),
            sentence,
            detail=lambda size: f"${SIZES[size]} chips",
            min_width=380,
        )
        pace = gui.Segments(
            "Pace",
            list(plans.PACES),
            choices.pace,
            lambda pace: self.choose(choices._replace(pace=pace)),
            sentence,
            detail=lambda pace: f"{plans.PACES[pace]} seconds" if plans.PACES[pace] else "No clock",
            min_width=380,
        )
        make = partial(plans.school_plan, self.live.rules, choices)
        start = gui.Button(
            "Start a round",
            partial(self.start, make),
            "enter",
            primary=True,
            focus=True,
            weight=0,
            min_width=320,
            min_height=64,
        )
        note = gui.Column(
            gui.Text(
                f"Ten questions on the bets that you pick here.{self.review_note(asked)}", v.MUTED
            ),
            justify="centre",
            min_width=300,
        )
        return gui.Card(
            gui.Row(start, note, gap=24),
            groups,
            gui.Row(size, pace, gap=24),
            gap=16,
            weight=3.06,
            min_width=780,
        )

    def _audition(self) -> gui.Node:
        size = self.choices.size
        best = progress.best_audition(self.live, size)
        record = (
            gui.Figure(
                f"{progress.audition_percent(best)}%",
                f"Best in {size}",
                f"{best.right} right",
                style=v.SMALL_FIGURE,
            )
            if best
            else gui.Text("No best yet", style=v.CAPTION)
        )
        chip = SIZES[size]
        piles = pictures.ornament(partial(_chips, (chip * 4, chip * 2 + chip // 5 * 3)), 200, 130)
        return gui.Card(
            gui.Text("The audition", style=v.HEADING, icon="timer"),
            gui.Text("Ten minutes of all of it. Accuracy first, then speed."),
            gui.Row(gui.Column(record, justify="end"), piles),
            label="The audition",
            on_press=partial(self.start, partial(plans.audition_plan, self.live.rules, size)),
            hotkey="a",
            badge=gui.Badge("Start · A", v.WARNING),
            cloth=_CLARET,
            justify="spread",
            min_width=400,
        )
