"""A warning about one line of a strategy."""

from typing import NamedTuple

NEVER_FIRES = "This line never fires."
NEVER_ACTS = "This line is reached, but nothing comes of it."


class Trap(NamedTuple):
    """What a line does that may surprise, and what to write instead."""

    line: int
    heading: str
    advice: str

    @property
    def text(self) -> str:
        return f"{self.heading} {self.advice}"
