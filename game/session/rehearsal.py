"""Rehearses a trip in an unsaved session: buying in, the plan's moves, and coloring up."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from game.analysis.strategy import Ending, Strategy, after_roll, begin, next_turn
from game.analysis.trips.trip import FULL_TABLE, LONE_PLAYER, Trip
from game.analysis.trips.ways import usual_ways
from game.engine import commands as c
from game.engine.frozen import frozen
from game.engine.refusal import Refusal
from game.engine.state import new_game
from game.engine.words import dollars, sentence
from game.session.dice import Dice
from game.session.files.houses import Houses
from game.session.following import practice
from game.session.mates import seating
from game.session.session import Reply, Session
from game.session.settings import Settings
from game.session.trips.pocket_card import BUY_IN, COLOR_UP
from game.session.turn import Turn
from game.session.view import Following, View
from game.session.wording.self_service import SELF_SERVICE

MASTERY = 4  # Moves made right and unaided, after which the ghost chips are gone.
_SETBACK = 2
_NOT_NOW = (
    c.UseHouse, c.UseEdition, c.UseRule, c.Practise, c.Autoplay, c.Autoroll, c.Watch, c.AddMate,
)  # fmt: skip
_BEFORE_BUYING = (c.Look, c.Option, c.Rebuy, c.Follow, c.Quit)


class Stage(Enum):
    BUY_IN = auto()
    PLAY = auto()
    LAST_BETS = auto()  # No new bets: those in play are seen out.
    COLOR_UP = auto()
    OVER = auto()


class Progress(NamedTuple):
    """How far a rehearsal has got, and how well the player knows the moves."""

    stage: Stage = Stage.BUY_IN
    plan: Following | None = None  # The move for the coming roll.
    rolls: int = 0
    moves: int = 0  # Rolls before which the player had something to do, or did something.
    right: int = 0  # Those of them that were made unaided.
    mastery: int = 0  # From 0 to `MASTERY`.
    helped: bool = False  # With the current move.
    missed: str = ""  # What was left undone before the last roll.
    why_leaving: str = ""


@frozen
class RehearsalView(View):
    progress: Progress = Progress()

    @property
    def practising(self) -> View:
        """The view as `following.practice` reads it."""
        plan = self.progress.plan
        # Line numbers would mean nothing: a rehearsal shows no strategy text.
        return replace(self, following=plan and plan._replace(move=plan.move._replace(lines=())))

    @property
    def is_time_to_roll(self) -> bool:
        return self.progress.stage in (Stage.PLAY, Stage.LAST_BETS)

    @property
    def to_do(self) -> tuple[c.Command, ...]:
        return practice.to_do(self.practising)


def _view(turn: Turn) -> RehearsalView:
    assert isinstance(turn.view, RehearsalView)
    return turn.view


def _set(turn: Turn, progress: Progress) -> None:
    turn.view = replace(_view(turn), progress=progress)


def mates_at(pace: int) -> int:
    """Return how many table mates make a table of this pace."""
    return 5 if pace <= FULL_TABLE else 2 if pace < LONE_PLAYER else 0


def instruction(view: RehearsalView, trip: Trip) -> str:
    """Return what to do now. Once the moves are known, it no longer gives them away."""
    progress, to_do = view.progress, view.to_do
    if progress.stage is Stage.BUY_IN:
        return f'Put {dollars(trip.money)} on the table, not in the dealer\'s hand. Say "{BUY_IN}."'
    if progress.stage in (Stage.COLOR_UP, Stage.OVER):
        chips = f'To swap your chips for fewer, larger ones, say "{COLOR_UP}."'
        return f"{progress.why_leaving} {chips if view.player.rack else 'Thank the dealers.'}"
    if progress.stage is Stage.LAST_BETS and not to_do:
        return f"{progress.why_leaving} Make no new bets, and see out the one in play."
    if progress.stage is Stage.PLAY and progress.mastery == MASTERY:
        return "You know the moves now. Make them from memory, then roll."
    lead = progress.why_leaving or (progress.missed and f"Missed last roll: {progress.missed}.")
    return f"{lead} {practice.next_move(view.practising)} {_words_to_say(view)}".strip()


def _words_to_say(view: RehearsalView) -> str:
    spoken = (
        view.how_to_say(each)
        for each in view.to_do
        if not (isinstance(each, c.AddTo | c.SetTo) and each.bet in SELF_SERVICE)
    )
    if phrases := [f'"{sentence(phrase)}."' for phrase in spoken if phrase]:
        return f"Say: {' '.join(phrases)}"
    return "No words needed: move the chips yourself." if view.to_do else ""


class RehearsalSession(Session):
    """A session that plays one trip with practice chips. Its views are `RehearsalView`s."""

    def __init__(self, trip: Trip, strategy: Strategy, settings: Settings, dice: Dice) -> None:
        settings = replace(settings, stop_loss=0, win_goal=0, break_chips=True)
        turn = Turn(RehearsalView(new_game(trip.rules, 0), settings))
        ways = usual_ways(trip.rules)
        for seat in range(mates_at(trip.pace)):
            with suppress(Refusal):  # The table's limits may rule a way out.
                seating.add(turn, ways[(seat + 1) % len(ways)].strategy, None)
        # The record opens with the money, so that the recap does not count it as a rebuy.
        super().__init__(View(new_game(trip.rules, trip.money)), dice, Houses(Path()))
        self.view = turn.view
        self._trip, self._strategy = trip, strategy
        own: dict[type, Callable[[Turn, c.Command], None]] = {
            c.Rebuy: self._buy_in,
            c.Follow: self._do_it,
            c.Roll: self._roll,
            c.ColorUp: self._color_up,
            c.Stop: self._color_up,
        }
        self.commands |= own

    def handle(self, said: c.Command | str) -> Reply:
        try:
            command = self._read(said) if isinstance(said, str) else said
        except Refusal:
            return super().handle(said)
        assert isinstance(self.view, RehearsalView)
        exports = isinstance(command, c.Look) and command.page == "export"
        if exports or isinstance(command, _NOT_NOW):
            return Reply(command, False, "That is for your own table, after this.", self.view)
        if self.view.progress.stage is Stage.BUY_IN and not isinstance(command, _BEFORE_BUYING):
            return Reply(command, False, f'Buy in first: choose "{BUY_IN}."', self.view)
        reply = super().handle(command)
        turn = Turn(self.view)
        self._finish_if_done(turn)
        self.view = turn.view
        return replace(reply, view=self.view)

    def _read(self, line: str) -> c.Command:
        words = line.strip(' ."').lower().replace(",", "").removesuffix(" please")
        ours = {"change only": c.Rebuy(self._trip.money), "color me up": c.ColorUp()}
        return ours.get(words) or super()._read(line)

    def _record(self, turn: Turn, leaving: bool) -> str | None:
        has_bought_in = self.view.player.bought > 0
        return super()._record(turn, leaving) if has_bought_in else None

    def _buy_in(self, turn: Turn, _: c.Command) -> None:
        if _view(turn).progress.stage is not Stage.BUY_IN:
            raise Refusal(f"The plan is {dollars(self._trip.money)} and no more.")
        turn.play(c.Rebuy(self._trip.money))
        state = turn.view.state
        move = next_turn(self._strategy, begin(self._strategy, state), state)
        _set(turn, Progress(Stage.PLAY, Following(self._strategy, False, move, 0)))

    def _do_it(self, turn: Turn, command: c.Command) -> None:
        """Make the current move for the player."""
        view = _view(turn)
        if (plan := view.progress.plan) is None:
            self._buy_in(turn, command)
        elif view.progress.stage in (Stage.COLOR_UP, Stage.OVER):
            self._color_up(turn, command)
        else:
            turn.view = view.practising
            practice.make_move(turn, plan)
            turn.view = replace(turn.view, following=None)
            _set(turn, view.progress._replace(helped=True))

    def _roll(self, turn: Turn, command: c.Command) -> None:
        before = _view(turn)
        progress, plan = _marked(before), before.progress.plan
        assert plan is not None
        if progress.stage in (Stage.COLOR_UP, Stage.OVER):
            raise Refusal("The trip is over. Color up to see your recap.")
        turn.play(command)
        state, rolls = turn.view.state, progress.rolls + 1
        memory = after_roll(self._strategy, plan.move.memory, state, turn.events)
        if progress.stage is Stage.PLAY and rolls >= self._trip.rolls:
            memory = memory.retired()
        move = next_turn(self._strategy, memory, state)
        if (ending := move.memory.ending) and progress.stage is Stage.PLAY:
            progress = progress._replace(stage=Stage.LAST_BETS, why_leaving=self._why(ending))
        _set(turn, progress._replace(plan=plan._replace(move=move), rolls=rolls))

    def _why(self, ending: Ending) -> str:
        if ending is Ending.BROKE:
            return "Your chips cannot cover the next bet, so it is time to go."
        return "Time is up." if ending is Ending.TIME else f"The plan {ending.words}."

    def _color_up(self, turn: Turn, _: c.Command) -> None:
        """Color up or, with bets still on the felt, start to leave."""
        view = _view(turn)
        progress, plan = view.progress, view.progress.plan
        assert plan is not None
        if progress.stage is Stage.PLAY:
            move = next_turn(self._strategy, plan.move.memory.retired(), view.state)
            plan, why = plan._replace(move=move), "You are leaving early."
            _set(turn, progress._replace(stage=Stage.LAST_BETS, plan=plan, why_leaving=why))
            turn.say("You can leave whenever you like.")
        elif progress.stage is Stage.LAST_BETS:
            raise Refusal("Finish your bets first.")
        else:
            with suppress(Refusal):  # The rack may be in the largest chips already.
                turn.play(c.ColorUp())
            turn.say(f"You leave with {dollars(view.player.rack)}.")
            _set(turn, progress._replace(stage=Stage.OVER))

    def _finish_if_done(self, turn: Turn) -> None:
        """Go on to coloring up once the last bet has left the felt."""
        view = _view(turn)
        if view.progress.stage in (Stage.LAST_BETS, Stage.COLOR_UP):
            stage = Stage.LAST_BETS if view.layout.wagers else Stage.COLOR_UP
            _set(turn, view.progress._replace(stage=stage))


def _marked(view: RehearsalView) -> Progress:
    """Return the progress with the move before this roll marked, if there was one."""
    progress, missed = view.progress, practice.to_do_in_words(view.practising)
    if not (missed or (progress.plan and progress.plan.move.commands)):
        return progress._replace(helped=False, missed="")
    right = not (missed or progress.helped)
    change = 1 if right else -_SETBACK if missed else -1
    return progress._replace(
        moves=progress.moves + 1,
        right=progress.right + right,
        mastery=min(max(progress.mastery + change, 0), MASTERY),
        helped=False,
        missed=missed,
    )
