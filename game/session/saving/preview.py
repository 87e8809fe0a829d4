"""Reads a saved game that is not open, to show it in a list."""

from contextlib import closing

from game.engine.state import State
from game.session.saving import database
from game.session.saving.faults import FAULTS, TooNew
from game.session.saving.profiles import Profile
from game.session.saving.store import Store


def saved_state(profile: Profile) -> State | None:
    """Return a profile's game without changing it, or None if it cannot be read."""
    try:
        with closing(database.open_to_read(profile.game, history=False)) as db:
            return Store(db).part("state", State)
    except (*FAULTS, TooNew):
        return None
