"""Reads typed answers and marks them."""

import re

from game.engine.refusal import Refusal
from game.session.coach.drills.question import Question

GIVING_UP = ("?", "skip", "pass", "show", "show me")

_ANSWER = re.compile(
    r"(?:i )?(?P<before>[a-z]*) ?(?P<sign>[-+]?) ?\$? ?(?P<late_sign>[-+]?)"
    r"(?P<amount>[0-9]{1,12}|[0-9]{1,3}(?:,[0-9]{3}){1,3})(?:\.(?P<cents>[0-9]{0,2}))?"
    r" ?(?:\$|dollars?|bucks?)? ?(?P<after>[a-z]*)\.?"
)
_LOSING = {"lose", "loses", "lost", "loss", "down", "minus"}
_NEUTRAL = {"", "win", "wins", "won", "up", "plus", "pays", "take", "lay", "change"}
_NOTHING = {"nothing", "none", "zero", "even", "push"}


def amount_in(typed: str) -> float:
    """Parse dollars as people write them: 14, $14.00, -12, lose 12, nothing."""
    text = " ".join(re.sub("[−–—]", "-", typed.lower()).split())
    if text.rstrip(".") in _NOTHING:
        return 0
    found = _ANSWER.fullmatch(text)
    if not found or not (words := {found["before"], found["after"]}) <= _LOSING | _NEUTRAL:
        raise Refusal("Answer in dollars, such as 14, or -14 for a loss.")
    amount = float(f"{found['amount'].replace(',', '')}.{found['cents'] or 0}")
    return -amount if words & _LOSING or "-" in found["sign"] + found["late_sign"] else amount


def _choice_in(question: Question, typed: str) -> int:
    word = typed.strip(" .").lower()
    numbered = list(enumerate(question.choices, 1))
    found = [number for number, _ in numbered if word == str(number)]
    found = found or [number for number, each in numbered if word and word in each.lower()]
    if len(found) != 1:
        raise Refusal(f"Answer with a number from 1 to {len(numbered)}.")
    return found[0]


def in_order(question: Question, letters: str) -> bool:
    """Whether these stacks are a right beginning to the roll's work."""
    ranks = {each.letter: each.rank for each in question.jobs}
    right = [each.rank for each in question.jobs][: len(letters)]
    return len(set(letters)) == len(letters) and [ranks.get(each) for each in letters] == right


def is_right(question: Question, typed: str) -> bool:
    """Mark an answer. Text that is no answer at all raises a `Refusal`."""
    if question.form == "choice":
        return _choice_in(question, typed) == question.answer
    if question.form == "order":
        letters = re.sub(r"[\s,.;]", "", typed.upper())
        if not letters or not set(letters) <= {each.letter for each in question.seated}:
            raise Refusal("Answer with the stacks' letters in order, such as B A C.")
        return len(letters) == len(question.jobs) and in_order(question, letters)
    # To a dealer, "31 and down" names the way of paying and not a loss.
    spoken = re.sub(r"(?i)\s*and (down|still up)\s*$", "", typed)
    return amount_in(spoken) == question.answer
