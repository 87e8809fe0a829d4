"""Any bytes, read as a command, give a command that prints back, or a refusal."""

from pathlib import Path

from _fuzzing import fuzz, instrumented

with instrumented("game"):
    from game.engine.apply import apply
    from game.engine.editions import EDITIONS
    from game.engine.notation import LONGEST_LINE, PROP_CODES, VERBS, complete, parse
    from game.engine.notation.talk.reader import vocabulary
    from game.engine.refusal import Refusal
    from game.engine.rules import Rules
    from game.engine.state import State, new_game

PAGES = ("table", "info", "help")
GAMES = [new_game(Rules(edition=edition)) for edition in EDITIONS.values()]


def played(state: State, line: str) -> State:
    try:
        command = parse(line, state.rules, PAGES)
    except Refusal:
        return state
    if len(str(command)) <= LONGEST_LINE:
        assert parse(str(command), state.rules, PAGES) == command, line
    outcome = apply(state, command)
    return state if isinstance(outcome, Refusal) else outcome.state


def target(data: bytes) -> None:
    state, text = GAMES[sum(data[:1]) % len(GAMES)], data[1:].decode(errors="surrogateescape")
    assert all(line.startswith(text) for line in complete(text, state.rules, PAGES))
    for line in text.split("\n")[:8]:
        state = played(state, line)


if __name__ == "__main__":
    examples = [verb.example.split(",")[0] for verb in VERBS.values()]
    for path in sorted((Path(__file__).parents[1] / "scenarios").glob("*talk.tsv")):
        rows = (line.split("\t") for line in path.read_text("utf-8").splitlines() if "\t" in line)
        examples += ["\n".join([*scene.split("; "), phrase]) for phrase, scene, _ in rows]
    seeds = [f"\0{start}{line}".encode() for line in examples for start in ("", "across 1\n")]
    fuzz(
        target,
        seeds,
        [*VERBS, *PAGES, *PROP_CODES, *Rules().bets, *sorted(vocabulary()), "roll 3 3"],
    )
