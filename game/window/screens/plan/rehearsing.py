"""A rehearsal on the felt: the words under it, the fading ghost chips, and the way to the recap."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from game.analysis.trips.planner import Outlook
from game.analysis.trips.trip import Trip
from game.engine import commands as c
from game.session.dice import Dice
from game.session.following import practice
from game.session.records.recap import Recap
from game.session.rehearsal import MASTERY, RehearsalSession, RehearsalView, Stage, instruction
from game.session.session import Reply
from game.session.trips.pocket_card import BUY_IN, COLOR_UP
from game.session.view import View
from game.window import gui
from game.window.context import Context
from game.window.keys import key_label
from game.window.play.guide import Choice, Guide, Prompt
from game.window.screens.plan.trip_recap import TripRecap

_PAUSE = 1.2  # Seconds to see the colored-up chips before the recap.
_LEADS = {
    Stage.BUY_IN: "Buy in",
    Stage.LAST_BETS: "Last bets",
    Stage.COLOR_UP: "Color up",
    Stage.OVER: "Color up",
}


def _time_left(trip: Trip, rolls: int) -> str:
    """Return the trip's time left, with units so that it is not taken for the table's clock."""
    hours, minutes = divmod(ceil(60 * (trip.rolls - rolls) / trip.pace), 60)
    parts = (f"{count} {unit}" for count, unit in ((hours, "h"), (minutes, "min")) if count)
    return f"{' '.join(parts)} left"


class RehearsalGuide(Guide):
    title = "Rehearsal"
    lines = 1
    quiet = True

    def __init__(self, context: Context, trip: Trip, outlook: Outlook, plan: gui.Dialog) -> None:
        self._context, self._trip, self._outlook, self._plan = context, trip, outlook, plan
        self._do_key = context.keymap.keys.get("follow", "f")
        (self._leave_key,) = context.keymap.spare("l")
        self._clock = context.settings.clock
        self._seen: View | None = None
        self._prompt: Prompt | None = None
        self._ghosts: Mapping[str, int] = {}
        self._since_over: float | None = None
        self._is_skipping = False

    def prompt(self, view: View) -> Prompt | None:
        self._look_at(view)
        return self._prompt

    def ghosts(self, view: View) -> Mapping[str, int]:
        self._look_at(view)
        return self._ghosts

    def click(self, view: View, spot: str) -> c.Command | None:
        """Make a ghost's whole bet in one click, as a dealer would from the words."""
        stake = self.ghosts(view).get(spot)
        return c.SetTo(spot, stake) if stake else None

    def hear(self, reply: Reply) -> None:
        if isinstance(view := reply.view, RehearsalView):
            stage = view.progress.stage
            # The first move is made in peace, and the clock starts with the first roll.
            self.timed = stage in (Stage.PLAY, Stage.LAST_BETS) and view.progress.rolls > 0
            if stage is Stage.OVER and self._since_over is None:
                self._since_over = 0
            if self._is_skipping and not (reply.ok and stage is Stage.LAST_BETS):
                self._is_skipping, self.pace = False, ""

    def update(self, seconds: float) -> bool:
        table, clock = self._context.table, self._context.settings.clock
        if clock != self._clock:  # Settings changes it in the player's own game.
            self._clock = clock
            table.call(c.Option("clock", clock), quiet=True)
        if self._is_skipping and isinstance(view := table.view, RehearsalView):
            table.call(c.Follow() if view.to_do else c.Roll())
            return True
        if self._since_over is None or self._since_over >= _PAUSE:
            return False
        self._since_over += seconds
        if self._since_over >= _PAUSE:
            table.call(c.Look("recap"), self._fetch_moment)
        return True

    def _look_at(self, view: View) -> None:
        if view is self._seen or not isinstance(view, RehearsalView):
            return
        progress, trip = view.progress, self._trip
        mastery = progress.mastery if progress.stage is Stage.PLAY else 0
        self._seen, self.ghost_strength = view, 1 - mastery / MASTERY
        self._ghosts = practice.ghosts(view.practising) if mastery < MASTERY else {}
        lead = _LEADS.get(progress.stage) or _time_left(trip, progress.rolls)
        words = instruction(view, trip)
        if progress.stage is Stage.BUY_IN:
            words += " These are practice chips."
        hint = self._hint(progress.stage)
        self._prompt = Prompt(words, self._choices(view), lead, aloud=words, hint=hint)

    def _hint(self, stage: Stage) -> str:
        """Return how to do what the prompt asks, if that is not just to roll."""
        key = key_label(self._do_key)
        if stage in (Stage.BUY_IN, Stage.COLOR_UP):
            return f"Click the gold button beside those words, or press {key}."
        if any(self._ghosts.values()):
            return f"Click the faint chip to make that bet, or press {key}."
        if self._ghosts:
            return f"Drag the marked chips back to your rack, or press {key}."
        return ""

    def _choices(self, view: RehearsalView) -> tuple[Choice, ...]:
        call, stage = self._context.table.call, view.progress.stage
        do_it = partial(Choice, self._do_key, act=partial(call, c.Follow()))
        back = Choice(self._leave_key, "Back to the plan", partial(self._leave_for, self._plan))
        if stage is Stage.BUY_IN:
            return do_it(label=f'"{BUY_IN}"', primary=True), back
        # From memory the button stays, since its going would give the move away.
        from_memory = stage is Stage.PLAY and view.progress.mastery == MASTERY
        move = [do_it(label="Do it for me")] if view.to_do or from_memory else []
        if stage is Stage.PLAY:
            return *move, Choice(self._leave_key, "Leave now", partial(call, c.Stop()))
        if stage is Stage.LAST_BETS:
            return *move, Choice(self._leave_key, "Skip to the end", self._skip)
        return (do_it(label=f'"{COLOR_UP}"' if view.player.rack else "See my recap", primary=True),)

    def _skip(self) -> None:
        """Roll at once until the last bet is decided."""
        self._is_skipping, self.pace = True, "instant"

    def _leave_for(self, screen: gui.Dialog) -> None:
        def show() -> None:
            self._context.screens.home()  # Beneath it, as the way back from the plan.
            self._context.dialogs.open(screen)

        self._context.table.dismiss(show)

    def _fetch_moment(self, reply: Reply) -> None:
        """Read the best moment now, since the rehearsal's history closes with it."""
        recap = reply.page.data if reply.page else None
        if isinstance(recap, Recap) and recap.moment:
            history = c.Look("history", f"roll {recap.moment.first_roll}")
            self._context.table.call(history, partial(self._show_recap, reply))
        else:
            self._show_recap(reply, reply)

    def _show_recap(self, reply: Reply, moment: Reply) -> None:
        context, view = self._context, reply.view
        if reply.page and isinstance(reply.page.data, Recap) and isinstance(view, RehearsalView):
            again = partial(start, context, self._trip, self._outlook, self._plan)
            recap = TripRecap(
                context, reply.page, moment, view.progress, self._outlook, self._plan, again
            )
            self._leave_for(recap)
        else:
            self._leave_for(self._plan)


def start(context: Context, trip: Trip, outlook: Outlook, plan: gui.Dialog) -> None:
    """Rehearse one way of a plan. Afterwards the `plan` screen opens again."""
    context.dialogs.close_all()
    dice = Dice(context.options.seed)
    session = RehearsalSession(trip, outlook.way.strategy, context.settings, dice)
    guide = RehearsalGuide(context, trip, outlook, plan)
    context.table.guide_with(guide, context.make_queue(session))
