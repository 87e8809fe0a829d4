"""Every spot, control and screen of every edition is reached by keys alone."""

import pygame
import pytest

from game.engine.editions import EDITIONS
from game.window.input.cursor import Target
from tests.window.lab_steps import open_settled_lab

SCREENS = ("b", "k", "l", "y", "s", "h", "q", "f7", "f8", "f9", "f10")
DEEP = ("bank", "die-rich")  # At these tables, the screens within screens are walked too.
SKIPPED = (
    "Speech",
    "Full screen",
    "Autoroll",
    *("Downtown", "Strip", "High", "Crapless", "Vegas"),
)  # These open no screen, and change how the rest play.


def tabbed(player, stops):
    """What Tab visits in one round."""
    seen = []
    for _ in range(stops):
        player.frame(*(player.key_event(kind, "tab") for kind in (pygame.KEYDOWN, pygame.KEYUP)))
        seen.append(player.app.dialogs.focused() if player.dialog else player.app.cursor.target)
    return seen


def tabbed_with_the_drawer(player):
    cursor = player.app.cursor
    seen = set(tabbed(player, len(cursor.stops()) + 1))
    if player.app.chrome.felt.drawer:
        player.tab_to("drawer")
        player.press("return")
        seen |= set(tabbed(player, len(cursor.stops())))
        player.press("escape")
    return seen


@pytest.mark.parametrize("edition", EDITIONS)
def test_tab_reaches_every_spot_while_it_is_open_and_every_pile_and_button(sit_down, edition):
    player = sit_down(edition=edition, settings={"pace": "instant", "offers": "off"})
    rules, chrome = player.view.rules, player.app.chrome

    def call(*lines):
        for line in lines:
            player.app.table.call(line)
        player.rest()

    seen = tabbed_with_the_drawer(player)
    if "odds pass" in rules.bets:
        call("bet 5 on pass", "bet 5 on dontpass", "roll 2 2")
        # A come bet's spot is there once a bet has travelled to it.
        for number in sorted(rules.edition.numbers, key=lambda number: number == 4):
            if number == 4:
                seen |= set(tabbed(player, len(player.app.cursor.stops())))
            call("bet 5 on come", "bet 5 on dontcome", f"roll {number // 2} {-(-number // 2)}")
        seen |= set(tabbed(player, len(player.app.cursor.stops())))
    assert seen >= {Target("spot", name) for name in (*rules.bets, *chrome.felt.spots)}
    assert seen >= {Target("pile", str(kind)) for kind in chrome.piles}
    assert seen >= {Target("button", name) for name in chrome.buttons}


def walk(player, path, walked):
    """Tab must reach each control of the open dialog, and all its words must fit."""
    dialogs = player.app.dialogs
    labels = dialogs.labels()
    assert labels, path
    assert set(tabbed(player, len(labels))) == set(labels), path
    assert dialogs.overflows() == [], path
    walked.append(player.dialog.title)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.usefixtures("lab_without_waiting")
def test_every_screen_opens_is_walked_and_closes_by_keys(sit_down, edition):
    player = sit_down(
        edition=edition, settings={"pace": "instant", "offers": "off", "advice": "off"}
    )
    player.press("tab", "return", "space")
    walked = []
    for key in SCREENS:
        open_settled_lab(player) if key == "f9" else player.press(key)
        walk(player, key, walked)
        if key in ("k", "f10") and edition in DEEP:
            for label in player.app.dialogs.labels():
                if not player.dialog:
                    player.press(key)
                menu = player.dialog
                if label in player.app.dialogs.labels() and not label.startswith(SKIPPED):
                    player.choose(label)
                if player.dialog not in (None, menu):
                    walk(player, (key, label), walked)
                    leave(player)
        leave(player)
    assert len(set(walked)) >= len(SCREENS) + (4 if edition in DEEP else -1)
    assert player.app.running


def leave(player):
    for _ in range(4):
        if player.dialog:
            player.press("escape")
    assert player.dialog is None
