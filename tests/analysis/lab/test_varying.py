"""A limit can be varied down to none at all."""

import pytest

from game.analysis import lab
from game.analysis.strategy import read_strategy
from game.engine.refusal import Refusal
from game.session.files.rolls import read_rolls


@pytest.mark.parametrize(
    ("name", "own", "rolls", "nets"),
    [
        ("stop-loss", "stop loss 10", "1-1 " * 4, [-40, -20]),
        ("goal", "goal 10", "3-4 " * 4, [40, 20]),
    ],
)
def test_none_lifts_even_the_strategys_own_limit(name, own, rolls, nets):
    strategy = read_strategy(f"{own}\nsetting size = 10\nbet size on pass")
    experiment = lab.Experiment((strategy,), recording=read_rolls(rolls, "night"))
    curve = lab.run_variation(lab.read_variation(experiment, f"{name}=None,20"), 1)
    rows = [(row["value"], row["mean_net"]) for row in lab.as_json(curve)]
    assert rows == list(zip(["none", 20], nets, strict=True))


def test_a_bankroll_cannot_be_none():
    experiment = lab.Experiment((read_strategy("bet 5 on pass"),))
    with pytest.raises(Refusal, match="bankroll takes whole dollars"):
        lab.read_variation(experiment, "bankroll=none,200")
