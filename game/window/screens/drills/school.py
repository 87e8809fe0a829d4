"""Dealer school's menu: the next step, the audition, and the course beneath them."""

from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import Surface

from game.engine.chips import cut_out
from game.engine.words import listed, sentence
from game.session.coach.drills import Plan, course, plans, progress
from game.session.coach.drills.catalogue import DRILL_KINDS
from game.session.coach.drills.scope import BET_GROUPS, SIZES, Scope, group_of
from game.session.remembered import SchoolChoices
from game.window import gui, stacks
from game.window.context import Context
from game.window.screens import pictures
from game.window.screens.drills.answering import is_compact
from game.window.screens.drills.chips_view import trimmed
from game.window.screens.drills.menus import ICONS, Menu
from game.window.theme import parts
from game.window.theme import values as v

_CLARET: v.Colour = (112, 24, 38)
_MOST_NAMED = 3  # Kinds of drill, in the line about a review.
_AUDITION = "Ten minutes of all of it. Accuracy first, then speed."


def _chips(size: str, unit: float) -> Surface:
    chip = SIZES[size]
    amounts = chip * 4, chip * 2 + chip // 5 * 3, chip // 5 * 4
    piles = (stacks.plain(cut_out(each), parts.px(112, unit), 9).image for each in amounts)
    return parts.beside(*map(trimmed, piles))


class School(Menu):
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
        self.refresh()

    def start_mixed(self) -> None:
        self.start(partial(plans.school_plan, self.live.rules, self.choices))

    def build(self) -> gui.Node:
        steps = course.steps(self.live.rules, self.choices.size)
        coming = course.next_step(self.live, steps, date.today().toordinal())
        columns = (
            gui.Column(
                gui.Label(title),
                *(self._step(kind, coming) for kind in kinds if kind in steps),
                gap=8,
            )
            for title, kinds in course.PARTS.items()
            if set(kinds) & set(steps)
        )
        others = gui.Column(
            self._own_round(), self._audition() if coming else None, min_width=480, grow=True
        )
        return gui.Column(
            gui.Row(self._lead(steps, coming), others, grow=True),
            gui.Grid(*columns, columns=3, cell_width=480, gap=20, grow=False),
            gui.Text(plans.HOUSES_DIFFER, style=v.NOTE, icon="info"),
            gap=20,
        )

    def _plan(self, *kinds: str) -> Plan:
        """Plan a round of these kinds: on the chosen bets, or on all if those do not suit."""
        rules, choices = self.live.rules, self.choices
        if plans.kinds_at(rules, kinds, Scope(None, choices.groups, choices.size)) != kinds:
            choices = choices._replace(groups=frozenset())
        return plans.school_plan(rules, choices, kinds)

    def _audition_plan(self) -> Plan:
        return plans.audition_plan(self.live.rules, self.choices.size)

    def _lead(self, steps: tuple[str, ...], coming: course.NextStep | None) -> gui.Node:
        """Return the card with the one thing to do next."""
        scores = progress.scores(self.live)
        passed = sum(course.is_passed(scores[kind]) for kind in steps)
        make: Callable[[], Plan] = self._audition_plan
        label, title, about = "Every step passed", "The audition", f"{_AUDITION} {self._best()}"
        if coming:
            make, first = partial(self._plan, *coming.kinds), coming.kinds[0]
            label = f"Next: step {steps.index(first) + 1} of {len(steps)}"
            title = DRILL_KINDS[first].title
            about = f"{course.AIMS[first]} Get {course.RIGHT_TO_PASS} right to move on."
        if coming and coming.is_review:
            names = [DRILL_KINDS[kind].title.lower() for kind in coming.kinds]
            names[_MOST_NAMED:] = ["more"] * (len(names) > _MOST_NAMED)
            label, title = "Next: review", "What you missed"
            about = f"Ten questions on {listed(names)}."
        start = gui.Button(
            "Start a round" if coming else "Start the audition",
            partial(self.start, make),
            "enter",
            primary=True,
            focus=True,
            weight=0,
            min_width=380,
            min_height=76,
        )
        done = f"{passed} of {len(steps)} steps passed"
        words = gui.Column(
            gui.Text(label, v.TEXT, style=v.LABEL),
            gui.Text(title, style=v.TITLE if is_compact(self.context) else v.TITLE.sized(68)),
            gui.Text(about, style=v.LEAD),
            gui.Row(start, gui.Spacer(grow=False), grow=False),
            gap=12,
            justify="centre",
            min_width=520,
        )
        piles = gui.Column(
            pictures.ornament(partial(_chips, self.choices.size), 420, 190),
            gui.Meter(passed / max(len(steps), 1), steps=len(steps)),
            gui.Text(done, v.TEXT, style=v.CAPTION, align="c"),
            justify="centre",
            weight=0,
            min_width=420,
        )
        return gui.Card(
            gui.Row(words, None if is_compact(self.context) else piles, gap=32),
            cloth=_CLARET,
            padding=(40, 24),
            justify="centre",
            weight=2.04,
            min_width=640,
        )

    def _step(self, kind: str, coming: course.NextStep | None) -> gui.Node:
        about, score = DRILL_KINDS[kind], progress.scores(self.live)[kind]
        passed = course.is_passed(score)
        record = f"{'Passed: ' * passed}{score.right} of {score.asked}" if score.asked else ""
        record += "" if score.seconds is None else f" · {score.seconds:.1f} s"
        return gui.Button(
            about.title,
            partial(self.start, partial(self._plan, kind)),
            icon="check" if passed else ICONS[kind],
            detail=about.about,
            note=record,
            selected=coming == course.NextStep((kind,)),
            min_height=84,
        )

    def _own_round(self) -> gui.Node:
        choices = self.choices
        bets = listed(title for name, title in BET_GROUPS.items() if name in choices.groups)
        return gui.Card(
            gui.Text("Bets, chips and pace", style=v.HEADING, icon="settings"),
            gui.Text(
                f"{sentence(bets.lower()) or 'All bets'}, {choices.size} chips, {choices.pace}.",
                v.MUTED,
            ),
            gui.Text("Change them, or mix every step in one round.", style=v.NOTE),
            label="Bets, chips and pace",
            on_press=lambda: self.open(_Choices(self)),
            hotkey="c",
            badge=gui.Badge("C"),
            justify="centre",
            grow=True,
        )

    def _best(self) -> str:
        size = self.choices.size
        best = progress.best_audition(self.live, size)
        return f"Best in {size}: {progress.audition_words(best)}." if best else "No best yet."

    def _audition(self) -> gui.Node:
        return gui.Card(
            gui.Text("The audition", style=v.HEADING, icon="timer"),
            gui.Text(_AUDITION, v.MUTED),
            gui.Text(self._best(), style=v.NOTE),
            label="The audition",
            on_press=partial(self.start, self._audition_plan),
            hotkey="a",
            badge=gui.Badge("A"),
            justify="centre",
            grow=True,
        )


class _Choices(gui.Dialog):
    """The bets, size of action and pace, which hold for every round at the school."""

    title = "Bets, chips and pace"
    size = (1000, 0)

    def __init__(self, school: School) -> None:
        self._school = school

    def build(self) -> gui.Node:
        school, choices = self._school, self._school.choices

        def bets(title: str, groups: frozenset[str], on: bool) -> gui.Node:
            press = partial(school.choose, choices._replace(groups=groups))
            return gui.Button(title, press, selected=on, centred=True)

        each = (
            bets(BET_GROUPS[g], choices.groups ^ {g}, g in choices.groups) for g in school.groups
        )
        return gui.Column(
            gui.Label("Bets"),
            gui.Grid(
                bets("All bets", frozenset(), not choices.groups),
                *each,
                columns=4,
                cell_width=180,
                grow=False,
                gap=8,
            ),
            gui.Segments(
                "Size of action",
                list(SIZES),
                choices.size,
                lambda size: school.choose(choices._replace(size=size)),
                sentence,
                detail=lambda size: f"${SIZES[size]} chips",
            ),
            gui.Segments(
                "Pace",
                list(plans.PACES),
                choices.pace,
                lambda pace: school.choose(choices._replace(pace=pace)),
                sentence,
                detail=lambda p: f"{plans.PACES[p]} seconds" if plans.PACES[p] else "No clock",
            ),
            gui.Buttons(
                gui.Button("Done", self.close, "d"),
                gui.Button("Start a mixed round", self._start, "m", primary=True),
            ),
        )

    def _start(self) -> None:
        self.close()
        self._school.start_mixed()
