"""Routes keys, clicks and the wheel to a dialog's controls, and moves the focus."""

import pygame

from game.window.gui.amount import AmountView
from game.window.gui.boxes import FormView
from game.window.gui.buttons import TabsView
from game.window.gui.controls import SIDEWAYS, KeyCaptureView, StepperView
from game.window.gui.dialog import Screen
from game.window.gui.dialog_view import DialogView
from game.window.gui.nodes import Grid, Node, Row
from game.window.gui.view import (
    COMMAND,
    ENTER,
    KEY_NAMES,
    Composition,
    Point,
    View,
    from_controller,
    held,
)
from game.window.keys import wheel_notches

ARROWS = {pygame.K_LEFT: -1, pygame.K_UP: -1, pygame.K_RIGHT: 1, pygame.K_DOWN: 1}
PAGES = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
LINES_PER_NOTCH = 3


def set_focus(shown: DialogView, view: View[Node]) -> None:
    if isinstance(shown.focus, KeyCaptureView) and view is not shown.focus:
        shown.focus.memory.state = False
    shown.composition = Composition()
    shown.focus = view


def tab_order(shown: DialogView, by: int) -> list[View[Node]]:
    """The other controls, in the order that Tab or Shift+Tab meets them."""
    stops = shown.tab_stops
    at = stops.index(shown.focus) if shown.focus else 0
    return [stops[(at + by * step) % len(stops)] for step in range(1, len(stops))]


def press_hotkey(shown: DialogView, event: pygame.Event) -> bool:
    """Press the button that has this key. True if there is one."""
    name = pygame.key.name(event.key, use_compat=False).casefold().removeprefix("keypad ")
    typing = shown.focus and shown.focus.takes_text and not pygame.K_F1 <= event.key <= pygame.K_F12
    alt = held(event, pygame.KMOD_LALT)
    if not name or from_controller(event) or held(event, COMMAND) or (typing and not alt):
        return False
    if event.key in ENTER and shown.focus and shown.focus.takes_enter:
        return False
    for view in shown.tab_stops:
        if view.hotkey == KEY_NAMES.get(name, name):
            view.click(view.rect.center)
            return True
    return False


def press_key(shown: DialogView, event: pygame.Event) -> bool:
    """Act on a KEYDOWN. True if it was a command, whose letter must not be typed as well."""
    focus, key = shown.focus, event.key
    back = -1 if held(event, pygame.KMOD_SHIFT) else 1
    if isinstance(focus, KeyCaptureView) and focus.listening:
        return focus.key(event)
    if focus and focus.claims(event):
        return focus.key(event)
    if shown.dialog.on_key(event):
        shown.dialog.refresh()
    elif key == pygame.K_ESCAPE:
        shown.call(shown.dialog.cancel)
    elif key in (pygame.K_TAB, *PAGES) and held(event, pygame.KMOD_CTRL):
        for tabs in [view for view in shown.views if isinstance(view, TabsView)][:1]:
            set_focus(shown, tabs)
            tabs.turn(PAGES.get(key, back))
    elif key == pygame.K_TAB:
        focus_first(shown, tab_order(shown, back))
    elif press_hotkey(shown, event):
        pass
    elif focus and focus.key(event):
        shown.scroll_to_focus()
    elif key in ENTER:
        shown.submit()
    else:
        navigate(shown, key)
        return False
    return True


def focus_first(shown: DialogView, choices: list[View[Node]]) -> None:
    if choices:
        set_focus(shown, choices[0])
    shown.scroll_to_focus()


def next_column(focus: View[Node], by: int) -> list[View[Node]]:
    """Return the controls of the next column in a row, those nearest in height first."""
    column = focus.parent
    if not (column and column.parent and isinstance(column.parent.node, Row)):
        return []
    columns = list(column.parent.children)
    other = columns[(columns.index(column) + by) % len(columns)]
    stops = [view for view in other.walk() if view.focusable and other is not column]
    return sorted(stops, key=lambda view: abs(view.rect.y - focus.rect.y))


def nearest(shown: DialogView, focus: View[Node], key: int) -> list[View[Node]]:
    """The controls that lie in an arrow key's direction, the nearest and best aligned first."""
    axis, by, here = int(key not in SIDEWAYS), ARROWS[key], focus.rect

    def gaps(view: View[Node]) -> tuple[int, int]:
        """The clear distance along the arrow, and across it."""
        low, high = view.rect.topleft, view.rect.bottomright
        after = [low[n] - here.bottomright[n] for n in (0, 1)]
        before = [here.topleft[n] - high[n] for n in (0, 1)]
        return (after if by > 0 else before)[axis], max(0, after[1 - axis], before[1 - axis])

    def distance(view: View[Node]) -> tuple[bool, int, int]:
        along, across = gaps(view)
        off_centre = abs(view.rect.center[1 - axis] - here.center[1 - axis])
        return across > 0, along + 2 * across, off_centre

    return sorted((view for view in shown.tab_stops if gaps(view)[0] >= 0), key=distance)


def navigate(shown: DialogView, key: int) -> None:
    """Move the focus or turn the page, for a key that the focused control did not use."""
    focus = shown.focus
    if key in (pygame.K_HOME, pygame.K_END):
        focus_first(shown, shown.tab_stops[:: 1 if key == pygame.K_HOME else -1])
    elif key in PAGES:
        turn_page(shown, PAGES[key])
    elif key in ARROWS:
        choices = tab_order(shown, ARROWS[key])
        in_grid = focus and any(isinstance(view.node, Grid) for view in focus.self_and_parents())
        if focus and (in_grid or isinstance(shown.dialog, Screen)):
            # A control inside a card lies in no direction from it.
            inside = [view for view in choices[:1] if focus in view.self_and_parents()]
            choices = inside or nearest(shown, focus, key) or choices
        elif focus and focus.parent and isinstance(focus.parent.node, Row):
            line = [v for v in focus.parent.children if v.rect.y == focus.rect.y]
            if key in (pygame.K_UP, pygame.K_DOWN):
                choices = [view for view in choices if view not in line] or choices
        elif focus and key in SIDEWAYS:
            choices = next_column(focus, ARROWS[key]) or choices
        focus_first(shown, choices)


def turn_page(shown: DialogView, by: int) -> None:
    around = list(shown.focus.self_and_parents()) if shown.focus else []
    for view in [*around, *reversed(shown.views)]:
        if not view.max_scroll:
            continue
        if isinstance(view, FormView) and view in around:
            # The focus goes with the page, so that it stays in view.
            inside = [stop for stop in view.walk() if stop.focusable]
            aim = around[0].rect.y + by * view.viewport.h
            closest = min(inside, key=lambda stop: abs(stop.rect.y - aim))
            if closest is not shown.focus:
                focus_first(shown, [closest])
                return
        if view.scroll_by(by * view.viewport.h * 4 // 5):
            return


def views_at(shown: DialogView, at: Point) -> list[View[Node]]:
    """The views showing at this point, innermost first."""
    hit = (
        v
        for v in reversed(shown.views)
        if all(a.rect.collidepoint(at) for a in v.self_and_parents())
    )
    return list(hit)


def turn_wheel(shown: DialogView, views: list[View[Node]], event: pygame.Event) -> bool:
    """Scroll the innermost of `views` that can, or else step the focused number under the mouse."""
    if scrolling := [view for view in [*views, shown.body] if view.max_scroll]:
        # Not `precise_y`: pygame drops the events between whole notches, and their travel too.
        pixels = -event.y * LINES_PER_NOTCH * shown.look.body.leading
        return any(view.scroll_by(pixels) for view in scrolling)
    notches = wheel_notches(event)
    if notches and shown.focus in views and isinstance(shown.focus, StepperView | AmountView):
        shown.focus.step(1 if notches > 0 else -1)
        return True
    return False


class Pointer:
    """Mouse input. It remembers views by name, because a press may rebuild them."""

    def __init__(self) -> None:
        self.at: Point = (0, 0)
        self.pressed: tuple[DialogView, str, object] | None = None

    def handle(self, shown: DialogView, event: pygame.Event) -> bool:
        """Act on a mouse event. True if a redraw is needed."""
        x, y = getattr(event, "pos", self.at)
        self.at = at = int(x), int(y)
        views = views_at(shown, at)
        control = next((view for view in views if view.focusable), None)
        before, shown.hover, was_at, shown.pointer = shown.hover, control, shown.pointer, at
        _, part, name = (
            self.pressed if self.pressed and self.pressed[0] is shown else (shown, "", None)
        )
        dragged = shown.find(name)
        if event.type == pygame.MOUSEWHEEL:
            return turn_wheel(shown, views, event)
        if event.type == pygame.MOUSEMOTION:
            if dragged:
                (dragged.slide if part == "bar" else dragged.drag)(at)
            close = shown.frame.close_button
            crossed = close.collidepoint(at) != close.collidepoint(was_at)
            return bool(
                dragged or crossed or before is not control or (control and control.has_parts)
            )
        if event.button != pygame.BUTTON_LEFT:
            return False
        self.pressed = shown.pressed = None
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.press(shown, views, control)
        elif part == "dismiss" and self.dismisses(shown):
            shown.call(shown.dialog.cancel)
        elif part == "control" and control and control is dragged:
            control.click(at)
        return True

    def dismisses(self, shown: DialogView) -> bool:
        """Whether a click here would close the dialog."""
        outside = shown.dialog.outside_click_closes and not shown.frame.rect.collidepoint(self.at)
        return outside or shown.frame.close_button.collidepoint(self.at)

    def press(self, shown: DialogView, views: list[View[Node]], control: View[Node] | None) -> None:
        bar = next((view for view in views if view.track().collidepoint(self.at)), None)
        if self.dismisses(shown):
            self.pressed = shown, "dismiss", None
        elif bar:
            self.pressed = shown, "bar", bar.name
            bar.slide(self.at)
        elif control:
            self.pressed = shown, "control", control.name
            shown.pressed = control
            if shown.dialog.modal:
                set_focus(shown, control)
            control.press(self.at)
