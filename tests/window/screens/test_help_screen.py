import pytest

from game import __version__
from game.engine.editions import EDITIONS
from game.session import manual
from game.session.manual import summaries
from game.window.controller import MAPPING
from game.window.screens import page_leads


def search(player, words):
    player.dialog.indexed.result()
    player.press(words[0])
    player.type(words[1:])


def test_a_newcomer_gets_the_common_questions_and_a_pointer_gets_its_bet(player):
    player.click("help")
    assert player.app.dialogs.focused() == "How do I play?"
    player.press("return")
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
    for words, title in [
        ("field", "Field"),
        ("what is a hard 8?", "Hard 8"),
        ("mouse", "The mouse"),
        ("zzzz <b>", "Nothing found"),
    ]:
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
        ("help", "Common questions"),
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


@pytest.mark.parametrize(
    ("name", "pays", "cost", "chance"),
    [
        ("pass", "1 to 1", "$1.41", "49.3%"),
        ("place 6", "7 to 6", "$1.52", "45.5%"),
        ("hard 8", "9 to 1", "$9.09", "9.1%"),
        ("seven", "4 to 1", "$16.67", "16.7%"),
    ],
)
def test_a_bets_page_is_spoken_with_its_payout_and_cost_first(player, name, pays, cost, chance):
    heard = []
    player.app.dialogs.announce = heard.append
    player.app.screens.help(name)
    assert heard[-1].index(pays) < heard[-1].index(cost) < heard[-1].index(chance)
    assert page_leads.where_they_go(player.view, [name]).lit == (name,)


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_question_and_family_of_bets_has_its_page_at_every_table(sit_down, edition):
    player = sit_down(edition=edition, size=(960, 540))
    player.app.screens.help()
    dialog, dialogs = player.dialog, player.app.dialogs
    questions = ["questions", "start", "edge", "payouts", "this table", "glossary"]
    bets = {bet.family: name for name, bet in player.view.rules.bets.items()}
    for name in bets.values():
        assert summaries.bets_of_topic(player.view, name) == [name]
    for topic in (*questions, *bets.values()):
        dialog.turn_to(manual.topic_for_spot(player.view, topic))
        dialog.refresh()
        assert dialogs.overflows() == [], topic
    dialog.indexed.result()


def test_about_gives_the_version_and_says_that_the_money_is_play(player):
    player.click("help")
    player.click("Is any of it real money?")
    about = player.dialog.page.plain()
    assert all(words in about for words in (__version__, "Play money only", "LGPL"))


def test_the_pages_of_the_table_lead_with_their_figures(player):
    heard = []
    player.app.dialogs.announce = heard.append
    player.call("bet 10 on pass", "bets")
    assert heard[-1].index("$10") < heard[-1].index("$990") < heard[-1].index("Pass line: $10")


def test_a_click_finds_its_topic_below_a_sections_title_and_a_title_opens_nothing(player):
    player.app.screens.help()
    player.frame()
    screen, dialogs = player.dialog, player.app.dialogs
    player.tab_to("Topics")
    mouse = [topic.name for topic in screen.found].index("mouse")
    box = dialogs.rect_of("Topics")
    opened = []
    for y in range(box.top + 8, box.bottom - 8, 8):
        player.click((box.centerx, y))
        opened.append(screen.row)
    rows = list(dict.fromkeys(opened))
    assert rows == list(range(len(rows))) and mouse in rows
    assert opened.count(mouse - 1) > 1.5 * opened.count(mouse)  # It stays open over the title.
