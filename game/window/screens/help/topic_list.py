"""Help's list of topics: its sections, and each topic's icon."""

from collections.abc import Callable, Sequence

from game.session.manual import Topic
from game.window import gui
from game.window.theme.icons import Icon

# In the list's order. Typed commands matter least to someone with a mouse in hand.
SECTIONS: dict[str, Icon] = {
    "Start here": "book",
    "Controls": "info",
    "Bets": "chip",
    "Editions and houses": "table",
    "Commands": "keyboard",
}
_OWN_ICONS: dict[str, Icon] = {
    "questions": "help",
    "payouts": "dollar",
    "start": "dice",
    "this table": "table",
    "wagers": "chips",
    "edge": "percent",
    "glossary": "speech",
    "dealer school": "school",
    "mouse": "mouse",
    "keys": "keyboard",
    "controller": "controller",
    "speech": "sound",
    "talk": "speech",
    "language": "lab",
}


def _words(topic: Topic) -> str:
    """Return a topic's line in the list, where a typed command must not pass for a bet."""
    is_command = topic.section == "Commands" and topic.title.islower()
    return f"Command: {topic.title}" if is_command else topic.title


def listing(
    topics: Sequence[Topic],
    row: int,
    select: Callable[[int], object],
    read: Callable[[int], object],
    in_sections: bool,
) -> gui.Listing:
    """Return the list. A search's results are in order of fit, and so not `in_sections`."""
    sections = [topic.section for topic in topics]
    return gui.Listing(
        "Topics",
        [_words(topic) for topic in topics],
        row,
        select,
        read,
        empty="No topics",
        icons=[_OWN_ICONS.get(topic.name, SECTIONS[topic.section]) for topic in topics],
        sections={sections.index(name): name for name in set(sections) if in_sections},
    )
