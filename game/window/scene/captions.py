"""What the bar and the buttons say."""

from game.engine import ids, kinds
from game.engine.chips import Chips
from game.engine.events import RACK
from game.engine.words import counted, dollars, listed
from game.session.coach.edges import edge_phrase
from game.session.view import View
from game.session.wording.describe import describe, how_it_wins
from game.window.felt import DRAWER
from game.window.input.cursor import Target
from game.window.input.gestures import dropped, meant_by
from game.window.keys import INTENTIONS, Keymap, key_label
from game.window.play.guide import Prompt
from game.window.play.shown import News, sentences
from game.window.scene.bar import CALL, COACH, COACH_NAME, PLAIN, REFUSAL, STRONG, Paragraph, Run
from game.window.scene.buttons import Legend

_ASIDE = 99  # The first to be left out.
About = tuple[str, tuple[str, ...]]  # A title, and sentences with the most pressing first.


def about(view: View, target: Target, hand: Chips, source: str) -> About:
    """Whatever is under the cursor."""
    if target.kind == "button":
        return INTENTIONS[target.name].label, (INTENTIONS[target.name].about,)
    if target.kind == "pile":
        return _pile(view, int(target.name), hand, source)
    if target.name == DRAWER:
        return "Hop bets and buffalo", (
            "One-roll bets on exact faces. Opens and shuts the drawer.",
        )
    if hand and target.name != source:
        name = meant_by(view, target.name)
        refusal = view.why_not(dropped(view, target.name, hand, source))
        title, (_, *rest) = describe(view, name)
        if refusal:
            return title, (*sentences(refusal), *rest)
        edge = edge_phrase(view, name, view.layout.stake(name) + hand.value)
        return title, (f"Drop {dollars(hand.value)} here.", edge, *rest)
    title, (standing, *rest) = describe(view, target.name)
    edge = edge_phrase(view, target.name)
    return title, (*sentences(standing), rest[0], edge, *sentences(" ".join(rest[1:])))


def offered(view: View, name: str) -> About:
    """The bet that the dealer is asking about."""
    title, (standing, pays, *_) = describe(view, name)
    if view.bet(name).flat:
        extra = "An extra bet that wins and loses with yours."
        return title, (extra, pays, edge_phrase(view, name), "You need not answer: just roll.")
    if view.layout.stake(name):
        return title, (standing, "To press is to raise it.", "Or just roll.")
    return title, (pays, edge_phrase(view, name), "You need not answer: just roll.")


def _pile(view: View, kind: int, hand: Chips, source: str) -> About:
    count = view.player.piles.count(kind)
    held = f"{counted(count, 'chip')}, {dollars(count * kind)}."
    if source != RACK:
        how = "Let go to take the bet down."
    elif hand and not hand.count(kind):
        how = "Drag your chips here, or press Enter, to make change."
    else:
        how = "Click or + takes one, right-click or − puts one back. Drag to a spot to bet."
    return f"{dollars(kind)} chips", (held, *sentences(how))


def _roll_word(view: View) -> str:
    return "Deal" if view.rules.edition.cards else "Roll"


def next_step(view: View, keys: Keymap, hand: Chips, selected: int) -> About:
    """With nothing under the cursor, a newcomer is never left guessing."""
    roll = f"click {_roll_word(view).upper()} or press {keys.label('roll')}"
    line = view.bet(ids.PASS)
    rule = sentences(how_it_wins(line, view.hand.point))
    if hand:
        return f"{dollars(hand.value)} in hand", ("Drop it on a lit spot.", "Esc puts it back.")
    if view.autorolling:
        return "Autoroll", ("Any key or click stops it.",)
    if view.player.presence == "watching":
        return "Watching", (f"To go on, {roll}.", "To bet again, choose Rejoin under Calls.")
    if not view.layout.wagers and not view.why_closed(ids.PASS):
        stake = dollars(max(selected, view.stakes(ids.PASS).smallest))
        first = f"Click the PASS LINE to bet {stake}, then {roll}."
        return "Place your bets", (first, "No mouse? Tab moves and Enter bets.")
    if view.hand.point is None:
        return "Ready to roll", (
            f"Add bets, or {roll}.",
            *(rule if view.layout.stake(ids.PASS) else ()),
        )
    mine = [f"Pass line: {' '.join(rule)}"] if view.layout.stake(ids.PASS) else []
    could = [view.bet(n).title for n in (ids.COME, kinds.PLACE.on(6)) if n in view.rules.bets]
    if not view.layout.wagers and could:
        return f"The point is {view.hand.point}", (f"Bet the {listed(could, 'or')}, or {roll}.",)
    return f"The point is {view.hand.point}", (f"To go on, {roll}.", *mine)


def while_rolling(view: View, keys: Keymap, in_the_air: bool, has_waiting: bool) -> About:
    thrown = "cards" if view.rules.edition.cards else "dice"
    title = f"The {thrown} are out" if in_the_air else "The dealer is at work"
    if has_waiting:
        return title, ("What you asked for comes straight after this roll.",)
    return title, (f"{keys.label('roll')} skips ahead.",)


def _asking(prompt: Prompt, right: bool, words: bool = True) -> list[Run]:
    style = COACH if prompt.aside else PLAIN if prompt.lead else STRONG
    runs = [Run(prompt.lead, COACH_NAME)] if prompt.lead else []
    runs += [Run(prompt.text, style, _ASIDE * prompt.aside)] if words else []
    first_button = len(runs)
    runs += (
        Run(choice.label, key=choice.key, key_label=key_label(choice.key))
        for choice in prompt.choices
        if choice.label
    )
    pushed = 0 if right else first_button
    return [run._replace(right=place == pushed) for place, run in enumerate(runs)]


def _telling(said: About, needed: int) -> Paragraph:
    title, parts = said
    runs = (Run(text, spare=0 if n < needed else 2 * n + 2) for n, text in enumerate(parts))
    return Run(title, STRONG), *runs


def paragraphs(
    news: News, lesson: Prompt | None, prompt: Prompt | None, under: About | None, step: About
) -> tuple[Paragraph, ...]:
    """The lesson if there is one; then the news and any question; then what the cursor is on."""
    first = [Run(f"“{news.call}”", CALL)] if news.call else []
    first += [Run(news.notice, STRONG)] if news.notice else []
    for n, text in enumerate(news.sentences):
        needed = news.refused or not (n or news.call)
        first.append(Run(text, REFUSAL if news.refused else PLAIN, 0 if needed else 2 * n + 1))
    second = _telling(under or step, 0 if lesson else 1)
    if prompt and not (news.refused and prompt.aside):
        # The coach never crowds a result out, but has the line below while that is free.
        below = prompt.aside and bool(first) and not under
        first += _asking(prompt, right=bool(first), words=not below)
        if below:
            second = Run(prompt.text, COACH), Run("Or just roll.", spare=2)
    if lesson:
        rest = tuple(first), second if under else ()
        words = (run._replace(pinned=bool(run.key), right=False) for run in _asking(lesson, False))
        return tuple(words), *filter(None, rest)
    if not first:
        return _telling(step, 1), *([second] if under else [])
    return tuple(first), second


def legends(
    view: View, keys: Keymap, noise: bool, title: str, rolling: bool, advised: bool
) -> dict[str, Legend]:
    layout, player, house = view.layout, view.player, view.rules.house
    labels = {"odds": "Odds", "roll": "Skip" if rolling else _roll_word(view)}
    switches = {"odds": not layout.odds_off, "working": bool(layout.working), "noise": noise}
    states = {name: " · on" if on else " · off" for name, on in switches.items()}
    ready = {
        "roll": not rolling,
        "take_odds": bool(view.flats_open_to_odds()),
        "odds": kinds.ODDS in view.rules.kinds,
        "again": any(not layout.stake(wager.bet) for wager in player.last.stood),
        "undo": bool(player.undo),
        "redo": bool(player.redo),
        "why": bool(view.state.recent),
        "follow": advised,
    } | dict.fromkeys(("clear", "press", "list"), bool(layout.wagers))
    found = {
        name: Legend(
            labels.get(name, each.label),
            keys.label(name) + states.get(name, ""),
            ready.get(name, True),
        )
        for name, each in INTENTIONS.items()
    }
    marks = [f"{dollars(house.minimum)} table"]
    marks += [f"seeded dice ({str(view.seed)[:12]})"] if view.seed is not None else []
    marks += ["not saved"] if view.unsaved or not view.profile else []
    name = " ".join(view.rules.title.split())[:48]
    tables = Legend(title, "Your own game is waiting") if title else Legend(name, " · ".join(marks))
    return found | {"tables": tables}
