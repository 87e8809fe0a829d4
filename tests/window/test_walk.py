"""Every spot, control and screen of every edition is reached by keys alone."""

import pygame
import pytest

from game.engine.editions import EDITIONS
from game.window.input.cursor import Target

SCREENS = ("b", "k", "l", "y", "s", "h", "q", "f7", "f8", "f9", "f10")
SKIPPED = (
    "Speech",
    "Full screen",
    "Autoroll",
)  # These open no screen, and change how the rest play.


def tabbed(player, stops):
    """What Tab visits in one round."""
    seen = []
    for _ in range(stops):
        player.frame(*(player.key_event(kind, "tab") for kind in (pygame.KEYDOWN, pygame.KEYUP)))
        seen.append(player.app.dialogs.focused() if player.dialog else player.app.cursor.target)
    return seen


@pytest.mark.parametrize("edition", EDITIONS)
def test_tab_reaches_every_spot_pile_and_button(sit_down, edition):
    player = sit_down(edition=edition, settings={"pace": "instant"})
    rules, chrome = player.view.rules, player.app.chrome
    if "come" in rules.bets:  # A come bet's spot is there once a bet has travelled to it.
        player.call("roll 2 2")
        for number in sorted(rules.edition.numbers, key=lambda number: number == 4):
            player.call(*(f"bet 5 on {bet}" for bet in ("come", "dontcome") if bet in rules.bets))
            player.call(f"roll {number // 2} {number - number // 2}")
    seen = set(tabbed(player, len(player.app.cursor.stops()) + 1))
    if chrome.felt.drawer:
        player.tab_to("drawer")
        player.press("return")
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
def test_every_screen_opens_is_walked_and_closes_by_keys(sit_down, edition):
    player = sit_down(
        edition=edition, settings={"pace": "instant", "offers": "off", "advice": "off"}
    )
    player.press("tab", "return", "space")
    walked = []
    for key in SCREENS:
        player.press(key)
        walk(player, key, walked)
        if key in ("k", "f10"):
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
    assert len(set(walked)) >= len(SCREENS) + 4
    assert player.app.running


def leave(player):
    for _ in range(4):
        if player.dialog:
            player.press("escape")
    assert player.dialog is None
