"""What each total would do to the player's chips."""

from game.analysis.what_if import ROLLS_PER_HOUR, WhatIf, look_ahead
from game.engine.words import sentence, signed
from game.session.view import View
from game.session.wording.figures import money, percent
from game.session.wording.page import Page, Table


def what_if(view: View) -> WhatIf:
    """Return the result of each possible roll for the player's bets."""
    return look_ahead(view.rules, view.hand, view.layout)


def cost_phrase(ahead: WhatIf) -> str:
    """Return a sentence on what the bets cost a roll and an hour."""
    return (
        f"Kept up and working, these bets cost {money(ahead.cost_per_roll)} a roll on average: "
        f"{money(ahead.cost_per_hour)} in an hour of {ROLLS_PER_HOUR} rolls."
    )


def page(view: View, _: str | None = None) -> Page:
    """Return the `whatif` page."""
    ahead = what_if(view)
    if not view.layout.wagers:
        return Page("What if", ("Make a bet, and this shows what each roll would do.",), ahead)
    rows = tuple((sentence(o.label), signed(o.net), percent(o.chance, 1)) for o in ahead.outcomes)
    return Page("What if", (Table(("Roll", "Result", "Chance"), rows), cost_phrase(ahead)), ahead)
