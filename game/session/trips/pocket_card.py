"""The pocket card: what to bet and when, what it pays, what to say and when to leave."""

import re
from collections.abc import Iterator
from html import escape
from itertools import count
from os.path import lexists
from pathlib import Path
from typing import NamedTuple

from game.analysis.strategy import limits_at
from game.analysis.strategy.explaining import stake_changes
from game.analysis.trips.planner import Outlook
from game.analysis.trips.trip import Trip
from game.analysis.trips.ways import Opening, Step, Way, move_after, openings, usual_point
from game.engine import commands as c
from game.engine import kinds, shapes
from game.engine.notation.talk.saying import how_to_say
from game.engine.payouts import payout
from game.engine.refusal import Refusal
from game.engine.state import State
from game.engine.words import dollars, listed, sentence
from game.session.trips import answers
from game.session.view import View
from game.session.wording.describe import how_it_wins, what_it_pays
from game.session.wording.page import Block, Heading, Page
from game.session.wording.self_service import SELF_SERVICE

BUY_IN, COLOR_UP = "Change only, please", "Color me up, please"
_FIRST_MOVES = "Rehearse it to learn its later moves."
_STYLE = """
body { font: 12pt/1.3 system-ui, sans-serif; color: #000; background: #fff; margin: 1em }
main { max-width: 4.6in; margin: auto; padding: 1em 1.2em; border: 1px dashed; border-radius: 10px }
h1 { font: bold 22pt Georgia, serif; margin: 0 }
h2 { font-size: 10pt; letter-spacing: .1em; text-transform: uppercase; margin: 1.1em 0 .3em;
  border-bottom: 2px solid }
p { margin: .3em 0 }
table { width: 100%; border-collapse: collapse; break-inside: avoid }
th, td { padding: .2em 0; text-align: left; vertical-align: top; overflow-wrap: anywhere }
th { width: 42%; padding-right: .8em; font-weight: normal }
td { font-weight: bold; white-space: pre-wrap }
footer { margin-top: 1em; border-top: 1px solid; font-size: 10pt }
@page { margin: 12mm }
"""


class Section(NamedTuple):
    heading: str
    rows: tuple[Step, ...]


class PocketCard(NamedTuple):
    """The words of a pocket card, from which its picture, page and text are made."""

    title: str
    trip: str
    sections: tuple[Section, ...]
    notes: tuple[str, ...]

    def page(self) -> Page:
        """Return the card as plain text."""
        blocks: list[Block] = [f"{self.trip}."]
        for heading, rows in self.sections:
            blocks += (Heading(heading), *(f"{when}: {what}" for when, what in rows))
        return Page(self.title, (*blocks, *self.notes))

    def text(self) -> str:
        """Return the card as the text of a file."""
        parts = [f"{self.title}\n{self.trip}"]
        for heading, rows in self.sections:
            lines = (f"- {when}: {what}".replace("\n", "\n    ") for when, what in rows)
            parts.append("\n".join([heading.upper(), *lines]))
        return "\n\n".join([*parts, "\n".join(self.notes)]) + "\n"

    def html(self) -> str:
        """Return the card as a page to print, which needs no other file."""
        body = [f"<h1>{escape(self.title)}</h1>", f"<p>{escape(self.trip)}</p>"]
        for heading, rows in self.sections:
            cells = (f"<tr><th>{escape(a)}</th><td>{escape(b)}</td></tr>" for a, b in rows)
            body += (f"<h2>{escape(heading)}</h2>", "<table>", *cells, "</table>")
        body += ("<footer>", *(f"<p>{escape(note)}</p>" for note in self.notes), "</footer>")
        head = (
            '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f"<title>{escape(self.title)}</title>\n<style>{_STYLE}</style>"
        )
        return "\n".join([head, "<main>", *body, "</main>", "</html>", ""])


def _new_stakes(opening: Opening) -> dict[str, int]:
    before, after = opening.before.player.layout, opening.after.player.layout
    return {name: stake for name, stake in after.stakes.items() if stake > before.stake(name)}


def _opening_steps(way: Way, moves: list[Opening]) -> Iterator[Step]:
    """Yield an added strategy's idea, and its first moves in dollars."""
    if idea := way.strategy.description:
        unit = f" A unit is {dollars(limits_at(way.strategy, moves[0].after.rules).unit)}."
        yield Step("The idea", idea + unit * bool(re.search(r"\bunits?\b", idea, re.IGNORECASE)))
    for rolls, move in enumerate(moves):
        bets, point = move.after.rules.bets, move.after.hand.point
        when = {0: "To start", 1: f"If the first roll is {point}"}.get(rolls, "After its wait")
        if made := [f"{dollars(n)} on {bets[name].title}" for name, n in _new_stakes(move).items()]:
            yield Step(when if point else "To start", f"{listed(made)}.")
    yield from _next_steps(way, moves[-1])
    yield Step("From there", _FIRST_MOVES)


def _next_steps(way: Way, last: Opening) -> Iterator[Step]:
    """Yield what the strategy does if the next roll is a 6, the point or a 7."""
    rules, point = last.after.rules, last.after.hand.point
    if point is None:
        return
    for total in dict.fromkeys((point, 6, 7) if rules.edition.dice == 2 else (point,)):
        if move := move_after(way.strategy, last, total):
            before, after = move.before.player.layout.stakes, move.after.player.layout.stakes
            if changes := "; ".join(stake_changes(rules, before, after)):
                yield Step(f"Point is {point}, and {total} rolls", f"{sentence(changes)}.")


def _win(state: State, name: str, stake: int) -> str:
    bet = state.rules.bet(name, state.hand.point)
    if bet.pays is None or not isinstance(bet.shape, shapes.Line | shapes.Come | shapes.Race):
        return what_it_pays(View(state), name)
    return f"{dollars(stake)} wins {dollars(payout(state.rules.house, bet, stake, bet.pays).net)}"


def _payouts(way: Way, trip: Trip) -> Iterator[Step]:
    """Yield what each opening bet pays. One that depends on the point has a row for each price."""
    found: dict[str, dict[str, list[int]]] = {}
    usual = usual_point(way, trip.rules)
    for point in dict.fromkeys((usual, *trip.rules.edition.numbers)):
        for move in openings(way.strategy, trip.rules, trip.money, point):
            for name, stake in _new_stakes(move).items():
                bet = trip.rules.bets[name]
                if point == usual or (bet.flat and bet.number is None):
                    wins = found.setdefault(sentence(bet.title), {})
                    points = wins.setdefault(_win(move.after, name, stake), [])
                    points += [point] if point and bet.flat and point not in points else []
    for title, wins in found.items():
        for win, points in sorted(wins.items(), key=lambda each: min(each[1], default=0)):
            yield Step(f"{title} on {listed(sorted(points), 'or')}" if points else title, win)


def _line_rules(moves: list[Opening]) -> Iterator[Step]:
    """Yield how each line bet of the first move wins and loses."""
    for bet in map(moves[0].after.rules.bets.__getitem__, _new_stakes(moves[0])):
        if bet.kind is kinds.LINE:
            yield Step(f"How the {bet.title} wins", how_it_wins(bet))


def _phrases(trip: Trip, moves: list[Opening]) -> Iterator[Step]:
    yield Step(f"Put {dollars(trip.money)} on the felt", f'"{BUY_IN}."')
    own, said = [], []
    for move in moves:
        for name, stake in _new_stakes(move).items():
            bet = trip.rules.bets[name]
            if name in SELF_SERVICE:
                own.append(bet.title)
            elif phrase := how_to_say(move.before, c.AddTo(name, stake)):
                said.append(f'"{sentence(phrase)}."')
    if own:
        yield Step(sentence(listed(dict.fromkeys(own))), "No words. Set the chips down yourself.")
    if said:
        yield Step("To the dealer", "\n".join(said))
    yield Step("To leave", f'"{COLOR_UP}."')


def _exits(way: Way, trip: Trip) -> Iterator[Step]:
    yield Step(f"After {trip.duration}", "Finish your bet and go.")
    limits = limits_at(way.strategy, trip.rules)
    if limits.win_goal:
        yield Step(f"If you are up {dollars(limits.win_goal)}", "Go.")
    if limits.stop_loss and limits.stop_loss < trip.money:
        yield Step(f"If you are down {dollars(limits.stop_loss)}", "Go.")
    yield Step(f"If the {dollars(trip.money)} runs out", "Go. Do not buy more chips.")


def pocket_card(trip: Trip, outlook: Outlook) -> PocketCard:
    """Return the card for one way of a plan."""
    way = outlook.way
    moves = list(openings(way.strategy, trip.rules, trip.money, usual_point(way, trip.rules)))
    sections = (
        Section("What to bet", way.steps or tuple(_opening_steps(way, moves))),
        Section("What it pays", (*_payouts(way, trip), *_line_rules(moves))),
        Section("What to say", tuple(_phrases(trip, moves))),
        Section("When to leave", tuple(_exits(way, trip))),
    )
    return PocketCard(
        way.title,
        f"{dollars(trip.money)} for {trip.duration} at {answers.table(trip)}",
        tuple(section for section in sections if section.rows),
        (
            answers.figures(outlook, answers.is_priced_hourly(trip, [outlook])),
            answers.warning([outlook]),
            f"For {trip.rules.title}. Check the table's sign.",
        ),
    )


def save_card(card: PocketCard, picture: bytes, folder: Path) -> list[Path]:
    """Write the picture, the page and the text under a new name, or raise a `Refusal`."""
    forms = {".png": picture}
    for suffix, words in (".html", card.html()), (".txt", card.text()):
        forms[suffix] = words.encode(errors="replace")
    stems = (f"pocket-card-{n}" if n > 1 else "pocket-card" for n in count(1))
    stem = next(each for each in stems if not any(lexists(folder / (each + s)) for s in forms))
    files = {folder / (stem + suffix): data for suffix, data in forms.items()}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            path.write_bytes(data)
    except OSError as error:
        raise Refusal(f"The card cannot be saved in {folder}: {error.strerror}.") from None
    return list(files)
