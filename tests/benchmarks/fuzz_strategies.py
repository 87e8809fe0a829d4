"""Any bytes, read as a strategy, give a mistake, or a strategy that lab and engine play alike."""

from _fuzzing import fuzz, instrumented

with instrumented("game.analysis", "game.engine.notation"):
    from game.analysis.lab import Experiment, replay
    from game.analysis.lab.sessions import Simulator
    from game.analysis.strategy import Mistake, read_strategy, standing
    from game.analysis.strategy.facts import FACTS
    from game.analysis.strategy.formulas import KEYWORDS
    from game.analysis.strategy.phrases import CALLS
    from game.engine.editions import EDITIONS
    from game.engine.house import HOUSES
    from game.engine.rules import Rules
    from game.session.files.strategies import SHIPPED
    from game.session.files.text import decoded

TABLES = [Rules(house, edition) for house in HOUSES.values() for edition in EDITIONS.values()]


def target(data: bytes) -> None:
    try:
        strategy = read_strategy(decoded(data) or "")
    except Mistake:
        return
    rules, bankroll = TABLES[len(data) % len(TABLES)], 5 + sum(data) % 200
    experiment = Experiment((strategy,), rules, 1, 5, bankroll, seed=sum(data))
    nets = [standing(outcome.state.player) for _, outcome in replay(experiment, strategy, 0)]
    assert Simulator(experiment, strategy).play(0).net == (nets[-1] if nets else 0), data


if __name__ == "__main__":
    texts = [path.read_text("utf-8") for path in sorted(SHIPPED.glob("*.txt"))]
    seeds = ["\n".join(t for t in text.split("\n") if t[:5] != "about").encode() for text in texts]
    settings = ("if ", "else:", "counter ", "stop loss ", "win goal ", "stop", "(", "    ")
    fuzz(target, seeds, [*CALLS, *FACTS, *sorted(KEYWORDS), *settings])
