import random
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.window import gui
from game.window.controller import Controller

AWKWARD = "<b>&amp;</b> pygame-gui.OK %{x} \x00\x1b\ud800\u200b\u0301 骰子 🎲 שלום " + "W" * 90
TOPICS = ["Pass line", "Place bets", "Field", *(f"Roll {n}" for n in range(3000))]


class Player:
    def __init__(self):
        self.heard = []
        self.dialogs = gui.Dialogs((1280, 720), self.heard.append)
        self.screen = pygame.Surface((1280, 720))

    def open(self, dialog):
        self.dialogs.open(dialog)
        self.dialogs.update(0.016)
        return dialog

    def send(self, kind, **fields):
        return self.dialogs.handle(pygame.Event(kind, fields))

    def press(self, *names, mod=0):
        for name in names:
            key = pygame.key.key_code(name)
            self.send(pygame.KEYDOWN, key=key, mod=mod, unicode=name if len(name) == 1 else "")
            if len(name) == 1 and not mod:
                self.send(pygame.TEXTINPUT, text=name)
            self.send(pygame.KEYUP, key=key, mod=mod)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def reach(self, label):
        for _ in self.dialogs.labels():
            if self.dialogs.focused() != label:
                self.press("tab")
        assert self.dialogs.focused() == label

    def click(self, at):
        self.send(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
        self.send(pygame.MOUSEBUTTONUP, pos=at, button=1)


class Everything(gui.Dialog):
    title = "Everything"
    size = (1300, 900)
    tab, pace, sound, volume, roll, query, topic, code = "Play", "Brisk", True, 50, "", "", 0, ""
    words = "Words"

    def build(self):
        words, on = self.words, self.setter
        found = [topic for topic in TOPICS if self.query.lower() in topic.lower()]
        table = gui.Table(["Bet", words, "Net"], [[words, "7 to 6", "$1,000,000,000"]] * 30)
        tabs = {
            "Play": gui.Form(
                gui.Choice("Pace", ["Dealer", "Brisk", words], self.pace, on("pace")),
                gui.Toggle("Sound", self.sound, on("sound")),
                gui.Stepper("Volume", self.volume, on("volume"), unit="%"),
                gui.KeyCapture("Roll", self.roll, lambda e: on("roll")(pygame.key.name(e.key))),
                gui.Entry(words, words),
                *(gui.Entry(f"Limit {n}") for n in range(18)),
            ),
            "Help": gui.Row(
                gui.Column(
                    gui.Entry("Search", self.query, on("query")),
                    gui.Listing("Topics", found, self.topic, on("topic")),
                ),
                gui.Page("Topic", [gui.Heading(words), words, table], weight=2),
            ),
            "Code": gui.Row(
                gui.Editor("Strategy", self.code, on("code"), marked=1),
                gui.Picture("Graph", lambda surface, _: surface.fill("red"), "It goes down."),
                gui.Listing("Rolls", table.rows, header=table.header),
            ),
        }
        return gui.Column(
            gui.Tabs("Section", list(tabs), self.tab, on("tab")),
            tabs[self.tab],
            gui.Text(words),
            gui.Buttons(
                gui.Button("Off", self.close, enabled=False), gui.Button("Done", self.close, "d")
            ),
        )


def everything(**state):
    dialog = Everything()
    vars(dialog).update(state)
    return dialog


@pytest.fixture(autouse=True, scope="module")
def display():
    pygame.display.init()
    pygame.font.init()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((8, 8))


@pytest.fixture
def player():
    return Player()


def test_importing_the_toolkit_does_not_import_pygame_gui():
    code = "import sys, game.window.gui; sys.exit('pygame_gui' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3]).returncode == 0
    )


def test_input_is_taken_only_while_a_dialog_is_open(player):
    assert not player.send(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    player.open(gui.Notice("Saved", "All is well."))
    assert player.heard == ["Saved\nAll is well.\nOK, button"]
    assert player.send(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=3)
    assert not player.send(pygame.QUIT)
    player.press("escape")
    assert player.dialogs.top is None


def test_an_idle_dialog_needs_no_redraw_but_closing_does(player):
    player.open(everything(tab="Help"))
    player.press("tab")
    player.dialogs.draw(player.screen)
    player.dialogs.update(5)
    assert not player.dialogs.needs_redraw
    player.dialogs.close_all()
    assert player.dialogs.needs_redraw


def test_every_control_changes_by_key_and_says_so(player):
    dialog = player.open(everything())
    player.press("down", "left")
    assert player.heard[-2:] == ["Pace, choice, Brisk", "Pace, choice, Dealer"]
    player.press("down", "space", "down", "right", "down", "return", "escape", "return", "tab")
    assert (dialog.sound, dialog.volume, dialog.roll) == (False, 60, "tab")
    player.press("tab", mod=pygame.KMOD_CTRL)
    assert player.dialogs.labels() == ["Section", "Search", "Topics", "Topic", "Done"]


def test_every_control_changes_by_mouse(player):
    dialog = player.open(everything())
    for label in ("Pace", "Sound", "Volume"):
        player.click(player.dialogs.rect_of(label).move(8, 0).midleft)
    assert (dialog.pace, dialog.sound, dialog.volume) == ("Dealer", False, 40)
    before = player.dialogs.rect_of("Pace").y
    player.send(pygame.MOUSEWHEEL, x=0, y=-1)
    assert player.dialogs.rect_of("Pace").y < before
    player.click(player.dialogs.rect_of("Done").center)
    assert player.dialogs.top is None


def test_a_form_scrolls_to_keep_the_focus_on_screen(player):
    player.dialogs.resize((1280, 720), 2)
    player.open(everything())
    for label in player.dialogs.labels()[1:-1]:
        player.reach(label)
        assert 0 < player.dialogs.rect_of(label).centery < player.dialogs.rect_of("Done").top


def test_typing_keeps_its_caret_through_rebuilds_and_is_never_a_hotkey(player):
    dialog = player.open(everything(tab="Help"))
    player.press("tab", *"fild", "left", "left")
    player.dialogs.resize((1920, 1080), 1.5)
    player.press("e", "tab")
    assert dialog.query == "field"
    assert player.heard[-1] == "Topics, list, Field, 1 of 1"
    player.press("d")
    assert player.dialogs.top is None


def test_a_long_list_answers_to_end_and_type_ahead(player):
    dialog = player.open(everything(tab="Help"))
    player.reach("Topics")
    player.press("end")
    assert dialog.topic == 3002
    player.press("p", "l")
    assert TOPICS[dialog.topic] == "Place bets"


def test_the_editor_splits_joins_and_undoes_lines(player):
    dialog = player.open(everything(tab="Code", code="bet pass"))
    player.press("tab", "right", "right", "right", "return", "delete")
    assert dialog.code == "bet\npass"
    player.press("backspace")
    assert dialog.code == "betpass"
    player.press("z", mod=pygame.KMOD_CTRL)
    assert dialog.code == "bet\npass"


def test_ask_keeps_a_refused_answer_and_says_why(player):
    answers = []
    player.open(
        gui.Ask("Rebuy", "Amount", answers.append, "", lambda t: "" if t.isdigit() else "Digits.")
    )
    player.press("5", "x", "return")
    assert (answers, player.heard[-1]) == ([], "Digits.")
    player.press("backspace", "return")
    assert (answers, player.dialogs.top) == (["5"], None)


def test_a_stray_enter_never_confirms_a_danger(player):
    done = []
    for key in ("return", "y"):
        player.open(gui.Confirm("Delete?", "For good.", lambda k=key: done.append(k), danger=True))
        player.press(key)
    assert done == ["y"]


def test_a_hotkey_that_opens_an_entry_is_not_typed_into_it(player):
    names = []
    ask = gui.Ask("New profile", "Name", names.append)
    player.open(gui.Menu("Profiles", [("New", lambda: player.open(ask), "n")]))
    player.press("n", "n", "o", "return")
    assert names == ["no"]


def test_a_closed_dialog_can_open_its_successor(player):
    first, second = player.open(gui.Notice("One", "")), gui.Notice("Two", "")
    first.close()
    first.open(second)
    assert player.dialogs.top is second


def test_the_call_line_completes_recalls_and_leaves_the_table_undimmed(player):
    history, calls = ["roll"], []
    for keys in (["b", "tab", "tab"], ["x", "up", "up"], ["x", "up", "down"]):
        bar = pygame.Rect(20, 600, 1240, 34)
        player.dialogs.open(gui.CallLine(bar.copy, history, lambda _: ["bet", "buy"], calls.append))
        player.type("/")
        player.screen.fill("white")
        player.dialogs.draw(player.screen)
        assert player.screen.get_at((5, 5)) == pygame.Color("white")
        player.press(*keys, "return")
    assert calls == history[1:] == ["buy", "roll", "x"]


@settings(max_examples=25)
@given(
    st.text(st.characters(exclude_categories=["Cc", "Cs", "Cn", "Cf"]), max_size=20)
    | st.just("pygame-gui.OK")
)
def test_any_printable_text_comes_back_as_typed(text):
    player, answers = Player(), []
    player.open(gui.Ask(text, text, answers.append))
    player.type(text + "!")
    player.dialogs.draw(player.screen)
    player.press("backspace", "home", "return")
    assert answers == [text]


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (3440, 1440), (3840, 2160)])
@pytest.mark.parametrize("scale", [1, 2])
def test_no_text_overflows(player, size, scale):
    player.dialogs.resize(size, scale)
    for tab in ("Play", "Help", "Code"):
        player.open(everything(tab=tab, words="Right-click outside every spot rolls the dice"))
        assert player.dialogs.overflows() == []


def test_text_with_no_room_is_reported(player):
    player.open(gui.Notice("Long " * 900, "Text"))
    assert player.dialogs.overflows()


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("tab", ["Play", "Help", "Code"])
def test_random_input_and_awkward_text_never_lose_the_focus(player, tab, seed=1, steps=200):
    rng = random.Random(seed)
    keys = (
        "tab,left,right,up,down,home,end,page up,page down,return,space,backspace,delete,a,x,v,z,c"
    )
    for step in range(steps):
        if player.dialogs.top is None:
            player.open(everything(tab=tab, words=AWKWARD, code=AWKWARD))
            player.press("tab")
        at, luck = (rng.randrange(1280), rng.randrange(720)), rng.random()
        if luck < 0.7:
            mod = rng.choice([0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL])
            player.press(rng.choice(keys.split(",")), mod=mod)
        elif luck < 0.8:
            player.type(AWKWARD[rng.randrange(50) :][: rng.choice([1, 1, 4, 200])])
        elif luck < 0.99:
            kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP
            player.send(rng.choice([*kinds, pygame.MOUSEWHEEL]), pos=at, button=1, y=-1)
        else:
            player.dialogs.resize(at, rng.choice([1, 2]))
        if step % 4 == 0:
            player.dialogs.draw(player.screen)
        assert player.dialogs.top is None or player.dialogs.focused() in player.dialogs.labels()


@pytest.mark.parametrize("mark", ["\u200b", "\u00ad", "\u202e", "\u200d", "\U000e0001"])
def test_a_character_with_no_width_can_be_typed_and_is_kept(player, mark):
    answers = []
    player.open(gui.Ask(mark, mark, answers.append, mark))
    player.dialogs.draw(player.screen)
    player.press("home", "a", "b", "backspace", "return")
    assert answers == ["a" + mark]


def test_words_can_be_erased_cut_and_pasted(player):
    answers = []
    player.open(gui.Ask("Call", "Call", answers.append, "pass bet five"))
    player.press("backspace", mod=pygame.KMOD_CTRL)
    player.press("home")
    player.press(*["right"] * 5, mod=pygame.KMOD_SHIFT)
    player.press("x", mod=pygame.KMOD_CTRL)
    player.press("end")
    player.press("v", mod=pygame.KMOD_CTRL)
    player.press("return")
    assert answers[0].split() == ["bet", "pass"]


def test_ctrl_delete_erases_the_next_word(player):
    answers = []
    player.open(gui.Ask("Call", "Call", answers.append, "bet pass five"))
    player.press("home", "right", "right", "right")
    player.press("delete", mod=pygame.KMOD_CTRL)
    player.press("return")
    assert answers == ["bet five"]


def test_a_refusal_is_told_apart_from_the_focus(player):
    told = []
    player.dialogs = gui.Dialogs((1280, 720), player.heard.append, told.append)
    player.open(gui.Ask("Rebuy", "Amount", print, validate=lambda _: "Give a number."))
    player.press("return")
    assert told == ["Give a number."]
    assert "Give a number." not in "".join(player.heard)


@pytest.fixture
def pad(player):
    controller = Controller()
    controller.in_dialog = True

    def push(*names, hold=0):
        for name in names:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                for event in controller.translate(pygame.Event(kind, instance_id=0, button=button)):
                    player.dialogs.handle(event)
                for _ in range(hold):
                    player.dialogs.update(0.25)

    return push


def test_a_controller_works_a_form_and_a_held_direction_repeats(player, pad):
    dialog = player.open(everything())
    pad("DPAD_DOWN", "RIGHTSHOULDER", "A", "DPAD_DOWN")
    pad("DPAD_LEFT", hold=3)
    assert (dialog.sound, dialog.volume) == (False, 20)
    pad("B")
    assert player.dialogs.top is None


def test_a_controller_is_never_taken_for_a_letter_or_for_a_key_to_remap(player, pad):
    pressed = []
    player.open(gui.Menu("Bet", [("Half press", lambda: pressed.append("half"), "h")]))
    pad("BACK", "B")
    dialog = player.open(everything())
    player.reach("Roll")
    pad("A", "X")
    assert (pressed, dialog.roll) == ([], "")


def test_a_trackpad_scrolls_as_far_as_a_wheel_and_the_way_the_system_says(player):
    moved = []
    for fields in ({"precise_y": -1.0}, {"precise_y": -0.1}, {"flipped": True}):
        player.open(everything())
        before = player.dialogs.rect_of("Pace")
        player.send(pygame.MOUSEMOTION, pos=before.center)
        player.send(pygame.MOUSEWHEEL, x=0, y=-1, **fields)
        moved.append(before.y - player.dialogs.rect_of("Pace").y)
    assert moved[0] == moved[1] == moved[2] > 0


@pytest.mark.parametrize(("y", "flipped"), [(1, False), (-1, True)])
@pytest.mark.parametrize(("label", "raised"), [("Volume", (60, 5)), ("Units", (50, 10))])
def test_an_upward_swipe_raises_the_focused_number(player, y, flipped, label, raised):
    class Numbers(gui.Dialog):
        volume, units = 50, 5

        def build(self):
            return gui.Column(
                gui.Stepper("Volume", self.volume, self.setter("volume")),
                gui.Amount("Units", self.units, self.setter("units"), [1, 5, 10]),
            )

    dialog = player.open(Numbers())
    player.reach(label)
    for under in ("Volume", "Units"):
        player.send(pygame.MOUSEMOTION, pos=player.dialogs.rect_of(under).center)
        player.send(pygame.MOUSEWHEEL, x=0, y=y, flipped=flipped)
    assert (dialog.volume, dialog.units) == raised


@pytest.mark.parametrize(
    ("tab", "label", "name"), [("Help", "Search", "query"), ("Code", "Strategy", "code")]
)
def test_a_composition_is_shown_at_the_caret_and_keeps_its_keys(player, tab, label, name):
    def picture():
        player.screen.fill("black")
        player.dialogs.draw(player.screen)
        return pygame.image.tobytes(player.screen.subsurface(field), "RGB")

    dialog = player.open(everything(tab=tab))
    assert player.dialogs.caret_rect is None
    player.reach(label)
    player.type("ab")
    field, caret = player.dialogs.rect_of(label), player.dialogs.caret_rect
    before = picture()
    player.send(pygame.TEXTEDITING, text="nihao", start=5, length=0)
    assert player.dialogs.needs_redraw
    assert picture() != before
    assert field.contains(player.dialogs.caret_rect)
    assert player.dialogs.caret_rect.x == pytest.approx(caret.x, abs=3)
    player.press("backspace", "return", "escape")
    assert (player.dialogs.top, getattr(dialog, name), picture()) == (dialog, "ab", before)
    player.send(pygame.TEXTEDITING, text="nihao", start=5, length=0)
    player.type("你好")
    player.press("backspace")
    assert getattr(dialog, name) == "ab你"
