import pytest

from game.session import manual
from game.window.controller import MAPPING


def search(player, words):
    player.dialog.indexed.result()
    player.press(words[0])
    player.type(words[1:])


def test_a_newcomer_gets_getting_started_and_a_pointer_gets_its_bet(player):
    player.click("help")
    assert player.dialog.page.title == "Getting started"
    player.press("escape")
    player.hover("hard 8")
    player.press("h")
    assert player.dialog.page.title == player.dialog.found[player.dialog.row].title == "Hard 8"
    player.press("escape")
    player.hover("craps")
    player.press("h")
    assert player.dialog.page.title == "Any craps"


@pytest.mark.parametrize("edition", ["bank", "die-rich"])
def test_help_opens_on_every_kind_of_spot(sit_down, edition):
    player = sit_down(edition=edition)
    spots = {name.rstrip("0123456789 "): name for name in player.app.chrome.felt.spots}
    player.app.screens.help()
    for name in spots.values():
        if bet := player.view.rules.bets.get(name):
            player.dialog.turn_to(manual.topic_for_spot(player.view, name))
            assert player.dialog.found[player.dialog.row].title.lower() == bet.title.lower()
    player.dialog.indexed.result()


def test_typing_searches_and_enter_moves_to_the_page(player):
    for words, title in [("field", "Field"), ("mouse", "The mouse"), ("zzzz <b>", "Nothing found")]:
        player.press("h")
        search(player, words)
        player.press("return")
        assert player.dialog.words == words
        assert player.app.dialogs.focused() == title
        player.press("escape")


def test_typed_help_opens_on_its_page(player):
    for line, title in [
        ("rules", "Bank Craps, Vegas rules"),
        ("help crapless", "Crapless Craps, Vegas rules"),
        ("help keys", "The keys"),
        ("help", "Getting started"),
    ]:
        player.call(line)
        assert (player.dialog.title, player.dialog.page.title) == ("Help", title)
        assert (
            title.split(",")[0] in player.dialog.found[player.dialog.row].title or line == "rules"
        )
        player.press("escape")


def test_the_pages_on_the_controls_follow_the_real_ones(sit_down):
    player = sit_down(settings={"keys": "undo=ctrl+z"})
    player.call("help keys")
    assert "Ctrl+Z: name Undo" in player.dialog.page.plain()
    player.tab_to("Topics")
    player.press("down")
    assert all(control in player.dialog.page.plain() for control, _ in MAPPING)
