"""What a report comes to, in plain sentences."""

from game.analysis.lab.experiment import Experiment
from game.analysis.lab.results import Report, Result
from game.analysis.lab.tables import cents, share, titles
from game.analysis.lab.varying import Curve, Point
from game.analysis.strategy import Ending
from game.engine.words import counted, dollars

_ONE_RUN = "One run of rolls shows luck, and not which strategy is better."
_FACE_VALUE = "Bets still up at the end count at face value."


def answer(report: Report) -> list[str]:
    """A paragraph on each strategy, then one on each comparison with the first."""
    asked, named = report.experiment, list(zip(titles(report), report.results, strict=True))
    if asked.recording is not None:
        return [*(_once(*each) for each in named), _ONE_RUN]
    return [*(_on_average(asked, *each) for each in named), *comparisons(report)]


def _cost(asked: Experiment, result: Result) -> str:
    hourly = f"{cents(abs(result.loss_per_hour))} an hour at {asked.pace:,} rolls an hour"
    if result.loss_per_hour < 0:
        return f"gains about {hourly}, under rules that no casino offers"
    return f"costs about {hourly}"


def _on_average(asked: Experiment, title: str, result: Result) -> str:
    if not result.staked:
        return f"{title} had no bet decided, so it neither won nor lost."
    if result.sessions == 1:
        return f"{title} {_ended(result)}. One session shows luck and nothing else."
    ahead = f"It ended ahead in {share(result.chance_ahead)} of sessions"
    if result.bankroll_95 is None:
        return f"{title} {_cost(asked, result)}. {ahead}. Its bets depend on the rack."
    needs = f"takes {dollars(result.bankroll_95)} to last 19 sessions in 20"
    return f"{title} {_cost(asked, result)}. {ahead}, and {needs}."


def _ended(result: Result) -> str:
    net = result.total_net
    return f"ended {dollars(abs(net))} {'ahead' if net > 0 else 'behind'}" if net else "ended even"


def _once(title: str, result: Result) -> str:
    words = f"{title} {_ended(result)} after {counted(result.rolls, 'roll')}."
    if (ending := result.median.ending) is not Ending.TIME:
        words += f" It {ending.words}."
    if standing := sum(result.standing.values()):
        words += f" That counts the {dollars(standing)} still up at face value."
    return words


def comparisons(report: Report) -> list[str]:
    """For each strategy after the first, whether its difference from that is more than luck."""
    (first, *others), sentences = titles(report), []
    for title, result in zip(others, report.results[1:], strict=True):
        if (gap := result.versus_first) is None or gap.sessions == 1:
            continue
        if not gap.mean and not gap.stderr:
            sentences.append(f"{title} and {first} ended every session alike.")
            continue
        did = f"{cents(abs(gap.mean))} a session {'better' if gap.mean > 0 else 'worse'}"
        verdict = "That is more than luck" if gap.more_than_luck else "Luck can explain that"
        sentences.append(
            f"On the same dice, {title} did {did} than {first}, give or take "
            f"{cents(gap.margin)}. {verdict}."
        )
    return sentences


def curve_answer(curve: Curve) -> list[str]:
    """For each strategy, a paragraph on what the varied setting changes."""
    name, first = curve.variation.name, curve.reports[0]
    along = _along_once if first.experiment.recording is not None else _along
    paragraphs = [
        f"{title} {along(name, curve.points(place))}" for place, title in enumerate(titles(first))
    ]
    return [*paragraphs, *[f"{_FACE_VALUE} {_ONE_RUN}"] * (along is _along_once)]


def _along_once(name: str, points: list[Point]) -> str:
    low, *_, high = sorted(points * 2, key=lambda point: point.result.total_net)
    if low.result.total_net == high.result.total_net:
        return f"{_ended(low.result)} with every {name}."
    worst, best = _ended(low.result), _ended(high.result)
    return f"{worst} with {name} {low.label}, and {best} with {high.label}."


def _along(name: str, points: list[Point]) -> str:
    low, *_, high = sorted(points * 2, key=lambda point: point.result.chance_ahead)
    least, most = share(low.result.chance_ahead), share(high.result.chance_ahead)
    words = f"ended ahead in {least} of sessions with every {name}."
    if least != most:
        words = (
            f"ended ahead in {least} of sessions with {name} {low.label}, and in {most} with "
            f"{high.label}."
        )
    costs = sorted(point.result.expected_loss for point in points)
    if costs[0] <= 0:
        return words
    cost = " to ".join(dict.fromkeys(map(cents, (costs[0], costs[-1]))))
    return f"{words} With any of them it loses on average: {cost} a session."
