"""The small print, worded from the rules."""

from game.engine.bets import Bet
from game.engine.hand import Throw
from game.engine.ids import DONT_PASS
from game.engine.payouts import COMMISSION, is_paid_up_front
from game.engine.rules import Rules
from game.engine.shapes import Line
from game.engine.words import figure, to_one


def pictured(total: int) -> Throw:
    """The throw that stands for a total: its pair, or the nearest to one."""
    return (total // 2, total - total // 2)


def short_name(bet: Bet) -> str:
    return bet.title.upper().removesuffix(" BET")


def pays(rules: Rules, bet: str) -> str:
    ratio = rules.bets[bet].pays
    assert ratio is not None, f"{bet} has no single payout"
    return to_one(ratio)


def barred(rules: Rules) -> Throw:
    """The first roll that pushes the don't side."""
    line = rules.bets[DONT_PASS].shape
    assert isinstance(line, Line)
    return pictured(*line.barred)


def fire_prizes(rules: Rules) -> list[str]:
    """What the Fire bet pays for each count of points, up to all six."""
    pays = rules.house.fire_pays
    unit = " pts " if len(pays) < 4 else ":"  # Four prizes leave no room for the word.
    return [f"{count}{unit} {to_one(ratio)}" for count, ratio in enumerate(pays, 7 - len(pays))]


def odds_limit(rules: Rules) -> str:
    multiples = sorted({rules.house.odds_multiple(n) for n in rules.edition.numbers})
    return "-".join(map(figure, multiples)) + "×"


def commission(rules: Rules) -> str:
    due = {
        bet.group.upper(): "UP FRONT" if is_paid_up_front(rules.house, bet) else "ON A WIN"
        for bet in rules.bets.values()
        if bet.commissioned
    }
    fee = f"{COMMISSION * 100}% COMMISSION"
    if len(set(due.values())) > 1:
        return f"{fee}: {', '.join(f'{group} {when}' for group, when in due.items())}"
    return f"{' & '.join(due)}: {fee} {next(iter(due.values()))}"


def field_bonus(multiple: int) -> str:
    return "PAYS " + {2: "DOUBLE", 3: "TRIPLE"}.get(multiple, to_one(multiple))
