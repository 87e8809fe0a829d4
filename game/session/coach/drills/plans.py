"""What a round is to ask, from the player's level, their choices or typed words."""

import re
from typing import NamedTuple

from game.engine.notation.line import Line, Misspoken
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.words import listed, sentence
from game.session.coach.drills import progress
from game.session.coach.drills.catalogue import (
    DEALER_KINDS,
    DRILL_KINDS,
    PLAYER_KINDS,
    sample_question,
)
from game.session.coach.drills.progress import BASICS, EVERY_BET, TAUGHT, Spot
from game.session.coach.drills.scope import BET_GROUPS, SIZES, Scope, group_of
from game.session.remembered import SchoolChoices
from game.session.view import View

DRILLS, SCHOOL = "Drills", "Dealer school"
PACES = {"untimed": 0, "steady": 20, "brisk": 8}  # Seconds for an answer.
HOUSES_DIFFER = "Houses differ in procedure. Where yours does, follow your house."

_BASICS = Scope(frozenset({"pass", "odds", "place", "come", "field", "manners"}))
_LEVEL_WORDS = {
    **dict.fromkeys((TAUGHT, "lessons", "taught"), TAUGHT),
    **dict.fromkeys((BASICS, "basics", "basic"), BASICS),
    **dict.fromkeys((EVERY_BET, "every", "everything"), EVERY_BET),
}
_NUMBERED = {str(number): kind for number, kind in enumerate(tuple(DRILL_KINDS)[:5], 1)}
_PHRASES = {about.title.lower(): kind for kind, about in DRILL_KINDS.items()}
_PHRASES |= {"c and e": "props", "c & e": "props", "hard ways": "hard"}
_ALSO = _NUMBERED | {
    "pay": "pays", "payout": "pays", "payouts": "pays", "stake": "proper", "layout": "roll",
    "center": "centre", "inside": "across", "stacks": "stack", "calls": "call", "vig": "commission",
    "prop": "props", "hop": "hops", "hardways": "hard", "lay": "buy", "donts": "dont",
    "pass": "line", "dealer": "school", "stick": "call", "work": "order", "talk": "say",
}  # fmt: skip
_FILLERS = {"and", "the", "bet", "bets", "chips", "pace"}


class Plan(NamedTuple):
    """The kinds that a round mixes, and its limits."""

    title: str
    kinds: tuple[str, ...]
    scope: Scope
    level: str = ""  # Empty at dealer school.
    pace: str = "untimed"
    audition: bool = False

    @property
    def for_dealers(self) -> bool:
        return not self.level

    @property
    def words(self) -> str:
        """The level or, at dealer school, the bets, size and pace."""
        if self.level:
            return f"{sentence(self.level)}: {progress.LEVELS[self.level]}"
        bets = listed(title for name, title in BET_GROUPS.items() if name in self.scope.groups)
        pace = "ten minutes" if self.audition else self.pace
        return f"{sentence(bets.lower()) or 'All bets'}, {self.scope.size} chips, {pace}"


def kinds_at(rules: Rules, kinds: tuple[str, ...], scope: Scope) -> tuple[str, ...]:
    """Return those of these kinds that the table and the scope have bets for."""
    return tuple(kind for kind in kinds if sample_question(rules, kind, scope))


def level_named(typed: str) -> str | None:
    """Return the level that typed words mean, if any."""
    return _LEVEL_WORDS.get(" ".join(typed.lower().split()))


def scope_at(view: View, level: str) -> Scope:
    """Return what may be asked at a level. Before any lesson, that is the pass line."""
    taught = Scope(view.remembered.lessons_finished | {"pass"})
    return {TAUGHT: taught, BASICS: _BASICS, EVERY_BET: Scope()}[level]


def _nothing_to_ask(rules: Rules, among: tuple[str, ...]) -> Refusal:
    if kinds := kinds_at(rules, among, Scope()):
        return Refusal(f"This table has no bets for that drill. Try {listed(kinds, 'or')}.")
    return Refusal("This table's limits leave nothing to drill. Choose another house.")


def player_plan(view: View, kind: str | None = None, level: str | None = None) -> Plan:
    """Plan a player's round. A kind that is asked for by name raises the level if it must."""
    for each in (level or progress.level(view), BASICS, EVERY_BET):
        scope = scope_at(view, each)
        if kinds := kinds_at(view.rules, (kind,) if kind else PLAYER_KINDS, scope):
            return Plan(DRILL_KINDS[kind].title if kind else DRILLS, kinds, scope, each)
    raise _nothing_to_ask(view.rules, PLAYER_KINDS)


def school_choices(view: View) -> SchoolChoices:
    """Return the saved choices, less any that this version does not know."""
    saved, usual = view.remembered.school_choices, SchoolChoices()
    return SchoolChoices(
        saved.groups & frozenset(BET_GROUPS),
        saved.size if saved.size in SIZES else usual.size,
        saved.pace if saved.pace in PACES else usual.pace,
    )


def school_plan(rules: Rules, choices: SchoolChoices, kinds: tuple[str, ...] = ()) -> Plan:
    """Plan a round at dealer school, of these kinds or of all that suit the chosen bets."""
    narrowed = not kinds or any(DRILL_KINDS[kind].follows_bets for kind in kinds)
    scope = Scope(None, choices.groups if narrowed else frozenset(), choices.size)
    mixed = tuple(k for k in DEALER_KINDS if DRILL_KINDS[k].follows_bets or not choices.groups)
    if not (found := kinds_at(rules, kinds or mixed, scope)):
        raise _nothing_to_ask(rules, DEALER_KINDS)
    title = DRILL_KINDS[kinds[0]].title if len(kinds) == 1 else SCHOOL
    return Plan(title, found, scope, pace=choices.pace)


def audition_plan(rules: Rules, size: str) -> Plan:
    return school_plan(rules, SchoolChoices(size=size))._replace(title="Audition", audition=True)


def spot_plan(rules: Rules, plan: Plan, spot: Spot) -> Plan:
    """Plan a round on one weak spot, at the level or size of the round that found it."""
    scope = plan.scope._replace(groups=frozenset({spot.group} - {""}) or plan.scope.groups)
    scope = scope if sample_question(rules, spot.kind, scope) else plan.scope
    return plan._replace(title=spot.title, kinds=(spot.kind,), scope=scope, audition=False)


def _group_named(rules: Rules, name: str) -> str:
    """Return the one of `BET_GROUPS` that holds a bet or a family of bets, such as "repeat"."""
    family = [bet for bet in rules.bets.values() if bet.family == name]
    try:
        return group_of(family[0] if family else rules.bets[Line(name, rules).single_bet()])
    except (Refusal, Misspoken):
        raise Refusal(
            f"There is no such drill. Choose {listed(PLAYER_KINDS, 'or')}; bets such as props or "
            "horn; school; or audition. Type help dealer school for the dealer's drills."
        ) from None


def plan_named(view: View, typed: str) -> Plan:
    """Plan the round that typed words ask for, such as "horn green", or raise a `Refusal`."""
    if level := level_named(typed):
        return player_plan(view, level=level)
    text = " ".join(re.sub("['’]", "", typed.lower()).replace(",", " ").split())
    for phrase, word in _PHRASES.items():
        text = text.replace(phrase, word)
    words = [_ALSO.get(word, word) for word in text.split() if word not in _FILLERS]
    if not set(words) <= {*DRILL_KINDS, *BET_GROUPS, *SIZES, *PACES, "school", "audition"}:
        options = [word for word in words if word in SIZES or word in PACES]
        name = " ".join(word for word in typed.lower().split() if word not in options)
        words = [*options, _group_named(view.rules, name)]
    if len(words) <= 1 and set(words) <= set(PLAYER_KINDS):
        return player_plan(view, *words)
    saved = school_choices(view)
    size = next((word for word in words if word in SIZES), saved.size)
    if "audition" in words:
        return audition_plan(view.rules, size)
    pace = next((word for word in words if word in PACES), saved.pace)
    choices = SchoolChoices(frozenset(words) & frozenset(BET_GROUPS), size, pace)
    return school_plan(view.rules, choices, tuple(k for k in DRILL_KINDS if k in words))
