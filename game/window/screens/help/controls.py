"""The window's own help: the mouse, the keys, the controller and speech."""

from game.engine.words import sentence
from game.session.manual import guide
from game.session.view import View
from game.session.wording.page import Heading, Page, Table
from game.window.controller import MAPPING
from game.window.keys import INTENTIONS, Keymap

_MOUSE = (
    ("Click a spot", "Bets the chips in hand, or the chosen chip. A box number is a place bet."),
    ("Click a pile", "Chooses that chip, and takes one more in hand."),
    ("Right-click a pile", "Puts one chip back."),
    ("Drag a pile to a spot", "Bets. Behind the line, or on a come bet, it takes odds."),
    ("Drag a bet", "Moves it to another spot, or takes it down to the rack."),
    ("Drag a pile to a pile", "Makes change."),
    ("Drag the dice and let go", "Throws them."),
    ("Wheel over a bet", "A step up or down."),
    ("Right-click a bet", "Bet info, with odds, press, off and take down."),
    ("Right-click bare felt", "Puts a chip back, or rolls if Settings has that on."),
)  # fmt: skip
_CURSOR = (
    ("Arrows", "Glide the cursor. With Shift it is the turbo cursor."),
    ("Tab, Shift+Tab", "The next or previous spot, pile or button."),
    ("Ctrl+arrows, Alt+arrows", "The neighbour in that direction."),
    ("1 to 8", "Take a chip of that pile in hand."),
    ("Enter", "Bet on the spot, or press the button. On a pile, lock the chips in hand."),
    ("Plus, minus", "A step up or down on a bet. On a pile, take or return a chip."),
    ("Delete, Backspace", "Take the bet down."),
    ("Esc", "Put the chips back, decline or close."),
)
_OFFERS = (
    ("Odds?", "S single, D double, M max, Esc no thanks."),
    ("Press?", "P press, Shift+P half press, G one unit, X take down, Esc same bet."),
    ("A hard way is down", "G puts it back up, or all of them. Esc no thanks."),
    ("More play money?", "R rebuy, Esc no thanks."),
)
_DIALOGS = (
    ("Tab, Up, Down", "Move between the controls."),
    ("Left, Right", "Change a value. An amount can be typed as well."),
    ("Ctrl+Tab", "The next tab."),
    ("Page Up, Page Down", "Scroll."),
)
_READING = ("read_rack", "read_point", "read_bets", "read_result")


def _keys(keys: Keymap, names: tuple[str, ...]) -> Table:
    rows = tuple((keys.label(n) or "None", INTENTIONS[n].label, INTENTIONS[n].about) for n in names)
    return Table(("Key", "Name", "What it does"), rows)


def _or_key(keys: Keymap, name: str) -> str:
    return f" or press {keys.label(name)}" if keys.label(name) else ""


def getting_started(view: View, keys: Keymap) -> Page:
    how = guide.Instructions(
        edition="choose Tables in the Menu",
        bet="click PASS LINE on the felt, or press Tab until you reach it and then Enter",
        roll=f"click ROLL{_or_key(keys, 'roll')}",
        odds=f"click Take odds{_or_key(keys, 'take_odds')}",
        why=f"click Why?{_or_key(keys, 'why')}",
        undo=f"click Undo{_or_key(keys, 'undo')}",
        more=f"To be walked through a hand, click Coach{_or_key(keys, 'coach')}. "
        "The glossary, in the list of topics, explains the words.",
        first=(
            "Everything works by mouse or by keys. For a list, click The keys here or press F1.",
        ),
    )
    return guide.start(view, how)


def how_to_type(keys: Keymap) -> str:
    opener = keys.label("call_line") or "the Menu"
    return f"Commands are typed in the call line. At the table, {opener} opens it."


def pages(keys: Keymap) -> dict[str, Page]:
    does = "What it does"
    return {
        "mouse": Page(
            "The mouse",
            (
                "Point at anything, and the bar under the felt tells you about it.",
                Table(("Gesture", does), _MOUSE),
                "On a trackpad, swipe up to raise a bet. On a Mac, Control-click is a right click.",
                "Chips that the dealer refuses fly back, and the bar says why.",
            ),
        ),
        "keys": Page(
            "The keys",
            (
                "While the bar asks a question, the keys of its answers come first. "
                "You can move the keys of this first table in Settings.",
                _keys(keys, tuple(INTENTIONS)),
                Heading("The cursor and the chips"),
                Table(("Key", does), _CURSOR),
                Heading("When the dealer asks"),
                Table(("Question", "Keys"), _OFFERS),
                Heading("In a dialog"),
                Table(("Key", does), _DIALOGS),
            ),
        ),
        "controller": Page(
            "A game controller",
            (
                "Plug one in at any time. The buttons are named as on an Xbox pad.",
                Table(("Control", does), tuple((c, f"{sentence(what)}.") for c, what in MAPPING)),
                "The menu leads to everything else, Calls and Undo among them. "
                "In a dialog, the shoulder buttons step out of a list.",
            ),
        ),
        "speech": Page(
            "Speech and screen readers",
            (
                "The game speaks through your screen reader, or else the system's voice. It starts "
                "by itself whenever a screen reader is running, even one started later. The focus, "
                "questions, refusals and every result are spoken, and moving the cursor never "
                "cuts a result off.",
                _keys(keys, ("speech", *_READING, "call_line")),
                "On a page such as this, Down and Up read one line at a time. Home, End, Page Up "
                "and Page Down jump, and Tab leaves the page.",
                "Tab visits every spot. To go straight to one, open the call line and type its "
                "name, such as 6 or field.",
                "The whole game also plays in a terminal, with the same saved game: craps text.",
            ),
        ),
    }
