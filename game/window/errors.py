"""Shows an unforeseen error to the player, and makes sure that it cannot come back for ever."""

from collections.abc import Callable, Sequence
from pathlib import Path
from traceback import extract_tb

import pygame

from game.session import crash
from game.window.display import Display
from game.window.gui import Dialogs, Notice

_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)


def _origin(error: Exception) -> tuple[str, int | None]:
    """Return the file and line that raised an error."""
    last = extract_tb(error.__traceback__)[-1]
    return last.filename, last.lineno


class CrashDialog(Notice):
    """Reports an unforeseen error."""


class ErrorReporter:
    """Logs and shows unforeseen errors.

    After an error the game goes on, unless another follows that the player did not cause.
    `recover` resets the window to a plain table. `quit_game` ends the loop.
    """

    def __init__(
        self,
        dialogs: Dialogs,
        display: Display,
        recover: Callable[[], object],
        quit_game: Callable[[], object],
    ) -> None:
        self._dialogs, self._display = dialogs, display
        self._recover, self._quit = recover, quit_game
        self._picture = pygame.Surface((0, 0))  # The window as it was when the error came.
        self._pressed = True  # Whether a key or button has gone down since the last error.
        self._ran = False  # Whether a frame has run to its end since the last error.
        self._reported: set[tuple[str, int | None]] = set()

    @property
    def showing(self) -> bool:
        return isinstance(self._dialogs.top, CrashDialog)

    def guard(
        self, step: Callable[[], object], events: Sequence[pygame.Event], folder: Path
    ) -> None:
        """Run `step`, the frame that handles `events`. Show any error, and log it in `folder`."""
        pressed = any(event.type in _PRESSES for event in events)
        self._pressed |= pressed
        try:
            step()
        except Exception as error:
            hovered = self._ran and any(event.type == pygame.MOUSEMOTION for event in events)
            if hovered and not pressed and _origin(error) in self._reported:
                self._recover()  # Or a pointer that rests there would bring it back after every OK.
            else:
                self._reported.add(_origin(error))
                self._report(error, folder, can_go_on=self._pressed or hovered)
        else:
            self._ran = True

    def run_dialog(self, events: Sequence[pygame.Event], seconds: float) -> None:
        """Run one frame of the dialog alone, since the table behind it may be what fails.

        An error in here is let through, and ends the program.
        """
        dialogs, surface = self._dialogs, self._display.surface
        for event in events:
            if event.type == pygame.QUIT:
                self._quit()
            elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                if dialogs.top:
                    dialogs.top.refresh()
            else:
                dialogs.handle(self._display.in_pixels(event))
        dialogs.update(seconds)
        if self.showing and dialogs.needs_redraw:
            surface.blit(pygame.transform.scale(self._picture, surface.size))
            dialogs.draw(surface)
            self._display.show([surface.get_rect()])

    def _report(self, error: Exception, folder: Path, can_go_on: bool) -> None:
        self._pressed = self._ran = False
        self._picture = self._display.surface.copy()
        try:
            self._recover()
        except Exception as second:  # Its log includes the first.
            error, can_go_on = second, False
        words = crash.report(error, folder)
        if can_go_on:
            self._dialogs.open(CrashDialog("Something went wrong", words))
        else:
            self._dialogs.open(CrashDialog("Hardway has to close", words, self._quit))
        pygame.mouse.set_visible(True)
