"""Runs a lesson in an unsaved session with scripted dice, waiting for the learner's moves."""

import re
from dataclasses import replace
from pathlib import Path

from game.engine import commands as c
from game.engine import kinds
from game.engine.apply import apply
from game.engine.chips import cut_out
from game.engine.frozen import frozen
from game.engine.refusal import Refusal
from game.engine.stakes import pressed
from game.engine.state import Call, State, new_game
from game.engine.words import dollars, listed
from game.session.coach.lessons import LESSON_SETTINGS
from game.session.coach.script import COMPLETE, RACK, Lesson, Move, Step, with_figures
from game.session.dice import Dice
from game.session.files.houses import Houses
from game.session.layouts import PutUp
from game.session.remembered import Remember
from game.session.session import Reply, Session
from game.session.view import LessonStep, View

_LATER = "That is for your own table, after the lesson."
_HARMLESS = (c.Look, c.Option, c.Keep, Remember, c.Quit, c.Change, c.ColorUp)


@frozen
class Next(c.Command):
    """Go on from a step that waits for nothing."""

    word = "next"
    seen: int | None = None  # The step that was on show. At any other, this is refused.


@frozen
class ShowMe(c.Command):
    """Have the step's move made, or its question answered."""

    word = "show me"
    seen: int | None = None


@frozen
class Choose(c.Command):
    """Answer a question of the check."""

    word = "answer"
    choice: int  # From 1.


def _apply_all(state: State, *commands: c.Command) -> State:
    for command in commands:
        outcome = apply(state, command)
        if isinstance(outcome, Refusal):
            raise outcome
        state = outcome.state
    return state


def _remaining_move(move: Move, before: View, now: View) -> c.Command:
    """Return the scripted move, adjusted for what the learner has bet there since `before`."""
    match move:
        case c.AddTo(name, amount) if now.layout.stake(name):
            return c.SetTo(name, amount)
        case c.Press(str(name)) if now.layout.stake(name) != before.layout.stake(name):
            return c.SetTo(name, pressed(now.bet(name), before.layout.stake(name), "full"))
    return move


def _in_ghost_chips(move: c.Command, view: View) -> c.Command:
    """Return a bet in the chips that its ghost is drawn with, if the rack can supply them."""
    if isinstance(move, c.AddTo):
        exact = replace(move, chips=cut_out(move.amount))
        return move if view.why_not(exact) else exact
    return move


def _is_done(step: Step, before: View, now: View) -> bool:
    """Whether the step's move has been made. Any proper stake counts, however it got there."""
    spot = step.spot or ""
    stake = now.layout.stake(spot)
    match step.move:
        case c.AddTo() | c.Press():
            return stake > before.layout.stake(spot) and not now.stakes(spot).hint(stake)
        case c.Down():
            return not stake
        case c.Rebuy(amount):
            return now.player.rack >= amount // 2
    return False


def _spot_words(view: View, name: str) -> str:
    bet = view.bet(name)
    takes_article = bet.kind in (kinds.LINE, kinds.COME, kinds.FIELD, kinds.SIDE)
    return f"the {bet.title}" if takes_article else bet.title


def _question_heading(lesson: Lesson, step: Step) -> str:
    check = [each for each in lesson.steps if each.choices]
    return f"Question {check.index(step) + 1} of {len(check)}"


class LessonSession(Session):
    """A session that plays one lesson. Each reply's view has the `lesson_step` reached.

    It begins at step `start`, with the script's own moves made up to there. That is how a lesson
    is resumed, and how it goes back.
    """

    def __init__(self, lesson: Lesson, live: View, start: int = 1) -> None:
        settings = live.settings
        for name, value in LESSON_SETTINGS.items():
            settings = settings.changed(name, value)
        view = View(_apply_all(new_game(bankroll=lesson.chips), *lesson.opening), settings)
        # Neither is ever used: every throw is scripted, and a lesson keeps to its table.
        super().__init__(view, Dice(), Houses(Path()))
        self._lesson, self._at = lesson, 0
        self._began = view  # As the current step found it.
        # Bets since the last roll may still be changed: a stack often goes up a chip at a time.
        self._open: list[tuple[Step, View]] = []
        self._tried: tuple[int, ...] = ()
        while self._at + 1 < start:
            if self._step.move:
                self.view = self._respond(ShowMe()).view
            else:
                self._at += 1
        self.view = self._with_step(self.view)

    def handle(self, said: c.Command | str) -> Reply:
        before, command = self.view, None
        try:
            command = self._read(said) if isinstance(said, str) else said
            reply = self._respond(command)
        except Refusal as refusal:
            self.view = before
            words = f"{refusal.reason} {self._reminder(before)}".strip()
            return Reply(command, False, words, before)
        self.view = self._with_step(reply.view)
        return replace(reply, view=self.view)

    @property
    def _step(self) -> Step:
        return self._lesson.steps[self._at]

    @property
    def _waits(self) -> bool:
        step = self._step
        return bool(step.move or (step.choices and step.right not in self._tried))

    def _undoes_last_step(self) -> bool:
        """Whether an undo would take back the move that ended the step before this one."""
        if not self._open or self._open[-1][0] is not self._lesson.steps[self._at - 1]:
            return False
        undone = replace(self.view, state=_apply_all(self.view.state, c.Undo()))
        return not _is_done(*self._open[-1], undone)

    def _read(self, line: str) -> c.Command:
        words = " ".join(line.lower().split())
        ours = {"next": Next(), "n": Next(), "show me": ShowMe(), "show": ShowMe()}
        choices = self.view.lesson_step.choices if self.view.lesson_step else ()
        for number, choice in enumerate(choices, 1):
            if words.rstrip(".") in (str(number), "abc"[number - 1], choice.lower()):
                return Choose(number)
        if choices and words not in ours and words.split()[:1] not in (["option"], ["help"]):
            raise Refusal("")
        # A newcomer answers "Put $10 on the pass line" with those very words, or with "10".
        if isinstance(move := self._step.move, c.AddTo) and re.fullmatch(r"\$?[0-9,]+", words):
            line = f"bet {words} on {move.bet}"
        elif words.startswith("put "):
            line = f"bet {words.removeprefix('put ').rstrip('.')}"
        elif words.startswith("take down "):
            line = words.removeprefix("take ").rstrip(".")
        return ours.get(words) or super()._read(line)

    def _respond(self, command: c.Command) -> Reply:
        move, view = self._step.move, self.view
        match command:
            case Next(int(seen)) | ShowMe(int(seen)) if seen != self._at + 1:
                raise Refusal("")
            case Next() if not self._waits and self._at + 1 < len(self._lesson.steps):
                return self._advance(Reply(command, True, "", view))
            case ShowMe() if move:
                return self._respond(
                    _in_ghost_chips(_remaining_move(move, self._began, view), view)
                )
            case ShowMe() if self._waits:
                return self._respond(Choose(self._step.right))
            case ShowMe() if self._at + 1 < len(self._lesson.steps):
                raise Refusal("There is no move to show.")
            case Choose(choice) if self._waits and 1 <= choice <= len(self._step.choices):
                self._tried += (choice,)
                return Reply(command, True, "", view)
            case c.Undo() if self._undoes_last_step():
                self._at, self._began = self._at - 1, self._open.pop()[1]
                return super().handle(command)
            case c.Roll() if isinstance(move, c.Roll):
                self._open.clear()
                reply = self._advance(super().handle(move))
                fixed = "A lesson's dice are fixed. " if command.throw and command != move else ""
                return replace(reply, say=fixed + reply.say)
            case c.Change() | c.ColorUp() if isinstance(move, c.ColorUp):
                # A rack that is colored up already is refused, and has nothing left to learn.
                reply = super().handle(command)
                done = reply.ok or command == move
                return self._advance(replace(reply, ok=True)) if done else reply
            case c.Look("export") | c.Follow() | c.Autoroll() | PutUp():
                raise Refusal(_LATER)
            case c.UseHouse() | c.UseEdition() | c.UseRule():
                raise Refusal(_LATER)
            case Next() | ShowMe() | Choose() | c.Roll():
                raise Refusal("Not yet." if self._at + 1 < len(self._lesson.steps) else "All done.")
        if isinstance(command, _HARMLESS):
            return super().handle(command)
        now = replace(view, state=_apply_all(view.state, command))
        self._check_belongs(now)
        done = _is_done(self._step, self._began, now)
        self._check_rest_is_playable(now, done)
        reply = super().handle(command)
        if done:
            if self._step.spot != RACK:
                self._open.append((self._step, self._began))
            return self._advance(reply)
        return reply if isinstance(move, c.Roll) else self._with_reminder(reply)

    def _check_belongs(self, now: View) -> None:
        """Refuse a move that has nothing to do with the lesson, or undoes part of it."""
        was, step = self.view, self._step
        allowed = {each.spot for each, _ in self._open} | {step.move and step.spot}
        names = was.layout.stakes | now.layout.stakes
        strays = [
            n for n in names if n not in allowed and now.layout.stake(n) != was.layout.stake(n)
        ]
        if strays:
            which = listed(_spot_words(now, n) for n in strays) if len(strays) < 3 else "those bets"
            raise Refusal(f"No harm done, but leave {which} alone for now.")
        called = now.layout._replace(wagers=()) != was.layout._replace(wagers=())
        called = called or any(wager.call is not Call.ON for wager in now.layout.wagers)
        bought = now.player.bought != was.player.bought and not isinstance(step.move, c.Rebuy)
        if called or bought or now.player.presence != "playing":
            raise Refusal(_LATER)
        for made, before in self._open:
            if not _is_done(made, before, now):
                title = _spot_words(now, made.spot or "")
                raise Refusal(f"The lesson needs {title} as it is.")

    def _check_rest_is_playable(self, now: View, done: bool) -> None:
        """Refuse a move after which the rest of the lesson could not be played."""
        move = None if done else self._step.move
        moves = [move and _remaining_move(move, self._began, now)]
        moves += (step.move for step in self._lesson.steps[self._at + 1 :])
        try:
            _apply_all(now.state, *(each for each in moves if each and each != c.ColorUp()))
        except Refusal:
            raise Refusal("That would leave too few chips for the rest of the lesson.") from None

    def _advance(self, reply: Reply) -> Reply:
        self._at, self._began, self._tried = self._at + 1, reply.view, ()
        return reply

    def _with_reminder(self, reply: Reply) -> Reply:
        return replace(reply, say=f"{reply.say} {self._reminder(reply.view)}")

    def _reminder(self, view: View) -> str:
        move = self._step.move
        match move and _remaining_move(move, self._began, view):
            case c.AddTo(name, amount):
                return f"Put {dollars(amount)} on {_spot_words(view, name)}."
            case c.SetTo(name, amount):
                return f"Make {view.bet(name).title} {dollars(amount)}."
            case c.Press(str(name)):
                return f"Add {dollars(view.layout.stake(name))} to {view.bet(name).title}."
            case c.Down(name):
                return f"Take down {view.bet(name).title}."
            case c.Roll():
                return "Roll the dice."
            case c.Rebuy(amount):
                return f"Buy {dollars(amount)} in chips."
            case c.ColorUp():
                return "Color up your chips."
        if self._waits:
            return f"Choose {listed(range(1, len(self._step.choices) + 1), 'or')}."
        more = self._at + 1 < len(self._lesson.steps)
        return "Choose next when you have read this step." if more else "The lesson is over."

    def _with_step(self, view: View) -> View:
        lesson, step = self._lesson, self._step
        way = _remaining_move(step.move, self._began, view) if step.move else None
        drawn, stake = view, None
        if way and isinstance(step.move, c.AddTo | c.Press | c.Down):
            after = replace(view, state=_apply_all(view.state, way))
            stake = after.layout.stake(step.spot or "")
            drawn = after if stake else view  # The picture is about the bet being made.
        # A step about a spot keeps its words while the move on it is half made.
        worded = self._began if isinstance(step.move, c.AddTo | c.Press) else view

        def filled(text: str) -> str:
            return with_figures(text, step, worded)

        explained = lesson.steps if step is COMPLETE else [step] * bool(self._tried)
        reached = LessonStep(
            lesson.name,
            lesson.title,
            self._at + 1,
            len(lesson.steps),
            filled(step.heading) or _question_heading(lesson, step),
            filled(step.words),
            step.spot,
            str(way) if way else None,
            stake,
            self._reminder(view) if way else "",
            filled(step.say),
            step.picture(drawn) if step.picture else None,
            tuple(map(filled, step.choices)),
            self._tried,
            step.right in self._tried,
            tuple(filled(each.fact) for each in explained if each.fact),
        )
        return replace(view, lesson_step=reached)
