"""Text mode for programs and scripts: one answer for each line, and never a question."""

import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from game.console import coaching, shortcuts
from game.console.streams import say, tidied
from game.engine import commands as c
from game.engine.events import Decided
from game.engine.examples import fitted
from game.engine.targets import SEE_TABLE
from game.engine.words import counted, signed
from game.session import crash
from game.session.queue import CommandQueue
from game.session.session import Reply

MOST_AUTOROLLS = 1000


def play(queue: CommandQueue, lines: Iterable[str], as_json: bool, folder: Path) -> None:
    if queue.view.seed is not None and not as_json:
        say(shortcuts.seed_label(queue.view.seed))
    for line in filter(None, map(tidied, lines)):
        extra = {}
        try:
            reply = _ask(queue, line)
            if reply.view.autorolling:
                reply, extra["rolls"] = _autoroll(queue)
        except Exception as error:  # The reader is still owed its one answer.
            reply = shortcuts.refused(queue, crash.report(error, folder))
            if queue.view.autorolling:
                queue.ask(c.Stop())
        if as_json:
            print(json.dumps(answer(reply) | extra), flush=True)
        else:
            say("\n".join(filter(None, (reply.say, reply.notice))))
        if isinstance(reply.command, c.Quit):
            return


def _ask(queue: CommandQueue, line: str) -> Reply:
    if guide := shortcuts.GUIDES.get(line.lower()):
        asks = f"The code {line.lower()} asks for {guide.title}, and nothing prompts here."
        example = fitted(guide.example, queue.view.rules)
        advice = f"Say the whole bet: {example}." if example else SEE_TABLE
        return shortcuts.refused(queue, f"{asks} {advice}")
    if coaching.handles(line):
        asks = "Lessons and drills ask questions, and nothing prompts here."
        return shortcuts.refused(queue, f"{asks} Run craps text in a terminal, without --json.")
    return shortcuts.ask(queue, line)


def _autoroll(queue: CommandQueue) -> tuple[Reply, int]:
    """The last roll's reply, worded for the whole run, and the number of rolls."""
    before, rolls, notice = queue.view.player.net, 0, None
    while True:
        reply = queue.ask(c.Roll())
        rolls, notice = rolls + reply.ok, reply.notice or notice
        if not (reply.ok and reply.view.autorolling) or rolls == MOST_AUTOROLLS:
            break
    said = [f"{counted(rolls, 'roll')}, {signed(reply.view.player.net - before)}.", reply.say]
    if reply.view.autorolling:
        said.append(queue.ask(c.Stop()).say)
    return replace(reply, say=" ".join(said), view=queue.view, notice=notice), rolls


def answer(reply: Reply) -> dict[str, object]:
    view = reply.view
    keys: dict[str, object] = {
        "ok": reply.ok,
        "say": reply.say,
        "rack": view.player.rack,
        "point": view.hand.point,
        "bets": view.layout.stakes,
        "off": [name for name in view.layout.stakes if view.why_off(name)],
        "piles": dict(view.player.piles.piles()),
        "net": view.player.net,
    }
    if reply.roll:
        decided = [each for each in reply.events if isinstance(each, Decided) and each.seat == 0]
        keys["dice"], keys["total"] = reply.roll.faces or None, reply.roll.total
        keys["results"] = {each.bet: each.net for each in decided}
    if view.seed is not None:
        keys["seed"] = view.seed
    if reply.notice:
        keys["notice"] = reply.notice
    return keys
