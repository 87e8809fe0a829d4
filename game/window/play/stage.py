"""Presents replies with dice, chips, sounds and words, at the player's pace."""

import random
from collections.abc import Callable

from game.engine.events import RACK, Rolled
from game.session.session import Reply
from game.session.settings import Settings
from game.session.wording.narration import results, stick_call
from game.session.wording.stickman import VARIANTS
from game.window.audio import Audio, Effect
from game.window.chrome import Chrome
from game.window.dice import Fling, Thrower
from game.window.keys import Keymap, keymap
from game.window.play.dealing import Dealing
from game.window.play.guide import Guide, Source
from game.window.play.moments import MOMENT_SECONDS, chime_of, moment_of
from game.window.play.shown import Drop, News, Shown, sentences
from game.window.play.timeline import Cue
from game.window.speech import Speech

PACES = {"dealer": 1.0, "brisk": 1.9}
HURRY = 3  # Times as fast, while the player's next move is waiting.
RESULT_SECONDS = 5


class Stage:
    def __init__(
        self, live: Source, chrome: Callable[[], Chrome], audio: Audio, speech: Speech
    ) -> None:
        self.live = live  # The player's own game, whose settings hold whatever is on the felt.
        self.guide = Guide()
        self.shown = Shown(live.view)
        self.drops: list[Drop] = []
        self.dealing: Dealing | None = None
        self.last_result = ""
        self._chrome, self._audio, self._speech = chrome, audio, speech
        self._rng = random.Random(live.view.seed)  # For how a throw looks, never what it shows.
        self.thrower = Thrower(self._rng)
        self._showing_roll = self._skip = False

    @property
    def settings(self) -> Settings:
        return self.live.view.settings

    @property
    def keymap(self) -> Keymap:
        return keymap(self.settings.keys)

    @property
    def chrome(self) -> Chrome:
        """The window's layout as it is now."""
        return self._chrome()

    @property
    def pace(self) -> str:
        return self.guide.pace or self.settings.pace

    @property
    def instant(self) -> bool:
        return self.settings.reduced_motion or self.pace not in PACES

    @property
    def lacks_dice(self) -> bool:
        shown = self.shown
        return shown.toss is None and (bool(shown.recent) or not shown.view.rules.edition.cards)

    def money_on_show(self) -> tuple[int, int]:
        """Return the rack and table totals to draw. During a roll they follow the chips."""
        shown = self.shown
        if not self._showing_roll:
            return shown.view.player.rack, shown.view.layout.total
        bets = shown.view.rules.bets
        up = (
            chips.value for (seat, name), chips in shown.chips.items() if not seat and name in bets
        )
        return shown.at(RACK).value, sum(up)

    def say(self, text: str, refused: bool = False) -> None:
        self.shown.news = News(sentences(text), refused=refused)
        self._speech.tell(text)
        if refused:
            self._audio.play(Effect.REFUSED)

    def acknowledge(self, text: str) -> None:
        """Speak the text without changing the bar."""
        self._speech.tell(text)

    def send_back(self, drop: Drop, why: str = "") -> None:
        """Return dropped chips to where they came from, and say `why` if it is given."""
        self._clear_drop(drop)
        if why:
            self.say(why, refused=True)
        if not self._showing_roll:
            dealing = self._new_dealing()
            dealing.send_back(drop)
            self._begin(dealing)

    def lay_dice(self) -> None:
        """Put the dice on the felt as they last fell, to be seen and picked up."""
        view, shown = self.shown.view, self.shown
        edition, dark = view.rules.edition, self.settings.dice == "dark"
        if self._showing_roll or (edition.cards and not shown.recent):
            return
        if faces := shown.recent[-1].faces if shown.recent else (5, 6)[: edition.dice]:
            shown.toss = self.thrower.toss(faces, self.chrome.arena, cards=edition.cards, dark=dark)

    def _clear_drop(self, drop: Drop | None) -> None:
        self.drops = [other for other in self.drops if other is not drop]

    def _play_on(self, seconds: float, hurry: bool) -> None:
        shown = self.shown
        shown.since_paid += seconds
        if shown.since_paid > MOMENT_SECONDS:
            shown.moment = None
        if shown.results and shown.since_paid > RESULT_SECONDS and not self._showing_roll:
            shown.results = {}
        if self.dealing:
            self.dealing.advance(seconds * PACES.get(self.pace, 1) * (HURRY if hurry else 1))
            if not self.dealing.busy:
                self.dealing = None

    def _show_call(self, reply: Reply, drop: Drop | None, quiet: bool) -> None:
        shown = self.shown
        if not (quiet or reply.page):
            self.say(reply.say, refused=not reply.ok)
        if reply.view.rules != shown.view.rules:
            self._end_dealing()
            shown.catch_up(reply.view)
            shown.toss, shown.results = None, {}
        elif reply.events:
            dealing = self._new_dealing()
            shown.results = {}
            shown.view = reply.view
            dealing.handle(reply.events, drop)
            self._begin(dealing)
        elif drop:
            self.send_back(drop)
        elif self.dealing:
            shown.view = reply.view
        else:
            shown.catch_up(reply.view)

    def _show_roll(self, reply: Reply, roll: Rolled, fling: Fling | None, then: Cue) -> None:
        dealing, shown, view = self._new_dealing(), self.shown, reply.view
        self._speech.hush()
        if not self.instant:
            self._speech.focus("Dice out.")
        call = stick_call(view, roll, self._rng.randrange(VARIANTS))
        dark, cards = self.settings.dice == "dark", view.rules.edition.cards
        arena = self.chrome.arena
        shown.toss = None  # A roll entered by its total has no faces to show.
        if roll.faces:
            shown.toss = self.thrower.toss(roll.faces, arena, cards=cards, dark=dark, fling=fling)
        shown.in_the_air, shown.news, shown.results, shown.moment = True, News(), {}, None
        self._showing_roll = True

        def land() -> None:
            shown.in_the_air, shown.recent = False, view.state.recent
            said = tuple(results(reply.events, view))
            shown.news = News(said, call, notice=reply.notice or "")
            self.last_result = reply.say
            self._speech.tell(" ".join(filter(None, (reply.say, reply.notice))))
            if not self._speech.on:  # Two voices at once are worse than one.
                self._audio.speak(call)
            if dealing.skipping:
                self._audio.play(Effect.CARD_FLIP if cards else Effect.DIE_FELT)

        def celebrate() -> None:
            shown.count_up(view)
            shown.moment, shown.since_paid = moment_of(roll, reply.events, view), 0
            if chime := chime_of(roll, reply.events, view):
                self._audio.play(chime)

        def done() -> None:
            self._showing_roll = False
            then()

        if shown.toss:
            dealing.throw(shown.toss)
        dealing.then(land)
        dealing.settle(roll, reply.events, celebrate)
        dealing.then(done)
        self._begin(dealing)

    def _new_dealing(self) -> Dealing:
        self._end_dealing()
        return Dealing(self.shown, self.chrome, self._audio)

    def _begin(self, dealing: Dealing) -> None:
        if not self._showing_roll:
            dealing.then(lambda: self.shown.catch_up(self.shown.view))
        self.dealing = dealing
        if self.instant or self._skip:
            self._skip = False
            if dealing.now and not self._showing_roll:
                self._audio.play(Effect.CHIP_DROP)
            self._end_dealing()
        else:
            dealing.advance(0)

    def _end_dealing(self) -> None:
        dealing, self.dealing = self.dealing, None
        if dealing:
            dealing.finish()
