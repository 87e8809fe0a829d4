"""The help page on dealer school: the course, the order of work and the keys."""

from game.engine import kinds
from game.engine.house import VEGAS
from game.session.view import View
from game.session.wording.page import Block, Heading, Page, Table

_NUMBER_KEYS = (
    (kinds.PLACE, "Place 6 or 8", "The bet, and $1 for each $6"),
    (kinds.PLACE, "Place 5 or 9", "The bet, and $2 for each $5"),
    (kinds.PLACE, "Place 4 or 10", "Double it, less a tenth"),
    (kinds.ODDS, "Odds on 4 or 10", "Match the stack twice"),
    (kinds.ODDS, "Odds on 5 or 9", "Match it once and a half"),
    (kinds.ODDS, "Odds on 6 or 8", "Match it, and add $1 for each $5"),
)
_CENTRE_KEYS = (
    ("2 or 12", "Triple it and add a zero"),
    ("3 or 11", "Add half and add a zero"),
    ("C & E", "Three times the bet on craps, and seven times on 11"),
    ("Horn, on 3 or 11", "Three times the bet"),
    ("Horn, on 2 or 12", "Seven times the bet, less a quarter of it"),
    ("Horn high, a single part wins", "Five times on 2 or 12, twice on 3 or 11, plus that part"),
    ("Horn high, the double part wins", "Eleven times on 2 or 12, five on 3 or 11, plus that part"),
    ("Three-way craps, hi-lo-yo", "Nine times on 2 or 12, four times on 3 or 11, plus a part"),
)


def page(view: View) -> Page:
    """Return the page, with only the keys that fit this table's bets and pay table."""
    rules = view.rules
    keys = [(bet, key) for kind, bet, key in _NUMBER_KEYS if kind in rules.kinds]
    if "horn" in rules.bets and rules.house.hop_pays == VEGAS.hop_pays:
        keys += _CENTRE_KEYS
    blocks: list[Block] = [
        "Dealer school asks for payouts as they are asked at the table, in rounds of ten. Houses "
        "differ in procedure. Where yours does, follow your house.",
        Heading("Order of work"),
        "Positions run from 1 beside the stickman to 8 beside the base dealer. Take the losers "
        "first, in any order. Then the line, from base to stick; the field; don't come and lay "
        "bets, from base to stick; come bets, and then place and buy bets, from stick to base; and "
        "the centre last. Pay odds before their flat bet, and move a new come or don't come bet in "
        "its turn.",
    ]
    if keys:
        blocks += [
            Heading("The keys"),
            "Each gives the net win with the bet still up. And down adds the bet.",
            Table(("Bet", "Key"), tuple(keys)),
        ]
    blocks += [
        Heading("The audition"),
        "Ten minutes of every kind of question. The clock stops while you read a correction. "
        "Accuracy counts first, out of at least 20 questions, and then the number right. What you "
        "miss comes first in your rounds on a later day.",
        Heading("Answering in the window"),
        "Type dollars and press Enter. Press a choice's number, or a stack's letter. To cut out a "
        "payout, 1 to 6 take chips from the bank, Backspace puts one back and Enter pays. S "
        "shows the answer, which counts as a miss.",
        Heading("Typed commands"),
        "After drill, type any of these words, as in drill horn green brisk. Bets: line, come, "
        "dont, place, buy, field, hard, horn, hops, props, side, or one bet's name for its group. "
        "Size: red, green, black. Pace: untimed, steady, brisk. Kind: pays, centre, flat, "
        "commission, offon, change, across, stack, cut, order, call, book. Or type drill audition.",
    ]
    return Page("Dealer school", tuple(blocks))
