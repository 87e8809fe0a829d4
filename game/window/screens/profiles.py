"""The profiles screen, and the choices offered when a saved game will not open."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.refusal import Refusal
from game.engine.state import BANKROLL, MOST_MONEY
from game.engine.words import dollars
from game.session.opening import Obstacle, Options, WayOut
from game.session.saving.profiles import LONGEST_NAME
from game.window import gui
from game.window.context import Context
from game.window.gui.amount import ladder
from game.window.gui.stock import Action, finish
from game.window.theme.values import LOSS, MUTED, WIN

# Whoever makes a profile must still be able to see, hear and work the game afterwards.
_INHERITED = ("speech", "text_size", "reduced_motion", "noise", "window")


def _as_saved(options: Options, profile: str | None) -> Options:
    """Return options that open a profile without the command line's house or bankroll."""
    return Options(seed=options.seed, profile=profile, data_dir=options.data_dir)


def _switch(context: Context, options: Options) -> None:
    context.switch_profile(options)
    context.display.apply(context.settings.window)
    name = context.view.profile
    who = f"Playing as {name}" if name else "Playing unsaved"
    context.table.say(f"{who}, with {dollars(context.view.player.rack)} in the rack.")


class ObstacleDialog(gui.Dialog):
    size = (1100, 0)

    def __init__(
        self, context: Context, obstacle: Obstacle, on_cancel: Action | None, then: Action | None
    ) -> None:
        self.context, self.obstacle, self.on_cancel, self.then = context, obstacle, on_cancel, then
        self.title, self.tries = obstacle.title, 0

    def build(self) -> gui.Node:
        here = self.context.table.live.view.profile  # Cancel is the way to go on with that one.
        others = [w for w in self.obstacle.ways_out if not here or w.options.profile != here]
        ways = (
            gui.Button(
                way.label,
                partial(self.take, way),
                primary=not place,
                focus=not place,
                key=f"{self.tries} {place}",
            )
            for place, way in enumerate(others)
        )
        leave = gui.Button("Quit" if self.on_cancel == self.context.quit else "Cancel", self.cancel)
        return gui.Column(gui.Text(self.obstacle.reason), *ways, gui.Buttons(leave))

    def take(self, way: WayOut) -> None:
        self.tries += 1
        try:
            _switch(self.context, way.options)
        except Obstacle as further:
            if further.reason == self.obstacle.reason:
                self.say(further.reason)
            self.obstacle, self.title = further, further.title
        except Refusal as refusal:  # The command line does not suit the game that was found.
            resume = WayOut(
                "Resume it as it was saved", _as_saved(way.options, way.options.profile)
            )
            self.obstacle = Obstacle(refusal.reason, resume)
        else:
            finish(self, self.then)

    def cancel(self) -> None:
        finish(self, self.on_cancel)


def show_obstacle(
    context: Context, obstacle: Obstacle, on_cancel: Action | None, then: Action | None = None
) -> None:
    """Offer ways past a save that will not open. `then` runs once a game has opened."""
    context.dialogs.open(ObstacleDialog(context, obstacle, on_cancel, then))


class NewProfile(gui.Dialog):
    title = "New profile"
    size = (900, 0)

    def __init__(self, context: Context, made: Callable[[str, int], object]) -> None:
        self.profiles, self.made = context.options.profiles, made
        self.unused = self.profiles.unused_name()
        self.name, self.bankroll, self.problem = "", BANKROLL, ""

    def build(self) -> gui.Node:
        stops = ladder(1, MOST_MONEY)
        return gui.Column(
            gui.Entry("Name", self.name, self.setter("name"), hint=self.unused, limit=LONGEST_NAME),
            gui.Amount("Bankroll", self.bankroll, self.setter("bankroll"), stops, dollars),
            gui.Text(self.problem, LOSS) if self.problem else None,
            gui.Buttons(
                gui.Button("Start", self.make, primary=True), gui.Button("Cancel", self.close)
            ),
        )

    def make(self) -> None:
        try:
            name = self.profiles.create(self.name.strip() or self.unused)
        except Refusal as refusal:
            self.problem = refusal.reason
        else:
            finish(self, partial(self.made, name, self.bankroll))


class ProfilesDialog(gui.Dialog):
    title = "Profiles"
    size = (1100, 760)

    def __init__(self, context: Context) -> None:
        self.context, self.profiles = context, context.options.profiles
        self.news: gui.Text | None = None
        self.reload(self.playing)

    @property
    def playing(self) -> str | None:
        return self.context.table.live.view.profile

    @property
    def name(self) -> str:
        return self.names[self.row]

    def reload(self, chosen: str | None) -> None:
        self.names = self.profiles.names()
        self.row = self.names.index(chosen) if chosen in self.names else 0

    def build(self) -> gui.Node:
        rows = [f"{name} (playing now)" if name == self.playing else name for name in self.names]
        about = "Each profile has its own money, table, settings and history."
        some = bool(rows)
        return gui.Column(
            gui.Text(about if self.playing else f"This game is not saved. {about}", MUTED),
            gui.Listing("Profiles", rows, self.row, self.setter("row"), lambda _: self.choose()),
            self.news,
            gui.Buttons(
                gui.Button("Play", self.choose, primary=True, enabled=some),
                gui.Button("New…", partial(self.leaving, self.ask_new)),
                gui.Button("Rename…", self.ask_name, enabled=some),
                gui.Button("Delete…", self.confirm_delete, enabled=some),
                gui.Button("Close", self.close),
            ),
        )

    def leaving(self, action: Action) -> None:
        live = self.context.table.live.view
        if live.unsaved or (not live.profile and (live.state.rolls or live.layout.wagers)):
            words = "Your latest play is not saved, and is lost if you change profile."
            self.open(gui.Confirm("Leave this game?", words, action, "Leave", "Stay", danger=True))
        else:
            action()

    def choose(self) -> None:
        if self.name == self.playing:
            self.close()
        else:
            self.leaving(
                partial(self.play, _as_saved(self.context.options, self.name), self.chosen)
            )

    def chosen(self) -> None:
        if self.playing:
            self.profiles.choose(self.playing)
        self.context.dialogs.close_all()

    def play(self, options: Options, then: Action | None = None) -> None:
        self.context.table.dismiss()
        try:
            _switch(self.context, options)
        except Obstacle as obstacle:
            show_obstacle(self.context, obstacle, None, then)
        except Refusal as refusal:
            self.news = gui.Text(refusal.reason, LOSS)
        else:
            if then:
                then()
        self.reload(options.profile)

    def ask_new(self) -> None:
        self.open(NewProfile(self.context, self.start))

    def start(self, name: str, bankroll: int) -> None:
        settings = self.context.settings

        def begun() -> None:
            for each in _INHERITED:
                self.context.table.set_option(each, settings.shown(each), quiet=True)
            self.context.display.apply(settings.window)
            self.chosen()

        self.play(replace(_as_saved(self.context.options, name), bankroll=bankroll), begun)

    def ask_name(self) -> None:
        words = f"A new name for {self.name}:"
        self.open(gui.Ask("Rename", words, self.rename, self.name, self.why_not_called, "Rename"))

    def why_not_called(self, name: str) -> str | None:
        try:
            other = self.profiles.named(name).name
        except Refusal as refusal:
            return refusal.reason
        taken = other in self.names and other != self.name
        return f"There is a profile called {other} already. Pick another name." if taken else None

    def rename(self, new_name: str) -> None:
        if self.name == self.playing and self.context.table.live.view.unsaved:
            self.news = gui.Text("It can be renamed once saving works again.", LOSS)
        else:
            self.alter("Renamed.", partial(self.profiles.rename, self.name, new_name))

    def confirm_delete(self) -> None:
        words = f"The money, bets, statistics and history of {self.name} are deleted for good."
        if self.name == self.playing:
            instead = "as another profile" if self.names[1:] else "with a new game"
            words += f" You go on {instead}."
        ask = gui.Confirm("Delete this profile?", words, self.delete, "Delete", "Keep", danger=True)
        self.open(ask)

    def delete(self) -> None:
        name = self.name

        def remove() -> str:
            self.profiles.delete(name)
            left, last = self.profiles.names(), self.profiles.last_used()
            return left[0] if left and last not in left else last

        self.alter(f"Deleted {name}.", remove)

    def alter(self, done: str, change: Callable[[], str]) -> None:
        """Run `change`, which returns the name to select. An open profile is closed meanwhile."""
        context, name = self.context, self.name
        was_open = name == self.playing
        if was_open:
            context.table.dismiss()
            context.switch_profile(replace(_as_saved(context.options, None), no_save=True))
        try:
            name, self.news = change(), gui.Text(done, WIN)
        except Refusal as refusal:
            self.news = gui.Text(refusal.reason, LOSS)
        if was_open:
            self.play(_as_saved(context.options, name))
        self.reload(name)


def open_screen(context: Context) -> None:
    context.dialogs.open(ProfilesDialog(context))
