"""What the window remembers while it is open. None of it is saved."""

from dataclasses import dataclass, field


@dataclass
class WindowState:
    clock: float = 0.0  # Seconds since the window opened.
    in_front: bool = True  # Whether the window has the keyboard's focus.
    shows_edges: bool = False
    shows_what_if: bool = False
    ghosts: dict[str, int] = field(default_factory=dict)  # The stakes of a call not yet made.
    shows_pad: bool = False  # The pad on which real dice are entered.
    typed_calls: list[str] = field(default_factory=list)
