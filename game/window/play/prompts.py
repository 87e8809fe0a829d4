"""Chooses what to ask: an offer from the dealer, advice, or an invitation to a lesson."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from typing import NamedTuple

from game.engine import commands as c
from game.engine import ids
from game.engine.stakes import pressed
from game.engine.words import dollars, sentence, signed
from game.session.coach import lessons
from game.session.coach.advice import DROPPED, Advice, advice, drop
from game.session.coach.pacing import Coach
from game.session.offers import (
    Answer,
    DeclinedOffers,
    Offer,
    distinct,
    odds_answers,
    odds_are_off,
    odds_note,
)
from game.session.view import View
from game.window.play.guide import Choice, Prompt
from game.window.play.table import Table

# One offer follows another, so no key may mean two things in them, or undo when there is none.
_KEYS: dict[type, str] = {
    c.Down: "x",
    c.AddTo: "g",
    c.Again: "g",
    c.Rebuy: "r",
    type(None): "escape",
}
_PRESS_KEYS = {"full": "p", "half": "shift+p", "unit": "g"}
STUDIED_A_FRAME = 3  # Bets.
REACTION = 0.25  # Seconds. Input sooner than this after an offer appears was not aimed at it.


class Question(NamedTuple):
    """What tells one prompt from another, however often each is built."""

    rolls: int
    text: str
    labels: tuple[str, ...]


def _key(answer: Answer) -> str:
    if isinstance(answer.command, c.Press):
        return _PRESS_KEYS[answer.command.size]
    return _KEYS.get(type(answer.command), answer.code)


def _label(view: View, answer: Answer) -> str:
    """Return an answer's words on a button, where a small press is just its amount."""
    press = answer.command
    if not isinstance(press, c.Press) or press.size == "full" or not press.target:
        return answer.label
    stake = view.layout.stake(press.target)
    return f"Add {dollars(pressed(view.bet(press.target), stake, press.size) - stake)}"


def _heading(view: View, offer: Offer) -> str:
    """Return the win that an offer to press follows, or else nothing."""
    if not any(isinstance(answer.command, c.Press) for answer in offer.answers):
        return ""
    paid = sum(each.paid for each in view.player.last.decided if each.bet == offer.name)
    return f"{sentence(view.bet(offer.name).title)} wins {signed(paid)}"


def _with_key(prompt: Prompt | None, key: str) -> Choice | None:
    return next((each for each in prompt.choices if each.key == key), None) if prompt else None


def flat_for_odds(view: View, spot: str | None) -> str | None:
    """Return the bet that a call for odds at `spot` means, or None if that is not clear."""
    flats, under = view.flats_open_to_odds(), ids.flat_id(spot or "")
    return under if under in flats else flats[0] if len(flats) == 1 else None


def keys_borrowed_by(offer: Prompt | None) -> set[str]:
    """Return the keys of an offer's answers that usually do something else."""
    return {choice.key for choice in offer.choices} - {_PRESS_KEYS["full"]} if offer else set()


class Prompts:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._view: View | None = None
        self._quiet = False
        self._declined = DeclinedOffers()
        self._coach = Coach()
        self._asked: Offer | None = None
        self._offer: Offer | None = None
        self._prompt: Prompt | None = None
        self._advice: Prompt | None = None
        self._requested: Offer | None = None  # The odds question, if the player called it up.
        self.requests = 0  # How often they have.
        self._drawn: Question | None = None
        self.is_studying = False
        self._drawn_at = 0.0  # When that question first appeared.
        self.invitation: Prompt | None = None  # Shown when there is nothing else to ask.
        self.from_guide: Prompt | None = None  # What a lesson, a replay or a strategy is saying.

    @property
    def current(self) -> Prompt | None:
        table = self._table
        view, seen = table.shown.view, self._view
        rolling = table.rolling
        looked_ahead = rolling and seen and seen.state.rolls > view.state.rolls
        if seen is not view and not looked_ahead:
            self._catch_up(view)
        if rolling:
            return None
        return (
            self._prompt
            or self._advice
            or (None if table.guide.quiet or table.visiting else self.invitation)
        )

    def forget(self) -> None:
        """Drop the open offer and tip, so that both are worked out afresh."""
        self._view = self._asked = self._offer = self._requested = None
        self._prompt = self._advice = self.from_guide = None
        self.is_studying = False

    def look_ahead(self) -> None:
        """During a roll, work out the offer that will follow it."""
        if self._table.view is not self._view:
            self._catch_up(self._table.view)

    @property
    def coming_offer(self) -> Prompt | None:
        """The offer that will follow the roll, after `look_ahead`."""
        return self._prompt

    def study_ahead(self) -> Iterator[None]:
        """After `look_ahead`, have the coach study one bet at each step."""
        while self.is_studying:
            self._study(1)
            yield

    def update(self) -> None:
        """Let the coach go on studying the bets. Call it once a frame."""
        if self.is_studying and not self._table.rolling:
            self._study(STUDIED_A_FRAME)

    def _catch_up(self, view: View) -> None:
        seen, self._view = self._view, view
        if seen is None or view.layout != seen.layout or view.hand != seen.hand:
            self._asked = odds_are_off(view, seen) if seen else None
        if seen and view.state.rolls > seen.state.rolls:
            self._advice = None
            if self._offer:
                self._silence_coach(view, self._offer)  # To roll on is to decline.
        self._quiet = self._table.guide.quiet or view.autorolling
        self._study(0 if self._table.rolling else STUDIED_A_FRAME)
        self._renew(view)

    def _study(self, bets: int) -> None:
        """Study so many more bets. On a full felt the last tip stays until all are studied."""
        view = None if self._quiet else self._view
        self.is_studying = view is not None and self._coach.study(view, bets)
        if not self.is_studying:
            self._advice = self._advise(view) if view else None

    @property
    def offer(self) -> Prompt | None:
        """The dealer's question, which is shown at its stack."""
        return self._prompt if self.current is self._prompt else None

    @property
    def tip(self) -> Prompt | None:
        """The coach's advice or invitation, while no offer is open."""
        return None if self.offer else self.current

    @property
    def asks_odds(self) -> bool:
        """Whether the open offer is to take or lay odds."""
        answers = self._offer.answers if self.offer and self._offer else ()
        return any(isinstance(answer.command, c.TakeOdds) for answer in answers)

    def decline(self) -> None:
        """Decline the open offer."""
        if choice := self.offer and _with_key(self.offer, "escape"):
            choice.act()

    @property
    def pointed_at(self) -> str | None:
        """The spot or button that a lesson points at, or where a new player should begin."""
        table = self._table
        if self.from_guide or table.visiting:
            return self.from_guide.points_at if self.from_guide and not table.rolling else None
        state = table.shown.view.state
        if state.rolls or table.rolling:
            return None
        return "roll" if state.player.layout.wagers else ids.PASS

    def ask_guide(self) -> None:
        """Bring `from_guide` up to date."""
        self.from_guide = self._table.guide.prompt(self._table.shown.view)

    def invite(self, words: str, yes: str, start_lesson: Callable[[], object]) -> None:
        """Offer a lesson to a player who has not rolled yet."""
        choices = (
            Choice("y", yes, start_lesson),
            Choice("escape", "No thanks", self.withdraw_invitation),
        )
        self.invitation = Prompt(words, choices, lead="Welcome")

    def withdraw_invitation(self) -> None:
        if self.invitation:
            self.invitation = None
            self._table.call_live(lessons.OFFER_SEEN)

    def _question(self) -> Question | None:
        if not (prompt := self.current):
            return None
        labels = tuple(choice.label for choice in prompt.choices)
        return Question(self._table.shown.view.state.rolls, prompt.text, labels)

    def mark_drawn(self, clock: float) -> None:
        """Record that the current offer or tip is on the screen."""
        before, self._drawn = self._drawn, self._question()
        if self._drawn != before:
            self._drawn_at = 0 if self.current is self.invitation else clock

    def seen(self, by: float = inf) -> Question | None:
        """Return the current question, if it has been on the screen since the time `by`."""
        return self._drawn if self._drawn_at <= by and self._drawn == self._question() else None

    def choice(self, key: str, seen: Question | None) -> Choice | None:
        """Return what a key chooses, given the question that was `seen` when it was struck.

        Any other question is passed over, unless the player called it up.
        """
        known = seen == self._question() or (self.offer and self._offer is self._requested)
        guide = self._table.guide.prompt(self._table.shown.view)
        return _with_key(self.current if known else None, key) or _with_key(guide, key)

    def choose(self, key: str) -> None:
        """Act on the choice on the screen that has this key, if there is one."""
        if choice := self.choice(key, self.seen()):
            choice.act()

    def follow(self) -> None:
        """Act on the coach's advice, whether or not it is on show."""
        _ = self.current
        if self._advice:
            self._advice.choices[0].act()
        else:
            self._table.call(c.Follow())

    def choices(self) -> tuple[Choice, ...]:
        """Every choice on show, with the ones whose keys come first in front."""
        guide = self._table.guide.prompt(self._table.shown.view)
        return tuple(c for prompt in (self.current, guide) if prompt for c in prompt.choices)

    def borrowed_keys(self) -> set[str]:
        """Return the keys that an offer is using, which their usual buttons must not show."""
        return keys_borrowed_by(self.offer)

    def ask_odds(self, flat: str) -> None:
        view = self._table.view
        _ = self.current
        answers = [a for a in odds_answers(view, flat) if a.command and not view.why_not(a.command)]
        if not answers:
            self._table.call(c.TakeOdds("single", flat))  # Refused, which tells the player why.
            return
        bet = view.bet(flat)
        question = f"{'Lay' if bet.wrong else 'Take'} odds on {bet.title}?"
        question = f"{question} {odds_note(view, flat)}".strip()
        self._asked = self._requested = Offer(ids.odds_id(flat), question, tuple(answers))
        self.requests += 1
        self._renew(self._table.shown.view)

    def _advise(self, view: View) -> Prompt | None:
        if not (found := self._coach.line(view)):
            return None
        key = self._table.keymap.keys.get("follow", "f")
        follow = Choice(key, "Do it", partial(self._follow, found))
        dismiss = Choice("escape", "Not now", partial(self._dismiss_advice, found))
        never = Choice("shift+f", "Never", partial(self._drop_advice, found))
        return Prompt(
            found.reason,
            (follow, dismiss, never),
            lead="Coach",
            heading=found.action,
            aloud=f"{found.reason} {found.action}?",
        )

    def _follow(self, shown: Advice) -> None:
        every = advice(self._table.view)
        if shown in every:
            self._table.call(c.Follow(every.index(shown) + 1))

    def _dismiss_advice(self, shown: Advice) -> None:
        self._coach.rest(self._table.shown.view, shown.topic)
        self._advice = self._advise(self._table.shown.view)
        self._table.acknowledge("Not now.")

    def _drop_advice(self, shown: Advice) -> None:
        self._table.call_live(drop(shown), lambda _: self._table.say(DROPPED))

    def _renew(self, view: View) -> None:
        offer = self._asked
        if not (offer or self._quiet):
            offer = self._declined.next_offer(view)
        self._offer = offer
        if offer is None:
            self._prompt = None
            return
        answers = list(offer.answers)
        if all(answer.command for answer in answers):
            answers.append(Answer("", "No thanks", None))
        # An answer that is like another has no button, but its key still works.
        shown = distinct(view, answers)
        choices = tuple(
            Choice(_key(a), _label(view, a) * (a in shown), partial(self._answer, offer, a))
            for a in sorted(answers, key=lambda each: isinstance(each.command, c.Down))
        )
        spot, heading = offer.spot or offer.name, _heading(view, offer)
        self._prompt = Prompt(offer.question, choices, points_at=spot, heading=heading)

    def _silence_coach(self, view: View, declined: Offer) -> None:
        if any(isinstance(answer.command, c.TakeOdds) for answer in declined.answers):
            self._coach.rest(view, "odds")

    def _answer(self, offer: Offer, answer: Answer) -> None:
        self._asked, view = None, self._table.shown.view
        if offer.name != "rebuy" or not answer.command:
            self._declined.add(view, offer)
        if not answer.command:
            self._silence_coach(view, offer)
            self._advice = None if self._quiet else self._advise(view)
        self._renew(view)
        if answer.command:
            self._table.call(answer.command)
        else:
            self._table.acknowledge(f"{answer.label}.")
