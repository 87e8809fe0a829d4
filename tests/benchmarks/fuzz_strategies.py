"""Any bytes, read as a strategy, give a mistake, or a strategy that lab and engine play alike."""

from _fuzzing import fuzz, instrumented

with instrumented("game.analysis", "game.engine.notation"):
    from game.analysis.lab import Experiment, replay
    from game.analysis.lab.sessions import Simulator
    from game.analysis.strategy import Mistake, read_strategy, standing, with_settings
    from game.analysis.strategy.editing import completions, declared_names, spans
    from game.analysis.strategy.facts import FACTS
    from game.analysis.strategy.formulas import KEYWORDS
    from game.analysis.strategy.lists import READINGS
    from game.analysis.strategy.phrases import CALLS
    from game.analysis.tracing import trace
    from game.analysis.traps import find_traps
    from game.engine.editions import EDITIONS
    from game.engine.house import HOUSES
    from game.engine.rules import Rules
    from game.session.files.strategies import SHIPPED
    from game.session.files.text import decoded
    from game.session.manual.language import COMMANDS, CONDITIONS, LISTS, SETTINGS

_BETS = "bet 1 unit on pass, place roll and hard point"
TABLES = [Rules(house, edition) for house in HOUSES.values() for edition in EDITIONS.values()]


def target(data: bytes) -> None:
    text = decoded(data) or ""
    for line in text.split("\n")[:20]:
        assert "".join(span.text for span in spans(line, declared_names(text))) == line, data
    last = text.rpartition("\n")[2]
    assert 0 <= completions(text, last, len(last), TABLES[0]).start <= len(last), data
    try:
        strategy = read_strategy(text)
    except Mistake:
        return
    rules, bankroll = TABLES[len(data) % len(TABLES)], 5 + sum(data) % 200
    experiment = Experiment((strategy,), rules, 1, 12, bankroll, seed=sum(data))
    nets = [standing(outcome.state.player) for _, outcome in replay(experiment, strategy, 0)]
    assert Simulator(experiment, strategy).play(0).net == (nets[-1] if nets else 0), data
    assert trace(experiment, strategy).steps[-1].profit == (nets[-1] if nets else 0), data
    for name in strategy.settings:
        assert with_settings(strategy, {name: 2}).settings == strategy.settings, data
    if sum(data) % 40 == 0:  # A trial is a hundred times the work of the rest.
        assert {trap.line for trap in find_traps(strategy, rules)} <= set(strategy.acting_lines)


if __name__ == "__main__":
    texts = [path.read_text("utf-8") for path in sorted(SHIPPED.glob("*.txt"))]
    seeds = ["\n".join(t for t in text.split("\n") if t[:5] != "about").encode() for text in texts]
    settings = ("if ", "else:", "counter ", "stop loss ", "win goal ", "stop", "(", "    ")
    seeds.append("\n".join([*SETTINGS, *LISTS, *COMMANDS]).encode())
    seeds += [f"{_BETS}\nif {condition}: odds 3x".encode() for condition in CONDITIONS]
    words = (
        "list ",
        "setting ",
        "item ",
        " of ",
        "append ",
        "cross out ",
        "reset ",
        "is empty",
        "$(",
    )
    fuzz(
        target,
        seeds,
        [*words, *READINGS, " times", "3x", "3-4-5x", *CALLS, *FACTS, *sorted(KEYWORDS), *settings],
    )
