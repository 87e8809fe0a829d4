"""Intentions that turn something on or off: sound, speech, full screen and the overlays."""

from game.engine import commands as c
from game.session.coach import starter
from game.window.actions.dispatch import Handlers
from game.window.display import Display
from game.window.play.table import Table
from game.window.speech import Speech
from game.window.state import WindowState


def handlers(table: Table, state: WindowState, speech: Speech, display: Display) -> Handlers:
    def report(label: str, on: bool, page: str) -> None:
        table.say(f"{label}: {'on' if on else 'off'}.")
        if on and speech.on:  # An overlay cannot be heard, so its page is opened too.
            table.call(c.Look(page))

    def switch_edges(_: str | None) -> None:
        state.shows_edges = not state.shows_edges
        report("Edges on the felt", state.shows_edges, "edges")

    def switch_what_if(_: str | None) -> None:
        state.shows_what_if = not state.shows_what_if
        report("What if", state.shows_what_if, "whatif")

    def switch_speech(_: str | None) -> None:
        on = not speech.on
        speech.set_mode("on" if on else "off")
        table.set_option("speech", "on" if on else "off")

    def show_whole_table(_: str | None) -> None:
        if table.live.view.remembered.starter_felt:
            table.call_live(starter.SHOW_WHOLE_TABLE)
        table.say("Your table shows every bet. Point at any of them to read about it.")

    return {
        "whole_table": show_whole_table,
        "edges": switch_edges,
        "what_if": switch_what_if,
        "speech": switch_speech,
        "noise": lambda _: table.set_option("noise", "off" if table.settings.noise else "on"),
        "full_screen": lambda _: table.set_option("window", display.toggled_setting, quiet=True),
    }
