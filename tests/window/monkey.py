"""Random clicks, drags, keys, resizes and losses of focus, many of them during animations."""

import random

import pygame

from game.engine.editions import EDITIONS
from game.engine.house import HOUSES

KEYS = [*"tbowpkacuylfsdmeihnq12345678+-/", "shift+p", "shift+u", "shift+tab", "delete", "f3"]
KEYS += ["f7", "f8", "f9", "f10", "f6", "ctrl+left", "ctrl+up", "alt+right", "alt+down"]
KEYS += [*"jjj00xgrr9[]vz.", "page down", "page up", "backspace", "shift+3", "ctrl+down"]
KEYS += ["space"] * 10 + ["return", "tab", "escape"] * 5
ARROWS = ("left", "right", "up", "down", "shift+left", "shift+down")
SIZES = ((1280, 720), (1366, 768), (960, 540), (1100, 900), (1700, 720))
CALLS = ["rebuy 500", "across 2", "hardways 5", "bet 10 on come", "odds max", "play", "autoroll"]
CALLS += [f"edition {name}" for name in (*EDITIONS, "bank", "bank", "bank")]
CALLS += [f"house {name}" for name in HOUSES]
CALLS += [f"option pace {name}" for name in ("dealer", "brisk", "instant")]
CHECK_EVERY = 100


class Monkey:
    def __init__(self, player, seed):
        self.player, self.chance = player, random.Random(seed)
        self.during_animations = 0
        player.patient = False
        player.picture()  # So that every frame is painted, as in the real game.

    def run(self, moves):
        kinds = {self.click: 28, self.half_a_drag: 22, self.key: 34, self.arrow: 5, self.wheel: 6}
        kinds |= {self.lose_focus: 2, self.call: 2.5, self.resize: 0.3}
        for move in range(1, moves + 1):
            self.during_animations += self.player.app.table.dealing is not None
            self.chance.choices(list(kinds), list(kinds.values()))[0]()
            if self.player.dialog and self.chance.random() < 0.2:
                self.player.press("escape")
            if self.chance.random() < 0.3:
                self.player.frame(seconds=self.chance.uniform(0, 0.8))
            if move % CHECK_EVERY == 0:
                self.check()

    def somewhere(self):
        app, chance = self.player.app, self.chance
        if app.dialogs.top and (labels := app.dialogs.labels()) and chance.random() < 0.7:
            return app.dialogs.rect_of(chance.choice(labels)).center
        if chance.random() < 0.25:
            return [chance.randrange(-20, length + 20) for length in app.chrome.size]
        places = [spot.anchor for spot in app.chrome.felt.spots.values()]
        if chance.random() < 0.5:
            standing = (app.chrome.felt.spots.get(name) for name in self.player.bets)
            places = [spot.anchor for spot in standing if spot]
            places += [pile.center for pile in app.chrome.piles.values()]
        return chance.choice(places if chance.random() < 0.9 else list(app.cursor.stops().values()))

    def click(self):
        self.player.click(self.somewhere(), self.chance.choice((1, 1, 1, 1, 1, 1, 2, 3)))

    def half_a_drag(self):
        kind = self.chance.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        where, player = self.somewhere(), self.player
        player.frame(player.mouse(pygame.MOUSEMOTION, where), player.mouse(kind, where))

    def key(self):
        self.player.press(self.chance.choice(KEYS))

    def arrow(self):
        kind = self.chance.choice((pygame.KEYDOWN, pygame.KEYUP))
        self.player.frame(self.player.key_event(kind, self.chance.choice(ARROWS)))

    def wheel(self):
        self.player.wheel(self.somewhere(), self.chance.choice((-2, -1, 1, 1, 3)))

    def lose_focus(self):
        self.player.frame(pygame.Event(pygame.WINDOWFOCUSLOST))
        self.player.frame(pygame.Event(pygame.WINDOWFOCUSGAINED))

    def call(self):
        if not self.player.dialog:
            self.player.call(self.chance.choice(CALLS))

    def resize(self):
        self.player.resize(self.chance.choice(SIZES))

    def check(self):
        """Esc always empties the hand, and then the felt is the engine's state."""
        player, app = self.player, self.player.app
        calm = 0
        for _ in range(CHECK_EVERY):  # Each move that was waiting may open another dialog.
            app.dialogs.close_all()
            app.table.dismiss()
            player.press("escape")
            player.rest()
            calm = 0 if player.dialog else calm + 1
            if calm == 3:
                break
        assert not player.dialog
        assert not app.gestures.hand
        assert not app.table.drops
        assert player.felt_is_the_game()
        mine = player.view.player
        assert app.table.money_on_show() == (mine.rack, mine.layout.total)
        self.check_picture()

    def check_picture(self):
        """Painting only what changed must give the very picture that painting it all does."""
        player, app = self.player, self.player.app
        player.frame(seconds=3)
        player.rest()
        player.frame(seconds=0)
        patched = player.picture().copy()
        app.canvas.invalidate()
        app.canvas.paint(app.display.surface, app.scene.backdrop(False), app.scene.pieces())
        stale = pygame.mask.from_threshold(patched, 0, (1, 1, 1), app.display.surface)
        stale.invert()
        assert stale.get_bounding_rects() == []
