"""The game's immutable values as JSON, and back by their type annotations.

A field added with a default needs no upgrade: older saves simply lack it.
"""

import json
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from fractions import Fraction
from functools import cache
from operator import call
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from game.engine.editions import EDITIONS, Edition
from game.session.saving.faults import Damaged

T = TypeVar("T")

_AS_THEY_ARE = (int, str, bool, NoneType)
_REQUIRED = object()


def dumps(value: object, named: bool = True) -> str:
    """Return a value as JSON. Unless `named`, a record is a list, less its trailing defaults."""
    return json.dumps(_plain(value, named), separators=(",", ":"))


def loads(text: str, kind: type[T]) -> T:
    """Return the value of type `kind` that the JSON holds, or raise `Damaged`."""
    try:
        return cast(T, _reader(cast(Any, kind))(json.loads(text)))
    except (ValueError, TypeError, LookupError, AttributeError, ZeroDivisionError) as error:
        raise Damaged(f"unreadable {kind.__name__}") from error


def require_savable(value: object) -> None:
    """Raise `TypeError` for a value that would be written but could not be read back."""
    try:
        loads(dumps(value), type(value))
    except Damaged as error:
        raise TypeError(f"A field of {type(value).__name__} has the wrong type.") from error


@cache
def _fields(kind: Any) -> dict[str, object]:
    """Return a record type's fields with their defaults. Other types have none."""
    if is_dataclass(kind):
        return {each.name: each.default for each in fields(kind)}
    names = getattr(kind, "_fields", ())
    return {name: kind._field_defaults.get(name, _REQUIRED) for name in names}


def _plain(value: Any, named: bool) -> Any:
    kind: Any = type(value)
    if kind in _AS_THEY_ARE:
        return value
    if kind is tuple:
        return [item if type(item) is int else _plain(item, named) for item in value]
    if kind is frozenset:
        return sorted(value)
    if kind is dict:
        return {key: _plain(item, named) for key, item in value.items()}
    if kind is Fraction:
        return str(value)
    if kind is Edition:
        return value.name
    if isinstance(value, Enum):
        return value.value
    defaults = _fields(kind)
    if not defaults:
        raise TypeError(f"A {kind.__name__} cannot be saved.")
    if named:
        return {name: _plain(getattr(value, name), named) for name in defaults}
    names = list(defaults)
    while names and getattr(value, names[-1]) == defaults[names[-1]]:
        names.pop()
    return [_plain(getattr(value, name), named) for name in names]


_Reader = Callable[[Any], Any]


@cache
def _reader(kind: Any) -> _Reader:
    """Return a function from plain JSON to `kind`. Annotations are slow, so each is read once."""
    if kind in _AS_THEY_ARE:
        return lambda plain: plain if type(plain) is kind else _wrong_type(plain)
    origin, args = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _union_reader(args)
    if origin is Literal:
        return lambda plain: args[args.index(plain)]
    if origin is dict:
        read = _reader(args[1])
        return lambda plain: {key: read(item) for key, item in plain.items()}
    if origin is frozenset or args[-1:] == (...,):
        read = _reader(args[0])
        return lambda plain: origin(map(read, plain))
    if origin is tuple:
        readers = [_reader(each) for each in args]
        return lambda plain: tuple(read(item) for read, item in zip(readers, plain, strict=True))
    if kind is Edition:
        return EDITIONS.__getitem__
    if kind is Fraction or issubclass(kind, Enum):
        return cast(_Reader, kind)
    return _record_reader(kind)


def _wrong_type(plain: Any) -> Any:
    raise TypeError(plain)


def _record_reader(kind: Any) -> _Reader:
    hints = get_type_hints(kind)
    readers = {name: _reader(hints[name]) for name in _fields(kind)}
    in_order = tuple(readers.values())

    def read(plain: Any) -> Any:
        if type(plain) is list:
            return kind(*map(call, in_order, plain))
        return kind(**{key: readers[key](item) for key, item in plain.items() if key in readers})

    return read


def _union_reader(kinds: tuple[Any, ...]) -> _Reader:
    *firsts, last = map(_reader, kinds)

    def read(plain: Any) -> Any:
        if plain is None and NoneType in kinds:
            return None
        for first in firsts:
            try:
                return first(plain)
            except (TypeError, ValueError):
                continue
        return last(plain)

    return read
