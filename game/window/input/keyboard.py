"""Handles the keys at the table."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Vector2

from game.engine.ids import odds_id
from game.engine.targets import SPREADS
from game.window.felt import DRAWER
from game.window.input.amount import CHIP_KEYS
from game.window.input.cursor import Cursor, name_if
from game.window.input.gestures import Gestures
from game.window.input.mouse import Mouse
from game.window.input.protocols import Actions
from game.window.input.sequences import Sequences
from game.window.keys import ARROWS, READ_OUTS, chord, key_label, key_name, keymap
from game.window.play.prompts import REACTION, Prompts, Question, flat_for_odds
from game.window.play.table import Table
from game.window.state import WindowState
from game.window.theme.values import PRESS_SECONDS

GLIDE = 420  # Units a second.
TAP = 1 / 40  # Seconds of gliding that the shortest tap is worth.
STICK = 2.2  # A stick at full tilt is this many times as fast as an arrow key.
REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.09
ONE_MOVE = 2.0  # Seconds within which a size of odds belongs to the T before it.
_ODDS_SIZES = ("s", "d", "m")
# These never wait for a roll: keys typed after them are meant for what they open.
_AT_ONCE = frozenset(
    {"roll", "noise", "speech", "full_screen", "call_line", "help", "menu", "quit"}
    | {"jump", "real_dice", "next_bet", "previous_bet", "next_area", "previous_area"}
)
# An offer or a tip has these keys too, for what may be another bet.
_PRESSES = ("press", "half_press")
_ON_A_BET = frozenset({*_PRESSES, "unit_press", "take_down", "follow"})
# These answer nothing and cancel nothing.
_ASIDES = frozenset({*READ_OUTS, "speech", "full_screen"})
_MODIFIER_KEYS = frozenset(
    {*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_CAPSLOCK, pygame.K_NUMLOCK}
    | {pygame.K_MODE, pygame.K_INSERT}  # Insert is a screen reader's modifier.
)


class Keyboard:
    def __init__(
        self,
        table: Table,
        cursor: Cursor,
        gestures: Gestures,
        actions: Actions,
        prompts: Prompts,
        mouse: Mouse,
        sequences: Sequences,
        state: WindowState,
        say: Callable[[str], None],
    ) -> None:
        self._table, self._cursor, self._gestures, self._actions = table, cursor, gestures, actions
        self._prompts, self._mouse, self._state, self._say = prompts, mouse, state, say
        self._sequences = sequences
        self._after_minus = False  # Whether the last key was minus.
        self._closed_by_t: tuple[str | None, float] = None, 0  # The bet, and the end of the move.
        self._arrows: set[str] = set()
        self._turbo = False
        self._repeating: pygame.Event | None = None
        self._repeat_in = 0.0
        self._struck: tuple[str | None, float] = None, 0

    @property
    def pressed(self) -> str | None:
        """The button whose key was just struck, which is shown going down."""
        return self._struck[0] if self._state.clock < self._struck[1] else None

    @property
    def active(self) -> bool:
        return bool(self._arrows or self._repeating or self.pressed)

    def let_go(self) -> None:
        self._arrows, self._repeating, self._closed_by_t = set(), None, (None, 0)

    def handle(self, event: pygame.Event) -> None:
        mods = getattr(event, "mod", 0)
        self._turbo = bool(mods & pygame.KMOD_SHIFT)
        if event.type == pygame.KEYUP:
            self._arrows.discard(key_name(event))
            if self._repeating and self._repeating.key == event.key:
                self._repeating = None
        else:
            self._key_down(event, mods)

    def _key_down(self, event: pygame.Event, mods: int) -> None:
        key, name, by_pad = chord(event), key_name(event), getattr(event, "controller", False)
        intention = (keymap("standard") if by_pad else self._table.keymap).intention(key)
        if event.key in _MODIFIER_KEYS and not intention:
            return
        self._cursor.device = "controller" if by_pad else "keys"
        if intention in _ASIDES and len(key) > 1:
            self._press(key, intention)
            return
        # A controller has no S, D or M: it moves to the answer.
        if not by_pad and self._settle_odds(key, intention):
            return
        after_minus, self._after_minus = self._after_minus, name == "-"
        if self._sequences.key(key, self._turbo) or self._count(key, intention):
            return
        if key == "return" and not self._prompt_wants(key):
            self._enter(after_minus)
        elif name in ARROWS and not mods & (pygame.KMOD_CTRL | pygame.KMOD_ALT):
            self.glide(Vector2(ARROWS[name]), TAP)
            self._arrows.add(name)
        elif self._steer(event):
            self._repeating, self._repeat_in = event, REPEAT_DELAY
        else:
            self._press(key, intention)

    def _count(self, key: str, intention: str | None) -> bool:
        """Handle a key that takes a chip or begins an amount, and return whether it was used up."""
        amount = self._sequences.amount
        if key in CHIP_KEYS:
            amount.take_chip(key)
        elif intention == "amount" or (key in ("0", "9") and not intention):
            amount.open(key if key.isdecimal() else "")
        elif not (key == "return" and amount.questions_the_hand()):
            amount.forget_chip_keys()
            return False
        return True

    def _settle_odds(self, key: str, intention: str | None) -> bool:
        """Answer or decline the odds question, and return whether that used up the key.

        T declines as any other key does. But T and then S, D or M is one move, which takes odds
        whether or not the dealer was asking already.
        """
        (flat, until), self._closed_by_t = self._closed_by_t, (None, 0)
        if flat and key in _ODDS_SIZES and self._state.clock < until and self._table.ready:
            self._prompts.ask_odds(flat)
            self._answer(key, None)
            return True
        offer = self._prompts.offer
        if not (self._decline_odds(key) and offer and intention == "take_odds"):
            return False
        flat = flat_for_odds(self._table.view, self._cursor.spot)
        if self._sequences.has_cursor or not flat or odds_id(flat) != offer.points_at:
            return False
        self._closed_by_t = flat, self._state.clock + ONE_MOVE
        return True

    def _decline_odds(self, key: str) -> bool:
        """Decline an odds question that is showing, unless the key answers it or is Enter on it."""
        on_an_answer = key == "return" and name_if(self._cursor.target, "answer") is not None
        answers = self._prompt_wants(key) and not self._sequences.has_cursor
        asks = self._prompts.asks_odds and self._seen(key)
        if not asks or answers or on_an_answer or self._table.has_waiting:
            return False
        self._prompts.decline()
        return True

    def update(self, seconds: float) -> None:
        if way := sum((Vector2(ARROWS[name]) for name in self._arrows), Vector2()):
            self.glide(way.normalize(), seconds)
        if self._repeating:
            self._repeat_in -= seconds
            if self._repeat_in <= 0:
                self._repeat_in = REPEAT_EVERY
                self._steer(self._repeating)

    def push_stick(self, tilt: Vector2, seconds: float) -> None:
        """Glide the cursor by a controller's stick."""
        self._cursor.device = "controller"
        self.glide(tilt * STICK, seconds)

    def glide(self, way: Vector2, seconds: float) -> None:
        speed = GLIDE * self._table.chrome.unit * self._table.settings.cursor_speed / 100
        self._cursor.glide(
            way * speed * (self._table.settings.turbo if self._turbo else 1) * seconds
        )

    def _steer(self, event: pygame.Event) -> bool:
        """Handle a key that repeats while held, and return whether it was one. None rolls."""
        cursor, gestures, name = self._cursor, self._gestures, key_name(event)
        if name == "tab" and not getattr(event, "mod", 0) & pygame.KMOD_ALT:
            cursor.tab(-1 if self._turbo else 1)
        elif name in ARROWS:
            cursor.step(Vector2(ARROWS[name]))
        elif name in ("+", "-"):
            target = cursor.target
            if target and target.kind == "pile" and name == "+":
                gestures.take(int(target.name), lock=False)
            elif target and target.kind == "pile":
                gestures.give_back(int(target.name))
            elif name == "-" and gestures.hand and not self._may_have_bet(cursor.spot):
                gestures.give_back()
            elif cursor.spot:
                gestures.step(cursor.spot, name == "+")
            else:
                self._table.say("Plus and minus work on a bet or a pile. Tab moves to one.")
        else:
            return False
        return True

    def _may_have_bet(self, spot: str | None) -> bool:
        return bool(spot and (spot in SPREADS or self._table.view.layout.stake(spot)))

    def _press(self, key: str, intention: str | None) -> None:
        if intention and not self._prompt_wants(key):
            self._struck = intention, self._state.clock + PRESS_SECONDS
        if key == "escape" and (self._gestures.hand or self._mouse.holds_dice):
            self._mouse.let_go()
            self._gestures.put_back()
        elif key == "escape" and self._cursor.drawer_open:
            self._gestures.click(DRAWER)
        elif key in ("delete", "backspace"):
            if self._cursor.spot:
                self._gestures.take_down(self._cursor.spot)
        elif intention in _AT_ONCE and not self._prompt_wants(key):
            self._actions.do(intention)
        elif self._prompt_wants(key):
            self._table.when_ready(partial(self._answer, key, self._seen(key)))
        elif intention in _ON_A_BET and self._is_offered(key):
            self._say_too_early(key)
        elif intention == "follow" and self._table.rolling:
            self._table.say("Wait for the coach's tip on this roll, and then ask again.")
        elif intention or len(key) == 1 or key == "escape":
            landed = self._table.rolling and not self._table.shown.in_the_air
            later = partial(self._do, key, intention, self._cursor.spot, landed)
            self._table.when_ready(later, any_table=intention in READ_OUTS)

    def _seen(self, key: str) -> Question | None:
        """Return the question that a key struck now can be aimed at.

        A key with another use, such as S, keeps that use until there has been time to react.
        """
        has_other_use = self._table.keymap.intention(key) is not None
        return self._prompts.seen(self._state.clock - REACTION * has_other_use)

    def _prompt_wants(self, key: str) -> bool:
        target = self._cursor.target
        if key == "return" and self._cursor.by_keys and target and target.kind != "spot":
            return False
        return self._prompts.choice(key, self._seen(key)) is not None

    def _answer(self, key: str, seen: Question | None) -> None:
        if choice := self._prompts.choice(key, seen):
            choice.act()
        else:
            self._table.say("The question changed before your answer, so nothing was done.")

    def _do(self, key: str, intention: str | None, spot: str | None, landed: bool) -> None:
        """Carry out a key that answered no question when it was struck.

        Once the dice have `landed`, a key of the coming offer is about that roll, and not about
        whichever bet the cursor was left on.
        """
        early = self._is_offered(key)
        if choice := self._prompts.choice(key, None):  # T or a guide has asked meanwhile.
            choice.act()
        elif early and landed and intention in _PRESSES:
            self._actions.do(intention)  # With no spot, it presses what has just won.
        elif early and landed and intention in _ON_A_BET:
            self._say_too_early(key)
        elif intention and not (early and intention == "follow"):
            self._actions.do(intention, spot)
        elif early and key != "escape":
            self._say_too_early(key)

    def _is_offered(self, key: str) -> bool:
        return any(each.key == key for each in self._prompts.choices())

    def _say_too_early(self, key: str) -> None:
        if self._gestures.hand and self._prompts.offer:  # The offer is hidden meanwhile.
            self._table.say("The dealer has a question. Bet the chips in your hand, or press Esc.")
        else:
            self._table.say(f"That came before the question. Press {key_label(key)} to answer it.")

    def _enter(self, after_minus: bool) -> None:
        if self._cursor.wake():
            return
        target, gestures = self._cursor.target, self._gestures
        if target is None:
            if not gestures.hand:
                self._table.say("Nothing here. Tab moves to the nearest spot.")
            gestures.drop(None)
        elif after_minus and not gestures.hand and target.kind in ("spot", "pile"):
            self._table.when_ready(partial(self._enter_after_minus, self._cursor.spot))
        elif target.kind == "spot":
            gestures.click(target.name)
        elif target.kind != "pile":
            self._actions.activate(target)
        elif not gestures.hand:
            gestures.take(int(target.name))
        elif gestures.locked:
            gestures.drop(target)
        else:
            gestures.locked = True
            self._say("Locked. Move to a spot and press Enter.")

    def _enter_after_minus(self, spot: str | None) -> None:
        """Cancel if minus has left nothing, where Enter would otherwise bet or take a chip."""
        if spot and self._table.view.layout.stake(spot):
            self._gestures.click(spot)
        else:
            self._table.say("Cancelled.")
