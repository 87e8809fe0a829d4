import math

import pygame
import pytest

from game.window.controller import Controller

DOWN, UP = pygame.KEYDOWN, pygame.KEYUP


def send(controller, kind, pad=0, **fields):
    events = controller.translate(pygame.Event(kind, instance_id=pad, **fields))
    assert all(event.controller for event in events)
    return [(event.type, event.key, event.mod) for event in events]


def button(controller, name, kind=pygame.CONTROLLERBUTTONDOWN, pad=0):
    return send(controller, kind, pad, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"))


def tilt(controller, name, value, pad=0):
    axis = getattr(pygame, f"CONTROLLER_AXIS_{name}")
    return send(controller, pygame.CONTROLLERAXISMOTION, pad, axis=axis, value=value)


@pytest.mark.parametrize(
    ("name", "key", "mod"),
    [
        ("A", pygame.K_RETURN, 0),
        ("B", pygame.K_ESCAPE, 0),
        ("X", pygame.K_DELETE, 0),
        ("Y", pygame.K_SPACE, 0),
        ("LEFTSHOULDER", pygame.K_TAB, pygame.KMOD_LSHIFT),
        ("RIGHTSHOULDER", pygame.K_TAB, 0),
        ("START", pygame.K_F10, 0),
        ("BACK", pygame.K_h, 0),
        ("DPAD_LEFT", pygame.K_LEFT, pygame.KMOD_LCTRL),
    ],
)
def test_a_button_presses_and_releases_its_key(name, key, mod):
    controller = Controller()
    assert button(controller, name) == [(DOWN, key, mod)]
    assert button(controller, name, pygame.CONTROLLERBUTTONUP) == [(UP, key, mod)]


def test_the_dpad_is_plain_arrows_in_a_dialog_and_is_released_as_it_was_pressed():
    controller = Controller()
    controller.in_dialog = True
    assert button(controller, "DPAD_UP") == [(DOWN, pygame.K_UP, 0)]
    controller.in_dialog = False
    assert button(controller, "DPAD_UP", pygame.CONTROLLERBUTTONUP) == [(UP, pygame.K_UP, 0)]


@pytest.mark.parametrize(("side", "key"), [("LEFT", pygame.K_MINUS), ("RIGHT", pygame.K_PLUS)])
def test_a_trembling_trigger_is_one_press(side, key):
    controller = Controller()
    pull = (4000, 21000, 18000, 22000, 32767, 15000, 0, 300)
    events = [event for value in pull for event in tilt(controller, f"TRIGGER{side}", value)]
    assert events == [(DOWN, key, 0), (UP, key, 0)]


def test_the_stick_rests_in_its_dead_zone_and_is_no_faster_on_the_diagonal():
    controller = Controller()
    tilt(controller, "LEFTX", 5000)
    tilt(controller, "RIGHTY", 32767)
    assert controller.glide == (0, 0)
    tilt(controller, "LEFTX", -32768)
    tilt(controller, "LEFTY", 32767)
    assert controller.glide == pytest.approx((-math.sqrt(0.5), math.sqrt(0.5)), abs=0.001)


@pytest.mark.parametrize("kind", [pygame.CONTROLLERDEVICEREMOVED, pygame.WINDOWFOCUSLOST])
def test_losing_the_controller_or_the_focus_lets_everything_go(kind):
    controller = Controller()
    button(controller, "A")
    tilt(controller, "LEFTX", 32767)
    assert send(controller, kind) == [(UP, pygame.K_RETURN, 0)]
    assert controller.glide == (0, 0)


def test_a_second_controller_at_rest_does_not_hold_the_first_back():
    controller = Controller()
    tilt(controller, "LEFTX", 32767)
    tilt(controller, "LEFTX", 100, pad=1)
    assert controller.glide == (1, 0)
    send(controller, pygame.CONTROLLERDEVICEREMOVED, pad=1)
    assert controller.glide == (1, 0)


def test_other_events_and_a_controller_that_has_gone_again_give_no_keys():
    controller = Controller()
    assert send(controller, DOWN, key=pygame.K_a) == []
    assert button(controller, "GUIDE") == []
    controller.start()
    assert send(controller, pygame.CONTROLLERDEVICEADDED, device_index=99) == []


def push(player, *names):
    for name in names:
        number = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
        player.send(*(pygame.Event(kind, instance_id=0, button=number) for kind in kinds))


def test_a_controller_alone_bets_and_answers_the_odds_question(player):
    push(player, "RIGHTSHOULDER", "A")
    assert player.app.cursor.device == "controller"
    player.call("roll 2 2")
    player.wait(5)
    push(player, "RIGHTSHOULDER", "DPAD_RIGHT", "A")
    assert player.bets == {"pass": 5, "odds pass": 10}


def test_a_controller_reaches_more_and_the_pad_of_real_dice(player):
    def go_to(kind, name):
        for _ in range(80):
            if (player.app.dialogs.focused() or player.app.cursor.target) in (name, (kind, name)):
                return push(player, "A")
            player.patient = False
            push(player, "LEFTSHOULDER")
            player.patient = True
        raise AssertionError(name)

    go_to("button", "more")
    go_to("", "Real dice")
    go_to("throw", "5-6")
    assert player.view.state.recent[-1].throw == (5, 6)
