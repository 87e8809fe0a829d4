import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.window.theme import fonts, scripts, text, values
from game.window.theme.values import BODY, LABEL, Face, Style

GROUNDS = "NIGHT WELL PANEL CARD CONTROL HOVER SELECTED BAIZE"
TINTS = "WIN_GROUND LOSS_GROUND INFO_GROUND WARNING_GROUND"
INKS = "TEXT MUTED BRASS WIN LOSS INFO WARNING VIOLET PINK"


@pytest.fixture(autouse=True, scope="module")
def _fonts():
    pygame.font.init()


def contrast(*colours):
    """The ratio as WCAG 2 defines it."""

    def luminance(colour):
        parts = [part / 255 for part in colour]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def inks_of(image):
    return {tuple(image.get_at((x, y))) for x in range(image.width) for y in range(image.height)}


def test_every_ink_can_be_read_on_every_ground():
    pairs = [(ink, ground) for ink in INKS.split() for ground in f"{GROUNDS} {TINTS}".split()]
    pairs += [("INK", ink) for ink in [*INKS.split(), "BRASS_DARK"]]
    pairs += [("DISABLED", "PANEL"), ("DISABLED", "CARD")]
    assert [p for p in pairs if contrast(*(getattr(values, name) for name in p)) < 4.5] == []


def test_no_style_is_under_17_pixels():
    assert min(s.pixels for s in vars(values).values() if isinstance(s, Style)) >= 17


@pytest.mark.parametrize("face", Face)
def test_no_zero_is_slashed(face):
    zero = fonts.lettering("0", face, 120, values.WHITE)
    assert zero.get_at(zero.get_bounding_rect().center).a == 0


@pytest.mark.parametrize(
    ("words", "win", "loss"),
    [("wins +$21", True, False), ("net -$10", False, True), ("$5-$10 tables", False, False)],
)
def test_only_signed_money_takes_the_win_or_loss_colour(words, win, loss):
    inks = inks_of(text.line(words, BODY.sized(40)))
    assert ((*values.WIN, 255) in inks, (*values.LOSS, 255) in inks) == (win, loss)


def test_an_amount_is_never_cut_in_part():
    room = text.width("Rack $1,000,0…", BODY)
    assert text.words_of(text.shortened("Rack $1,000,000,000", BODY, room)) == "Rack…"


def test_a_net_has_its_sign():
    assert [text.net(amount) for amount in (1200, -10, 0)] == ["+$1,200", "−$10", "$0"]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.text(max_size=60), st.sampled_from([BODY, LABEL]))
def test_any_text_wraps_and_shortens_within_its_room(words, style):
    rich = (words, text.bold(words))
    lines = text.wrap(rich, style, 300)
    assert all(text.line(each, style).width <= 300 for each in lines)
    assert "".join("".join(map(text.words_of, lines)).split()) == "".join((words * 2).split())
    assert text.line(rich, style, 120).width <= 120


def test_right_to_left_words_keep_their_numbers_and_their_sentence_in_order():
    line = "Delete דן 12 לוי?"
    order = [(line[at.start : at.stop], backward) for at, backward in scripts.visual_order(line)]
    assert order == [("Delete ", False), (" לוי", True), ("12", False), ("דן ", True), ("?", False)]


def test_the_games_own_text_never_lists_the_systems_fonts(monkeypatch):
    monkeypatch.setattr(scripts, "system_font", None)
    assert text.line("Zoë’s 3× odds · −$5…", BODY).width > 0


@pytest.mark.parametrize("names", [("王伟", "李娜"), ("דן", "גל"), ("علي", "عمر")])
def test_names_in_other_scripts_differ(names):
    if not scripts.system_font(names[0][0]):
        pytest.skip("this system has no font for the script")
    first, second = (pygame.image.tobytes(text.line(name, BODY), "RGBA") for name in names)
    assert first != second
