"""Other scripts: which system font has a letter, and the order of right-to-left text."""

import re
import unicodedata
import warnings
from functools import lru_cache

import pygame

# Families of wide coverage on Windows, macOS and Linux, as pygame spells them.
FAMILIES = """
    segoeui arial notosans dejavusans microsoftyahei malgungothic yugothic nirmalaui leelawadeeui
    pingfang pingfangsc hiraginosansgb applesdgothicneo geezapro arialunicode arialunicodems
    notosanscjksc wenquanyimicrohei droidsansfallback segoeuisymbol applesymbols freesans
"""
# Scripts that the shaper must be told about, by the first word of their letters' names.
SCRIPT_TAGS = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "THAI": "Thai",
    "DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr",
    "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh",
    "KHMER": "Khmr", "MYANMAR": "Mymr", "LAO": "Laoo", "TIBETAN": "Tibt",
}  # fmt: skip
UNASSIGNED = "\u0378"
DIRECTIONS = {"L": "L", "R": "R", "AL": "R", "EN": "9", "AN": "9", "NSM": "m"}


def script(letter: str) -> str:
    """The first word of a letter's Unicode name, such as HEBREW."""
    return unicodedata.name(letter, "?").split()[0]


@lru_cache(maxsize=32)
def _sample(path: str) -> pygame.Font:
    return pygame.Font(path, 24)


@lru_cache(maxsize=4096)
def has_letter(path: str, letter: str) -> bool:
    """Whether a font draws the letter as anything but its mark for a missing one."""

    def drawn(text: str) -> bytes:
        image = _sample(path).render(f"|{text}|", True, "white")
        return pygame.image.tobytes(image, "RGBA")

    return drawn(letter) != drawn(UNASSIGNED)


@lru_cache(maxsize=4096)
def system_font(letter: str) -> str | None:
    """The file of a system font that has the letter. The first call lists the system's fonts."""
    with warnings.catch_warnings(action="ignore"):  # pygame warns where it can list none
        for family in (f"notosans{script(letter).lower()}", *FAMILIES.split()):
            path = pygame.font.match_font(family)
            try:
                if path and has_letter(path, letter):
                    return path
            except (OSError, pygame.error):
                continue
    return None


def visual_order(text: str) -> list[tuple[range, bool]]:
    """The stretches of a line from left to right, each with whether it reads right to left.

    The line itself runs left to right, as the game's sentences do.
    """
    kinds = "".join(DIRECTIONS.get(unicodedata.bidirectional(letter), " ") for letter in text)
    stretches: list[tuple[range, bool]] = []
    done = 0
    for phrase in re.finditer("R(?:[^L]*R)?m*", kinds):
        stretches.append((range(done, phrase.start()), False))
        parts = re.compile("9+(?: 9+)*|[^9]+").finditer(kinds, *phrase.span())
        stretches += reversed([(range(*part.span()), part[0][0] != "9") for part in parts])
        done = phrase.end()
    stretches.append((range(done, len(text)), False))
    return [stretch for stretch in stretches if stretch[0]]
