"""Finishing a half-typed line."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from game.engine.editions import EDITIONS
from game.engine.house import HOUSES, keys_in_use
from game.engine.notation.names import bet_names, target_names
from game.engine.notation.spelling import LONGEST_LINE
from game.engine.notation.verbs import VERBS
from game.engine.rules import Rules
from game.engine.targets import COVERS, resting_groups

_PAGE_FORMS = {"info": ("ID",), "help": ("VERB", "ID", "EDITION")}
_AMOUNT = re.compile(r"\$?[0-9][0-9,.]*( x \$?[0-9]+)?(?= )")


def _slots(rules: Rules) -> dict[str, Collection[str]]:
    return {
        "ID": rules.bets,
        "BET": bet_names(rules),
        "TARGET": target_names(rules),
        "FLAT": [bet.flat for bet in rules.bets.values() if bet.flat],
        "NUMBER": [str(number) for number in rules.edition.numbers],
        "RESTING": resting_groups(rules),
        "COVER": COVERS if "place" in rules.edition.groups else (),
        "VERB": VERBS,
        "HOUSE": HOUSES,
        "EDITION": EDITIONS,
        "KEY": [f"{key}=" for key in keys_in_use(rules.house)],
    }


def _endings(
    typed: str, form: Sequence[str], slots: Mapping[str, Collection[str]]
) -> Iterator[str]:
    """What could be added to finish the part of the form at which the typing stops."""
    if not form:
        return
    choices = slots.get(form[0], form[0].split("|"))
    if form[0] == "N":
        amount = _AMOUNT.match(typed)
        choices = {amount[0], amount[0].split()[0]} if amount else ()
    for choice in choices:
        if choice.startswith(typed):
            yield choice[len(typed) :]
        elif typed.startswith(f"{choice} "):
            yield from _endings(typed[len(choice) + 1 :], form[1:], slots)


def complete(prefix: str, rules: Rules, pages: Collection[str] = ()) -> list[str]:
    """Whole lines that start with `prefix`, each finished as far as its next word or name."""
    if len(prefix) > LONGEST_LINE:
        return []
    typed, slots = re.sub(r"\s+", " ", prefix.lower().lstrip()), _slots(rules)
    forms = {page: _PAGE_FORMS.get(page, ()) for page in pages}
    forms |= {word: verb.forms for word, verb in VERBS.items()}
    lines = (
        prefix + ending
        for word in sorted(forms)
        for form in forms[word] or ("",)
        for ending in _endings(typed, (word, *form.split()), slots)
    )
    return list(dict.fromkeys(lines))
