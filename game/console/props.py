"""The `pr` prompt: a prop's code, then an amount."""

from game.console.shortcuts import LEAVE, YES
from game.console.table_link import TableLink
from game.engine import commands as c
from game.engine import kinds
from game.engine.hand import FACES
from game.engine.notation import PROP_CODES, bet_named, whole_number
from game.engine.refusal import Refusal
from game.engine.targets import SPREADS, members
from game.engine.words import dollars, listed, sentence
from game.session.view import View


def run(table: TableLink) -> None:
    props = [bet.id for bet in table.view.rules.of_kind(kinds.PROPS)]
    if not props:
        table.say("This table has no props. Type table for the bets that are open.")
        return
    table.tip("Type a prop's code or name. help lists the codes, a your props. Enter leaves.")
    while (typed := (table.ask("Prop: ") or LEAVE).lower()) != LEAVE:
        if typed in ("help", "?"):
            table.say(_codes(table))
        elif typed in ("a", "all"):
            table.say(_made(table.view, props))
        elif typed in ("d", "td"):
            table.call(c.Down(kinds.PROPS.name))
        elif typed in YES:
            table.say("Which one? Type its code or name.")
        else:
            try:
                name = _prop_named(table.view, typed, props)
            except Refusal as refusal:
                table.say(refusal.reason)
            else:
                _ask_amount(table, name)


def _codes(table: TableLink) -> str:
    if table.view.rules.edition.dice == 1:
        return f"Type a face: {listed(FACES, 'or')}."
    return f"{table.queue.ask(c.Look('help', 'prop codes')).say}\ntd takes all your props down."


def _made(view: View, props: list[str]) -> str:
    stakes = view.layout.stakes
    made = [
        f"{dollars(stakes[name])} on {view.bet(name).title}" for name in stakes if name in props
    ]
    return f"{listed(made)}." if made else "No props up."


def _prop_named(view: View, typed: str, props: list[str]) -> str:
    # Here a bare 2 is aces even in crapless, where the main prompt must ask which is meant.
    name = PROP_CODES.get(typed, "")
    if name not in props:
        name = bet_named(typed, view.rules)
    if name not in props and name not in SPREADS:
        raise Refusal(f"{sentence(view.bet(name).title)} is not a prop. Type help for the codes.")
    return name


def _ask_amount(table: TableLink, name: str) -> None:
    """Ask for a prop's total or, since a spread has none, for an amount to add to it."""
    view = table.view
    stake, parts = view.layout.stake(name), members(view.rules, None, name)
    if name in SPREADS:
        prompt = f"{sentence(name)}, to add in {len(parts)} equal parts"
    else:
        prompt = sentence(view.bet(name).title) + (f", now {dollars(stake)}" if stake else "")
    while (amount := ask_number(table, prompt, zero="td")) is not None:
        command: c.Command = c.AddTo(name, amount) if name in SPREADS else c.SetTo(name, amount)
        if not amount:
            table.call(c.Down(name))
        if not amount or table.call(command).ok:
            return


def ask_number(table: TableLink, prompt: str, zero: str | None = None) -> int | None:
    """Ask for a whole number, where the word `zero` counts as 0. None if the player backs out."""
    while (typed := (table.ask(f"{prompt}: ") or LEAVE).lower()) != LEAVE:
        if typed == zero:
            return 0
        if (number := whole_number(typed)) is not None:
            return number
        table.say("Type a whole number, or press Enter to go back.")
    return None
