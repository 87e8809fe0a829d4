"""A form's controls, by keys, mouse, trackpad and controller."""

import pygame
import pytest

from game.window import gui
from game.window.controller import Controller
from tests.window.gui.driver import TOPICS, everything


def test_every_control_changes_by_key_and_says_so(user):
    dialog = user.open(everything())
    user.press("down", "left")
    assert user.heard[-2:] == ["Pace, choice, Brisk", "Pace, choice, Dealer"]
    user.press("down", "space", "down", "right", "down", "return", "escape", "return", "tab")
    assert (dialog.sound, dialog.volume, dialog.roll) == (False, 60, "tab")
    user.press("tab", mod=pygame.KMOD_CTRL)
    assert user.dialogs.labels() == ["Section", "Search", "Topics", "Topic", "Done"]


def test_every_control_changes_by_mouse(user):
    dialog = user.open(everything())
    for label in ("Pace", "Sound", "Volume"):
        user.click(user.dialogs.rect_of(label).move(8, 0).midleft)
    assert (dialog.pace, dialog.sound, dialog.volume) == ("Dealer", False, 40)
    before = user.dialogs.rect_of("Pace").y
    user.send(pygame.MOUSEWHEEL, x=0, y=-1)
    assert user.dialogs.rect_of("Pace").y < before
    user.click(user.dialogs.rect_of("Done").center)
    assert user.dialogs.top is None


def test_a_form_scrolls_to_keep_the_focus_on_screen(user):
    user.dialogs.resize((1280, 720), 2)
    user.open(everything())
    for label in user.dialogs.labels()[1:-1]:
        user.reach(label)
        assert 0 < user.dialogs.rect_of(label).centery < user.dialogs.rect_of("Done").top


def test_a_long_list_answers_to_end_and_type_ahead(user):
    dialog = user.open(everything(tab="Help"))
    user.reach("Topics")
    user.press("end")
    assert dialog.topic == 3002
    user.press("p", "l")
    assert TOPICS[dialog.topic] == "Place bets"


@pytest.fixture
def pad(user):
    controller = Controller()
    controller.in_dialog = True

    def push(*names, hold=0):
        for name in names:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                for event in controller.translate(pygame.Event(kind, instance_id=0, button=button)):
                    user.dialogs.handle(event)
                for _ in range(hold):
                    user.dialogs.update(0.25)

    return push


def test_a_controller_works_a_form_and_a_held_direction_repeats(user, pad):
    dialog = user.open(everything())
    pad("DPAD_DOWN", "RIGHTSHOULDER", "A", "DPAD_DOWN")
    pad("DPAD_LEFT", hold=3)
    assert (dialog.sound, dialog.volume) == (False, 20)
    pad("B")
    assert user.dialogs.top is None


def test_a_controller_is_never_taken_for_a_letter_or_for_a_key_to_remap(user, pad):
    pressed = []
    user.open(gui.Menu("Bet", [("Half press", lambda: pressed.append("half"), "h")]))
    pad("BACK", "B")
    dialog = user.open(everything())
    user.reach("Roll")
    pad("A", "X")
    assert (pressed, dialog.roll) == ([], "")


def test_a_trackpad_scrolls_as_far_as_a_wheel_and_the_way_the_system_says(user):
    moved = []
    for fields in ({"precise_y": -1.0}, {"precise_y": -0.1}, {"flipped": True}):
        user.open(everything())
        before = user.dialogs.rect_of("Pace")
        user.send(pygame.MOUSEMOTION, pos=before.center)
        user.send(pygame.MOUSEWHEEL, x=0, y=-1, **fields)
        moved.append(before.y - user.dialogs.rect_of("Pace").y)
    assert moved[0] == moved[1] == moved[2] > 0


@pytest.mark.parametrize(("y", "flipped"), [(1, False), (-1, True)])
@pytest.mark.parametrize(("label", "raised"), [("Volume", (60, 5)), ("Units", (50, 10))])
def test_an_upward_swipe_raises_the_focused_number(user, y, flipped, label, raised):
    class Numbers(gui.Dialog):
        volume, units = 50, 5

        def build(self):
            return gui.Column(
                gui.Stepper("Volume", self.volume, self.setter("volume")),
                gui.Amount("Units", self.units, self.setter("units"), [1, 5, 10]),
            )

    dialog = user.open(Numbers())
    user.reach(label)
    for under in ("Volume", "Units"):
        user.send(pygame.MOUSEMOTION, pos=user.dialogs.rect_of(under).center)
        user.send(pygame.MOUSEWHEEL, x=0, y=y, flipped=flipped)
    assert (dialog.volume, dialog.units) == raised
