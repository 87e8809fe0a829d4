"""The `table`, `bets`, `info`, `rules` and `help` pages."""

from collections import defaultdict
from collections.abc import Iterator

from game.engine.kinds import Kind
from game.engine.notation import bet_named
from game.engine.shapes import NoPoint, SideBet
from game.engine.words import counted, dollars, listed, sentence, signed
from game.session.mates.roster import seated, who_has_the_dice
from game.session.view import View
from game.session.wording.describe import bet_status, tries_left
from game.session.wording.page import Heading, Page

_RECENT_TOLD = 8


def _wagers(view: View) -> Iterator[str]:
    layout, orders = view.layout, dict(view.layout.orders)
    for name in layout.stakes:
        order = f" Always a {orders[name]} press." if name in orders else ""
        status = bet_status(view, name).replace(", working", "")  # Only the exceptions are news.
        yield f"{sentence(view.bet(name).title)}: {status}{order}"
    if not layout.wagers:
        yield "No bets up."
    if layout.odds_off:
        yield "Your odds are off."
    if layout.working:
        yield f"Called working on the come-out: {listed(sorted(layout.working))} bets."
    if layout.never_working:
        yield f"Called off on every come-out: {listed(sorted(layout.never_working))} bets."
    on_table = f", on the table {dollars(layout.total)}" if layout.wagers else ""
    yield f"Rack {dollars(view.player.rack)}{on_table}."


def bets(view: View, _: str | None = None) -> Page:
    """Return the page of the player's bets."""
    return Page("Your bets", tuple(_wagers(view)))


def puck(view: View) -> str:
    """Return a sentence on the point."""
    if view.hand.point is not None:
        return " ".join([f"The point is {view.hand.point}.", *tries_left(view)])
    if isinstance(view.rules.edition.line, NoPoint):
        return "This game has no point."
    return "The puck is off: the next roll is a come-out."


def _dice(view: View) -> Iterator[str]:
    if recent := view.state.recent[::-1]:
        last, *earlier = recent[:_RECENT_TOLD]
        faces = f", {listed(last.faces)}" if len(last.faces) > 1 else ""
        before = f" Before that: {', '.join(str(roll.total) for roll in earlier)}."
        yield f"Last roll {last.total}{faces}.{before if earlier else ''}"
    rolls = view.hand.rolls
    yield f"This shooter has had {counted(rolls, 'roll')}." if rolls else "A new shooter is up."
    if seated(view):
        yield who_has_the_dice(view)


def _trackers(view: View) -> Iterator[str]:
    """What the side bets' trackers hold. Bets that share one give the same sentence."""
    shapes = (bet.shape for bet in view.rules.bets.values())
    news = dict.fromkeys(each.so_far(view.hand) for each in shapes if isinstance(each, SideBet))
    return filter(None, news)


def _open_now(view: View) -> str:
    """Return a sentence on the bets open now. A kind that is wholly open is named once."""
    by_kind: dict[Kind, list[str]] = defaultdict(list)
    for bet in view.rules.bets.values():
        by_kind[bet.kind].append(bet.id)
    names = []
    for kind, members in by_kind.items():
        titles = [view.bet(name).title for name in members if not view.why_closed(name)]
        names += [kind.plural] if len(titles) == len(members) > 3 else titles
    return f"Open now: {listed(names)}." if names else "No bet is open until this one is decided."


def table(view: View, _: str | None = None) -> Page:
    """Return the page that describes the whole table."""
    piles = listed(f"{count:,} of {dollars(kind)}" for kind, count in view.player.piles.piles())
    watching = view.player.presence == "watching"
    return Page(
        view.rules.title,
        (
            puck(view),
            *_dice(view),
            *_trackers(view),
            Heading("Your bets"),
            *_wagers(view),
            *([f"Chips: {piles}."] if piles else []),
            f"This session: {signed(view.session_net)}.",
            "You are watching. Type play to join the game." if watching else _open_now(view),
        ),
    )


# The manual is imported when it is first opened, to keep start-up quick.


def info(view: View, topic: str | None) -> Page:
    from game.session.manual.wagers import wager_page

    return wager_page(view, bet_named(topic or "", view.rules))


def rules(view: View, topic: str | None) -> Page:
    from game.session import manual

    return manual.page(view, topic or "this table")


def help_page(view: View, topic: str | None) -> Page:
    from game.session import manual

    return manual.page(view, topic or "contents")
