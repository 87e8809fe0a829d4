import pygame
import pytest
from pygame import Rect

from game.window import gui
from game.window.gui.text import columns
from game.window.theme import values


class Trip(gui.Screen):
    title = "Plan a trip"
    money, minimum, chosen, pressed = 300, 15, "", ""

    def actions(self):
        return [gui.Button("Print", self.noting("print"), icon="export", icon_only=True)]

    def noting(self, name):
        return lambda: setattr(self, "pressed", name)

    def card(self, name):
        return gui.Card(
            gui.Heading(name),
            gui.Figure("−$1,000,000,000", "Average cost"),
            gui.Meter(0.9, "Nine in ten"),
            gui.Picture("Endings", lambda surface, _: surface.fill("red"), "Most lose.", 60),
            label=name,
            on_press=lambda: setattr(self, "chosen", name),
            selected=name == self.chosen,
            badge=gui.Badge("Best fit"),
        )

    def build(self):
        stops, on = range(100, 1000, 100), self.setter
        side = gui.Card(
            gui.Amount("Money", self.money, on("money"), stops, style=values.FIGURE),
            gui.Segments("Minimum", [5, 10, 15, 25], self.minimum, on("minimum")),
            weight=0,
            min_width=400,
        )
        cards = gui.Grid(*map(self.card, "ABCD"), columns=2, cell_width=400, min_width=820)
        go = gui.Button("Rehearse", self.noting("go"), "enter", primary=True)
        return gui.Column(gui.Text(f"Bring ${self.money}."), gui.Row(side, cards), gui.Buttons(go))


class Lesson(gui.Dialog):
    modal, keeps_to_dock, step = False, True, 1

    def dock(self):
        return Rect(900, 100, 340, 300)

    def build(self):
        onward = gui.Button("Next", lambda: setattr(self, "step", self.step + 1), "j")
        return gui.Column(gui.Text(f"Step {self.step}"), onward)


@pytest.fixture
def trip(player):
    player.heard = []
    player.app.dialogs.announce = player.app.dialogs.tell = player.heard.append
    player.app.dialogs.open(Trip())
    player.rest()
    return player.dialog


def pixels(player, area=None):
    surface = player.picture()
    return pygame.image.tobytes(surface.subsurface(area or surface.get_rect()), "RGB")


def test_a_screen_says_its_answer_and_a_card_says_what_it_holds(player, trip):
    assert player.heard == ["Plan a trip\nBring $300.\nMoney, number, 300"]
    player.tab_to("A")
    assert player.heard[-1].split("\n") == [
        "A, button",
        "Best fit",
        "Average cost, −$1,000,000,000",
        "Nine in ten",
        "Endings: Most lose.",
    ]


def test_arrows_go_to_the_neighbouring_card(player, trip):
    player.tab_to("A")
    visited = []
    for key in ("down", "right", "up", "left"):
        player.press(key)
        visited.append(player.app.dialogs.focused())
    assert visited == ["C", "D", "B", "A"]


def test_enter_presses_the_focused_card_and_otherwise_the_main_button(player, trip):
    player.choose("B")
    assert (trip.chosen, trip.pressed) == ("B", "")
    player.choose("Minimum")
    assert (trip.minimum, trip.pressed) == (15, "go")


def test_cards_segments_and_large_amounts_answer_the_mouse(player, trip):
    rect_of = player.app.dialogs.rect_of
    player.click("D")
    player.click(rect_of("Minimum").move(6, 0).midleft)
    player.click(rect_of("Money").move(-6, 0).midright)
    assert (trip.chosen, trip.minimum, trip.money) == ("D", 5, 400)
    player.click("Back")
    assert player.dialog is None


@pytest.mark.parametrize("size", [(960, 540), (1366, 768), (3440, 1440)])
@pytest.mark.parametrize("scale", [1, 2])
def test_a_screen_reflows_and_scrolls_to_every_control(player, trip, size, scale):
    dialogs = player.app.dialogs
    dialogs.resize(size, scale)
    assert dialogs.overflows() == []
    for _ in dialogs.labels():
        dialogs.handle(player.key_event(pygame.KEYDOWN, "tab"))
        assert Rect((0, 0), size).collidepoint(dialogs.rect_of(dialogs.focused()).center)


def test_an_icon_is_named_under_the_pointer(player, trip):
    icon = player.app.dialogs.rect_of("Print")
    below = icon.move(0, icon.h + 8)
    before = pixels(player, below)
    player.hover("Print")
    assert pixels(player, below) != before


def test_a_question_is_drawn_over_its_screen_and_not_over_the_table(player, trip):
    at = player.app.dialogs.rect_of("Rehearse").move(6, 0).midleft
    trip.open(gui.Notice("Saved", "All is well."))
    player.rest()
    player.rest()
    red, _, blue, _ = player.picture().get_at(at)
    assert 2 * blue < red < values.BRASS[0] // 2


@pytest.mark.parametrize(("reduced", "fades"), [("off", True), ("on", False)])
def test_a_screen_is_in_within_150_ms_or_at_once_under_reduced_motion(sit_down, reduced, fades):
    player = sit_down(settings={"reduced_motion": reduced})
    table = pixels(player)
    player.app.dialogs.open(Trip())
    player.frame(seconds=1)
    first = pixels(player)
    player.frame(seconds=0.15)
    assert first != table
    assert (first != pixels(player), player.app.dialogs.needs_frame) == (fades, False)


@pytest.mark.parametrize("key", ["f3", "f4", "f5", "f6"])
def test_the_table_is_read_out_from_a_screen(player, trip, key, monkeypatch):
    done = []
    monkeypatch.setattr(player.app.actions, "do", done.append)
    player.press(key)
    names = {"f3": "read_rack", "f4": "read_point", "f5": "read_bets", "f6": "read_result"}
    assert (done, player.dialog) == ([names[key]], trip)


def test_a_popover_sits_beside_its_anchor_and_leaves_the_felt_undimmed(player):
    corner, anchor = Rect(100, 100, 40, 40), Rect(700, 300, 60, 60)
    before = pixels(player, corner)
    menu = gui.Menu("Bet", [("Press", print)])
    menu.anchor = anchor.copy
    player.app.dialogs.open(menu)
    player.rest()
    assert 0 < player.app.dialogs.rect_of("Press").top - anchor.bottom < 40
    assert pixels(player, corner) == before


def test_a_dialog_that_is_not_modal_takes_only_its_own_clicks_and_keys(player):
    heard, lesson, dialogs = [], Lesson(), player.app.dialogs
    dialogs.tell = heard.append
    dialogs.open(lesson)
    player.click("pass")
    bets = dict(player.bets)
    player.click(dialogs.rect_of("Next").center)
    player.press("j")
    assert (lesson.step, list(bets), player.bets) == (3, ["pass"], bets)
    assert heard == ["Step 1\nNext, button, key J", "Step 2", "Step 3"]


def test_one_long_row_does_not_shrink_a_list(player):
    rows = [["Ann", "$5"]] * 5 + [["W" * 80, "$1,000,000,000"]]
    assert columns(["Name", "Rack"], rows, values.BODY, 330).style == values.BODY


def test_the_editor_speaks_a_lines_tag_and_warning(player, trip):
    class Code(gui.Dialog):
        def build(self):
            notes = {"margin": {1: ("0×", values.WARNING)}, "warnings": {1: "It never fires."}}
            return gui.Editor("Strategy", gui.Document("bet pass"), highlighted=1, **notes)

    trip.open(Code())
    player.rest()
    assert player.heard[-1] == "Strategy, editor, line 1, bet pass, 0×, It never fires."
    assert player.app.dialogs.overflows() == []
