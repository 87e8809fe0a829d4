"""Drills and dealer school at the text prompt."""

from time import monotonic

from game.console.asking import Ask, Say, ask_or_leave, keep
from game.engine.refusal import Refusal
from game.engine.words import sentence
from game.session.coach import drills
from game.session.coach.drills import plans, progress
from game.session.coach.drills.rounds import ROUND
from game.session.queue import CommandQueue


def run(queue: CommandQueue, topic: str, ask: Ask, say: Say) -> None:
    """Run the round that `topic` names, or show the scores."""
    if topic in ("score", "scores"):
        say(drills.scores_page(queue.view).plain())
        return
    drill = drills.Drill(queue.view, drills.plan_named(queue.view, topic))
    if level := drills.level_named(topic):
        keep(queue, drills.keep_level(level), say)
    _introduce(drill, say)
    while not drill.is_over and (verdict := _ask_question(drill, ask, say)):
        say("\n".join((verdict.words, *verdict.working)))
        keep(queue, verdict.keep, say)
    if drill.plan.audition and drill.is_over:
        keep(queue, drill.end_audition(), say)
    _sum_up(drill, say)
    say("You are back at your own table.")


def _introduce(drill: drills.Drill, say: Say) -> None:
    plan = drill.plan
    say(f"{plan.title}: {drill.rules.title}. Type skip if stuck, or leave to stop.")
    if plan.for_dealers:
        seconds = plans.PACES[plan.pace]
        say(f"{plan.words}{f' ({seconds} seconds a sum)' * bool(seconds)}. {plans.HOUSES_DIFFER}")
    else:
        others = " or ".join(f"drill {each}" for each in progress.LEVELS if each != plan.level)
        say(f"Level: {plan.level}, {progress.LEVELS[plan.level]}. To change it: {others}.")


def _ask_question(drill: drills.Drill, ask: Ask, say: Say) -> drills.Verdict | None:
    allowed, count = drill.seconds_allowed or 0, f"{drill.run.asked + 1} of {ROUND}"
    if drill.plan.audition:
        count = "{}:{:02} left".format(*divmod(round(allowed), 60))
    say(f"\n{count}. {drill.question.text}")
    began = monotonic()
    while (typed := ask_or_leave(ask, "Answer: ")) is not None:
        seconds = monotonic() - began
        if drill.plan.audition and seconds >= allowed:
            drill.end_audition()
            say("Time is up, so that one does not count.")
            break
        try:
            return drill.answer(typed, seconds)
        except Refusal as refusal:
            say(f"{refusal.reason} Or type skip, or leave.")
    return None


def _sum_up(drill: drills.Drill, say: Say) -> None:
    if drill.plan.audition and drill.is_over:
        best = " Your best yet." * drill.is_best
        say(f"\nAudition: {progress.audition_words(drill.run)}.{best}")
    elif drill.run.asked:
        say(f"\n{sentence(drill.run.words)}. Type drill scores for your record.")
    for spot, misses in drill.weak_spots():
        words = " ".join(filter(None, spot if drill.plan.for_dealers else (spot.kind,)))
        say(f"Weak spot: {spot.title}, {misses} missed. To work on it: drill {words}.")
