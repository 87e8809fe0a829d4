"""Write assets/sprites/icons.json: each line icon as an SVG path on a grid of 24."""

import json
import math
from pathlib import Path

TARGET = Path(__file__).resolve().parent.parent / "assets" / "sprites" / "icons.json"


def circle(x: float, y: float, r: float) -> str:
    return f"M{x - r:g} {y:g}a{r:g} {r:g} 0 1 0 {2 * r:g} 0a{r:g} {r:g} 0 1 0 {-2 * r:g} 0Z"


def dots(*places: tuple[float, float]) -> str:
    return "".join(f"M{x:g} {y - 0.15:g}v.3" for x, y in places)


def frame(x: float, y: float, width: float, height: float, r: float = 2) -> str:
    arc, across, down = f"a{r:g} {r:g} 0 0 1", width - 2 * r, height - 2 * r
    return (
        f"M{x + r:g} {y:g}h{across:g}{arc} {r:g} {r:g}v{down:g}{arc} {-r:g} {r:g}"
        f"h{-across:g}{arc} {-r:g} {-r:g}v{-down:g}{arc} {r:g} {-r:g}Z"
    )


def polar(radius: float, turn: float) -> str:
    """A point around the centre, `turn` of the way clockwise from the top."""
    angle = turn * math.tau
    return f"{12 + radius * math.sin(angle):.2f} {12 - radius * math.cos(angle):.2f}"


def spokes(count: int, inner: float, outer: float) -> str:
    return "".join(f"M{polar(inner, n / count)}L{polar(outer, n / count)}" for n in range(count))


def star() -> str:
    return "M" + "L".join(polar(4.6 if n % 2 else 9.8, n / 10) for n in range(10)) + "Z"


def person(x: float, y: float = 8, size: float = 1) -> str:
    half = 7 * size
    shoulders = f"M{x - half:g} 20.5a{half:g} {6.4 * size:g} 0 0 1 {2 * half:g} 0"
    return circle(x, y, 3.7 * size) + shoulders


RING = circle(12, 12, 9.3)
SPEAKER = "M3 9.3h3.6L11.5 5v14l-4.9-4.3H3Z"
TRAY = "M4 15.5V20h16v-4.5"
EYE = "M2.3 12Q6 5.5 12 5.5T21.7 12Q18 18.5 12 18.5T2.3 12Z" + circle(12, 12, 2.8)
SHACKLE = frame(5, 10.5, 14, 10.5) + "M12 14.6v2.4M8.2 10.5V7.3a3.8 3.8 0 0 1"

ICONS = {
    "again": "M4 11.5V10a3.5 3.5 0 0 1 3.5-3.5H20M16.7 3.2L20 6.5l-3.3 3.3"
    "M20 12.5V14a3.5 3.5 0 0 1-3.5 3.5H4M7.3 14.2L4 17.5l3.3 3.3",
    "arrow-left": "M19.5 12h-15M10.5 6l-6 6 6 6",
    "arrow-right": "M4.5 12h15M13.5 6l6 6-6 6",
    "arrow-up": "M12 19.5v-15M6 10.5l6-6 6 6",
    "bolt": "M13.6 2.5L4.6 13.7h6.6l-.8 7.8 9-11.2h-6.6Z",
    "book": "M12 6.5Q8 3.7 3 5v13.5q5-1.3 9 1.5 4-2.8 9-1.5V5q-5-1.3-9 1.5V20",
    "bulb": "M9.3 16.7c0-2.6-3.1-3.6-3.1-7.9a5.8 5.8 0 0 1 11.6 0c0 4.3-3.1 5.3-3.1 7.9ZM10 20.7h4",
    "calculator": frame(5, 2.5, 14, 19)
    + "M8.6 7h6.8"
    + dots(*((x, y) for x in (8.7, 12, 15.3) for y in (12.3, 16.8))),
    "card": frame(2.8, 5, 18.4, 14) + "M7 10h10M7 14h6",
    "cards": frame(8.5, 3, 12, 15.5) + "M5.3 6.5L3.2 18.3a2 2 0 0 0 1.6 2.3l7.2 1.2",
    "change": "M4 8h16M16.3 4.3L20 8l-3.7 3.7M20 16H4M7.7 12.3L4 16l3.7 3.7",
    "check": "M4.5 12.8l5 5L19.5 6.8",
    "chevron-down": "M6 9l6 6 6-6",
    "chevron-left": "M15 6l-6 6 6 6",
    "chevron-right": "M9 6l6 6-6 6",
    "chip": RING + circle(12, 12, 4.8) + spokes(6, 7, 9.3),
    "chips": "M4 7a8 3.4 0 1 0 16 0A8 3.4 0 1 0 4 7v10a8 3.4 0 0 0 16 0V7M4 12a8 3.4 0 0 0 16 0",
    "clear": "M21 3l-7.6 7.6M10.6 8.2l5.2 5.2-1.6 2.4-6-6ZM8.2 9.8Q6 12.6 2.8 13.6q2.4 5.4 7.6 7.6"
    " 2.8-2.2 3.8-5.4M6 18l2.6-2.2",
    "clock": RING + "M12 6.8V12l3.6 2.2",
    "close": "M6 6l12 12M18 6L6 18",
    "compare": "M3 16.5l6-7 4.5 3.5L21 5M3 8l6.5 10 5-2 6.5 3",
    "controller": "M7.5 7h9q4 0 5 8 .3 3.3-2.4 3.3-1.6 0-3.4-2.8H8.3Q6.5 18.3 4.9 18.3"
    " 2.2 18.3 2.5 15q1-8 5-8ZM6.3 11.3h3.4M8 9.6V13" + dots((15.2, 12.2), (17.4, 10.4)),
    "dice": frame(3.5, 3.5, 17, 17, 4)
    + "".join(circle(x, y, 0.7) + dots((x, y)) for x in (8.6, 15.4) for y in (8.6, 15.4)),
    "display": frame(2.8, 4, 18.4, 12.5) + "M12 16.5v4M8 20.5h8",
    "dollar": "M12 2.5v19M16.5 8Q16 5.5 12 5.5T7.6 8.6c0 4.4 9 2.2 9 6.8q-.2 3.1-4.6 3.1T7.2 15.8",
    "drop": "M12 3c3.6 4.4 6.4 7.6 6.4 11.4a6.4 6.4 0 0 1-12.8 0C5.6 10.6 8.4 7.4 12 3Z",
    "edit": "M4 20l1-4.6L16.4 4 20 7.6 8.6 19ZM13.8 6.6l3.6 3.6",
    "export": TRAY + "M12 15V3.5M7.5 8L12 3.5 16.5 8",
    "eye": EYE,
    "folder": "M3 19.5V5h6.3l2.4 3H21v11.5Z",
    "grid": "".join(frame(x, y, 7, 7, 1.5) for x in (3.5, 13.5) for y in (3.5, 13.5)),
    "hand": "M7.5 13V6a1.5 1.5 0 0 1 3 0v5V4.3a1.5 1.5 0 0 1 3 0V11 5.5a1.5 1.5 0 0 1 3 0v6V8.5"
    "a1.5 1.5 0 0 1 3 0V15q0 6.3-6.3 6.3-3.7 0-5.7-3l-3.5-5q1.5-2 3.5 1Z",
    "help": RING + "M9.2 9.5a2.85 2.85 0 1 1 4.3 2.4q-1.5.8-1.5 2" + dots((12, 17)),
    "history": "M3.5 12a8.7 8.7 0 1 0 2.6-6.2L3.5 8.4M3.5 3.9v4.5H8M12.2 7.5V12l3.2 2",
    "home": "M2.8 11.5L12 3.3l9.2 8.2M5.3 9.6v11h13.4v-11M9.9 20.6v-6h4.2v6",
    "info": RING + "M12 11.3v5.3" + dots((12, 7.7)),
    "keyboard": frame(2.3, 5.5, 19.4, 13)
    + "M8 15h8"
    + dots(*((x, 10) for x in (6.5, 10.2, 13.8, 17.5))),
    "lab": "M8.5 3h7M10 3v6.3L4.4 18.8Q3.4 21 6 21h12q2.6 0 1.6-2.2L14 9.3V3M7 15h10",
    "leave": "M10 4H4.5v16H10M9.5 12h11M16.5 8l4 4-4 4",
    "list": "M9 6h11.5M9 12h11.5M9 18h11.5" + dots((4.3, 6), (4.3, 12), (4.3, 18)),
    "medal": circle(12, 9, 6) + "M8.5 14l-1.3 7.3 4.8-2.5 4.8 2.5-1.3-7.3",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "minus": "M5 12h14",
    "more": "".join(circle(x, 12, 1.2) for x in (4.8, 12, 19.2)),
    "mouse": frame(6, 2.8, 12, 18.4, 6) + "M12 7v3.5",
    "mute": SPEAKER + "M16 9.3l5.4 5.4M21.4 9.3L16 14.7",
    "next": "M5.5 5.5L15 12l-9.5 6.5ZM18.5 5.5v13",
    "pause": "M8.5 5v14M15.5 5v14",
    "people": person(9, 9, 0.92) + "M15.5 5.8a3.4 3.4 0 0 1 0 6.4M18 15.3q3.5 1.5 3.7 5.2",
    "percent": "M18.5 5.5l-13 13" + circle(7, 7, 2.6) + circle(17, 17, 2.6),
    "person": person(12, 7.5),
    "person-add": person(9.5, 8.5, 0.95) + "M19 6.5v6M16 9.5h6",
    "play": "M7 4.5L19 12 7 19.5Z",
    "plus": "M12 5v14M5 12h14",
    "power": "M12 3v9M7.2 6.2a8.2 8.2 0 1 0 9.6 0",
    "previous": "M18.5 5.5L9 12l9.5 6.5ZM5.5 5.5v13",
    "redo": "M15 4.5l5 5-5 5M20 9.5H9.3a5.25 5.25 0 0 0 0 10.5H13",
    "restart": "M20.5 12a8.6 8.6 0 1 1-2.6-6.2l2.6 2.6M20.5 3.9v4.5H16",
    "save": "M4 4h12.5L20 7.5V20H4ZM8 4v4.5h6.5M7.8 20v-6.5h8.4V20",
    "scales": "M12 4v16.5M8 20.5h8M5.5 7h13M5.5 7l-3 7q3 3 6 0ZM18.5 7l-3 7q3 3 6 0Z",
    "school": "M2 9.3L12 4.5l10 4.8-10 4.8ZM6.3 11.6v4.9q5.7 4.5 11.4 0v-4.9M22 9.3V15",
    "search": circle(10.5, 10.5, 6.8) + "M15.5 15.5l5 5",
    "settings": "M3.5 6h9M17 6h3.5M3.5 12H6M10.5 12h10M3.5 18h9M17 18h3.5"
    + circle(14.8, 6, 2.2)
    + circle(8.2, 12, 2.2)
    + circle(14.8, 18, 2.2),
    "shield": "M12 3l7.7 2.8V12q-.5 6-7.7 9.2Q4.8 18 4.3 12V5.8ZM8.8 12l2.4 2.4 4.2-4.6",
    "skip": "M2.8 6.5L10 12l-7.2 5.5ZM10.5 6.5l7.2 5.5-7.2 5.5ZM21 6v12",
    "sound": SPEAKER + "M15 9.2a4 4 0 0 1 0 5.6M18 6.3a8 8 0 0 1 0 11.4",
    "speech": "M5.5 4h13a2.5 2.5 0 0 1 2.5 2.5v7.5a2.5 2.5 0 0 1-2.5 2.5H11l-4.5"
    " 4v-4h-1A2.5 2.5 0 0 1 3 14V6.5"
    "A2.5 2.5 0 0 1 5.5 4ZM7.5 8.5h9M7.5 12.2h5.5",
    "star": star(),
    "stats": "M3.5 20.3h17M6.5 20v-7.5M12 20V4.5M17.5 20V9",
    "table": frame(2, 6, 20, 12, 5) + "M8 10h8v4H8ZM12 10v4",
    "target": RING + circle(12, 12, 5) + dots((12, 12)),
    "text": "M2.5 19L8.3 5 14 19M4.6 14.3H12M21.5 12.5V19" + circle(18.6, 16, 2.9),
    "timer": circle(12, 13.5, 7.8) + "M9.5 2.5h5M12 2.5v3M12 13.5l3-3.5M18 7.5l1.5-1.5",
    "toggle-off": frame(2, 6, 20, 12, 6) + circle(8.2, 12, 2.3),
    "toggle-on": frame(2, 6, 20, 12, 6) + circle(15.8, 12, 2.3),
    "trash": "M4 6.5h16M9 6.5v-3h6v3M6 6.5l.9 14h10.2l.9-14M10.2 10.5v6M13.8 10.5v6",
    "trip": frame(3, 7.5, 18, 12.5) + "M8.8 7.5V4h6.4v3.5M7.5 7.5V20M16.5 7.5V20",
    "trophy": "M7 3.5h10V9a5 5 0 0 1-10 0ZM7 5.5H3.5q0 5 3.8 5.3M17 5.5h3.5q0 5-3.8 5.3M12 14v6.5"
    "M8 20.5h8",
    "undo": "M9 4.5l-5 5 5 5M4 9.5h10.7a5.25 5.25 0 0 1 0 10.5H11",
    "unlock": SHACKLE + " 7.3-1.4",
    "wallet": frame(3, 6.5, 18, 13.5) + "M5 6.5l11-3v3M21 11h-4.5a2.2 2.2 0 0 0 0 4.5H21",
    "warning": "M12 3.5L21.7 20H2.3ZM12 9.8V14" + dots((12, 17)),
}

if __name__ == "__main__":
    TARGET.write_text(json.dumps(ICONS, indent=0) + "\n", encoding="utf-8", newline="\n")
