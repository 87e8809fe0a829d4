"""Speaks new prompts, and names whatever the cursor has moved to."""

from game.engine.events import RACK
from game.engine.targets import SPREADS
from game.engine.words import counted, dollars
from game.session.coach.edges import edge_phrase
from game.session.pages import puck
from game.session.wording.describe import describe
from game.window.chrome import intention_of
from game.window.felt import DRAWER
from game.window.gui import CallLine, Dialogs, Notice
from game.window.input.cursor import Cursor, Target
from game.window.input.destinations import is_closed
from game.window.input.gestures import Gestures, dropped, meant_by
from game.window.input.pad_layout import CLOSE, throw_named
from game.window.keys import INTENTIONS, key_label
from game.window.play.guide import Prompt
from game.window.play.prompts import Prompts
from game.window.play.table import Table
from game.window.speech import NO_VOICE, Speech

REST = 0.25  # Seconds that a gliding cursor must stay on something for it to be named.


def spoken(prompt: Prompt) -> str:
    """Return a prompt's words, and each choice with its key."""
    choices = (f"{key_label(each.key)}: {each.label}." for each in prompt.choices if each.label)
    lead = [f"{prompt.lead.rstrip(':')}."] if prompt.lead else []
    return " ".join([*lead, prompt.aloud or prompt.text, *choices])


class Announcer:
    def __init__(
        self,
        table: Table,
        prompts: Prompts,
        cursor: Cursor,
        gestures: Gestures,
        dialogs: Dialogs,
        speech: Speech,
    ) -> None:
        self._table, self._prompts, self._cursor, self._gestures = table, prompts, cursor, gestures
        self._dialogs, self._speech = dialogs, speech
        self._asked = ["", ""]
        self._tip = ""  # Not told again when an offer or a dialog has only covered it.
        self._requests = 0
        self._named: tuple[Target | None, int] = None, 0
        self._on: tuple[Target | None, float] = None, 0
        self._explained: set[str] = set()  # Spots whose rule has been said.
        self._greeted = self._knows_table = self._away = self._in_full = False
        self._had_chips = False  # Whether any were in hand when the table was last in play.
        self._parked_at = tuple(cursor.pos)  # Where the mouse was left when the table came back.
        self._problem: str | None = None
        self._on_from_start = table.settings.speech == "on"

    def update(self, clock: float) -> None:
        """Speak what is new in this frame."""
        if self._speech.problem != self._problem:
            self._problem = self._speech.problem
            self._show_problem()
        if not self._speech.on:
            self._greeted, self._asked, self._tip = False, ["", ""], ""
            return
        if not self._greeted:
            self._greet()
        if self._dialogs.top:
            self._away |= not isinstance(self._dialogs.top, CallLine)
        elif self._table.ready and not self._table.has_waiting:  # An answer precedes a question.
            if self._away:
                self._arrive()
            if not (self._knows_table or self._prompts.from_guide):
                self._knows_table = True
                self._speech.tell(f"At the table. {self._standing()}{self._table_keys()}")
            self._speak_prompts()
            self._name_target(clock)
            self._had_chips = bool(self._gestures.hand)

    def repeat_prompts(self) -> None:
        """Say the open questions again, whole even if speech is brief."""
        self._asked, self._in_full = ["", ""], True

    def _show_problem(self) -> None:
        """Say why speech is silent: over a screen too, if the player has just asked for it."""
        if not self._problem:
            return
        just_asked = self._problem == NO_VOICE and not self._on_from_start
        self._on_from_start = False
        if just_asked and self._dialogs.covers_table:
            self._dialogs.open(Notice("Speech", self._problem))
        else:
            self._table.say(self._problem)

    def _greet(self) -> None:
        """Say where the player is, and the keys that work there."""
        self._greeted, self._knows_table = True, not self._dialogs.top
        if self._knows_table:
            self._speech.tell(f"Hardway craps. {self._standing()}{self._table_keys()}")
        else:
            self._speech.tell("Hardway craps. Tab moves, Enter chooses and Escape goes back.")
            self._speech.tell(self._dialogs.spoken_text())

    def _arrive(self) -> None:
        """Say that the dialogs have closed, unless a guide is about to speak."""
        self._away, self._asked, self._parked_at = False, ["", ""], tuple(self._cursor.pos)
        if self._knows_table and not self._prompts.from_guide:
            put_back = self._had_chips and not self._gestures.hand
            self._speech.tell("Back at the table." + " Your chips were put back." * put_back)

    def _standing(self) -> str:
        """Return how a game with bets up stands, which anyone else sees on sitting down."""
        view = self._table.view
        if not (up := view.layout.total):
            return ""
        return f"{puck(view)} Rack {dollars(view.player.rack)}, on the table {dollars(up)}. "

    def _table_keys(self) -> str:
        key = self._table.keymap.label
        return (
            f"Tab moves and Enter bets. {key('jump')} jumps to a bet. "
            f"{key('roll')} rolls. {key('read_rack')} reads the rack, {key('read_point')} the "
            f"point, {key('read_bets')} your bets and {key('read_result')} the last roll. "
            f"{key('help')} is help, and {key('menu')} is Home, with the settings."
        )

    def _speak_prompts(self) -> None:
        guide, current = self._prompts.from_guide, self._prompts.current
        asked = [spoken(each) if each else "" for each in (guide, current)]
        if self._prompts.requests != self._requests:  # It may be the question that was open.
            self._requests, self._asked[1] = self._prompts.requests, ""
        if asked[0] and asked[0] != self._asked[0]:
            self._speech.tell(asked[0])
        if self._prompts.is_studying and not self._prompts.offer:
            self._asked[0] = asked[0]
            return  # The tip on show is about the bets as they were.
        is_old_tip = asked[1] == self._tip and not self._in_full
        if not self._prompts.offer:
            self._tip = asked[1]
        if current and asked[1] != self._asked[1] and not is_old_tip:
            if self._in_full or not self._table.settings.brief:
                self._speech.tell(asked[1])
            elif self._prompts.offer:  # An offer takes over keys, so it cannot go unsaid.
                self._speech.tell(current.aloud or current.text)
        self._asked, self._in_full = asked, False

    def _name_target(self, clock: float) -> None:
        cursor = self._cursor
        target = cursor.target
        if target != self._on[0]:
            self._on = target, clock
        now = target, cursor.jumps
        if now != self._named and (cursor.jumped or clock - self._on[1] >= REST):
            self._named = now
            if target and (cursor.by_keys or tuple(cursor.pos) != self._parked_at):
                self._speech.focus(self._words_for(target))

    def _words_for(self, target: Target) -> str:
        kind, name = target
        if kind == "spot":
            return self._spot(name)
        if kind == "pile":
            return self._pile(int(name))
        if kind == "button":
            return self._button(intention_of(name))
        if kind == "answer":
            labels = [each.label for each in self._prompts.choices() if each.key == name]
            return f"{' '.join(labels[:1])}, button."
        if name == CLOSE:
            return "Close real dice, button."
        throw = throw_named(name)
        faces = f", {throw[0]} and {throw[1]}" if len(throw) > 1 else ""
        return f"Rolled {sum(throw)}{faces}, button."

    def _spot(self, name: str) -> str:
        """Return what a spot is and how it stands. Its rule is said the first time only."""
        view, hand, source = self._table.view, self._gestures.hand, self._gestures.source
        if name == DRAWER:
            return f"More bets, drawer, {'open' if self._cursor.drawer_open else 'closed'}."
        if hand and name != source:
            refusal = view.why_not(dropped(view, name, hand, source))
            title = describe(view, meant_by(view, name))[0]
            return f"{title}. {refusal or f'Enter drops {dollars(hand.value)}.'}"
        title, (standing, pays, *rule) = describe(view, name)
        if is_closed(view, name) or self._table.settings.brief:
            return f"{title}. {standing}"
        said = [f"{title}.", standing, pays]
        if name not in self._explained and not view.layout.stake(name):
            self._explained.add(name)
            said += [edge_phrase(view, name), *rule * (name not in SPREADS)]
        return " ".join(said)

    def _pile(self, kind: int) -> str:
        count, gestures = self._table.view.player.piles.count(kind), self._gestures
        held = f"{dollars(kind)} chips. {counted(count, 'chip')}, {dollars(count * kind)}."
        if gestures.hand and gestures.source != RACK:
            return f"{held} Enter takes the bet down."
        if gestures.hand and gestures.locked and not gestures.hand.count(kind):
            return f"{held} Enter makes change."
        return held if self._table.settings.brief else f"{held} Plus takes one."

    def _button(self, name: str) -> str:
        intention = INTENTIONS[name]
        words = ", ".join(filter(None, (intention.label, "button", self._table.keymap.label(name))))
        return f"{words}." if self._table.settings.brief else f"{words}. {intention.about}"
