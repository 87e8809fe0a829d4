"""Translates a game controller's buttons into the keys of the table and its dialogs."""

import math

import pygame
from pygame._sdl2 import controller as sdl

MAPPING = (
    ("Left stick", "glide the cursor"),
    ("D-pad", "jump to the neighbouring spot, or move about a dialog"),
    ("Shoulder buttons", "the previous or next spot, pile or button"),
    ("A", "bet, choose or press"),
    ("B", "put the chips back, decline or close"),
    ("X", "take the bet down"),
    ("Y", "roll"),
    ("Triggers", "a chip or a step less (left) or more (right)"),
    ("Start", "Home"),
    ("Back", "help"),
)

Key = tuple[int, int]  # the key and its modifiers
BUTTONS: dict[int, Key] = {
    pygame.CONTROLLER_BUTTON_A: (pygame.K_RETURN, 0),
    pygame.CONTROLLER_BUTTON_B: (pygame.K_ESCAPE, 0),
    pygame.CONTROLLER_BUTTON_X: (pygame.K_DELETE, 0),
    pygame.CONTROLLER_BUTTON_Y: (pygame.K_SPACE, 0),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: (pygame.K_TAB, pygame.KMOD_LSHIFT),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: (pygame.K_TAB, 0),
    pygame.CONTROLLER_BUTTON_START: (pygame.K_F10, 0),
    pygame.CONTROLLER_BUTTON_BACK: (pygame.K_h, 0),
}
DPAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: pygame.K_UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: pygame.K_DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: pygame.K_LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: pygame.K_RIGHT,
}
TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: pygame.K_MINUS,
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: pygame.K_PLUS,
}
STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
LETTERS = {pygame.K_h: "h", pygame.K_MINUS: "-", pygame.K_PLUS: "+", pygame.K_SPACE: " "}
FULL_TILT = 32767
DEAD_ZONE = 0.2
PULLED, RELEASED = 0.6, 0.3  # apart, so that a trembling finger is one press


def _key_event(kind: int, key: Key) -> pygame.Event:
    code, mod = key
    letter = LETTERS.get(code, "")
    return pygame.Event(kind, key=code, mod=mod, unicode=letter, scancode=0, controller=True)


class Controller:
    """Every connected controller. Call `start` after the first frame, since it is slow."""

    def __init__(self) -> None:
        self.in_dialog = False
        self._pads: dict[int, sdl.Controller] = {}
        self._held: dict[tuple[int, str, int], Key] = {}  # by pad, kind of control and its number
        self._tilt: dict[tuple[int, int], float] = {}  # by pad and axis

    def start(self) -> None:
        """Look for controllers. Those already there arrive as events, as later ones do."""
        try:
            pygame.joystick.init()
            sdl.init()
        except pygame.error:
            return  # a system with no controller support still has its keyboard

    @property
    def glide(self) -> tuple[float, float]:
        """The left stick's direction and speed, up to 1. It is slow near the middle, for aiming."""
        sticks = [[self._tilt.get((pad, axis), 0.0) for axis in STICK] for pad, _ in self._tilt]
        x, y = max(sticks, key=lambda stick: math.hypot(*stick), default=(0.0, 0.0))
        tilt = math.hypot(x, y)
        if tilt <= DEAD_ZONE:
            return 0.0, 0.0
        speed = ((min(tilt, 1.0) - DEAD_ZONE) / (1 - DEAD_ZONE)) ** 2
        return x / tilt * speed, y / tilt * speed

    def translate(self, event: pygame.Event) -> list[pygame.Event]:
        """The key events that `event` stands for: none, if it is not a controller's."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._connect(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
            return self._release_all(event.instance_id)
        elif event.type == pygame.WINDOWFOCUSLOST:
            return self._release_all(None)
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            return self._press((event.instance_id, "button", event.button), self._key(event.button))
        elif event.type == pygame.CONTROLLERBUTTONUP:
            return self._release((event.instance_id, "button", event.button))
        elif event.type == pygame.CONTROLLERAXISMOTION:
            return self._move_axis(event.instance_id, event.axis, event.value / FULL_TILT)
        return []

    def _connect(self, index: int) -> None:
        try:
            pad = sdl.Controller(index)
            self._pads[pad.as_joystick().get_instance_id()] = pad
        except pygame.error:
            return  # unplugged again already

    def _key(self, button: int) -> Key | None:
        if button in DPAD:
            return DPAD[button], 0 if self.in_dialog else pygame.KMOD_LCTRL
        return BUTTONS.get(button)

    def _move_axis(self, pad: int, axis: int, value: float) -> list[pygame.Event]:
        if axis in STICK:
            self._tilt[pad, axis] = value
        elif axis in TRIGGERS and value >= PULLED:
            return self._press((pad, "trigger", axis), (TRIGGERS[axis], 0))
        elif value <= RELEASED:
            return self._release((pad, "trigger", axis))
        return []

    def _press(self, control: tuple[int, str, int], key: Key | None) -> list[pygame.Event]:
        if key is None or control in self._held:
            return []
        self._held[control] = key
        return [_key_event(pygame.KEYDOWN, key)]

    def _release(self, control: tuple[int, str, int]) -> list[pygame.Event]:
        key = self._held.pop(control, None)
        return [_key_event(pygame.KEYUP, key)] if key else []

    def _release_all(self, pad: int | None) -> list[pygame.Event]:
        """Centre the stick and release the buttons of one pad, or of all."""
        self._tilt = {at: tilt for at, tilt in self._tilt.items() if pad not in (None, at[0])}
        gone = [control for control in self._held if pad in (None, control[0])]
        return [event for control in gone for event in self._release(control)]
