"""The amounts and choices behind the calls."""

from dataclasses import dataclass, replace

from game.session.remembered import CallAmounts, Remember
from game.session.view import View


@dataclass
class CallChoices:
    """An editable copy of the profile's `CallAmounts`, with the bets that each tab is set to."""

    tab: int
    units: int
    except_point: bool
    each: int
    high: int
    total: int
    spread: int
    rebuy: int
    # Which bets are meant depends on the felt as it is now, so these are not kept.
    pressing: str | None = None
    moving: str = ""
    ordering: str = ""
    resting: str = ""

    @staticmethod
    def read(live: View) -> "CallChoices":
        return CallChoices(**live.remembered.call_amounts._asdict())

    def amounts(self) -> CallAmounts:
        """Return the choices that the profile remembers."""
        return CallAmounts(*(getattr(self, name) for name in CallAmounts._fields))

    def remember(self) -> Remember:
        """Return the command that saves `amounts` with the profile."""
        amounts = self.amounts()
        return Remember(lambda old: replace(old, call_amounts=amounts))
