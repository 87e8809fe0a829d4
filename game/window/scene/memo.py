"""Avoids drawing again what has not changed."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Memo:
    """Remembers each function's last result, separately for each set of keyword arguments."""

    def __init__(self) -> None:
        self._last: dict[object, tuple[object, object]] = {}

    def __call__(self, make: Callable[P, T], *args: P.args, **variant: P.kwargs) -> T:
        """Return `make(*args, **variant)`, calling it only if `args` have changed."""
        name = make, *variant.values()
        if name not in self._last or self._last[name][0] != args:
            self._last[name] = args, make(*args, **variant)
        return self._last[name][1]  # type: ignore[return-value]
