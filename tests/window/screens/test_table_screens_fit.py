from dataclasses import replace

import pytest
from pygame import KEYDOWN

from game.engine.house import VEGAS

# The way to each dialog, and how many tabs it has.
DIALOGS = [
    ("home", None, 1),
    ("rebuy", None, 1),
    ("calls", None, 8),
    ("settings", None, 6),
    ("tables", None, 1),
    ("tables", "Copy and edit…", 6),
    ("tables", "Set up my table", 1),
    ("profiles", None, 1),
    ("profiles", "New profile", 1),
    ("profiles", "Rename W", 1),
    ("help", None, 1),
    ("help", "How do I play?", 1),
    ("help", "Which bets are best?", 1),
    ("help", "What are this table's rules?", 1),
]


@pytest.mark.parametrize(
    ("size", "text_size"), [((1280, 720), 100), ((1280, 720), 200), ((3840, 2160), 110)]
)
def test_no_text_overflows_with_a_billion_dollars_and_the_longest_names(sit_down, size, text_size):
    rules = "maximum=1000000000", "minimum=10000000"
    player = sit_down(no_save=False, profile="W" * 200, bankroll=10**9, rules=rules)
    player.call("inside 2000000", "bet 100000000 on pass", "roll 2 2", "roll 3 3")
    app, dialogs = player.app, player.app.dialogs
    app.context.options.houses.save("W" * 60, replace(VEGAS, maximum=10**9))
    player.call(f"option text_size {text_size}", "option stop_loss 1000000000")
    dialogs.resize(size, text_size / 100)  # The table behind need not be painted at each size.
    for name, label, tabs in DIALOGS:
        getattr(app.screens, name)()
        while label and not dialogs.focused().startswith(label):
            dialogs.handle(player.key_event(KEYDOWN, "tab"))
        if label:
            dialogs.handle(player.key_event(KEYDOWN, "return"))
        for _ in range(tabs):
            assert dialogs.overflows() == [], (name, label)
            dialogs.handle(player.key_event(KEYDOWN, "ctrl+tab"))
        dialogs.close_all()
