"""The live game: it carries out a command, saves the result, and only then answers."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.analysis.recording import MOST_RECORDED, Recording
from game.analysis.strategy import read_strategy
from game.engine import commands as c
from game.engine.apply import move_to_table
from game.engine.notation import parse
from game.engine.refusal import Refusal
from game.session import layouts
from game.session.coach.advice import change_topics, follow
from game.session.dice import Dice
from game.session.files.houses import Houses
from game.session.files.strategies import Strategies
from game.session.following import practice
from game.session.mates import seating
from game.session.mates.strategy_list import StrategyList
from game.session.page_registry import PAGES
from game.session.records.book import Book
from game.session.records.export import Exporter
from game.session.records.limits import Limits
from game.session.records.own_rolls import own_rolls
from game.session.records.pages import record_pages
from game.session.remembered import Remember
from game.session.saving import codec
from game.session.saving.save import Game, Preferences, Save
from game.session.settings import SETTINGS, choices, setting_named
from game.session.turn import Reply, Turn
from game.session.view import LinePreview, View
from game.session.wording.page import Hint, Page, Table

__all__ = ["Reply", "Session"]


class Session:
    """One game in progress. A new command is a row of `commands`, and a new page of `pages`."""

    def __init__(self, view: View, dice: Dice, houses: Houses, save: Save | None = None) -> None:
        self.houses = houses
        self._dice, self._save = dice, save or Save()
        self._book, self._limits = Book(self._save.store, view.state), Limits()
        self.view = replace(view, recap_waiting=self._book.recap_waiting)
        exports = houses.folder.parent / "exports"
        self.exporter = Exporter(self._book, exports, self._save.export_journal)
        self.pages = PAGES | record_pages(self._book, self.exporter)
        self._strategies = Strategies(houses.folder.parent)
        self.pages["plan"] = self._plan
        self.strategy_list = StrategyList(self._strategies)
        self.pages["strategies"] = self.strategy_list.page
        # Any other command is the engine's.
        self.commands: dict[type, Callable[[Turn, Any], None]] = {
            c.Look: self._look,
            c.Option: _set_option,
            c.Keep: _keep_note,
            Remember: _remember,
            c.Follow: _follow_advice,
            layouts.PutUp: lambda turn, command: turn.take(layouts.put_up(turn.view, command)),
            c.AddMate: self._add_mate,
            c.RemoveMate: seating.remove,
            **dict.fromkeys((c.Practise, c.Autoplay), self._follow_strategy),
            c.Autoroll: _autoroll,
            c.Stop: _stop,
            c.Quit: lambda turn, _: turn.say("Goodbye."),
            **dict.fromkeys((c.UseHouse, c.UseEdition, c.UseRule), self._change_table),
        }

    def handle(self, said: c.Command | str) -> Reply:
        """Carry out a command or a typed line. A refused one changes nothing."""
        command, turn = None, Turn(self.view, self._dice)
        try:
            command = self._read(said) if isinstance(said, str) else said
            if answer := self.commands.get(type(command)):
                answer(turn, command)
            else:
                command = turn.play(command)
        except Refusal as refusal:
            lead = "".join(each.lead for each in refusal.args if isinstance(each, Hint))
            return Reply(command, False, refusal.reason, self.view, lead=lead)
        practice.after_command(turn, self.view)
        seating.after_command(turn, self.view)
        layouts.after_command(turn)
        if turn.view.autorolling and turn.view.why_not_autoroll():
            _stop(turn, c.Stop())
        if isinstance(command, c.Quit):
            self.exporter.stop()
        news = (
            *turn.notices,
            self._record(turn, leaving=isinstance(command, c.Quit)),
            self._save.take_notice(),
            self.exporter.take_notice(),
            self._limits.notice(turn.view),
        )
        self.view = turn.view
        return replace(turn.reply(command), notice=" ".join(filter(None, news)) or None)

    def preview(self, view: View, line: str) -> LinePreview:
        """Return what a typed line would do to `view`, as this session reads it."""
        return view.preview_with(lambda: self._read(line), self.commands)

    def own_rolls(
        self,
        latest: int = MOST_RECORDED,
        progress: Callable[[int, int], object] = lambda done, total: None,
    ) -> Recording:
        """The history's rolls for the lab, or a `Refusal`. Any thread may call this."""
        return own_rolls(self._book, self.view.rules.edition.dice, latest, progress)

    def close(self) -> None:
        self.exporter.stop()
        self.strategy_list.close()
        self._save.close()

    def _read(self, line: str) -> c.Command:
        command = parse(line, self.view.rules, self.pages)
        if isinstance(command, c.Look) and command.page == "export" and command.topic:
            return c.Look("export", line.split(maxsplit=1)[-1])  # A path keeps its letter case.
        return command

    def _record(self, turn: Turn, leaving: bool) -> str | None:
        """Write the turn to the history and the save. Return any notice about saving."""
        view = turn.view
        preferences = Preferences(view.settings, view.notes, view.remembered)
        if view.remembered is not self.view.remembered or view.notes is not self.view.notes:
            codec.require_savable(preferences)
        for before, step in turn.steps:
            self._book.write(before, step, seeded=self._dice.seed is not None)
        if view.recap_waiting and not self._book.recap_waiting:
            turn.view = view = replace(view, recap_waiting=False)
        self._save.keep(Game(view.state, preferences, self._dice.drawn))
        trouble = self._save.trouble
        if bool(trouble) != view.unsaved:
            turn.view = replace(view, unsaved=bool(trouble))
        if not trouble:
            return "Saving works again, and nothing was lost." if view.unsaved else None
        if leaving:
            return f"Your latest play is not saved, because {trouble}."
        if view.unsaved:
            return None
        return f"The game cannot be saved, because {trouble}. You can play on unsaved."

    def _look(self, turn: Turn, command: c.Look) -> None:
        if command.page == "advice" and command.topic:
            change_topics(turn, command.topic)
        else:
            turn.show(self.pages[command.page](turn.view, command.topic))

    def _plan(self, view: View, topic: str | None) -> Page:
        from game.session.trips import asking  # It brings in the lab, which slows the start.

        return asking.page(self._strategies, view, topic)

    def _add_mate(self, turn: Turn, command: c.AddMate) -> None:
        seating.add(turn, self._strategies.load(command.strategy), command.bankroll)

    def _follow_strategy(self, turn: Turn, command: c.Practise | c.Autoplay) -> None:
        name, source = command.strategy, command.source
        if name is None:
            practice.remind(turn, command)
            return
        strategy = self._strategies.load(name) if source is None else read_strategy(source, name)
        practice.start(turn, strategy, plays=isinstance(command, c.Autoplay))

    def _change_table(self, turn: Turn, command: c.UseHouse | c.UseEdition | c.UseRule) -> None:
        turn.take(move_to_table(turn.view.state, self.houses.changed(turn.view.rules, command)))


def _keep_note(turn: Turn, command: c.Keep) -> None:
    turn.view = turn.view.noted(command.name, command.text)


def _remember(turn: Turn, command: Remember) -> None:
    turn.view = replace(turn.view, remembered=command.change(turn.view.remembered))


def _follow_advice(turn: Turn, command: c.Follow) -> None:
    """Make the practised strategy's move, or else carry out the coach's advice."""
    following = turn.view.following
    if following and not following.plays and command.number is None:
        practice.make_move(turn, following)
    else:
        turn.take(follow(turn.view, command))


def _autoroll(turn: Turn, _: c.Autoroll) -> None:
    if reason := turn.view.why_not_autoroll():
        raise Refusal(f"{reason} Make one first.")
    turn.view = replace(turn.view, autorolling=True)
    turn.say("Autoroll is on.")


def _stop(turn: Turn, command: c.Stop) -> None:
    """End the autoroll, or else the strategy, or else pass `stop` to the engine."""
    if turn.view.autorolling:
        turn.view = replace(turn.view, autorolling=False)
        turn.say("Autoroll stopped.")
    elif turn.view.following:
        practice.stop(turn, turn.view.following)
    else:
        turn.play(command)


def _set_option(turn: Turn, command: c.Option) -> None:
    view, settings = turn.view, turn.view.settings
    if command.name is None:
        rows = tuple((name, settings.shown(name), choices(name)) for name in SETTINGS)
        turn.show(Page("Options", (Table(("Option", "Is", "Takes"), rows),)))
        return
    name = setting_named(command.name)
    if command.value is not None:
        settings = settings.changed(name, command.value)
        players = (replace(view.player, habits=settings.habits), *view.state.players[1:])
        turn.view = replace(view, settings=settings, state=replace(view.state, players=players))
    turn.say(f"{SETTINGS[name].label}: {settings.shown(name)}.")
