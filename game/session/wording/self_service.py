"""The bets that a player puts down without asking the dealer."""

from game.engine import ids, kinds

SELF_SERVICE = {
    ids.PASS, ids.DONT_PASS, ids.odds_id(ids.PASS), ids.odds_id(ids.DONT_PASS), ids.COME,
    ids.DONT_COME, "field", *map(kinds.BIG.on, (6, 8)),
}  # fmt: skip
PUT_IT_DOWN = "At a casino, you put this one down yourself."
