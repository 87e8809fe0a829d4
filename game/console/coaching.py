"""Starts a lesson or a drill from a line typed at the text prompt."""

from game.console import drills, lessons
from game.console.asking import Ask, Say
from game.engine.refusal import Refusal
from game.session.queue import CommandQueue

_VERBS = {"lesson": lessons.run, "lessons": lessons.run, "drill": drills.run, "drills": drills.run}


def handles(line: str) -> bool:
    return any(word in _VERBS for word in line.lower().split()[:1])


def run(queue: CommandQueue, line: str, ask: Ask, say: Say) -> None:
    verb, _, topic = " ".join(line.lower().split()).partition(" ")
    try:
        _VERBS[verb](queue, topic, ask, say)
    except Refusal as refusal:
        say(refusal.reason)
