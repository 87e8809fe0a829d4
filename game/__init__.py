"""Hardway: a craps table for learning and practice.

`from game import apply, new_game, parse, Rules, Refusal` is enough to play, with the commands and
events beside them. The engine loads on first use, so reading the version costs nothing.
"""

__version__ = "1.1.0"

__all__ = [
    "EDITIONS",
    "HOUSES",
    "AddMate",
    "AddTo",
    "Again",
    "Always",
    "Applied",
    "Autoplay",
    "Autoroll",
    "CallOff",
    "CallOn",
    "Change",
    "Changed",
    "Chips",
    "ColorUp",
    "Command",
    "Cover",
    "Decided",
    "Down",
    "Edition",
    "Event",
    "Follow",
    "Hardways",
    "House",
    "Keep",
    "LayAcross",
    "Look",
    "Move",
    "Moved",
    "Option",
    "Parlay",
    "Play",
    "Practise",
    "Press",
    "Quit",
    "Rebuy",
    "Redo",
    "Refusal",
    "Regress",
    "Remark",
    "RemoveMate",
    "Restaked",
    "Rested",
    "Roll",
    "Rolled",
    "Rules",
    "SetTo",
    "Shift",
    "State",
    "Stop",
    "SwitchOdds",
    "TakeOdds",
    "Travelled",
    "Unbet",
    "Undo",
    "UseEdition",
    "UseHouse",
    "UseRule",
    "Watch",
    "Why",
    "Working",
    "apply",
    "new_game",
    "parse",
]

TYPE_CHECKING = False  # Type checkers take it as true, and `typing` stays unloaded.
if TYPE_CHECKING:
    from game.engine.apply import Applied, apply
    from game.engine.chips import Chips
    from game.engine.commands import (
        AddMate,
        AddTo,
        Again,
        Always,
        Autoplay,
        Autoroll,
        CallOff,
        CallOn,
        Change,
        ColorUp,
        Command,
        Cover,
        Down,
        Follow,
        Hardways,
        Keep,
        LayAcross,
        Look,
        Move,
        Option,
        Parlay,
        Play,
        Practise,
        Press,
        Quit,
        Rebuy,
        Redo,
        Regress,
        RemoveMate,
        Roll,
        SetTo,
        Shift,
        Stop,
        SwitchOdds,
        TakeOdds,
        Unbet,
        Undo,
        UseEdition,
        UseHouse,
        UseRule,
        Watch,
        Working,
    )
    from game.engine.editions import EDITIONS, Edition
    from game.engine.events import (
        Changed,
        Decided,
        Event,
        Moved,
        Remark,
        Restaked,
        Rested,
        Rolled,
        Travelled,
        Why,
    )
    from game.engine.house import HOUSES, House
    from game.engine.notation import parse
    from game.engine.refusal import Refusal
    from game.engine.rules import Rules
    from game.engine.state import State, new_game
else:
    _MODULES = (
        "apply",
        "chips",
        "commands",
        "editions",
        "events",
        "house",
        "notation",
        "refusal",
        "rules",
        "state",
    )

    def __getattr__(name):
        from importlib import import_module

        if name not in __all__:
            raise AttributeError(f"module 'game' has no attribute {name!r}")
        modules = (vars(import_module(f"game.engine.{module}")) for module in _MODULES)
        globals()[name] = next(module[name] for module in modules if name in module)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})
