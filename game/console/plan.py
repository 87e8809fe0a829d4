"""`craps plan`: the trip planner in a terminal."""

import argparse
import json

from game.analysis.trips.trip import FULL_TABLE, LONE_PLAYER, USUAL_HOURS, Trip
from game.console.streams import complain, say
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import BANKROLL
from game.session.files.strategies import Strategies
from game.session.saving.options import Options
from game.session.trips import answers, asking
from game.session.trips.pocket_card import pocket_card
from game.session.wording.page import Heading


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--minimum", metavar="N", help="the table minimum, the house's unless given")
    add("--hours", metavar="H", default=str(USUAL_HOURS), help="the time at the table, such as 1.5")
    paces = f"rolls an hour: {FULL_TABLE} at a full table (the default), {LONE_PLAYER} alone"
    add("--pace", metavar="N", default=str(FULL_TABLE), help=paces)
    add("--strategy", metavar="NAME|FILE", action="append", help="a strategy to add to the plan")
    add("--card", metavar="WAY", nargs="?", const="", help="print a way's pocket card, such as 2")
    add("--json", action="store_true", help="print a list with one object for each way")


def run(args: argparse.Namespace, options: Options) -> int:
    if args.json and args.card is not None:
        raise Refusal("The pocket card is text. Give --card or --json, not both.")
    hours, pace = asking.read_hours(args.hours, "--hours"), asking.read_whole(args.pace, "--pace")
    money = options.bankroll or BANKROLL
    trip = Trip(money, options.table(Rules()), hours, pace, options.seed or 0)
    if args.minimum is not None:
        trip = trip.at_minimum(asking.read_whole(args.minimum, "--minimum"))
    plan = asking.plan_with(trip, Strategies(options.folder), args.strategy or ())
    page = answers.page(plan)
    if args.json:
        print(json.dumps(answers.as_json(plan)))
        if not plan.outlooks:
            complain(f"{page.title}.")
    elif args.card is not None and (way := asking.chosen_way(plan, args.card)):
        for line in pocket_card(trip, way).text().splitlines():
            say(line)
    else:
        say(f"{page.title}.")
        for block in page.blocks:
            say(f"\n{block.text}" if isinstance(block, Heading) else str(block))
        if plan.outlooks:
            say("For a pocket card, add --card and a way's number.")
    return 0
