"""Avoids drawing again what has not changed."""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

Call = tuple[tuple[object, ...], Any]  # Arguments, and the result for them.


class Memo:
    """Remembers each function's last result, separately for each set of keyword arguments."""

    def __init__(self) -> None:
        self._last: dict[object, Call] = {}
        self._ahead: dict[object, list[Call]] = {}

    def __call__(self, make: Callable[P, T], *args: P.args, **variant: P.kwargs) -> T:
        """Return `make(*args, **variant)`, calling it only if `args` have changed."""
        name = (make, *variant.values()) if variant else make
        call = self._last.get(name)
        if call is None or call[0] != args:
            call = self._last[name] = self._made_ahead(name, args) or (args, make(*args, **variant))
        result: T = call[1]
        return result

    def ahead(self, make: Callable[P, T], *args: P.args, **variant: P.kwargs) -> T:
        """Return `make(*args, **variant)`, and keep it for a call that is expected soon."""
        name = (make, *variant.values()) if variant else make
        call = self._made_ahead(name, args)
        if call is None:
            call = args, make(*args, **variant)
            self._ahead.setdefault(name, []).append(call)
        result: T = call[1]
        return result

    def forget_ahead(self) -> None:
        self._ahead.clear()

    def _made_ahead(self, name: object, args: tuple[object, ...]) -> Call | None:
        return next((call for call in self._ahead.get(name, ()) if call[0] == args), None)
