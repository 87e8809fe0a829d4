from game.session.settings import SETTINGS
from game.window.audio import Effect
from game.window.screens.settings import TABS, label_of


def open_tab(player, name):
    player.app.screens.settings()
    player.press(*["right"] * list(TABS).index(name))


def names_on(tab):
    return [name for names in TABS[tab].groups.values() for name in names]


def test_every_setting_is_on_one_tab():
    assert sorted(name for tab in TABS for name in names_on(tab)) == sorted(SETTINGS)


def test_a_swatch_changes_the_felt_or_the_dice_by_mouse_or_by_keys(player):
    open_tab(player, "Table")
    player.click("Blue felt")
    player.choose("White dice")
    player.tab_to(label_of("pace"))
    player.press("right")
    settings = player.app.table.settings
    assert (settings.felt, settings.dice, settings.pace) == ("blue", "light", "brisk")


def test_each_control_changes_its_setting_at_once(player):
    for tab in [tab for tab in TABS if tab not in ("Table", "Keys")]:
        player.app.speech.set_mode = lambda _: None  # No real voice is wanted here.
        open_tab(player, tab)
        for name in names_on(tab):
            before = getattr(player.app.table.settings, name)
            player.press("tab", "left" if name == "speech" else "right")
            assert getattr(player.app.table.settings, name) != before, name
        player.press("escape")


def test_a_stop_loss_is_typed_and_quick_steps_are_all_counted(player):
    open_tab(player, "Advice")
    player.tab_to("Tell me when I am down")
    player.press("2", "3", "5", "9", "backspace")
    assert player.app.table.settings.stop_loss == 235
    player.press("ctrl+shift+tab")
    player.tab_to("Room volume")
    player.patient = False
    player.press(*["right"] * 4)
    player.rest()
    assert player.app.table.settings.room == 50


def test_a_changed_volume_is_heard(player):
    played, spoken = [], []
    player.app.audio.play, player.app.audio.speak = played.append, spoken.append
    open_tab(player, "Sound")
    player.press("down", "down", "left", "down", "left")
    assert played == [Effect.CHIP_CUT]
    assert "leven" in spoken[0]


def test_a_key_in_use_is_swapped_and_reset_puts_all_back(player):
    open_tab(player, "Keys")
    player.choose("Undo")
    player.press("f11")
    assert (
        player.app.table.keymap.label("undo"),
        player.app.table.keymap.label("full_screen"),
    ) == ("F11", "U")
    assert not player.app.display.full
    assert "Full screen had that key" in player.dialog.mover.news.text
    player.click("Reset to the standard keys")
    assert player.app.table.settings.keys == "standard"


def test_a_key_that_steers_cannot_be_taken(player):
    for key in ["left", "3", "return", ",", "="]:
        open_tab(player, "Keys")
        player.click("Roll")
        player.press(key)
        assert player.app.table.settings.keys == "standard"
        assert "cannot be used" in player.dialog.mover.news.text
        player.press("escape")
