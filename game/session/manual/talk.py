"""The help page on table talk."""

from game.session.view import View
from game.session.wording.page import Block, Heading, Page, Table

EXAMPLES = {
    "Making bets": {
        "$10 on the line": "the pass line",
        "place the six and eight for $12": "$12 on each",
        "nickel yo": "$5 on eleven; a dime is $10, a quarter $25 and a black $100",
        "$44 inside": "$44 in all, over the 5, 6, 8 and 9",
        "$20 total on the hard ways": "$5 on each of the four",
        "$27 across": "every number but the point, when only that fits",
        "buy the point for $20": "a buy bet on the number that is the point",
        "$25 4 and 10 buy": "a buy bet of $25 on each",
        "$40 no four": "a lay bet",
        "$3 three-way craps": "$1 each on the 2, 3 and 12",
        "max odds": "on the one bet that can take them; or $20 odds on my nine",
    },
    "After a win": {
        "same bet": "take the win and leave the bet",
        "press it": "double the bet that just won; or half press, or go up one unit",
        "power press": "add the whole win, and round up to a proper stake",
        "make it look like $30": "set its total",
        "let it ride": "parlay it",
    },
    "Stepping back": {
        "take down my six": "one bet; take me down is all that can come down",
        "I'm off": "place, buy and hard ways sit out; everything off adds lays and odds",
        "back on": "whatever is off works again",
        "my bets are working": "on the come-out too",
        "no action": "take down the don't come bet that has just moved",
    },
}


def page(_: View) -> Page:
    """Return the page of things to say."""
    blocks: list[Block] = [
        "Type what you would say at a real table, and the dealer repeats the bet as booked. "
        "Join several calls with and: they happen together or not at all, and one undo takes "
        "them back. If your words could mean two things, the dealer asks."
    ]
    for heading, phrases in EXAMPLES.items():
        blocks += (Heading(heading), Table(("Say", "For"), tuple(phrases.items())))
    return Page("Talking to the dealer", tuple(blocks))
