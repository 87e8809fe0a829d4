"""A roll entered by its total, and table talk, at the call line."""


def test_talk_bets_and_a_total_settles_without_dice_on_the_felt(player):
    player.call("roll 4", "$12 six and eight", "roll 8", "press it")
    assert player.bets == {"place 6": 12, "place 8": 24}
    assert player.rack == 978
    assert player.app.table.shown.toss is None
