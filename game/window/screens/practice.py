"""Practising a strategy on the player's own felt, and watching it play."""

from collections.abc import Mapping
from functools import partial

from game.analysis.strategy import Strategy
from game.engine import commands as c
from game.session.following import practice
from game.session.session import Reply
from game.session.view import Following, View
from game.window.context import Context
from game.window.play.guide import Choice, Guide, Prompt

PAUSES = {"dealer": 1.4, "brisk": 0.6, "instant": 0.1}  # Seconds to see the bets before a roll.
_SPEEDS = {"dealer": "Speed: casino", "brisk": "Speed: quick", "instant": "Speed: fastest"}


class _StrategyGuide(Guide):
    """A guide that lasts while the game follows a strategy, as practice or as autoplay."""

    lines = 1
    quiet = True
    plays: bool

    def __init__(self, context: Context) -> None:
        self._context = context

    def following(self, view: View) -> Following | None:
        return view.following if view.following and view.following.plays == self.plays else None

    def update(self, seconds: float) -> bool:
        if not self.following(self._context.view):
            self._context.table.dismiss()
        return False

    def stop(self) -> None:
        def if_still_going() -> None:  # Otherwise the same word means to leave the game.
            if self._context.view.following:
                self._context.table.call(c.Stop())

        self._context.table.when_ready(if_still_going)


class Practice(_StrategyGuide):
    plays = False
    timed = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._seen: View | None = None
        self._prompt: Prompt | None = None
        self._ghosts: Mapping[str, int] = {}

    def prompt(self, view: View) -> Prompt | None:
        self._look_at(view)
        return self._prompt

    def ghosts(self, view: View) -> Mapping[str, int]:
        self._look_at(view)
        return self._ghosts

    def do_it(self) -> None:
        self._context.table.call(c.Follow())

    def _look_at(self, view: View) -> None:
        if view is self._seen:
            return
        self._seen, self._ghosts, self._prompt = view, practice.ghosts(view), None
        if following := self.following(view):
            said = [practice.next_move(view)]
            said += [f"Score: {practice.score(following)}."] if following.rolls else []
            said += [f"You missed {following.missed}."] if following.missed not in said[0] else []
            key = self._context.keymap.keys.get("follow", "f")
            # With nothing to do it has no button, but its key still says so.
            do_it = Choice(key, "Do it for me" if practice.to_do(view) else "", self.do_it)
            choices = do_it, Choice("x", "Stop practising", self.stop)
            # The dealer's own answers speak the move and the score.
            title = following.strategy.title
            self._prompt = Prompt(" ".join(said), choices, lead=title, aloud="Practice.")


class Autoplay(_StrategyGuide):
    plays = True

    def __init__(self, context: Context, paused: bool = True) -> None:
        super().__init__(context)
        self.paused, self.pace = paused, context.settings.pace
        self._waited = 0.0

    def prompt(self, view: View) -> Prompt | None:
        if not (following := self.following(view)):
            return None
        choices = (
            Choice("g", "Play on" if self.paused else "Pause", self.pause_or_go),
            Choice("v", _SPEEDS[self.pace], self.next_pace),
            Choice("x", "Take over", self.stop),
        )
        state = "Paused" if self.paused else "Playing your chips"
        words = f"{state}: {practice.result(view, following)}. {following.move.why}".rstrip()
        return Prompt(words, choices, lead=following.strategy.title, aloud=f"{state}.")

    def pause_or_go(self) -> None:
        self.paused = not self.paused

    def next_pace(self) -> None:
        paces = list(PAUSES)
        self.pace = paces[(paces.index(self.pace) + 1) % len(paces)]

    def update(self, seconds: float) -> bool:
        context = self._context
        if self.paused or context.view.autorolling or not self.following(context.view):
            return super().update(seconds)
        self._waited += seconds
        if self._waited >= PAUSES[self.pace]:
            self._waited = 0
            context.actions.do("roll")
        return True


def resume(context: Context) -> None:
    """Show the guide for a strategy that was started by typing, or interrupted by a lesson."""
    if following := context.view.following:
        context.table.guide_with(Autoplay(context) if following.plays else Practice(context))


def start(context: Context, strategy: Strategy) -> None:
    _begin(context, c.Practise(strategy.name, strategy.source), Practice(context))


def autoplay(context: Context, strategy: Strategy) -> None:
    _begin(context, c.Autoplay(strategy.name, strategy.source), Autoplay(context, paused=False))


def _begin(context: Context, command: c.Command, guide: _StrategyGuide) -> None:
    table = context.table

    def guided(reply: Reply) -> None:
        if reply.ok:
            table.guide_with(guide)
        if guide.plays:
            return
        # The dealer's own answer tells what to type, where the window has buttons.
        if reply.ok and table.view.following:
            table.say(f"Outlined chips show the strategy's bets. {practice.next_move(table.view)}")
        else:
            table.say((reply.notice or "") if reply.ok else reply.say, refused=not reply.ok)

    context.dialogs.close_all()
    table.dismiss(partial(table.call, command, guided, quiet=not guide.plays))
