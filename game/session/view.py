"""An immutable snapshot of the game, and the questions that a front end may ask of it."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from game.analysis.strategy import Strategy
from game.analysis.strategy import Turn as Move
from game.engine import ids
from game.engine.apply import apply, is_engine_command, move_to_table
from game.engine.bets import Bet
from game.engine.commands import AddTo, Command, Roll, Stop
from game.engine.frozen import frozen
from game.engine.hand import Hand
from game.engine.notation import parse
from game.engine.notation.talk.saying import how_to_say
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.stakes import Stakes
from game.engine.state import Call, Layout, Player, State, new_game
from game.engine.targets import SPREADS
from game.engine.timing import why_closed, why_contract, why_off
from game.session.lesson_pictures import Picture
from game.session.remembered import Remembered
from game.session.settings import Settings


class Following(NamedTuple):
    """The strategy that the player is practising or has on autoplay. It is not saved."""

    strategy: Strategy
    plays: bool  # It makes the bets itself. Otherwise the player is practising.
    move: Move  # For the coming roll, from the bets that the last one left.
    start: int  # The player's `standing` at the beginning.
    rolls: int = 0
    right: int = 0  # Rolls for which the player got the bets right unaided.
    helped: int = 0  # Rolls for which the player had the move made for them.
    helped_now: bool = False
    missed: str = ""  # What was still to do when the dice last rolled.


class LessonStep(NamedTuple):
    """The step that a lesson has reached."""

    lesson: str
    title: str
    number: int  # From 1.
    steps: int
    heading: str
    marked_words: str  # A term is between asterisks where it is taught.
    spot: str | None  # Where the move is made: a bet's id, "roll" or "rack".
    move: str | None  # The move that it waits for, as it is typed.
    stake: int | None = None  # What that move leaves on its spot, if it is on the felt.
    task: str = ""  # That move as an instruction.
    say: str = ""  # What to tell a dealer.
    picture: Picture | None = None
    choices: tuple[str, ...] = ()  # For a question of the check.
    tried: tuple[int, ...] = ()  # The choices made so far, from 1.
    answered: bool = False  # Whether the last of them was right.
    facts: tuple[str, ...] = ()  # The reason for an answer, or at the end all of them.

    @property
    def words(self) -> str:
        return self.marked_words.replace("*", "")

    @property
    def finished(self) -> bool:
        """Whether this is the last step, which sums up and waits for nothing."""
        return self.number == self.steps

    @property
    def waits(self) -> bool:
        """Whether a move or an answer is needed before the lesson goes on."""
        return bool(self.move or (self.choices and not self.answered))


class LinePreview(NamedTuple):
    """What a typed line would do to the player's bets. The stakes are by bet id."""

    command: Command | None  # None if the line cannot be read.
    before: dict[str, int]
    after: dict[str, int]  # The same as before for a refusal, a roll, a page or a setting.
    refusal: str | None = None

    @property
    def changes(self) -> dict[str, int]:
        """The new stake of each bet that would change. 0 is one that would come down."""
        stakes = dict.fromkeys(self.before, 0) | self.after
        return {name: stake for name, stake in stakes.items() if stake != self.before.get(name)}


@frozen
class View:
    """The game at one moment.

    Each `why_` method returns a reason in words, or None. It runs the checks that a real command
    would meet, and changes nothing.
    """

    state: State
    settings: Settings = Settings()
    opening: int = 0  # The player's net when this session began.
    seed: int | None = None
    autorolling: bool = False
    profile: str | None = None  # None in a game that is not saved.
    notes: tuple[tuple[str, str], ...] = ()  # Saved for other programs. The game reads none.
    unsaved: bool = False  # The disk has failed, and the latest play is only in memory.
    following: Following | None = None  # The strategy being practised, or left to play.
    remembered: Remembered = Remembered()
    lesson_step: LessonStep | None = None  # Only in a lesson's own session.
    recap_waiting: bool = False  # The last session ended without its recap being seen.

    @property
    def is_time_to_roll(self) -> bool:
        """False while a lesson or a rehearsal waits for some other move."""
        return not self.lesson_step or self.lesson_step.spot == "roll"

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def hand(self) -> Hand:
        return self.state.hand

    @property
    def player(self) -> Player:
        return self.state.player

    @property
    def layout(self) -> Layout:
        return self.state.player.layout

    @property
    def session_net(self) -> int:
        return self.player.net - self.opening

    @cached_property
    def has_action(self) -> bool:
        """Whether any bet is left but those called off."""
        return any(
            wager.call is not Call.OFF and not (self.layout.odds_off and self.bet(wager.bet).flat)
            for wager in self.layout.wagers
        )

    def note(self, name: str) -> str:
        """Return the text that a `Keep` command saved under this name, or an empty one."""
        return dict(self.notes).get(name, "")

    def noted(self, name: str, text: str) -> "View":
        """Return a view with this note set. An empty text deletes the note."""
        notes = dict(self.notes) | {name: text}
        return replace(self, notes=tuple(sorted(note for note in notes.items() if note[1])))

    def bet(self, name: str) -> Bet:
        """Return the bet with this id, as it pays on the current point."""
        return self.rules.bet(name, self.hand.point)

    def stakes(self, name: str) -> Stakes:
        """Return the limits and proper stakes of a bet."""
        bet = self.bet(name)
        return Stakes(self.rules.house, bet, self.layout.stake(bet.flat) if bet.flat else 0)

    def why_not(self, command: Command) -> str | None:
        """Return why the engine would refuse a command."""
        outcome = apply(self.state, command)
        return outcome.reason if isinstance(outcome, Refusal) else None

    def preview(self, line: str, pages: Collection[str] = ()) -> LinePreview:
        """Return what a typed line would do. `pages` are the words that open a page."""
        return self.preview_with(lambda: parse(line, self.rules, pages))

    def preview_with(self, read: Callable[[], Command], own: Collection[type] = ()) -> LinePreview:
        """Return what the command that `read` gives would do. The `own` kinds are not tried."""
        stakes = self.layout.stakes
        try:
            command = read()
        except Refusal as refusal:
            return LinePreview(None, stakes, stakes, refusal.reason)
        if command in (Roll(), Stop()) or type(command) in own or not is_engine_command(command):
            return LinePreview(command, stakes, stakes)
        outcome = apply(self.state, command)
        if isinstance(outcome, Refusal):
            return LinePreview(command, stakes, stakes, outcome.reason)
        after = stakes if isinstance(command, Roll) else outcome.state.player.layout.stakes
        return LinePreview(command, stakes, after)

    def how_to_say(self, move: Command | str) -> str | None:
        """Return what to tell a dealer for a command, or for a bet's id at its least stake.

        Ask the view from before the move. None if dealers have no phrase for it.
        """
        if isinstance(move, str):
            parts = SPREADS.get(move)
            least = len(parts) if parts else self.stakes(move).smallest
            if not parts and self.bet(move).travelled:
                return None
            return how_to_say(new_game(self.rules), AddTo(move, least))
        return how_to_say(self.state, move)

    def why_not_move(self, rules: Rules) -> str | None:
        """Return why the player cannot move to a table with these rules."""
        outcome = move_to_table(self.state, rules)
        return outcome.reason if isinstance(outcome, Refusal) else None

    def why_not_autoroll(self) -> str | None:
        """Return why autoroll cannot run. A strategy on autoplay needs no bet up."""
        if self.has_action or (self.following and self.following.plays):
            return None
        return "Autoroll needs a bet that is not called off."

    def why_closed(self, name: str) -> str | None:
        """Return why a bet cannot be made now."""
        return why_closed(self.rules, self.hand, self.layout, self.bet(name))

    def why_contract(self, name: str) -> str | None:
        """Return why a bet cannot be taken down now."""
        return why_contract(self.rules, self.hand, self.layout, self.bet(name))

    def why_off(self, name: str) -> str | None:
        """Return why the player's bet is not working on the next roll."""
        wager = self.layout.wager(name)
        return why_off(self.rules, self.hand, self.layout, wager) if wager else None

    def flats_open_to_odds(self) -> list[str]:
        """Return the ids of the player's bets that can take odds now."""
        behind = {name: ids.odds_id(name) for name in self.layout.stakes}
        return [
            n for n, odds in behind.items() if odds in self.rules.bets and not self.why_closed(odds)
        ]
