"""Gives memory back to the system when the game has been left alone."""

import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_screen_caches: list[Any] = []


def screen_cache(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Return an `lru_cache` decorator for pictures that the table itself never shows."""

    def decorate(draw: Callable[P, T]) -> Callable[P, T]:
        _screen_caches.append(lru_cache(maxsize)(draw))
        return cast("Callable[P, T]", _screen_caches[-1])

    return decorate


def forget_screens() -> None:
    """Let go of what closed screens have left behind. Call it only while none is open."""
    if any(cache.cache_info().currsize for cache in _screen_caches):
        for cache in _screen_caches:
            cache.cache_clear()
        gc.unfreeze()  # A screen that was open at start-up was frozen with the rest.
        gc.collect()
        gc.freeze()


def release() -> None:
    """Collect garbage, and return free memory to the system."""
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # Only glibc has the call, or needs it.
            ctypes.CDLL(None).malloc_trim(0)
