"""A `frozen` class behaves as a frozen dataclass does."""

import copy
import inspect
import pickle
from dataclasses import FrozenInstanceError, dataclass, field, replace

import pytest

from game.engine.frozen import frozen, frozen_with_slots


@frozen
class Plain:
    bet: str
    stake: int = 5
    note: str = field(default="", compare=False, repr=False)


@frozen_with_slots
class Slotted:
    bet: str
    stake: int = 5
    note: str = field(default="", compare=False, repr=False)


@frozen
class Longer(Plain):
    odds: int = 0

    def __post_init__(self):
        if self.odds < 0:
            raise ValueError(self.odds)


@pytest.mark.parametrize("kind", [Plain, Slotted])
def test_it_is_an_immutable_value(kind):
    one = kind("pass", note="mine")
    assert list(inspect.signature(kind).parameters) == ["bet", "stake", "note"]
    assert one == kind("pass", 5) != replace(one, stake=6)
    assert hash(one) == hash(("pass", 5)) and one != ("pass", 5)
    assert repr(one) == f"{kind.__name__}(bet='pass', stake=5)"
    for twin in (pickle.loads(pickle.dumps(one)), copy.deepcopy(one)):
        assert (twin, twin.note) == (one, "mine")
    with pytest.raises(FrozenInstanceError):
        one.stake = 6
    with pytest.raises(FrozenInstanceError):
        del one.stake


def test_a_subclass_adds_fields_and_checks_them():
    assert Plain("pass") != Longer("pass") != Longer("pass", odds=1)
    with pytest.raises(ValueError, match="-1"):
        Longer("pass", odds=-1)


def test_an_ordinary_frozen_dataclass_can_inherit_from_it():
    @dataclass(frozen=True)
    class Theirs(Plain):
        seat: int = 0

    assert Theirs("pass", seat=2).stake == 5


def test_a_field_with_a_factory_is_refused():
    with pytest.raises(TypeError, match="needs @dataclass"):

        @frozen
        class Listed:
            bets: list = field(default_factory=list)
