import random

import pytest


@pytest.fixture
def busy_lines():
    """Every kind of bet and call in a repeatable jumble. Many of them will be refused."""
    lines = (
        *["roll"] * 9, "bet 10 on pass", "bet 10 on dontpass", "bet 10 on come", "odds max",
        "bet 10 on dontcome", "across 2", "bet 25 on buy 4", "bet 40 on lay 10", "hardways 2",
        "bet 4 on horn", "bet 5 on field", "bet 2 on small", "off place once", "odds off",
        "odds on", "working on", "always press place unit", "unbet", "undo", "rebuy 300",
        "option off_and_on on", "option off_and_on off",
    )  # fmt: skip
    return random.Random(1).choices(lines, k=500)
