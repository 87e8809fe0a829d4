"""Why a strategy did what it did: one of the lab's sessions, roll by roll."""

from game.analysis.tracing.steps import Step, Trace, steps_of, trace

__all__ = ["Step", "Trace", "steps_of", "trace"]
