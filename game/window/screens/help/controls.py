"""The window's own help: the mouse, the keys, the controller and speech."""

from game.engine.words import sentence
from game.session.manual import guide
from game.session.view import View
from game.session.wording.page import Heading, Page, Table
from game.window.controller import MAPPING
from game.window.keys import INTENTIONS, READ_OUTS, Keymap

_MOUSE = (
    ("Click a spot", "Bets the chips in hand, or the selected chip. A box number is a place bet."),
    ("Click a pile", "Selects that chip and takes one in hand. Click again for one more."),
    ("Click another pile", "Swaps the hand for that chip. With Shift, adds it to the hand."),
    ("Right-click a pile", "Puts one chip back."),
    ("Drag a pile to a spot", "Bets. Behind the line, or on a come bet, it takes odds."),
    ("Drag a bet", "Moves it to another spot, or takes it down to the rack."),
    ("Drag a pile to a pile", "Makes change."),
    ("Drag the dice and let go", "Throws them."),
    ("Wheel over a bet", "A step up or down."),
    ("Right-click a bet", "Bet info, with odds, press, off, move and take down."),
    ("Right-click bare felt", "Puts a chip back, or rolls if Settings has that on."),
)  # fmt: skip
_CURSOR = (
    ("Arrows", "Glide the cursor. With Shift it is the turbo cursor."),
    ("Ctrl+arrows, Alt+arrows", "The neighbour in that direction."),
    ("Tab, Shift+Tab", "The next or previous open spot, pile or button."),
    ("1 to 8", "Add a chip of that pile to the hand: 1 is $1, and 3 is $5."),
    ("Enter", "Bet on the spot, or press the button. On a pile, lock the chips in hand."),
    ("Plus, minus", "A step up or down on a bet. On a pile, take or return a chip."),
    ("Minus to nothing, Enter", "Cancel."),
    ("Delete, Backspace", "Take the bet down."),
    ("Esc", "Put the chips back, decline or close."),
)
_OFFERS = (
    ("Odds?", "S single, D double, M max. Any other key declines."),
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


def _keys(keys: Keymap, names: tuple[str, ...]) -> Table:
    rows = tuple((keys.label(n) or "None", INTENTIONS[n].label, INTENTIONS[n].about) for n in names)
    return Table(("Key", "Name", "What it does"), rows)


def _common_moves(keys: Keymap) -> Table:
    jump, amount = keys.label("jump"), keys.label("amount")
    rows = (
        ("Pass line, come, field", f"{jump}, then P, C or F, then Enter."),
        ("Don't pass, don't come", f"{jump}, then D or N, then Enter."),
        ("Place the 6", f"{jump}, 6, Enter. B or L before the number buys or lays it."),
        ("Hard 8", f"{jump}, H, 8, Enter."),
        ("Odds", f"{keys.label('take_odds')}, then S, D or M."),
        ("Press the 6", f"{jump}, 6, {keys.label('press')}."),
        ("Take the 6 down", f"{jump}, 6, {keys.label('take_down')}."),
        ("Make a bet $18", f"On its spot: {amount}, 1, 8, Enter."),
    )
    return Table(("Move", "Keys"), rows)


def _or_key(keys: Keymap, name: str) -> str:
    return f" or press {keys.label(name)}" if keys.label(name) else ""


def getting_started(view: View, keys: Keymap) -> Page:
    how = guide.Instructions(
        edition="choose a table at Home",
        bet="click PASS LINE on the felt, or press Tab and then Enter",
        roll=f"click ROLL{_or_key(keys, 'roll')}",
        odds=f"click behind your bet{_or_key(keys, 'take_odds')}",
        why=f"click LAST ROLL{_or_key(keys, 'why')}",
        undo=f"click Undo{_or_key(keys, 'undo')}",
        more=f"To be walked through a hand, choose Learn under More{_or_key(keys, 'coach')}. "
        "The glossary, in the list of topics, explains the words.",
    )
    return guide.start(view, how)


def how_to_type(keys: Keymap) -> str:
    opener = keys.label("call_line") or "More"
    return f"Commands are typed in the call line. At the table, {opener} opens it."


def pages(keys: Keymap) -> dict[str, Page]:
    does = "What it does"
    return {
        "mouse": Page(
            "The mouse",
            (
                "Point at anything, and the line under the felt tells you about it.",
                Table(("Gesture", does), _MOUSE),
                "On a trackpad, swipe up to raise a bet. On a Mac, Control-click is a right click.",
                "Chips that the dealer refuses stay in your hand. Click another spot, or put them "
                "back with Esc.",
            ),
        ),
        "keys": Page(
            "The keys",
            (
                _common_moves(keys),
                "The keys 1 to 8 take chips, so an amount needs a 0 or a 9 in it: type 20 as it "
                "is, and 25 as 025. Nothing is bet until Enter.",
                Heading("The cursor and the chips"),
                Table(("Key", does), _CURSOR),
                Heading("When the dealer asks"),
                "While a question is open, the keys of its answers come first.",
                Table(("Question", "Keys"), _OFFERS),
                Heading("Real dice"),
                f"Choose Real dice under More{_or_key(keys, 'real_dice')}. Click each throw on "
                "the pad, or type its dice, such as 3 then 5. While the pad is open, Shift with "
                "1 to 8 takes chips.",
                Heading("Every command"),
                "You can move these keys in Settings.",
                _keys(keys, tuple(INTENTIONS)),
                Heading("In a dialog"),
                Table(("Key", does), _DIALOGS),
            ),
        ),
        "controller": Page(
            "A game controller",
            (
                "Plug one in at any time. The buttons are named as on an Xbox pad.",
                Table(("Control", does), tuple((c, f"{sentence(what)}.") for c, what in MAPPING)),
                "More and Home lead to everything else. When the dealer asks, a shoulder "
                "button goes to the answers. "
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
                _keys(keys, ("speech", *READ_OUTS, "jump", "next_bet", "bet_info")),
                "On a page such as this, Down and Up read one line at a time. Home, End, Page Up "
                "and Page Down jump, and Tab leaves the page.",
                "The four read-outs work on every screen. In the lab, where F5 is New dice, "
                "Shift+F5 reads your bets.",
                "Tab visits every open spot. A spot's rule and edge are said on the first visit, "
                "and Bet info has them at any time.",
                "With Brief speech, in Settings under Sound, a roll is only its number and your "
                "net.",
                "The whole game also plays in a terminal, with the same saved game: craps text.",
            ),
        ),
    }
