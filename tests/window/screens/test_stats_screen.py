import pytest

from game.session.records import export
from game.session.records.book import Book
from game.window.screens import replay

# Hand 1: a natural wins $10, the point of 4 is set, field $5 loses on a 6, and a 7 takes the $10.
PLAY = ("bet 10 on pass", "roll 3 4", "roll 2 2", "bet 5 on field", "roll 2 4", "roll 1 6")


def play(player, *lines):
    for line in lines:
        player.app.table.call(line, lambda reply: reply.ok or pytest.fail(reply.say))
    player.rest()


@pytest.fixture
def regular(sit_down):
    player = sit_down(settings={"pace": "instant"})
    play(player, *PLAY)
    return player


def read(player, label):
    """What a screen reader says on reaching a control."""
    heard = []
    player.app.dialogs.announce = heard.append
    player.press("tab")
    player.tab_to(label)
    return heard[-1]


def test_results_are_given_in_words_with_nothing_to_type(regular):
    regular.press("s")
    # On average $20 on the line and $5 on the field cost 28 and 14 cents.
    words = read(regular, "Result")
    assert all(part in words for part in ("$995", "−$5", "Cost of your bets", "Luck"))
    assert "4 rolls in 1 hand. This counts 4 entered rolls." in read(regular, "Records")
    assert "From $1,000 to $995. Highest $1,010" in read(regular, "Your bankroll")
    regular.tab_to("Rolls")
    regular.press("right")
    assert "No rolls yet" in read(regular, "Result")
    assert "Earlier sessions are under All time" in read(regular, "Result")


def test_bets_are_ranked_by_cost_and_every_figure_is_a_key_away(regular):
    play(regular, "bet 12 on any seven", "roll 1 2")
    regular.press("s", "right")
    labels = regular.app.dialogs.labels()
    assert labels.index("Any seven") < labels.index("Pass line") < labels.index("Field")
    assert "Won 1, lost 1" in read(regular, "Pass line")
    regular.press("f")
    assert "Pass line: Made 2, Won 1, Lost 1" in read(regular, "Statistics, this session")


def test_typed_pages_open_their_tab(regular):
    regular.call("dice")
    assert "7: 2, expected 0.7" in read(regular, "Totals")
    regular.press("escape")
    regular.call("history roll 3")
    assert "Rolled 2 and 4, making 6" in read(regular, "Roll 3")
    assert "−$5" in read(regular, "Field")


def test_a_lesson_does_not_stand_in_for_the_players_own_figures(regular):
    regular.call("lesson", "stats")
    assert "$995" in read(regular, "Result")


def test_limits_are_set_by_mouse(regular):
    regular.click("stats")
    for label in ("Stop-loss", "Win goal", "Win goal"):
        box = regular.app.dialogs.rect_of(label)
        regular.click((box.right - 10, box.centery))
    assert (regular.view.settings.stop_loss, regular.view.settings.win_goal) == (25, 50)


def test_clearing_waits_for_a_yes(regular):
    regular.call("stats clear")
    regular.press("return")
    assert "4 rolls" in read(regular, "Records")
    regular.choose("Clear statistics…")
    regular.press("y")
    assert "No rolls yet" in read(regular, "Result")
    assert regular.rack == 995


def test_export_says_where_the_files_went_or_asks_for_another_folder(regular, tmp_path):
    (tmp_path / "exports").write_text("in the way")
    regular.press("s")
    regular.click("Export CSV")
    assert "Nothing was exported" in regular.dialog.label
    regular.type(str(tmp_path / "Mine"))
    regular.press("return")
    files = list((tmp_path / "Mine").glob("*.csv"))
    assert len(files) == 2
    assert all(str(file) in " ".join(regular.dialog.blocks) for file in files)


def test_history_turns_its_pages_and_goes_to_any_roll(regular):
    for line in ("roll 2 2", "roll 3 4") * 11:
        regular.app.table.live.ask(line)
    regular.call("history")
    assert "2 rolls, 0 points" in read(regular, "Hand 12")
    regular.click("Oldest")
    assert "Hand 2" in regular.app.dialogs.labels()
    for typed in ("roll 999", "roll 2"):
        regular.click("Go to…")
        regular.type(typed)
        regular.press("return")
        if typed == "roll 999":
            assert "They run from 1 to 26" in regular.dialog.text
            regular.press("return")
    assert "The point is 4" in read(regular, "Roll 2")


def test_arrows_and_clicks_choose_a_hand_and_a_roll(regular):
    play(regular, "roll 5 5", "roll 3 4")
    regular.call("history")
    tab = regular.dialog.history
    regular.tab_to("Hand 2")
    regular.press("down", "right", "right")
    assert (regular.app.dialogs.focused(), tab.detail.title) == ("Hand 1", "Roll 3")
    strip = regular.app.dialogs.rect_of("Hand 1")
    regular.click((strip.right - 5, strip.centery - strip.h * 1.3))
    assert tab.detail.title == "Roll 6"


def test_a_hand_is_replayed_without_disturbing_the_game(regular):
    play(regular, "bet 12 on place 6")
    own = regular.view.state
    regular.call("history")
    regular.click("Replay on the felt")
    assert regular.bets == {"pass": 10}
    regular.click("field")
    assert "This is a replay" in regular.bar
    regular.press("space", "g", "g")
    assert "Roll 3 of 4" in regular.bar
    assert regular.app.table.shown.results == {"field": -5}
    regular.press("r")
    assert regular.bets == {"pass": 10, "field": 5}
    assert regular.felt_is_the_game()
    regular.press("v")
    regular.wait(4)
    assert (regular.bets, regular.rack) == ({}, 995)
    regular.press("g")
    assert "That was the last roll" in regular.bar
    regular.press("escape")
    assert regular.view.state == own
    assert regular.dialog.tab == "History"


def test_a_replay_is_animated_and_fetches_rolls_only_as_needed(player):
    fetched = []

    def rolls():
        while True:
            fetched.append((player.app.table.live.view, player.app.table.live.ask("roll")))
            yield fetched[-1]

    replay.start(player.app.context, "Endless", rolls())
    player.patient = False
    player.press("g")
    assert player.app.table.shown.in_the_air
    player.rest()
    assert len(fetched) == 2
    assert player.felt_is_the_game()


@pytest.mark.parametrize(
    ("size", "text"),
    [((1280, 720), 100), ((1280, 720), 200), ((1920, 1080), 150), ((3840, 2160), 200)],
)
def test_every_tab_fits_a_billionaire(sit_down, size, text):
    player = sit_down(size, {"pace": "instant", "text_size": text}, bankroll=999_999_000)
    for line in PLAY:
        player.app.table.live.ask(line)
    player.press("s")
    for _ in range(4):
        assert not player.app.dialogs.overflows()
        player.press("ctrl+tab")


def test_a_long_export_shows_its_progress_and_can_be_left_and_cancelled(
    regular, tmp_path, monkeypatch
):
    monkeypatch.setattr(export, "MOST_ROLLS_AT_ONCE", 0)
    monkeypatch.setattr(export.Export, "start", lambda self: None)
    regular.call("export")
    running = regular.dialog.export
    regular.click("Carry on")
    regular.call("roll 3 3")
    regular.call("export")
    assert regular.dialog.export is running
    regular.click("Cancel the export")
    running.run()
    regular.app.frame([], 0.1)
    assert regular.dialog.title == "Not exported"
    assert not list((tmp_path / "exports").iterdir())


def test_history_lists_a_lost_roll_and_replays_the_rest(regular, monkeypatch):
    for line in ("roll 3 4", "roll 2 2", "roll 3 3", "roll 3 4"):
        last = regular.app.table.live.ask(line).view.state.rolls
    rolls = Book.rolls
    monkeypatch.setattr(
        Book, "rolls", lambda *args: {n: r for n, r in rolls(*args).items() if n != last - 1}
    )
    regular.call(f"history roll {last}")
    tab = regular.dialog.history
    assert tab.detail.title == f"Roll {last}"
    regular.tab_to("Hand 2")
    regular.press("left")
    assert "is lost" in tab.detail.blocks[0]
    regular.click("Replay on the felt")
    assert regular.app.table.visiting
