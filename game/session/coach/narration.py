"""A lesson's step in words alone, for speech and text mode."""

from game.session.view import LessonStep


def step_lines(step: LessonStep, before: LessonStep | None) -> list[str]:
    """Return all that a step shows. A picture is not described twice running."""
    heading = step.heading if step.heading.endswith(("!", "?")) else f"{step.heading}."
    lines = [f"Step {step.number} of {step.steps}. {heading}", step.words]
    described = before.picture.words if before and before.picture else ""
    if step.picture and step.picture.words != described:
        lines.append(step.picture.words)
    if step.say:
        lines.append(f'Say to the dealer: "{step.say}"')
    lines += (f"{number}. {choice}." for number, choice in enumerate(step.choices, 1))
    if step.finished:
        lines += step.facts
    return [*lines, step.task] if step.task else lines


def verdict(step: LessonStep) -> str:
    """Return the reply to the latest answer to a question."""
    return f"Right. {step.facts[0]}" if step.answered else f"Not quite. {step.facts[0]} Try again."
