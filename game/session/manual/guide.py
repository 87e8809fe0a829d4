"""The manual's introductory pages: getting started, the edge, codes and the contents."""

from typing import NamedTuple

from game.analysis.odds import odds_for
from game.engine import ids, kinds
from game.engine.editions import BANK
from game.engine.examples import fitted
from game.engine.hand import FACES, ways
from game.engine.notation import PROP_CODES
from game.engine.rules import Rules
from game.engine.words import counted, dollars, listed, sentence
from game.session.manual.glossary import GLOSSARY
from game.session.manual.wagers import made_directly
from game.session.view import View
from game.session.wording.describe import how_it_wins, what_it_pays
from game.session.wording.figures import money, percent
from game.session.wording.page import Heading, Page, Table

_PRICED_STAKE = 100


class Instructions(NamedTuple):
    """How to do each first step. The defaults are text mode's, and the window gives its own."""

    edition: str = f"type edition {BANK.name}"
    bet: str = "type bet {stake} on pass"
    roll: str = "type roll"
    odds: str = "type odds single"
    why: str = "type why"
    undo: str = "type undo"
    more: str = "Type lesson to be walked through a hand, or help glossary for the words."
    first: tuple[str, ...] = ()


def start(view: View, how: Instructions | None = None) -> Page:
    """Return the Getting started page."""
    how = how or Instructions()
    rules, line = view.rules, view.bet(ids.PASS)
    stake = view.stakes(line.id).smallest
    cost = odds_for(rules, line.id).edge * _PRICED_STAKE
    if rules.edition.line == BANK.line:
        game: tuple[str, ...] = (
            "One player, the shooter, throws two dice. Everyone bets on their total.",
            "The first roll is the come-out. 7 or 11 wins the pass line, and 2, 3 or 12 loses it.",
            "Any other total becomes the point, and a marker called the puck moves onto it.",
            "The shooter then keeps rolling. The point again wins, a 7 loses, and no other total "
            "matters. Then comes a new come-out.",
        )
    else:
        game = (
            f"This is {rules.edition.title}. For the usual casino game, {how.edition}.",
            how_it_wins(line),
        )
    odds = (
        f"Once there is a point, you may add odds: {how.odds}. It is the one bet on which "
        "the casino has no edge."
    )
    return Page(
        "Getting started",
        (
            "Craps looks busy, but one bet is all that you need: the pass line. "
            "The money here is play money.",
            *how.first,
            Heading("The game"),
            *game,
            Heading("Your first hand"),
            f"Put {dollars(stake)} on the pass line: {how.bet.format(stake=stake)}.",
            f"Roll: {how.roll}. Keep rolling until it wins or loses.",
            f"A win {what_it_pays(view, line.id).replace('Pays', 'pays', 1)}",
            *([odds] if kinds.ODDS in rules.kinds else []),
            f"If a roll puzzles you, {how.why}. To take back a bet before the roll, {how.undo}.",
            Heading("What it costs"),
            f"On average the pass line loses {money(cost)} of every "
            f"{dollars(_PRICED_STAKE)} bet. No number is ever due, and no system changes that.",
            how.more,
        ),
    )


def edge(view: View) -> Page:
    """Return the page that explains the house edge."""
    rules, faces = view.rules, len(FACES)
    ranked = sorted(made_directly(view), key=lambda name: odds_for(rules, name).edge)
    ends = {"Cheapest": ranked[0], "Costliest": ranked[-1]} if len(ranked) > 1 else {}
    totals = tuple(
        (listed(sorted({total, 14 - total})), counted(ways(total), "way"))
        for total in range(7, 1, -1)
    )
    return Page(
        "The house edge",
        (
            "The casino pays a little less than the chances deserve. The share of a bet that it "
            "keeps on average is the house edge.",
            *(
                f"{end} here: {rules.bets[name].title}, {percent(odds_for(rules, name).edge)}."
                for end, name in ends.items()
            ),
            "Odds bets, where they are offered, have no edge. They widen your swings, and leave "
            "the average loss on the flat bet just as it was.",
            "Dice have no memory. Pressing, hedging and stopping early change how you win and "
            "lose, but each dollar bet still pays its own edge.",
            Heading(f"The {faces**2} ways that two dice can fall"),
            Table(("Total", "Each has"), totals),
        ),
    )


def codes(_: View) -> Page:
    """Return the page of text mode's short codes."""
    return Page(
        "Text mode and its short codes",
        (
            "Run craps text for the whole game in words. Every command works there. These codes "
            "ask for your bets spot by spot.",
            "l line. p place. b buy. ly lay. f field. hd hard ways. pr props.",
            "o line odds. c come. co come odds. ats Small, Tall and All. fire the Fire bet.",
            "At each spot type the total you want. Enter keeps, 0 takes down, x leaves, and h "
            "lists the codes that work there. td takes down all of that kind, and o calls it off, "
            "or on again. For line and come bets, p or c is pass or come, and d the don't.",
            Heading("Codes that act at once"),
            "r roll. a all your bets. w working on the come-out, on or off. h these codes. q quit.",
            "dp takes down the don't pass, and dcd every don't come, with their odds.",
            Heading("After a roll"),
            "The dealer may offer odds or a press: p press, hp half press, u one unit. Type a "
            "code or the total you want. Enter declines. Type option offers off to be left alone.",
        ),
    )


def prop_codes(_: View) -> Page:
    alike: dict[str, list[str]] = {}
    bets = Rules().bets
    for code, name in PROP_CODES.items():
        alike.setdefault(bets[name].title if name in bets else name, []).append(code)
    rows = tuple((sentence(name), listed(each, "or")) for name, each in alike.items())
    use = "Each works after an amount, as in bet 4 on h, and at text mode's pr prompt."
    return Page("Prop codes", (use, Table(("Bet", "Code"), rows)))


def glossary(_: View) -> Page:
    rows = tuple((sentence(term), meaning) for term, meaning in GLOSSARY.items())
    return Page("Glossary of table talk", (Table(("Term", "Meaning"), rows),))


def contents(view: View) -> Page:
    bet = fitted("bet 10 on pass", view.rules)
    return Page(
        "Help",
        (
            f"To play: {bet}, then roll. To look: table, bets, info pass, rules. To leave: quit.",
            "Type help and any command, bet, edition or word, or one of these.",
            Table(
                ("Type", "For"),
                (
                    ("help start", "the game, if you have never played"),
                    ("help codes", "text mode's short codes"),
                    ("help commands", "every command"),
                    ("help wagers", "every kind of bet"),
                    ("help edge", "what the bets cost"),
                    ("help houses", "limits and house rules"),
                    ("help editions", "the other games"),
                    ("help talk", "what to say to the dealer"),
                    ("help language", "how to write a strategy"),
                    ("help glossary", "the words of the game"),
                ),
            ),
        ),
    )
