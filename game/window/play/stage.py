"""Presents replies with dice, chips, sounds and words, at the player's pace."""

import random
from collections.abc import Callable
from math import inf

from game.engine.events import RACK, Rolled
from game.session.session import Reply
from game.session.settings import Settings
from game.session.wording.narration import in_brief, results, stick_call
from game.session.wording.stickman import VARIANTS
from game.window.audio import Audio, Effect
from game.window.chrome import Chrome
from game.window.dice import Fling, Thrower, Toss, stick
from game.window.dice.set_down import SetDown
from game.window.keys import Keymap, keymap
from game.window.play.arena import beside_plaque, dice_home, obstacles
from game.window.play.dealing import Dealing
from game.window.play.guide import Guide, Source
from game.window.play.moments import moment_of
from game.window.play.showing import FADING, STAGGER, Showing
from game.window.play.shown import Drop, News, Shown, sentences
from game.window.play.timeline import Cue
from game.window.speech import Speech

PACES = {"dealer": 1.0, "brisk": 1.9}
HURRY = 3  # Times as fast, while the player's next move is waiting.
STICK_WAITS = 0.9  # Seconds after the result has gone.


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
        self._thrower = Thrower(self._rng)
        self._showing_roll = self._skip = False
        self._counted: tuple[object, tuple[int, int]] = None, (0, 0)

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
        has_faces = shown.recent[-1].faces if shown.recent else not shown.view.rules.edition.cards
        return shown.toss is None and bool(has_faces)

    def money_on_show(self) -> tuple[int, int]:
        """Return the rack and table totals to draw. During a roll they follow the chips."""
        shown = self.shown
        if not self._showing_roll:
            return shown.view.player.rack, shown.view.layout.total
        if self._counted[0] is not shown.chips:
            bets, mine = shown.view.rules.bets, shown.chips.items()
            up = (chips.value for (seat, name), chips in mine if not seat and name in bets)
            self._counted = shown.chips, (shown.at(RACK).value, sum(up))
        return self._counted[1]

    def say(self, text: str, refused: bool = False) -> None:
        self.shown.news = News(sentences(text), refused=refused)
        self._speech.tell(text)
        if refused:
            self._audio.play(Effect.REFUSED)

    def acknowledge(self, text: str) -> None:
        """Speak the text without changing the bar."""
        self._speech.tell(text)

    def send_back(self, drop: Drop) -> None:
        """Return dropped chips to where they came from."""
        self._clear_drop(drop)
        if not self._showing_roll:
            dealing = self._new_dealing()
            dealing.send_back(drop)
            self._begin(dealing)

    def lay_dice(self) -> None:
        """Put the dice on bare felt with their last faces up, to be seen and picked up."""
        view, shown = self.shown.view, self.shown
        edition = view.rules.edition
        if self._showing_roll or (edition.cards and not shown.recent):
            return
        faces = shown.recent[-1].faces if shown.recent else (5, 6)[: edition.dice]
        if faces:
            self._toss(faces, edition.cards).draw_back(dice_home(self.chrome, shown), 1)

    def prepare_throw(self) -> bool:
        """Simulate a little of a coming throw. Return False once there is no more to do."""
        edition = self.shown.view.rules.edition
        return not edition.cards and self._thrower.prepare(self.chrome.arena, edition.dice)

    def _toss(self, faces: tuple[int, ...], cards: bool, fling: Fling | None = None) -> Toss:
        shown, chrome, dark = self.shown, self.chrome, self.settings.dice == "dark"
        shown.stick_time = -inf
        shown.toss = self._thrower.toss(
            faces, chrome.arena, cards=cards, dark=dark, fling=fling, avoid=obstacles(chrome, shown)
        )
        return shown.toss

    def _clear_drop(self, drop: Drop | None) -> None:
        self.drops = [other for other in self.drops if other is not drop]

    def _play_on(self, seconds: float, hurry: bool) -> None:
        shown, paced = self.shown, seconds * PACES.get(self.pace, 1)
        if shown.toss and shown.is_changing and not shown.showing:
            shown.stick_time += paced
            shown.toss.draw_back(dice_home(self.chrome, shown), stick.pulled(shown.stick_time))
        if showing := shown.showing:
            showing.age += paced if showing.animated else seconds
            if showing.over:
                shown.showing, shown.results = None, {}
        if dealing := self.dealing:
            dealing.advance(paced * (HURRY if hurry else 1))
            if self.dealing is dealing and not dealing.busy:  # Its last cue may have replaced it.
                self.dealing = None

    def _end_showing(self) -> None:
        if self.shown.showing:
            self.shown.showing.end()

    def _show_call(self, reply: Reply, drop: Drop | None, quiet: bool) -> None:
        shown = self.shown
        new_rules = reply.view.rules != shown.view.rules
        if not (quiet or reply.page):
            self.say(reply.say, refused=not reply.ok)
        elif new_rules:
            shown.news = News()  # It may point at a spot of the old felt.
        if new_rules:
            self._end_dealing()
            shown.catch_up(reply.view)
            shown.toss, shown.showing, shown.results, shown.stick_time = None, None, {}, -inf
        elif reply.events:
            dealing = self._new_dealing()
            self._end_showing()
            shown.view = reply.view
            dealing.handle(reply.events, drop)
            self._begin(dealing)
        elif drop:
            self.send_back(drop)
        elif self.dealing:
            shown.view = reply.view
        else:
            shown.catch_up(reply.view)

    def _show_roll(
        self, reply: Reply, roll: Rolled, fling: Fling | None, thrown: bool, then: Cue
    ) -> None:
        dealing, shown, view = self._new_dealing(), self.shown, reply.view
        self._speech.hush()
        brief = self.settings.brief
        if thrown and not (self.instant or brief):
            self._speech.focus("Dice out.")
        call = stick_call(view, roll, self._rng.randrange(VARIANTS))
        moment, cards = moment_of(roll, reply.events, view, call), view.rules.edition.cards
        showing = Showing(moment, animated=not (self.instant or self._skip))
        shown.toss, shown.stick_time = None, -inf  # A roll entered by its total has no faces.
        if roll.faces:
            toss = self._toss(roll.faces, cards, fling)
            shown.toss = toss if thrown else SetDown(toss, beside_plaque(self.chrome))
        self._end_showing()
        shown.in_the_air, shown.news, shown.coming = True, News(), showing
        self._showing_roll = True

        def land() -> None:
            shown.in_the_air, shown.recent = False, view.state.recent
            shown.showing, shown.coming, shown.results = showing, None, {}
            showing.animated = not dealing.skipping
            if moment.landing_chime:
                self._audio.play(moment.landing_chime)
            said = tuple(results(reply.events, view))
            shown.news = News(said, call, notice=reply.notice or "")
            self.last_result = reply.say
            spoken = in_brief(reply.events, view) if brief else reply.say
            self._speech.tell(" ".join(filter(None, (spoken, reply.notice))))
            if not self._speech.on:  # Two voices at once are worse than one.
                self._audio.speak(call)
            if thrown and dealing.skipping:
                self._audio.play(Effect.CARD_FLIP if cards else Effect.DIE_FELT)

        def celebrate() -> None:
            shown.count_up(view)
            showing.paid_at = showing.age
            if moment.payout_chime:
                self._audio.play(moment.payout_chime)

        def done() -> None:
            self._showing_roll = False
            showing.finish_dealing(dealing.skipping)
            if thrown and shown.toss and not (cards or self.instant):
                shown.stick_time = -STICK_WAITS
            then()

        if shown.toss:
            dealing.throw(shown.toss)
        dealing.then(land)
        dealing.settle(roll, reply.events, moment, celebrate)
        dealing.at(dealing.now - FADING, lambda: None if dealing.skipping else showing.make_room())
        dealing.then(lambda: shown.catch_up(view))
        dealing.now += STAGGER * PACES.get(self.pace, 1)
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
