"""The operating system's window."""

import os
import sys
import warnings
from collections.abc import Sequence

import pygame

from game.window import art

TITLE = "Hardway Craps"
SMALLEST = (960, 540)
NO_DISPLAY = "There is no display to open a window on. To play in this terminal: craps text"


def start_video() -> bool:
    """Start SDL's video. False with no display, where SDL would quietly draw into memory."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Or Windows hides the list of candidates.
    try:
        pygame.display.init()
    except pygame.error:
        return False
    pygame.font.init()
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    return pygame.display.get_driver() not in {"offscreen", "dummy"} - {asked_for}


def _smallest_size() -> tuple[int, int]:
    """The least size of the window: `SMALLEST`, or as much of it as a tiny desktop holds."""
    desktop = pygame.display.get_desktop_sizes()[0]
    share = min(1, desktop[0] / SMALLEST[0], desktop[1] / SMALLEST[1])
    return round(SMALLEST[0] * share), round(SMALLEST[1] * share)


def _wanted_size(setting: str) -> tuple[int, int]:
    """The window's size for a `window` setting, within the desktop."""
    desktop = pygame.display.get_desktop_sizes()[0]
    if "x" in setting:
        width, height = map(int, setting.split("x"))
        if pygame.display.get_driver() != "dummy":  # The screen may have shrunk since.
            width, height = min(width, desktop[0]), min(height, desktop[1])
    else:
        fit = min(desktop[0] * 0.9 / 16, desktop[1] * 0.88 / 9)
        fit = max(fit, min(80, desktop[0] / 16, desktop[1] / 9))
        width, height = round(fit * 16), round(fit * 9)
    least = _smallest_size()
    return max(width, least[0]), max(height, least[1])


class Display:
    """The game's window, sized by the player's `window` setting.

    Only a `Window` is sharp on a Retina screen, but only `set_mode` can update part of one.
    """

    def __init__(self, setting: str, retina: bool = sys.platform == "darwin") -> None:
        self._retina, self.full, self._windowed = retina, False, "auto"
        self._maximised = self._minimised = False
        size = _wanted_size(setting)
        if retina:
            self._window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        else:
            pygame.display.set_caption(TITLE)
            # pygame warns of a tiling desktop's own choice of size, and of the second call.
            with warnings.catch_warnings(action="ignore"):
                pygame.display.set_mode(size, pygame.RESIZABLE)
                self._window = pygame.Window.from_display_module()
        # The Dock shows it large, and shows pygame's own until this call.
        icon = art.icon()
        self._window.set_icon(icon if retina else pygame.transform.smoothscale(icon, (128, 128)))
        self._window.minimum_size = _smallest_size()
        self.apply(setting)

    @property
    def surface(self) -> pygame.Surface:
        return (
            None if self._retina else pygame.display.get_surface()
        ) or self._window.get_surface()

    @property
    def setting(self) -> str:
        """The `window` setting that describes the window now."""
        return "full" if self.full else "{}x{}".format(*self._window.size)

    @property
    def toggled_setting(self) -> str:
        """The setting that turns full screen on if it is off, and off if it is on."""
        return self._windowed if self.full else "full"

    def apply(self, setting: str) -> None:
        """Resize the window, or enter or leave full screen, to match `setting`."""
        if self.full != (setting == "full"):
            self.full = not self.full
            if self.full:
                self._windowed = "{}x{}".format(*self._window.size)
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
                if self._maximised and setting == self._windowed:
                    self._window.maximize()
                    return  # Setting a size would undo that.
        if "x" in setting and setting != self.setting:
            self._window.size = size = _wanted_size(setting)
            desktop = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
            window = pygame.Rect(self._window.position, size)
            # A window on another screen is left where it is.
            if desktop.collidepoint(window.topleft) and not desktop.contains(window):
                self._window.position = window.clamp(desktop).topleft

    def observe(self, event: pygame.Event) -> None:
        """Keep track of whether the window is maximised, which pygame cannot be asked."""
        if event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
        elif event.type == pygame.WINDOWRESTORED and self._minimised:
            self._minimised = False
        elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not self.full:
            self._maximised, self._minimised = event.type == pygame.WINDOWMAXIMIZED, False

    def in_points(self, rect: pygame.Rect | None) -> pygame.Rect | None:
        """A rectangle of the surface in the system's points, which are larger on Retina screens."""
        if rect is None or not self._retina:
            return rect
        scale = self._window.size[0] / self.surface.width
        return pygame.Rect([round(each * scale) for each in rect])

    def in_pixels(self, event: pygame.Event) -> pygame.Event:
        """`event` with its position in pixels: a Retina screen reports the mouse in points."""
        if not (self._retina and hasattr(event, "pos")):
            return event
        scale = self.surface.width / self._window.size[0]
        pos = round(event.pos[0] * scale), round(event.pos[1] * scale)
        return pygame.Event(event.type, event.dict | {"pos": pos})

    def show(self, dirty: Sequence[pygame.Rect]) -> None:
        """Put the changed parts of the surface on the screen."""
        if dirty and self._retina:
            self._window.flip()
        elif dirty:
            pygame.display.update(dirty)

    def close(self) -> None:
        """Destroy the window. A second call does nothing."""
        self._window.destroy()
