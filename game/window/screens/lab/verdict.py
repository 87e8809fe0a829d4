"""A report in plain words."""

from game.analysis.lab import Report, Result, notes, summary_table
from game.analysis.odds import table_odds
from game.analysis.strategy import Ending
from game.engine.rules import Rules
from game.engine.words import listed, signed
from game.window import gui
from game.window.theme.values import BRASS, LOSS, MUTED

TRUTH = (
    "No system beats the house. A system only changes how the wins and losses arrive: what it "
    "costs in the long run is the money it stakes times the house edge on those bets."
)
_AT_A_GLANCE = ("Mean result", "Median", "Ended ahead", "Went broke")
_EDGE = (
    "Lost per $100 is what this run happened to lose of each $100 staked, and ± is how far luck "
    "can move that figure, 19 times in 20. The house edge on each bet is fixed, and no way of "
    "sizing the bets changes it."
)
_SURE = 2  # Standard errors, beyond which a mean is seldom luck.
_MOSTLY = 0.55


def _house_edge_note(rules: Rules) -> str:
    """Return the note that no system beats the house, unless this house's rules let one."""
    gifts = [rules.bets[bet].title for bet, odds in table_odds(rules).items() if odds.edge < 0]
    if not gifts:
        return TRUTH
    return (
        f"These house rules give the player the edge on {listed(gifts[:3])}, which no casino does. "
        "A system can win here. At a real table, no system beats the house."
    )


def _story(result: Result, figures: dict[str, str], truth: str) -> str:
    if not result.staked:
        return "It had no bet decided, so it neither won nor lost."
    if result.sessions == 1:
        return f"It ended at {signed(result.total_net)}. One session shows luck and nothing else."
    mean, error = figures["Mean result"].lstrip("+-"), f"${_SURE * result.stderr_net:,.2f}"
    staked = f"on {figures['Staked a session']} staked"
    if result.mean_net >= 0:
        words = f"On average it won {mean} a session, give or take {error}, {staked}."
        if truth == TRUTH:
            words += " That will not last."
    else:
        words = f"On average it lost {mean} a session, give or take {error}, {staked}."
        if -result.mean_net < _SURE * result.stderr_net:
            words += " Its swings are so wide that more sessions are needed to pin that down."
    low, high = signed(result.percentiles[5]), signed(result.percentiles[95])
    words += f" Nine sessions in ten ended between {low} and {high}."
    if result.chance(Ending.BROKE):
        words += " Going broke is not being able to afford its next bet."
    if result.chance_ahead > _MOSTLY and result.mean_net < 0:
        words += " It usually ends ahead, but its bad days cost more than its good ones bring."
    return words


def _lost_per_hundred(result: Result) -> str:
    if result.edge is None:
        return "no bets"
    lost = f"{'-' * (result.edge < 0)}${100 * abs(result.edge):.2f}"
    if result.stderr_edge is None or result.sessions == 1:
        return f"{lost}, by luck"
    return f"{lost} ± ${100 * _SURE * result.stderr_edge:.2f}"


def summary(report: Report) -> list[gui.Block]:
    table, truth = summary_table(report), _house_edge_note(report.experiment.rules)
    names = [row[0] for row in table.rows]
    figures = [
        dict(zip(names, column, strict=True)) for column in [*zip(*table.rows, strict=True)][1:]
    ]
    titles = table.header[1:]
    glance = [
        (title, *(own[name] for name in _AT_A_GLANCE), _lost_per_hundred(result))
        for title, own, result in zip(titles, figures, report.results, strict=True)
    ]
    blocks: list[gui.Block] = [
        gui.Text(truth, BRASS, bold=True),
        gui.Table(("Strategy", *_AT_A_GLANCE, "Lost per $100"), glance, "lrrrrr"),
        gui.Text(_EDGE, MUTED),
    ]
    for title, result, own in zip(titles, report.results, figures, strict=True):
        blocks += [gui.Heading(title), _story(result, own, truth)]
        blocks += [gui.Text(note, LOSS) for note in notes(result)]
    return blocks


def figures(report: Report) -> list[gui.Block]:
    table = summary_table(report)
    terms = (
        "The true mean is within two standard errors of the mean 19 times in 20. A drawdown is a "
        "session's deepest fall from its own high point. The edge met is the money lost as a share "
        "of the money staked: it differs from the house edge on those bets only by luck. "
        "When a session ends, line, come and side bets under way are played "
        "out, and the rest come down."
    )
    return [gui.Table(*table, "l" + "r" * len(report.results)), gui.Text(terms, MUTED)]
