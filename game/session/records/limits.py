"""The player's stop-loss and win goal. Each is mentioned once, and neither stops play."""

from game.engine.words import dollars
from game.session.view import View


class Limits:
    """Remembers which limits the player has been told of in this session."""

    def __init__(self) -> None:
        self._told: set[int] = set()  # The session's nets that have been announced.

    def notice(self, view: View) -> str | None:
        """Return the notice for a limit that has just been reached, if one has."""
        net, settings = view.session_net, view.settings
        limit = settings.win_goal if net > 0 else -settings.stop_loss
        if not limit or abs(net) < abs(limit) or limit in self._told:
            return None
        self._told.add(limit)
        name, way = ("win goal", "up") if net > 0 else ("stop-loss", "down")
        return (
            f"You have reached your {name} of {dollars(abs(limit))}: "
            f"you are {way} {dollars(abs(net))} this session."
        )
