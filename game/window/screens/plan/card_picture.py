"""Draws the pocket card as a picture for a phone."""

from pygame import Rect, Surface

from game.analysis.trips.ways import Step
from game.session.trips.pocket_card import PocketCard
from game.window.felt.miniature import Miniature
from game.window.theme import parts, shapes, text
from game.window.theme import values as v

WIDTH, LEAST_HEIGHT = 1080, 1920
_MARGIN, _PAD, _GAP, _FELT = 44, 28, 20, 330
_INNER = WIDTH - 2 * (_MARGIN + _PAD)
_LEFT = 400  # The width of a row's first column.
_WHEN, _WHAT = v.BODY.sized(38).inked(v.MUTED), v.STRONG.sized(40)._replace(figures=False)


def _row(step: Step) -> Surface:
    """Return a row in two columns or, if it has many or long lines, in one."""
    stacked = text.height(step.what, _WHAT, _INNER - _LEFT) > 4 * _WHAT.leading
    when = text.paragraph(
        step.when, _WHEN._replace(figures=False), _INNER if stacked else _LEFT - _GAP
    )
    if stacked:
        lines = step.what.replace("  ", "\N{NO-BREAK SPACE}" * 2)
        return parts.above(when, text.paragraph(lines, _WHAT.sized(36), _INNER), align="l")
    what = text.paragraph(step.what, _WHAT, _INNER - _LEFT)
    row = Surface((_INNER, max(when.height, what.height)), when.get_flags(), when)
    row.blits([(when, (0, 2)), (what, (_LEFT, 0))])
    return row


def _panel(heading: str, rows: tuple[Step, ...]) -> Surface:
    label = text.line(heading, v.LABEL.sized(34).inked(v.BRASS))
    content = parts.above(label, *map(_row, rows), gap=10, align="l")
    size = WIDTH - 2 * _MARGIN, content.height + 2 * _GAP
    panel = shapes.box(size, shapes.Box(v.CARD, 24)).copy()
    panel.blit(content, (_PAD, _GAP))
    return panel


def card_picture(card: PocketCard, felt: Miniature, cloth: str) -> Surface:
    """Return the card, as wide as a phone and as tall as its words need."""
    room = WIDTH - 2 * _MARGIN
    heading = parts.above(
        text.paragraph(card.title, v.TITLE.sized(76), room),
        text.paragraph(card.trip, v.LEAD.sized(44), room),
        align="l",
    )
    content = parts.above(
        heading,
        felt.picture((room, _FELT), 1.7, cloth),
        *(_panel(*section) for section in card.sections),
        text.paragraph("\n".join(card.notes), v.NOTE.sized(31), room),
        gap=_GAP,
        align="l",
    )
    sheet = Surface((WIDTH, max(content.height + 2 * _MARGIN, LEAST_HEIGHT)))
    sheet.fill(v.NIGHT)
    sheet.blit(content, Rect(_MARGIN, (sheet.height - content.height) // 2, 0, 0))
    return sheet
