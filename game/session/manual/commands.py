"""A page for each command: what it is for, then its forms, each with what it does."""

from typing import NamedTuple

from game.engine import kinds
from game.engine.rules import Rules
from game.engine.stakes import unit
from game.engine.targets import COVERS, RESTING_GROUPS
from game.engine.words import dollars, listed
from game.session.wording.page import Heading, Page, Table

_SIX, _FIVE, _HARD = (dollars(unit(Rules().bets[n])) for n in ("place 6", "place 5", "hard 8"))
_UNITS = f"A unit is {_SIX} on place 6 and 8, {_HARD} on a hard way and {_FIVE} elsewhere."


class Usage(NamedTuple):
    """What a command is for, and example lines with what each does."""

    about: str
    forms: dict[str, str]


def _cover(name: str) -> Usage:
    drops = " It takes the 4 and 10 down." if name == "inside" else ""
    one_unit = sum(unit(Rules().bets[kinds.PLACE.on(n)]) for n in COVERS[name])
    return Usage(
        f"Sets place bets on {listed(COVERS[name])}.{drops} {_UNITS}",
        {
            f"{name} 2": "two units on each",
            f"{name} 2 except point": "leaves the point's number as it is",
            f"bet {2 * one_unit} {name}": "two units on each, by their total",
        },
    )


_BETTING = {
    "bet": Usage(
        "Adds to a bet. Nicknames such as dp, yo and hard eight work, and so do the prop codes.",
        {
            "bet 10 on pass": "adds to the pass line",
            "bet 2 x 5 on pass": "the same, naming the chips",
            "bet 20 on odds come 9": "odds on a come bet",
            "bet 3 on hop 7": "divides the amount over every way to roll 7",
        },
    ),
    "set": Usage(
        "Makes a bet's total exactly this much.",
        {"set 12 on place 6": "raises or lowers it", "set 0 on place 6": "takes it down"},
    ),
    "down": Usage(
        "Takes a bet back to your rack. A contract must stay.",
        {
            "down place 6": "one bet",
            "down place": "every bet of a kind",
            "down point": "the place bet on the point",
        },
    ),
    "unbet": Usage("Takes down every bet that is not a contract.", {}),
    "shift": Usage(
        "Takes a bet down and puts the same chips on another.",
        {"shift big 6 to place 6": "moves the whole stake"},
    ),
    "odds": Usage(
        "Takes odds behind a pass or come bet, or lays them behind a don't.",
        {
            "odds single pass": "as much as the flat bet, made proper",
            "odds double come 6": "twice as much",
            "odds max": "the most allowed, on every bet that can take odds",
            "odds off": "calls all of your odds off",
            "odds on": "calls them on again",
        },
    ),
    **{name: _cover(name) for name in COVERS},
    "lay": Usage(
        "Lays against every number at once.", {"lay across 2": "adds two units against each"}
    ),
    "hardways": Usage(
        "Bets all four hard ways.",
        {
            "hardways 5": "adds that much to each",
            "hardways 25 high 4": "a fifth of it on each of the others, the rest on the 4",
        },
    ),
    "again": Usage(
        "Puts back the bets that stood before the last roll and are now gone.",
        {"again hard": "only the hard ways"},
    ),
    "undo": Usage("Takes back your last bet or call. It never goes back past a roll.", {}),
    "redo": Usage("Makes again the bet or call that you undid.", {}),
}
_CALLS = {
    "press": Usage(
        f"Raises a standing bet. {_UNITS}",
        {
            "press": "doubles the bets that just won",
            "press place 6": "doubles one bet",
            "press place 6 half": "adds half, in whole units",
            "press inside unit": "adds a unit to each inside number that you have",
        },
    ),
    "regress": Usage(
        "Drops a bet to its smallest proper stake.",
        {"regress place 6": "one bet", "regress place": "every bet of a kind"},
    ),
    "parlay": Usage(
        "Bets the last roll's win together with its stake.",
        {"parlay hard 8": "lets it ride, as far as the limits allow"},
    ),
    "always": Usage(
        "Gives the dealer a standing order for every win that stays up.",
        {
            "always press place 6 half": "a half press after each win",
            "always collect place": "ends the orders on your place bets",
        },
    ),
    "move": Usage(
        "Moves a place bet to a number that has none, keeping its units.",
        {
            "move place 6 to 9": "names both",
            "move point": "the point's bet, to the best free number",
        },
    ),
    "off": Usage(
        f"Calls bets off, so that they neither win nor lose. Only {listed(RESTING_GROUPS)} bets "
        "can be off.",
        {"off place 6": "until you call it on", "off hard once": "every hard way, for one roll"},
    ),
    "on": Usage("Calls bets on that you called off.", {"on place": "every place bet"}),
    "working": Usage(
        "Makes bets work on the come-out, or rest, when the house would do otherwise.",
        {
            "working on": "all of them",
            "working on place": "one kind",
            "working off": "back to the house rule",
            "working never lay": "rests them on every come-out, whatever the house does",
        },
    ),
}
_PLAYING = {
    "roll": Usage(
        "Throws the dice.",
        {
            "r": "the same, for short",
            "roll 3 4": "enters a throw that you made with real dice",
            "roll 8": "enters only its total, unless the faces would decide a bet",
            "roll hard 8": "a pair; roll easy 8 is any other 8",
        },
    ),
    "autoroll": Usage(
        "Keeps rolling until no bet is left but those called off, or until stop or any key.", {}
    ),
    "stop": Usage(
        "Ends an autoroll, or else autoplay or practice. With none of them running: watch once "
        "my bets are settled.",
        {},
    ),
    "watch": Usage("Steps back to watch the dice without betting. Take your bets down first.", {}),
    "play": Usage("Rejoins the game after watching, last in the shooting order.", {}),
    "change": Usage(
        "Exchanges chips in your rack.",
        {"change 1 x 25 to 5": "breaks a chip", "change 10 x 1 to 10": "makes a larger one"},
    ),
    "color": Usage("Changes your rack into larger chips.", {"color up": "the whole rack"}),
    "rebuy": Usage("Buys more play money. It counts as bought, not won.", {"rebuy 500": "adds it"}),
    "house": Usage(
        "Moves you to another casino's rules. Your bets come down, so no contract may stand.",
        {"house classic": "a built-in house, one that you saved, or a house file"},
    ),
    "edition": Usage(
        "Moves you to another game. Your bets come down, so no contract may stand.",
        {"edition crapless": "one of those in help editions"},
    ),
    "rule": Usage(
        "Changes one house rule. Your bets come down, so no contract may stand.",
        {"rule minimum=15": "a key and its value"},
    ),
    "option": Usage(
        "Lists your settings, or changes one.",
        {
            "option offers off": "a name and its value",
            "option card_style light": "the same as option dice light",
        },
    ),
    "quit": Usage("Leaves the game. A saved game resumes with every chip where it was.", {}),
}
_LOOKING = {
    "table": Usage("Tells the puck, the dice, the trackers, your bets and what is open now.", {}),
    "bets": Usage("Lists your bets, and tells which are off.", {}),
    "info": Usage(
        "Tells how a bet wins, what it pays and its exact odds.", {"info place 6": "any bet"}
    ),
    "rules": Usage("Tells this table's rules, limits and payouts.", {}),
    "help": Usage("Opens this manual.", {"help press": "a command, bet, edition or word"}),
    "stats": Usage(
        "Tells how each bet has done this session, and how much was the edge and how much luck.",
        {
            "stats all": "all time",
            "stats all real": "leaves out entered and seeded rolls",
            "stats graph": "the bankroll graph, in figures",
            "stats clear": "starts again, once you confirm",
        },
    ),
    "plan": Usage(
        "Plan a trip: how much to bring, and how long it will last. From your money, the table "
        "minimum and the hours, it compares three low-edge ways to play. The pocket card is a "
        "cheat sheet for one of them: what to bet, what it pays, what to say and when to leave. "
        "In the window, Plan a trip also saves the card and rehearses the trip with practice "
        "chips. Every way loses on average.",
        {
            "plan 300 15 2": "$300 at a $15 table for 2 hours, with the table full",
            "plan 300 15 2 pace 250": "alone at the table, at 250 rolls an hour and not 100",
            "plan 300 15 2 with iron-cross": "adds a strategy",
            "plan 300 15 2 card 2": "the pocket card for the second way",
        },
    ),
    "recap": Usage(
        "Splits this session's result into the cost of your bets and luck, and grades your "
        "choices: A if they cost up to 2% of the money staked, B 4%, C 7%, D 10%, and F above "
        "that. Odds bets are left out.",
        {"recap last": "the session before this one"},
    ),
    "history": Usage(
        "Goes back over past rolls, and what each did to your bets.",
        {
            "history page 2": "older hands",
            "history hand 12": "one shooter's hand",
            "history roll 100": "one roll",
        },
    ),
    "dice": Usage(
        "Compares the rolls that you have seen with those of fair dice.",
        {"dice session": "this session alone", "dice real": "leaves out entered and seeded rolls"},
    ),
    "export": Usage(
        "Writes your rolls and statistics as CSV files, for a spreadsheet.",
        {
            "export ~/Documents": "into a folder that you name",
            "export cancel": "stops a long export, which runs while you play",
        },
    ),
}
_LEARNING = {
    "why": Usage("Explains the last roll bet by bet, with the arithmetic of each payout.", {}),
    "whatif": Usage("Tells what each total would win or lose for you on the next roll.", {}),
    "edges": Usage("Ranks this table's bets from the best to the worst.", {}),
    "advice": Usage(
        "Tells what your costly bets cost an hour, and cheaper ways to make them.",
        {
            "advice drop": "the coach never raises the first piece's topic again",
            "advice restore": "brings back every dropped topic",
        },
    ),
    "follow": Usage("Does what the coach advises.", {"follow 2": "the second piece of advice"}),
    "lesson": Usage(
        "Walks you through a part of the game, with practice chips. Your own money is safe.",
        {"lesson": "lists the lessons", "lesson 1": "starts the first"},
    ),
    "drill": Usage(
        "Asks ten questions about this table, and gives the rule and the working for any you miss. "
        "It keeps to what your lessons have taught. Type help dealer school for a dealer's drills.",
        {
            "drill pays": "one kind: also proper, odds, roll, press, open, decide, cheaper or say",
            "drill basics": "line, odds, place, come and field",
            "drill every bet": "the whole table",
            "drill my lessons": "back to what you have been taught",
            "drill horn": "a dealer's payouts on the bets that you name",
            "drill school": "dealer school",
            "drill audition": "ten timed minutes",
            "drill scores": "your record",
        },
    ),
}
_STRATEGIES = {
    "strategies": Usage(
        "Lists the strategies, each with its cost an hour and its swing at this table.",
        {"strategies iron-cross": "reads one"},
    ),
    "practise": Usage(
        "Tells a strategy's next move, and scores your bets against it at each roll. "
        "Type follow to have a move made for you, and stop to end.",
        {"practise pass-odds": "starts, with your own chips", "practise": "the move and the score"},
    ),
    "autoplay": Usage(
        "Lets a strategy make your bets before each roll, until it ends or you type stop.",
        {"autoplay iron-cross": "starts; then roll, or autoroll", "autoplay": "its result so far"},
    ),
    "mate": Usage(
        "Seats or unseats a computer player, up to five. With mates the window has a casino "
        "clock, which option clock slows or switches off. Rolling tells a mate that you are ready.",
        {
            "mate add iron-cross": "seats one who plays that strategy",
            "mate add pass-line 300": "with that bankroll",
            "mate remove pink": "by colour or number",
            "mate remove all": "leaves you the table",
        },
    ),
    "mates": Usage("Tells each mate's strategy, rack and bets, and the shooting order.", {}),
}
_BY_USE = {
    "Betting": _BETTING,
    "Calls on standing bets": _CALLS,
    "Playing": _PLAYING,
    "Looking": _LOOKING,
    "Learning": _LEARNING,
    "Strategies and table mates": _STRATEGIES,
}
COMMANDS = {word: usage for usages in _BY_USE.values() for word, usage in usages.items()}


def command_page(word: str) -> Page:
    about, forms = COMMANDS[word]
    examples = [Table(("Type", "For"), tuple(forms.items()))] if forms else []
    return Page(f"The {word} command", (about, *examples))


def commands_page() -> Page:
    lists = ((Heading(use), f"{', '.join(usages)}.") for use, usages in _BY_USE.items())
    lead = "Type these in text mode, or in the window's call line. For more, type help and one."
    lead += " You can also just say what you would say to a dealer: see help talk."
    return Page("Commands", (lead, *(block for pair in lists for block in pair)))
