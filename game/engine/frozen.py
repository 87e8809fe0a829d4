"""Frozen dataclasses whose methods are compiled on first use.

`@dataclass(frozen=True)` compiles six methods for each class at import, which took a quarter of
the start-up of `craps sim`. These classes are dataclasses still: `fields` and `replace` work.
"""

from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from typing import Any, NoReturn, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    """As `@dataclass(frozen=True)`, for fields that are positional and have no factory."""
    return _frozen(cls, slots=False)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen_with_slots(cls: type[T]) -> type[T]:
    """As `frozen`, with `slots=True`."""
    return _frozen(cls, slots=True)


def _frozen(cls: type[T], slots: bool) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` spends time on composing one.
    # `dataclass` compiles methods for a frozen class, and wants its bases to be as frozen as it.
    _mark(cls, is_frozen=False)
    made: Any = dataclass(init=False, repr=False, eq=False, slots=slots)(cls)
    _mark(made, is_frozen=True)
    if any(f.kw_only or not f.init or f.default_factory is not MISSING for f in fields(made)):
        raise TypeError(f"{cls.__name__} needs @dataclass(frozen=True).")
    for name, source in (("__init__", _init), ("__eq__", _eq), ("__hash__", _hash)):
        if vars(made).get(name) is None:
            setattr(made, name, _Uncompiled(made, name, source))
    if "__repr__" not in vars(made):
        made.__repr__ = _repr
    made.__setattr__ = made.__delattr__ = _refuse_change
    if slots:
        made.__reduce__ = _reduce  # Unpickling would otherwise assign to each slot.
    return made  # type: ignore[no-any-return]


def _mark(cls: type, is_frozen: bool) -> None:
    for each in cls.__mro__:
        if params := vars(each).get("__dataclass_params__"):
            params.frozen = is_frozen


class _Uncompiled:
    """Stands for a method until it is first looked up, and then puts the method in its place."""

    def __init__(self, cls: Any, name: str, source: Callable[[Any], str]) -> None:
        self._cls, self._name, self._source = cls, name, source

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        scope: dict[str, Any] = {f"_default_{f.name}": f.default for f in fields(self._cls)}
        scope["_set"] = object.__setattr__
        exec(self._source(self._cls), scope)
        method = scope[self._name]
        method.__qualname__ = f"{self._cls.__qualname__}.{self._name}"
        setattr(self._cls, self._name, method)
        return method.__get__(instance, owner)


def _init(cls: Any) -> str:
    own = fields(cls)
    arguments = (f.name if f.default is MISSING else f"{f.name}=_default_{f.name}" for f in own)
    body = [f"_set(self, {f.name!r}, {f.name})" for f in own]
    body.append("self.__post_init__()" if hasattr(cls, "__post_init__") else "pass")
    return f"def __init__(self, {', '.join(arguments)}): {'; '.join(body)}"


def _compared(cls: Any, of: str) -> str:
    return f"({''.join(f'{of}.{f.name},' for f in fields(cls) if f.compare)})"


def _eq(cls: Any) -> str:
    equal = f"{_compared(cls, 'self')} == {_compared(cls, 'other')}"
    alike = "other.__class__ is self.__class__"
    return f"def __eq__(self, other): return {equal} if {alike} else NotImplemented"


def _hash(cls: Any) -> str:
    return f"def __hash__(self): return hash({_compared(cls, 'self')})"


def _repr(self: Any) -> str:
    shown = (f"{f.name}={getattr(self, f.name)!r}" for f in fields(self) if f.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _reduce(self: Any) -> tuple[type, tuple[object, ...]]:
    return type(self), tuple(getattr(self, name) for name in self.__match_args__)


def _refuse_change(self: object, name: str, *_: object) -> NoReturn:
    raise FrozenInstanceError(f"cannot change field {name!r}")
