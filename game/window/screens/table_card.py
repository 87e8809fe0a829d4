"""A table as a picture card, and as a placard with what it costs to play there."""

from collections.abc import Callable, Iterator
from functools import partial
from math import radians, tan

import pygame
from pygame import Surface

from game.analysis.odds import edge_with_odds, odds_for
from game.engine import ids, kinds
from game.engine.chips import cut_out
from game.engine.editions import BANK, Edition
from game.engine.house import CUSTOM, TRADE_NAMES, House
from game.engine.rules import Rules
from game.engine.words import dollars, listed, sentence
from game.session.wording.describe import how_it_wins
from game.session.wording.figures import money, percent
from game.window import gui, stacks
from game.window.theme import shapes, text
from game.window.theme import values as v

BLUE, RED, PURPLE, TEAL = (20, 74, 112), (116, 30, 44), (66, 48, 112), (14, 88, 92)
_CLOTHS = {"downtown": BLUE, "strip": TEAL, "high-limit": RED}
_PLAIN_HOUSES = {"classic": (92, 72, 28), "club": (58, 64, 72), "resort": (104, 52, 30)}
_OPTIONAL_BETS = {
    **{name: name.title() for name in ("fire", "small", "tall", "all", *TRADE_NAMES)},
    "lose": "place to lose",
    "over": "over or under 7",
}
_TILT = 12  # Degrees.


def game_name(edition: Edition) -> str:
    """Return an edition's title without the word Craps."""
    return edition.title.removesuffix(" Craps")


def cloth_of(rules: Rules) -> v.Colour:
    """Return the colour that stands for a table."""
    if rules.edition != BANK:
        return PURPLE
    return (_CLOTHS | _PLAIN_HOUSES).get(rules.house.name.removeprefix(CUSTOM), v.BAIZE)


def limits(house: House) -> str:
    """Return the table's limits, as on its placard."""
    return f"{stacks.short_dollars(house.minimum)} to {stacks.short_dollars(house.maximum)}"


def odds_words(rules: Rules) -> str:
    """Return the odds allowed, as on a placard."""
    return f"{rules.house.odds}× odds" if kinds.ODDS in rules.kinds else "No odds"


def _print(size: tuple[int, int], numbers: tuple[int, ...], unit: float) -> Surface:
    """Return a corner of the layout, with two box numbers, as it lies before it is tilted."""
    width, height = size[0] / unit, size[1] / unit
    lines = f"M30 8H{width}M30 66H{width}M92 8V66M154 8V66M30 8V{height - 62}q0 28 28 28H{width}"
    ink = f'stroke="{shapes.css(v.TEXT)}" stroke-opacity=".55" stroke-width="1.6" fill="none"'
    image = shapes.svg(size, f'<path d="{lines}" {ink}/>', (round(width), round(height))).copy()
    style = v.HEADING.inked(v.BRASS_LIGHT).scaled(unit)
    for place, number in enumerate(numbers):
        word = text.line(str(number), style)
        image.blit(word, word.get_rect(center=((61 + 62 * place) * unit, 37 * unit)))
    return image


def _paint_card(rules: Rules, surface: Surface, unit: float) -> None:
    surface.blit(shapes.cloth(surface.size, 0, cloth_of(rules)))
    numbers = rules.edition.numbers
    if rules.edition == BANK:
        first = 2 * sum(rules.house.minimum >= step for step in (10, 25))
        numbers = numbers[first:]
    size = surface.width + round(44 * unit), surface.height + round(16 * unit)
    flat = _print((2 * size[0], 2 * size[1]), numbers[:2], 2 * unit)
    tilted = pygame.transform.rotate(flat, _TILT)
    tilted = pygame.transform.smoothscale_by(tilted, 0.5)
    surface.blit(tilted, (-32 * unit, 4 * unit - size[0] * tan(radians(_TILT)) / 2))
    width, chips = round(64 * unit), cut_out(rules.house.minimum)
    foot = surface.width * 0.55, surface.height - 42 * unit
    piece = stacks.bet(chips, width, 3).on(foot)
    surface.blit(piece.image, piece.at)


def table_card(
    rules: Rules, on_press: Callable[[], object], seated: bool = False, selected: bool = False
) -> gui.Card:
    """Return a table's card, headed by its minimum or, if it is not bank craps, by its game."""
    house = rules.house
    headline = stacks.short_dollars(house.minimum)
    if rules.edition != BANK:
        headline = game_name(rules.edition)
    art = gui.Picture(
        "", partial(_paint_card, rules), height=150, framed=False, version=rules, min_width=132
    )
    return gui.Card(
        gui.Heading(headline, one_line=True),
        gui.Text(sentence(house.title), one_line=True, quiet=True),
        gui.Text(f"{limits(house)}\n{odds_words(rules)}", v.MUTED, style=v.CAPTION),
        art=art,
        art_beside=True,
        badge=gui.Badge("Seated") if seated else None,
        label=sentence(house.title) if rules.edition == BANK else rules.title,
        on_press=on_press,
        selected=selected,
        gap=2,
        padding=(18, 12),
    )


def _side_bets(rules: Rules) -> str:
    families = {bet.family for bet in rules.bets.values()}
    names = [name for family, name in _OPTIONAL_BETS.items() if family in families]
    return sentence(listed(names)) if names else "No side bets"


def placard(rules: Rules) -> gui.Card:
    """Return the sign that stands on a table: its name, limits, odds and side bets."""
    house = rules.house
    return gui.Card(
        gui.Label(
            rules.title if rules.edition != BANK else house.title, v.TEXT, align="c", one_line=True
        ),
        gui.Text(limits(house), style=v.FIGURE.sized(54), align="c", quiet=True),
        gui.Text(odds_words(rules), v.BRASS_LIGHT, style=v.HEADING, align="c", quiet=True),
        gui.Text(_side_bets(rules), style=v.NOTE.inked(v.TEXT), align="c", quiet=True),
        cloth=cloth_of(rules),
        gap=2,
        weight=0,
    )


def cost_sentence(rules: Rules) -> str:
    """Return what the smallest pass line bet loses on average."""
    least = rules.house.minimum
    cost = money(least * odds_for(rules, ids.PASS).edge)
    return f"A {dollars(least)} pass line bet costs {cost} on average."


def costs(rules: Rules) -> Iterator[gui.Node]:
    """Yield the cost of the main bet, then the edges that differ most from table to table."""
    edges = {"Pass line": odds_for(rules, ids.PASS).edge}
    if kinds.ODDS in rules.kinds:
        edges["With full odds"] = edge_with_odds(rules)
    for field in rules.of_kind(kinds.FIELD):
        edges["Field"] = odds_for(rules, field.id).edge
    yield gui.Text(cost_sentence(rules), style=v.LEAD, quiet=True)
    if rules.edition != BANK:
        yield gui.Text(how_it_wins(rules.bets[ids.PASS]), style=v.NOTE, quiet=True)
    yield gui.Label("The house edge")
    tiles = (
        gui.Card(
            gui.Figure(percent(edge), note=name, style=v.SMALL_FIGURE, quiet=True),
            tone="card",
            padding=(14, 10),
            min_width=150,
        )
        for name, edge in edges.items()
    )
    yield gui.Row(*tiles, gap=8)
