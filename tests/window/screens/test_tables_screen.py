import pytest

from game.engine.house import KEYS
from game.engine.house_keys import differing
from game.window.screens.house_editor import TABS


@pytest.fixture
def player(sit_down):
    player = sit_down(settings={"pace": "instant"})
    player.heard = []
    player.app.dialogs.announce = player.app.dialogs.tell = player.heard.append
    return player


def table(player):
    return player.view.rules.house.name, player.view.rules.edition.name


def save_house(folder, name, text):
    (folder / "houses").mkdir(exist_ok=True)
    (folder / "houses" / f"{name}.toml").write_text(text)


def test_house_and_edition_change_together_and_bets_come_home(player):
    player.call("bet 6 on place 6")
    player.press("f7")
    player.click("Classic")
    player.click("Crapless Craps")
    player.click("Sit down")
    assert (table(player), player.rack, player.dialog) == (("classic", "crapless"), 1000, None)


def test_under_a_contract_the_refusal_is_shown_and_nothing_changes(player):
    player.call("bet 5 on pass", "bet 6 on place 8", "roll 3 3")
    before = player.view.state
    player.press("f7", "tab", "return", "return")
    assert "cannot change tables" in player.heard[-1]
    assert (player.view.state, player.dialog.title) == (before, "Tables")


def test_a_file_that_goes_missing_changes_neither_house_nor_edition(player, tmp_path):
    save_house(tmp_path, "mine", "minimum = 10")
    player.press("f7")
    player.choose("Mine")
    player.choose("Crapless Craps")
    (tmp_path / "houses" / "mine.toml").unlink()
    player.press("return")
    assert table(player) == ("vegas", "bank")
    assert "There is no house" in player.heard[-1]


def test_a_house_is_made_played_edited_and_deleted(player, tmp_path):
    player.press("f7")
    player.click("Copy and edit…")
    player.type("../<b>Ü & co")
    player.click("Table minimum")
    player.press("1", "5")
    player.click("Save")
    (file,) = (tmp_path / "houses").iterdir()
    assert str(file) in player.heard[-1]
    player.click("Sit down")
    assert (table(player)[0], player.view.rules.house.minimum) == ("../<b>Ü & co", 15)
    player.press("f7")
    player.click("Edit…")
    player.tab_to("Other odds")
    player.type("2.5x")
    player.press("return")
    player.click("Sit down")
    assert player.view.rules.house.odds == "2.5"
    player.press("f7")
    player.click("Delete…")
    player.press("return")
    assert file.exists()
    player.click("Delete…")
    player.press("y")
    assert not file.exists()


def test_the_editor_changes_every_key_with_no_typing(player):
    before = player.view.rules.house
    player.press("f7")
    player.choose("Copy and edit…")
    player.patient = False
    for _ in TABS:
        for label in player.app.dialogs.labels()[2:-2]:
            if label.endswith("3 points"):
                continue
            player.tab_to(label)
            player.press("left" if label.endswith("bars") else "right")
        player.press("ctrl+tab")
    player.choose("Save")
    assert differing(player.app.context.options.houses.load("My casino"), before) == list(KEYS)


@pytest.mark.parametrize(
    ("name", "least", "words"), [("Vegas", "10", "built in"), ("x", "9000", "above the maximum")]
)
def test_a_house_that_cannot_be_saved_says_why_and_keeps_the_work(player, name, least, words):
    player.press("f7")
    player.click("Copy and edit…")
    player.type(name)
    player.tab_to("Table minimum")
    player.press(*least, "return")
    assert words in player.heard[-1]
    player.press("escape", "return")
    assert player.dialog.draft.values["minimum"] == int(least)


def test_another_house_is_not_replaced_unasked(player, tmp_path):
    save_house(tmp_path, "mine", "minimum = 10")
    player.press("f7")
    player.click("Copy and edit…")
    player.type("MINE")
    player.press("return", "n")
    assert player.app.context.options.houses.load("mine").minimum == 10
    player.press("return", "y")
    assert player.app.context.options.houses.load("mine").minimum == 5


def test_a_broken_file_is_not_replaced_unasked_either(player, tmp_path):
    save_house(tmp_path, "mine", "minimun = 10")
    player.press("f7")
    player.click("Copy and edit…")
    player.type("mine")
    player.press("return", "n")
    assert (tmp_path / "houses" / "mine.toml").read_text() == "minimun = 10"


def test_a_broken_file_is_listed_with_its_message_and_can_be_deleted(player, tmp_path):
    save_house(tmp_path, "My Trip", "minimun = 10")
    player.press("f7")
    player.choose("My Trip")
    assert all(words in player.heard[-1] for words in ("My Trip.toml", "Did you mean minimum"))
    player.click("Delete…")
    player.press("y")
    assert not list((tmp_path / "houses").iterdir())


def test_keys_alone_choose_a_table_and_hear_what_it_costs(player):
    player.press("f7", "tab", "tab")
    assert all(words in player.heard[-1] for words in ("Strip", "$15 to $5,000", "3-4-5"))
    player.press("return")
    assert "A $15 pass line bet costs $0.21 on average" in " ".join(player.heard[-2:])
    player.tab_to("This table")
    assert all(words in player.heard[-1] for words in ("5.56%", "Lay commission up front"))
    player.press("s")
    assert (table(player), player.dialog) == (("strip", "bank"), None)


def test_set_up_my_table_saves_the_placard_and_sits_down(player):
    player.press("f7", "m", "1", "5")
    player.tab_to("Odds")
    player.press("right", "right", "tab", "left")
    player.tab_to("Repeat")
    before = len(player.heard)
    player.press("return")
    assert "selected" in " ".join(player.heard[before:]).lower()
    player.choose("Save and sit down")
    house = player.view.rules.house
    assert (house.name, house.minimum, house.odds, house.field_12) == ("My casino", 15, 10, 2)
    assert (house.extra_bets, player.dialog) == ({"repeat"}, None)
    assert player.app.context.options.houses.load("my casino") == house


def test_the_full_editor_is_one_step_behind_and_shares_the_answers(player):
    player.press("f7", "m", "2", "5")
    player.choose("All the rules…")
    player.tab_to("Other odds")
    player.type("lots")
    player.press("escape")
    player.choose("Save and sit down")
    assert 'not "lots"' in player.heard[-1]
    player.tab_to("Odds")
    player.press("left")
    player.choose("Save and sit down")
    assert (player.view.rules.house.minimum, player.view.rules.house.odds) == (25, 100)


def test_fire_can_be_made_to_pay_from_three_points(player):
    player.press("f7", "e", *["ctrl+tab"] * list(TABS).index("Pay tables"))
    player.choose("Fire pays from 3 points")
    player.tab_to("Fire: 3 points")
    player.press("7", "return")
    assert player.app.context.options.houses.load("My casino").fire_pays == (7, 24, 249, 999)
