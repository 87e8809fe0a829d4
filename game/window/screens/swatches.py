"""The felts and the dice to choose from, and a picture of the table as it is set."""

from collections.abc import Callable
from functools import partial

from pygame import SRCALPHA, Rect, Surface

from game.engine.rules import Rules
from game.engine.words import sentence
from game.session.settings import Settings
from game.window import felt, gui
from game.window.chrome import DESIGN, TABLE_HEIGHT
from game.window.dice import face_icon
from game.window.felt.cloths import CLOTHS
from game.window.felt.painting import paint_swatch
from game.window.memory import screen_cache
from game.window.theme import parts, text
from game.window.theme import values as v
from game.window.theme.shapes import round_corners

Choose = Callable[[str], object]
_RAIL_CORNER = 64


@screen_cache(maxsize=3)
def _small_table(rules: Rules, cloth: str, size: tuple[int, int]) -> Surface:
    unit = min(size[0] / DESIGN[0], size[1] / TABLE_HEIGHT)
    area = Rect(0, 0, DESIGN[0] * unit, TABLE_HEIGHT * unit)
    table = Surface(area.size, SRCALPHA)
    table.blit(felt.paint(felt.lay_out(rules, area, unit), cloth))
    round_corners(table, _RAIL_CORNER * unit)
    return table


def _centre(surface: Surface, image: Surface) -> None:
    surface.blit(image, image.get_rect(center=surface.get_rect().center))


def _faces(rules: Rules, shade: str, side: int) -> Surface:
    faces = (5, 2)[: rules.edition.dice]
    icons = (face_icon(n, side, dark=shade == "dark", cards=rules.edition.cards) for n in faces)
    return parts.beside(*icons, gap=side // 6)


def _felt_name(cloth: str) -> str:
    return "High contrast" if cloth == "contrast" else sentence(cloth)


def preview(rules: Rules, settings: Settings) -> gui.Picture:
    """Return the whole table in the chosen felt."""
    return gui.Picture(
        "",
        lambda surface, _: _centre(surface, _small_table(rules, settings.felt, surface.size)),
        height=200,
        framed=False,
        version=(rules, settings.felt),
    )


def felts(settings: Settings, choose: Choose) -> list[gui.Card]:
    """Return a card for each felt."""

    def paint(cloth: str, surface: Surface, unit: float) -> None:
        surface.blit(paint_swatch((surface.width, 2 * surface.height), (), cloth, unit))
        _centre(surface, text.line("SIX", v.SMALL_FIGURE.inked(v.BRASS_LIGHT).scaled(unit)))

    return [
        gui.Card(
            gui.Text(_felt_name(cloth), style=v.STRONG, align="c", quiet=True),
            art=gui.Picture("", partial(paint, cloth), height=76, version=cloth, grow=False),
            label=f"{_felt_name(cloth)} felt",
            on_press=partial(choose, cloth),
            selected=cloth == settings.felt,
            padding=10,
        )
        for cloth in CLOTHS
    ]


def dice(rules: Rules, settings: Settings, choose: Choose) -> list[gui.Card]:
    """Return a card for each colour of dice, or of cards where they take the dice's place."""

    def paint(shade: str, surface: Surface, unit: float) -> None:
        surface.blit(paint_swatch((2 * surface.width, surface.height), (), settings.felt, unit))
        _centre(surface, _faces(rules, shade, round(66 * unit)))

    cards = rules.edition.cards
    names = ("Dark cards", "Light cards") if cards else ("Red dice", "White dice")
    return [
        gui.Card(
            gui.Text(name, style=v.STRONG, quiet=True),
            art=gui.Picture(
                "", partial(paint, shade), height=120, version=settings.felt, min_width=220
            ),
            art_beside=True,
            label=name,
            on_press=partial(choose, shade),
            selected=shade == settings.dice,
            justify="centre",
            min_width=400,
        )
        for shade, name in zip(("dark", "light"), names, strict=True)
    ]
