"""The words of the description line."""

from game.engine import ids, kinds
from game.engine.chips import KINDS, Chips
from game.engine.events import RACK
from game.engine.words import counted, dollars, listed
from game.session import layouts
from game.session.coach import starter
from game.session.coach.edges import edge_phrase
from game.session.view import View
from game.session.wording.describe import describe, how_it_wins, list_titles
from game.window.chrome import intention_of
from game.window.felt import DRAWER
from game.window.input.cursor import Target
from game.window.input.gestures import dropped, meant_by
from game.window.keys import INTENTIONS, Keymap
from game.window.play.shown import sentences
from game.window.scene.buttons import roll_word

About = tuple[str, tuple[str, ...]]  # A title, and sentences with the most pressing first.


def about(view: View, keys: Keymap, target: Target, hand: Chips, source: str) -> About:
    """Describe whatever is under the cursor."""
    if target.kind == "button":
        return _button(view, keys, intention_of(target.name))
    if target.kind == "pile":
        return _pile(view, int(target.name), hand, source)
    if target.name == DRAWER:
        return "More bets", (
            "Hops, the buffalo and any extra bets of this house. Opens and shuts the drawer.",
        )
    if hand and target.name != source:
        name = meant_by(view, target.name)
        refusal = view.why_not(dropped(view, target.name, hand, source))
        title, (_, *rest) = describe(view, name)
        if refusal:
            return title, (*sentences(refusal), *rest)
        edge = edge_phrase(view, name, view.layout.stake(name) + hand.value)
        return title, (f"Drop {dollars(hand.value)} here.", rest[0], edge, *rest[1:])
    title, (standing, *rest) = describe(view, target.name)
    edge = edge_phrase(view, target.name)
    return title, (standing, rest[0], edge, *sentences(" ".join(rest[1:])))


def _button(view: View, keys: Keymap, name: str) -> About:
    title, said = INTENTIONS[name].label, [INTENTIONS[name].about]
    if name == "again" and (stakes := layouts.to_put_back(view)):
        bets = list_titles(view.bet(bet).title for bet in stakes)
        bets = bets if len(stakes) <= 7 else counted(len(stakes), "bet")
        said = [f"Puts back {bets}, for {dollars(sum(stakes.values()))}."]
    elif name == "bets_off" and layouts.called_off(view):
        said = ["Some of your bets are off. This calls them on again."]
    elif name == "bets_off" and layouts.resting(view):
        said = ["Bets marked OFF rest until there is a point.", "This lets you choose otherwise."]
    elif name == "odds" and view.layout.odds_off:
        said = ["Your odds are off: they neither win nor lose. This calls them on again."]
    elif name == "why":
        title = "Last roll"
    elif name == "tables" and view.seed is not None:
        said.insert(0, f"These dice are seeded ({str(view.seed)[:12]}), so their rolls repeat.")
    key = "full stop" if keys.label(name) == "." else keys.label(name)
    return title, (*said, f"Key: {key}" if key else "")


def offered(view: View, name: str) -> About:
    """Describe the bet that the dealer is asking about."""
    title, (standing, pays, *_) = describe(view, name)
    if view.bet(name).flat and not view.layout.stake(name):
        extra = "An extra bet that wins and loses with yours."
        return title, (extra, pays, edge_phrase(view, name))
    return title, (standing, pays, edge_phrase(view, name), "Press means raise the bet.")


def _pile(view: View, kind: int, hand: Chips, source: str) -> About:
    count = view.player.piles.count(kind)
    held = f"{counted(count, 'chip')}, {dollars(count * kind)}."
    if source != RACK:
        how = "Let go to take the bet down."
    elif hand and not hand.count(kind):
        how = "Drag your chips here, or press Enter, to make change."
    else:
        how = "Click or + takes one, right-click or − puts one back. Drag to a spot to bet."
    return f"{dollars(kind)} chips", (held, *sentences(how), f"Key: {KINDS.index(kind) + 1}")


def _how_to_roll(view: View, keys: Keymap, device: str) -> str:
    word = roll_word(view)
    if device == "mouse":
        return f"click {word.upper()}"
    return f"press {'Y' if device == 'controller' else keys.label('roll')} to {word.lower()}"


def next_step(view: View, keys: Keymap, device: str, hand: Chips, selected: int) -> About:
    """Say what to do next, in words for the mouse, the keys, both or the controller."""
    roll, line = _how_to_roll(view, keys, device), view.bet(ids.PASS)
    rule = sentences(how_it_wins(line, view.hand.point))
    choose, back = ("A", "B") if device == "controller" else ("Enter", "Esc")
    clicks = device in ("mouse", "both")
    if hand:
        drop = "Click a lit spot." if clicks else f"Move to a lit spot and press {choose}."
        return f"{dollars(hand.value)} in hand", (drop, f"{back} puts it back.")
    if view.autorolling:
        return "Autoroll", ("Any key or click stops it.",)
    if view.player.presence == "watching":
        return "Watching", (f"To go on, {roll}.", "To bet again, choose Rejoin under More.")
    if not view.layout.wagers and view.player.rack < view.rules.house.minimum:
        return "Out of chips", ("Rebuy, at the end of the rack, gives you more play money.",)
    if not view.layout.wagers and not view.why_closed(ids.PASS):
        stake = dollars(max(selected, view.stakes(ids.PASS).smallest))
        steer = f"{'Tab' if device == 'keys' else 'Move'} to the PASS LINE and press {choose}"
        first = "Click the PASS LINE" if clicks else steer
        return "Place your bets", (f"{first} to bet {stake}, then {roll}.",)
    jump = [f"{keys.label('jump')} jumps to a bet."] * (device == "keys")
    if view.hand.point is None:
        return "Ready to roll", (
            f"Add bets, or {roll}.",
            *jump,
            *(rule if view.layout.stake(ids.PASS) else ()),
        )
    mine = f"Your pass line bet: {' '.join(rule)}".replace(": Wins", " wins")
    shown = starter.lit_bets(view) if starter.is_on(view) else view.rules.bets
    could = [view.bet(n).title for n in (ids.COME, kinds.PLACE.on(6)) if n in shown]
    if not view.layout.wagers and could:
        wait = ["The pass line opens again when the puck is OFF."] * bool(view.why_closed(ids.PASS))
        bet = f"Bet the {listed(could, 'or')}, or {roll}."
        return f"The point is {view.hand.point}", (bet, *wait)
    stands = [mine] * bool(view.layout.stake(ids.PASS))
    return f"The point is {view.hand.point}", (*stands, f"To go on, {roll}.", *jump)


def while_rolling(
    view: View, keys: Keymap, device: str, in_the_air: bool, has_waiting: bool
) -> About:
    thrown = "cards" if view.rules.edition.cards else "dice"
    title = f"The {thrown} are out" if in_the_air else "The dealer is at work"
    if has_waiting:
        return title, ("What you asked for comes straight after this roll.",)
    skip = {"mouse": "Click SKIP", "controller": "Press Y"}.get(
        device, f"Press {keys.label('roll')}"
    )
    return title, (f"{skip} to go straight to the result.",)
