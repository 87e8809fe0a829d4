"""The help page on writing a strategy. Every example can be typed as it stands."""

from game.session.view import View
from game.session.wording.page import Heading, Page, Table

SETTINGS = {
    "title My system": "its name in the list",
    "about Bets the line.": "its description",
    "unit 10": "the base bet; otherwise the table minimum",
    "stop loss 200": "ends that far behind",
    "win goal 20 units": "ends that far ahead",
    "counter hits = 0": "a number to remember",
    "setting top = 3": "a number that a run can vary",
}
COMMANDS = {
    "bet 2 units on pass": "unless that bet stands already",
    "set 2 units on field": "makes it that size; 0 takes it down",
    "bet 1 unit on 6 and 8": "that much on each",
    "bet 1 unit on inside except point": "leaves out the point's number",
    "odds double": "or single, or max",
    "odds 10x": "any multiple, up to the table's limit",
    "bet 1 on hard point": "roll, point or sister can be any bet's number",
    "$(22 * hits) inside": "table talk, with an amount that is worked out",
    "press place 6": "on every roll, so put it under an if",
    "down place": "takes bets down",
    "add 1 to hits": "counts",
    "hits = hits * 2": "changes a counter",
    "stop": "ends the strategy",
}
CONDITIONS = {
    "puck is on": "or puck is off",
    "point is 4, 5 or 6": "also is not, <, <=, > and >=",
    "roll is 7": "the last roll's total",
    "roll is hard": "it was a pair",
    "point made": "or point set, or seven-out",
    "new shooter": "who has not rolled yet",
    "shooter rolls >= 5": "rolls by this shooter",
    "field won": "or lost, on the last roll",
    "place 6 is up": "or no place 6",
    "come bets < 2": "how many stand",
    "stake on pass > 20": "what stands on it",
    "result on field > 10": "what it won on the last roll",
    "losses on pass >= 3": "in a row; also wins on",
    "rack < 200": "the money in the rack",
    "profit > 10 units": "since the strategy began",
    "profit < peak - 50": "peak is the highest profit so far",
    "shooter profit > 30": "since this shooter took the dice",
    "points made >= 2": "by this shooter",
    "shooters is 10": "how many have sevened out",
    "place roll won": "the bet on the number that just rolled",
}
LISTS = {
    "list steps = 18, 42, 90, 180": "a row of numbers; ladder means the same",
    "set item hits + 1 of steps on place 6": "counts from 1, and stays on the last",
    "set ends of steps on field": "the first plus the last; also first, last, sum and length",
    "cross out ends of steps": "or first, or last",
    "append 30 to steps": "adds a number at the end",
    "if steps is empty: reset steps": "brings back its first numbers",
}


def page(_: View) -> Page:
    """Return the page on the strategy language."""
    sections = {"Commands": COMMANDS, "Conditions, for after an if": CONDITIONS}
    sections |= {"Lists and ladders": LISTS, "Settings": SETTINGS}
    return Page(
        "Writing a strategy",
        (
            "A strategy is a text file in the strategies folder of your data folder. Before every "
            "roll its lines are read from the top, and what the dealer refuses is skipped. No "
            "strategy beats the house.",
            "A condition is followed by a colon and a command, as in if place won: press.",
            *(
                block
                for heading, examples in sections.items()
                for block in (Heading(heading), Table(("Write", "For"), tuple(examples.items())))
            ),
            "To see why it does what it does, open it in the lab, or run craps sim with --trace.",
        ),
    )
