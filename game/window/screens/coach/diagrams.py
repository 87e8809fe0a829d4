"""Paints each kind of lesson picture."""

from typing import assert_never

from pygame import Surface

from game.engine.hand import FACES
from game.engine.words import counted, dollars, sentence, to_one
from game.session import lesson_pictures as p
from game.window.felt.miniature import Miniature
from game.window.screens.coach.sketch import WIDTH, Point, Sketch
from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.values import Colour, mix

_INKS: dict[p.Verdict, Colour] = {"win": v.WIN, "lose": v.LOSS, "other": v.MUTED}
_GREY, _DIE_RED, _WOOD = (128, 143, 134), (200, 22, 40), (92, 54, 30)
_NUMERAL, _WORDS, _TAG = v.HEADING.sized(26), v.CAPTION.sized(25), v.LABEL.sized(20)
_MIDDLE = WIDTH / 2
_WIDEST_FELT = 3  # Times its height.


def paint(picture: p.Picture, surface: Surface, cloth: str = "green", smallest: float = 0) -> None:
    """Draw a picture as large as it fits. A cover leaves out words under `smallest` pixels."""
    match picture:
        case p.Throws():
            _throws(picture, Sketch(surface, 340 if picture.price else 262, smallest))
        case p.Round():
            _round(picture, Sketch(surface, 330))
        case p.Journey():
            _journey(picture, Sketch(surface, 340))
        case p.Outcome():
            _outcome(picture, Sketch(surface, 130 + 76 * len(picture.rows)))
        case p.Prices():
            _prices(picture, Sketch(surface, 20 + 96 * len(picture.rows)))
        case p.OddsLimits():
            _odds_limits(picture, Sketch(surface, 20 + 96 * len(picture.rows)))
        case p.Costs():
            _costs(picture, Sketch(surface, 70 + 60 * len(picture.rows)))
        case p.Checklist():
            _checklist(picture, Sketch(surface, 290))
        case p.ChipColours():
            _chip_colours(picture, Sketch(surface, 240))
        case p.Crew():
            _crew(picture, Sketch(surface, 340, smallest))
        case p.Scene():
            _scene(picture, surface, cloth)
        case _:
            assert_never(picture)


def _scene(picture: p.Scene, surface: Surface, cloth: str) -> None:
    """Draw a miniature felt, and at its right the dice, if they have been thrown."""
    surface.fill(v.WELL)
    beside = surface.width // 4 if picture.faces else 0
    size = min(surface.width - beside, round(surface.height * _WIDEST_FELT)), surface.height
    left = (surface.width - size[0] - beside) // 2
    felt = Miniature(picture.rules, picture.point, picture.stakes, lit=picture.marked)
    surface.blit(felt.picture(size, min(size[0] / 420, size[1] / 200), cloth), (left, 0))
    if beside:
        sketch = Sketch(surface.subsurface(left + size[0], 0, beside, surface.height), 600)
        for face, x in zip(picture.faces, (190, 470), strict=True):
            sketch.die(face, (x, 170), 250, _DIE_RED, v.WHITE)
        sketch.write(str(sum(picture.faces)), v.FIGURE.sized(230), (_MIDDLE, 460))


def _price(sketch: Sketch, price: p.Price, y: float) -> None:
    sketch.write(sentence(price.title), _WORDS, (24, y), "l")
    sketch.chips(price.stake, (212, y + 10), 60)
    rise = 8 if price.fee else 0
    sketch.write(to_one(price.ratio), _NUMERAL, (334, y - 12 - rise))
    sketch.arrow((272, y + 14 - 1.5 * rise), (396, y + 14 - 1.5 * rise), v.MUTED)
    if price.fee:
        sketch.write(f"less {dollars(price.fee)} vig", v.CAPTION, (330, y + 21))
    sketch.chips(price.win, (458, y + 10), 60)
    sketch.write(text.net(price.win), v.SMALL_FIGURE, (WIDTH - 24, y), "r")


def _prices(picture: p.Prices, sketch: Sketch) -> None:
    for row, price in enumerate(picture.rows):
        if row:
            sketch.box((24, 10 + 96 * row, WIDTH - 48, 1), v.RULE, radius=0)
        _price(sketch, price, 60 + 96 * row)


def _odds_limits(picture: p.OddsLimits, sketch: Sketch) -> None:
    for row, (points, times, most) in enumerate(picture.rows):
        y = 60 + 96 * row
        if row:
            sketch.box((24, y - 50, WIDTH - 48, 1), v.RULE, radius=0)
        sketch.write(f"Point {points}", _WORDS, (24, y), "l")
        sketch.chips(picture.stake, (222, y + 10), 60)
        sketch.write(times, _NUMERAL, (344, y - 12))
        sketch.arrow((282, y + 14), (406, y + 14), v.MUTED)
        sketch.chips(most, (468, y + 10), 60)
        sketch.write(dollars(most), v.SMALL_FIGURE, (WIDTH - 24, y), "r")


def _throws(picture: p.Throws, sketch: Sketch) -> None:
    marked = {v.WIN: picture.wins, v.LOSS: picture.loses}
    for total in range(2, 13):
        x = _MIDDLE + (total - 7) * 58
        throws = [(first, total - first) for first in FACES if total - first in FACES]
        plain = _GREY if picture.wins else v.BRASS if total == 7 else v.TEXT
        inks = [next((ink for ink in marked if t in marked[ink]), plain) for t in throws]
        whole = inks[0] if len(set(inks)) == 1 else _GREY
        if whole not in (_GREY, v.TEXT):
            top = 212 - 33 * len(throws)
            sketch.box((x - 28, top, 56, 252 - top), mix(v.WELL, whole, 0.14), whole, 8, 1)
        for row, (throw, ink) in enumerate(zip(throws, inks, strict=True)):
            for face, side in zip(throw, (-12.5, 12.5), strict=True):
                sketch.die(face, (x + side, 197 - 33 * row), 24, ink)
        sketch.write(str(total), _NUMERAL.inked(v.MUTED if whole == _GREY else whole), (x, 232))
    if picture.wins:
        legend = (len(picture.wins), "to win", v.WIN), (len(picture.loses), "to lose", v.LOSS)
        corners = [(counted(count, "way"), note, ink) for count, note, ink in legend]
    else:
        corners = [("36 ways", "two dice can land", v.TEXT), ("6 ways", "to make a 7", v.BRASS)]
    for x, (figure, note, ink) in zip((108, WIDTH - 108), corners, strict=True):
        sketch.write(figure, v.SMALL_FIGURE.inked(ink), (x, 32))
        sketch.write(note, _TAG.inked(ink), (x, 68))
    if picture.price:
        sketch.box((24, 261, WIDTH - 48, 1), v.RULE, radius=0)
        _price(sketch, picture.price, 302)


def _rule(sketch: Sketch, rule: p.Rule, at: Point, width: float) -> None:
    """Draw a rule's totals at the left of a row, and its result at the right."""
    (x, y), ink = at, _INKS[rule.verdict]
    sketch.box((x, y - 23, width, 46), mix(v.WELL, ink, 0.13), radius=8)
    if rule.totals:
        style = _NUMERAL.sized(21) if len(rule.totals) > 3 else _NUMERAL
        gap = " " if len(rule.totals) > 3 else " · "
        sketch.write(gap.join(map(str, rule.totals)), style, (x + 12, y), "l")
    else:
        sketch.write(rule.label, _WORDS, (x + 12, y), "l")
    sketch.write(sentence(rule.result), _WORDS.inked(ink), (x + width - 12, y), "r")


def _round(picture: p.Round, sketch: Sketch) -> None:
    stages = (
        (12, 316, "Stage 1", "Come-out", picture.come_out, False),
        (368, 280, "Stage 2", "The point" if picture.point else "After that", picture.then, True),
    )
    for x, width, label, title, rules, on in stages:
        now = on == (picture.point is not None)
        sketch.box((x, 12, width, 306), v.CARD if now else None, v.TEXT if now else v.RULE, 12, 2)
        sketch.puck(on, (x + 44, 60), 56)
        sketch.write(f"{label} · now" if now else label, _TAG, (x + 86, 38), "l")
        sketch.write(title, v.HEADING, (x + 86, 68), "l")
        pitch = 210 / len(rules)
        for row, rule in enumerate(rules):
            _rule(sketch, rule, (x + 10, 102 + pitch * (row + 0.5)), width - 20)
    sketch.arrow((334, 280), (362, 280), v.TEXT)


def _journey(picture: p.Journey, sketch: Sketch) -> None:
    pitch, line = 62, mix(v.BAIZE, v.TEXT, 0.6)
    sketch.box((12, 12, 396, 316), v.BAIZE, radius=12)
    for column, number in enumerate(picture.numbers):
        x, own = 24 + column * pitch, number == picture.number
        fill = mix(v.BAIZE, v.WIN, 0.2) if own else None
        sketch.box((x, 24, pitch, 126), fill, v.TEXT if own else line, 4, 2 if own else 1)
        sketch.write(str(number), v.HEADING.inked(v.BRASS), (x + pitch / 2, 52))
    sketch.box((24, 222, 372, 94), None, line, 4, 1)
    sketch.write(picture.title.upper(), _NUMERAL.sized(24), (256, 270))
    start, end = (84, 276), (24 + pitch * (picture.numbers.index(picture.number) + 0.5), 116)
    sketch.arrow((start[0] + (end[0] > 120) * 20, 238), (end[0], 158), v.TEXT)
    sketch.ring(start if picture.moved else end, 50)
    sketch.chips(picture.stake, end if picture.moved else start, 56)
    groups = (f"Then, on the {picture.number}", 24, picture.then), ("First roll", 0, picture.first)
    for title, y, rules in groups:
        y = y or 306 - 50 * len(rules)
        sketch.write(title, _TAG.inked(v.TEXT), (424, y), "l")
        for row, rule in enumerate(rules):
            _rule(sketch, rule, (422, y + 40 + 50 * row - (y > 24) * 2), 226)


def _outcome(picture: p.Outcome, sketch: Sketch) -> None:
    for face, x in zip(picture.faces, (206, 300), strict=True):
        sketch.die(face, (x, 62), 80, _DIE_RED, v.WHITE)
    sketch.write(f"= {sum(picture.faces)}", v.FIGURE, (364, 62), "l")
    for row, (title, stake, net) in enumerate(picture.rows):
        y = 158 + 76 * row
        sketch.box((24, y - 34, WIDTH - 48, 68), mix(v.WELL, v.net_colour(net), 0.1))
        sketch.chips(stake, (72, y + 8), 52)
        sketch.write(sentence(title), v.HEADING, (120, y), "l")
        words, style = (text.net(net), v.SMALL_FIGURE) if net else ("No change", _WORDS)
        sketch.write(words, style, (WIDTH - 44, y), "r")


def _costs(picture: p.Costs, sketch: Sketch) -> None:
    sketch.write("What the casino keeps of every $100 bet", _TAG, (24, 32), "l")
    most = max(cost for _, cost, _ in picture.rows)
    for row, (title, cost, words) in enumerate(picture.rows):
        y, length = 92 + 60 * row, max(8, float(320 * cost / most))
        ink = v.WIN if cost <= 2 else v.WARNING if cost <= 5 else v.LOSS
        sketch.write(sentence(title), _WORDS, (24, y), "l")
        sketch.box((216, y - 20, length, 40), ink, radius=4)
        sketch.write(words, v.MONEY.inked(ink), (228 + length, y), "l")


def _checklist(picture: p.Checklist, sketch: Sketch) -> None:
    sketch.write("All of these before any 7", _TAG, (_MIDDLE, 34))
    for column, total in enumerate(picture.totals):
        at, made = (_MIDDLE + 112 * (column - 2), 116), total in picture.made
        sketch.disc(at, 46, v.WIN if made else v.CARD, None if made else v.MUTED)
        sketch.write(str(total), v.TITLE.inked(v.INK if made else v.TEXT), at)
    sketch.box((24, 192, WIDTH - 48, 1), v.RULE, radius=0)
    _price(sketch, picture.price, 242)


def _chip_colours(picture: p.ChipColours, sketch: Sketch) -> None:
    for column, value in enumerate(picture.values):
        x = _MIDDLE + 150 * (column - (len(picture.values) - 1) / 2)
        sketch.pile(value, (x, 116), 112)
        sketch.write(dollars(value), v.SMALL_FIGURE, (x, 198))


def _crew(picture: p.Crew, sketch: Sketch) -> None:
    line = mix(v.BAIZE, v.TEXT, 0.6)
    sketch.box((30, 76, 600, 188), _WOOD, radius=60)
    sketch.box((44, 90, 572, 160), v.BAIZE, radius=48)
    sketch.box((296, 130, 68, 104), None, line, 4, 1)
    sketch.write("Props", v.SMALL_LABEL.inked(v.TEXT), (_MIDDLE, 182))
    for left in (92, 376):
        for column in range(6):
            sketch.box((left + 32 * column, 100, 32, 40), None, line, 2, 1)
        yours = picture.marked == "you" and left > _MIDDLE
        sketch.box((left, 208, 192, 28), v.BRASS if yours else None, line, 4, 1)
        sketch.write("Pass line", v.SMALL_LABEL.inked(v.INK if yours else v.TEXT), (left + 96, 222))
    people: tuple[tuple[str, p.Role | None, Point], ...] = (
        ("Dealer", "dealer", (130, 40)),
        ("Supervisor", None, (290, 40)),
        ("Dealer", "dealer", (480, 40)),
        ("Stickman", "stickman", (_MIDDLE, 300)),
        ("You", "you", (500, 300)),
    )
    for name, role, (x, y) in people:
        ink = v.BRASS if role == picture.marked else v.TEXT if role == "you" else _GREY
        sketch.box((x - 22, y + 2, 44, 26), ink, radius=11)
        sketch.disc((x, y - 14), 13, ink)
        style = _WORDS.inked(v.MUTED if ink == _GREY else ink)
        beside = role != "stickman"
        sketch.write(name, style, (x + (30 if beside else -30), y), "l" if beside else "r")
    if picture.marked == "cash":
        sketch.box((424, 152, 96, 44), v.BRASS, v.INK, 4)
        sketch.write("Cash", _TAG.inked(v.INK), (472, 174))
        sketch.arrow((584, 262), (532, 184), v.BRASS)
    elif picture.marked == "dealer":
        sketch.chips(5, (472, 182), 40)
        sketch.arrow((500, 174), (490, 122), v.BRASS)
    elif picture.marked == "stickman":
        for face, x in ((2, 470), (5, 500)):
            sketch.die(face, (x, 176), 24, _DIE_RED, v.WHITE)
        sketch.arrow((446, 174), (62, 172), v.BRASS)
