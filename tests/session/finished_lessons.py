"""Skips lessons, for tests of what follows them."""

from dataclasses import replace

from game.session.remembered import Remember


def mark_finished(*names):
    """The command that records these lessons as finished."""
    return Remember(lambda old: replace(old, lessons_finished=old.lessons_finished | {*names}))
