"""The profiles screen, and the choices offered when a saved game will not open."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.refusal import Refusal
from game.engine.state import BANKROLL, MOST_MONEY
from game.engine.words import dollars
from game.session.opening import AlreadyOpen, Obstacle, Options, WayOut
from game.session.saving.preview import saved_state
from game.session.saving.profiles import LONGEST_NAME
from game.window import gui
from game.window.context import Context
from game.window.gui.amount import ladder
from game.window.gui.stock import Action, finish
from game.window.screens.profile_cards import new_profile_card, profile_card
from game.window.theme.values import FIGURE, LOSS, WIN

# Whoever makes a profile must still be able to see, hear and work the game afterwards.
_INHERITED = ("speech", "text_size", "reduced_motion", "noise", "window")
_MOST_ACROSS = 4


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
        choices: list[tuple[str, Action]] = [(way.label, partial(self.take, way)) for way in others]
        at_start = self.on_cancel == self.context.quit
        started_twice = at_start and isinstance(self.obstacle, AlreadyOpen)
        if started_twice:  # Most likely by a slip, so the other window is the one wanted.
            choices.insert(0, ("Close this window", self.cancel))
        ways = (
            gui.Button(label, act, primary=not place, focus=not place, key=f"{self.tries} {place}")
            for place, (label, act) in enumerate(choices)
        )
        leave = gui.Buttons(gui.Button("Quit" if at_start else "Cancel", self.cancel))
        return gui.Column(gui.Text(self.obstacle.reason), *ways, None if started_twice else leave)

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
            gui.Amount(
                "Play money", self.bankroll, self.setter("bankroll"), stops, dollars, style=FIGURE
            ),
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


class ProfilesScreen(gui.Screen):
    title = "Profiles"

    def __init__(self, context: Context) -> None:
        self.context, self.profiles = context, context.options.profiles
        self.news: gui.Text | None = None
        self.reload()

    @property
    def playing(self) -> str | None:
        return self.context.table.live.view.profile

    def reload(self) -> None:
        """Read the names, and each game but the open one."""
        self.names = self.profiles.names()
        others = (name for name in self.names if name != self.playing)
        self.saved = {name: saved_state(self.profiles.named(name)) for name in others}

    def subtitle(self) -> str:
        about = "Each has its own money and settings"
        return about if self.playing else "The game that you are playing is not saved"

    def actions(self) -> list[gui.Node]:
        new = partial(self.leaving, self.ask_new)
        return [gui.Button("New profile", new, "n", primary=True, icon="person-add")]

    def build(self) -> gui.Node:
        art_height = 260 if self.context.settings.text_size == 100 else 80
        states = self.saved | {self.playing: self.context.table.live.view.state}
        cards = (
            profile_card(
                name,
                states.get(name),
                name == self.playing,
                art_height,
                *(partial(act, name) for act in (self.choose, self.ask_name, self.confirm_delete)),
            )
            for name in self.names
        )
        add = new_profile_card(art_height, partial(self.leaving, self.ask_new))
        columns = min(_MOST_ACROSS, len(self.names) + 1)
        grid = gui.Grid(*cards, add, columns=columns, cell_width=380, gap=24, grow=False)
        if columns == _MOST_ACROSS or self.context.settings.text_size > 100:
            return gui.Column(self.news, grid)
        grid.weight, side = columns, gui.Spacer(weight=(_MOST_ACROSS - columns) / 2, grow=False)
        return gui.Column(self.news, gui.Row(side, grid, side, grow=False), justify="centre")

    def leaving(self, action: Action) -> None:
        live = self.context.table.live.view
        if live.unsaved or (not live.profile and (live.state.rolls or live.layout.wagers)):
            words = "Your latest play is not saved, and is lost if you change profile."
            self.open(gui.Confirm("Leave this game?", words, action, "Leave", "Stay", danger=True))
        else:
            action()

    def choose(self, name: str) -> None:
        if name == self.playing:
            self.context.dialogs.close_all()
        else:
            self.leaving(partial(self.play, _as_saved(self.context.options, name), self.chosen))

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
        self.reload()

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

    def ask_name(self, name: str) -> None:
        rename, check = partial(self.rename, name), partial(self.why_not_called, name)
        self.open(gui.Ask("Rename", f"A new name for {name}:", rename, name, check, "Rename"))

    def why_not_called(self, old: str, name: str) -> str | None:
        try:
            other = self.profiles.named(name).name
        except Refusal as refusal:
            return refusal.reason
        taken = other in self.names and other != old
        return f"There is a profile called {other} already. Pick another name." if taken else None

    def rename(self, name: str, new_name: str) -> None:
        if name == self.playing and self.context.table.live.view.unsaved:
            self.news = gui.Text("It can be renamed once saving works again.", LOSS)
        else:
            self.alter(name, "Renamed.", partial(self.profiles.rename, name, new_name))

    def confirm_delete(self, name: str) -> None:
        words = f"The money, bets, statistics and history of {name} are deleted for good."
        if name == self.playing:
            instead = "as another profile" if self.names[1:] else "with a new game"
            words += f" You go on {instead}."
        delete = partial(self.delete, name)
        self.open(gui.Confirm("Delete this profile?", words, delete, "Delete", "Keep", danger=True))

    def delete(self, name: str) -> None:
        def remove() -> str:
            self.profiles.delete(name)
            left, last = self.profiles.names(), self.profiles.last_used()
            return left[0] if left and last not in left else last

        self.alter(name, f"Deleted {name}.", remove)

    def alter(self, name: str, done: str, change: Callable[[], str]) -> None:
        """Run `change`, which returns the name to reopen. An open profile is closed meanwhile."""
        context = self.context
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
        self.reload()


def open_screen(context: Context) -> None:
    context.dialogs.open(ProfilesScreen(context))
