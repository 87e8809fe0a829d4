"""Drills at the text prompt."""

from time import monotonic

from game.console.asking import Ask, Say, ask_or_leave, keep
from game.engine.refusal import Refusal
from game.engine.words import sentence
from game.session.coach import drills
from game.session.queue import CommandQueue


def run(queue: CommandQueue, topic: str, ask: Ask, say: Say) -> None:
    """Start the drill or the level that `topic` names, or show the scores."""
    if topic in ("score", "scores"):
        say(drills.scores_page(queue.view).plain())
    elif level := drills.level_named(topic):
        keep(queue, drills.keep_level(level), say)
        _drill(queue, None, ask, say)
    else:
        _drill(queue, drills.kind_named(topic) if topic else None, ask, say)


def _drill(live: CommandQueue, kind: str | None, ask: Ask, say: Say) -> None:
    drill = drills.Drill(live.view, kind)
    say(f"Drill: {live.view.rules.title}. Answer in dollars. Type skip if stuck, or leave to stop.")
    other = next(level for level in drills.LEVELS if level != drill.level)
    say(f"Level: {drill.level}, {drills.LEVELS[drill.level]}. To change it: drill {other}.")
    while verdict := _ask_question(drill, ask, say):
        say("\n".join((verdict.words, *verdict.working)))
        keep(live, verdict.keep, say)
    if drill.run.asked:
        say(f"{sentence(drill.run.words)}. Type drill scores for your record.")
    say("You are back at your own table.")


def _ask_question(drill: drills.Drill, ask: Ask, say: Say) -> drills.Verdict | None:
    say(f"\n{drill.question.text}")
    began = monotonic()
    while (typed := ask_or_leave(ask, "Answer: ")) is not None:
        try:
            return drill.answer(
                None if typed.lower() in drills.GIVING_UP else typed, monotonic() - began
            )
        except Refusal as refusal:
            say(f"{refusal.reason} Or type skip, or leave.")
    return None
