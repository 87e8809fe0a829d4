"""The short codes of text mode's main prompt."""

from typing import NamedTuple

from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.targets import AND
from game.session.queue import CommandQueue
from game.session.session import Reply

LEAVE = "x"
YES, NO = ("y", "yes"), ("n", "no")


def seed_label(seed: int) -> str:
    return f"Seeded dice, seed {seed}: the same rolls come every time."


class Guide(NamedTuple):
    """A code that opens prompts, and a whole command that does the like without them."""

    kind: kinds.Kind
    title: str
    example: str


GUIDES = {
    "l": Guide(kinds.LINE, "line bets", "bet 10 on pass"),
    "p": Guide(kinds.PLACE, "place bets", "bet 12 on place 6"),
    "b": Guide(kinds.BUY, "buy bets", "bet 20 on buy 4"),
    "ly": Guide(kinds.LAY, "lay bets", "bet 40 on lay 4"),
    "f": Guide(kinds.FIELD, "field bets", "bet 10 on field"),
    "hd": Guide(kinds.HARD, "hard ways", "bet 1 on hard 8"),
    "ats": Guide(kinds.SIDE, "Small, Tall and All bets", "bet 1 on all"),
    "fire": Guide(kinds.SIDE, "Fire bets", "bet 1 on fire"),
    "o": Guide(kinds.ODDS, "line odds", "odds max pass"),
    "c": Guide(kinds.COME, "come bets", "bet 10 on come"),
    "co": Guide(kinds.ODDS, "come odds", "odds max come 6"),
    "pr": Guide(kinds.PROPS, "props", "bet 4 on horn"),
}


def refused(queue: CommandQueue, reason: str) -> Reply:
    return Reply(None, False, reason, queue.view)


def ask(queue: CommandQueue, line: str) -> Reply:
    """Carry out a typed line, which may be a short code that needs no prompt."""
    code, view = line.lower(), queue.view
    if code in (LEAVE, *YES):  # Typed from habit, after the prompts have ended by themselves.
        return Reply(None, True, "You are at the main prompt.", view)
    if code == "td":
        return refused(queue, "Say which bets: td place 6, td hard. Or unbet takes them all down.")
    if code.startswith("td "):
        return queue.ask(f"down {line[3:]}")
    if code == "dcd":
        comes = (view.bet(name) for name in view.layout.stakes)
        donts = [bet.id for bet in comes if bet.kind is kinds.COME and bet.wrong]
        return queue.ask(c.Down(AND.join(donts) or ids.DONT_COME))
    codes: dict[str, c.Command] = {
        "a": c.Look("bets"),
        "all": c.Look("bets"),
        "h": c.Look("help", "codes"),
        "w": c.Working(not view.layout.working),
        "dp": c.Down(ids.DONT_PASS),  # Odds come down with their flat bet.
    }
    return queue.ask(codes.get(code, line))
