"""Records release 1.0.0, for the tests in this folder to replay.

Run it from a checkout of that release, never from later code:

    PYTHONPATH=.:THIS_FOLDER python THIS_FOLDER/record.py
"""

import csv
import importlib
import inspect
import json
import pkgutil
import re
import shutil
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from running import RECORDINGS, answers, craps, figures

import game.engine
from game.console import coaching
from game.engine.commands import Keep
from game.engine.notation import parse
from game.engine.refusal import Refusal
from game.resources import ASSETS
from game.session.coach import drills, lessons
from game.session.opening import Options, open_session
from game.session.queue import CommandQueue
from game.session.settings import SETTINGS
from game.window.keys import INTENTIONS

HOUSES = ("vegas", "classic", "club", "resort")
EDITIONS = ("crapless", "new-york", "diceless", "simplified", "high-point", "die-rich")
ODD_RULES = ("minimum=15", "put=true", "hop_pays=29/14", "ats_pays=30/30/150", "odds=10")
TABLES = [{"house": house} for house in HOUSES] + [{"edition": name} for name in EDITIONS]
TABLES.append({"rules": ODD_RULES})
CALLS = [
    "odds max",
    "odds single pass",
    "odds double",
    "press",
    "press inside half",
    "press across unit",
    "across 2",
    "inside 1",
    "outside 2 except point",
    "center 3",
    "bet 64 across",
    "bet 44 inside",
    "lay across 2",
    "again",
    "undo",
    "redo",
    "hardways 2",
    "hardways 27 high 4",
    "bet 3 on hop 7",
    "bet 15 on hez",
    "bet 5 on buffalo yo",
    "unbet",
    "regress place",
    "parlay hard 8",
    "always press place 6 half",
    "always collect place",
    "move point",
    "move place 6 to 9",
    "off place",
    "on place",
    "off hard once",
    "odds off",
    "odds on",
    "working on",
    "working off",
    "down place",
    "down point",
    "shift big 6 to place 6",
    "change 1 x 25 to 5",
    "color up",
    "rebuy 200",
    "Bet $10 Don't Pass",
    "bet 2 x 5 on pass line",
    "bet 5 on hhy",
    "bet 12 on 6",
    "bet 2 on c&e",
]
MODULES = [
    "game.cli",
    "game.analysis.odds",
    "game.analysis.what_if",
    "game.analysis.lab.background",
]
MODULES += [
    f"game.session.{n}" for n in ["session", "opening", "queue", "view", "turn", "dice", "settings"]
]
PROFILE = "Zoë's game"
HOUSE_FILE = '# The table down the road\nbase = "vegas"\nminimum = 10\nodds = 5\nfield_12 = 2\n'
STRATEGY_FILE = "bet 10 on pass\nodds max\n"
OPTIONS = {
    "pace": "brisk", "clock": "slow", "offers": "off", "off_and_on": "on", "stop_loss": "900",
    "felt": "blue", "dice": "light", "text_size": "125", "reduced_motion": "on", "noise": "off",
    "effects": "55", "speech": "off", "turbo": "6", "window": "1600x900",
    "keys": "roll=r,undo=ctrl+z,stats=z,calls=j,why=v",
}  # fmt: skip


def flags(table):
    named = [f"--{key}={value}" for key, value in table.items() if key != "rules"]
    return named + [f"--rule={rule}" for rule in table.get("rules", ())]


def random_lines(rules, seed, count):
    """Only lines that the release can read, since a later one may understand more."""
    chance, lines = Random(seed), []
    while len(lines) < count:
        bet = chance.choice([*rules.bets, *["pass"] * 8, *["come"] * 5])
        amount = chance.choice((1, 4, 5, 6, 10, 12, 15, 20, 25, 30, 60))
        forms = f"bet {amount} on {bet}", f"set {amount} on {bet}", f"down {bet}", f"press {bet}"
        (line,) = chance.choices([*forms, chance.choice(CALLS), "roll"], (8, 1, 1, 1, 7, 8))
        try:
            parse(line, rules)
        except Refusal:
            continue
        lines.append(line)
    return lines


def write(name, rows):
    text = ",\n".join(json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in rows)
    (RECORDINGS / name).write_text(f"[\n{text}\n]\n", encoding="utf-8")


def record_play(folder):
    rows = []
    for seed, table in enumerate(TABLES, 1):
        rules = open_session(Options(**table, no_save=True)).view.rules
        lines = random_lines(rules, seed, 200 if len(rules.bets) > 20 else 50)
        lines[20:20] = ["mate add pass-line"]
        lines += ["autoroll", "autoplay pass-line", "roll", "roll", "stop"]
        arguments = [*flags(table), "--no-save", "--bankroll=3000", f"--seed={seed}"]
        said = answers(arguments, folder, lines)
        rows.append({"arguments": arguments, "lines": lines, "answers": said})
    write("play.json", rows)


def record_figures(folder):
    runs = [["odds", *flags(table)] for table in TABLES]
    for seed, file in enumerate(sorted((ASSETS / "strategies").glob("*.txt")), 1):
        usual = ["sim", file.stem, f"--seed={seed}", "--workers=1", "--sessions=20"]
        runs.append([*usual, "--rolls=100"])
        runs.append([*usual, "--rolls=60", "--house=classic", "--rule=minimum=15", "--goal=150"])
    rows = []
    for arguments in runs:
        try:
            result = json.loads(craps([*arguments, "--json"], folder))
        except AssertionError:  # The strategy cannot be played at that table.
            continue
        result = list(map(figures, result)) if arguments[0] == "sim" else result
        rows.append({"arguments": [*arguments, "--json"], "result": result})
    write("figures.json", rows)


def learn(queue):
    for lesson in ("pass", "odds", "come"):
        reply = lambda prompt: "" if prompt.startswith("Enter") else "show me"  # noqa: E731
        coaching.run(queue, f"lesson {lesson}", reply, lambda _: None)
    drill = drills.Drill(queue.view, chance=Random(1))
    for number in range(12):
        typed = str(drill.question.answer + (number % 4 == 0))
        queue.ask(drill.answer(typed, 2.5).keep)
    queue.ask(drills.keep_level(drills.EVERY_BET))
    queue.ask(lessons.OFFER_SEEN)
    queue.ask(
        Keep("calls", "tab=1 units=3 except_point=1 each=2 high=6 total=25 spread=0 rebuy=250")
    )


def record_profile(folder):
    for name, text in ("houses/local.toml", HOUSE_FILE), ("strategies/mine.txt", STRATEGY_FILE):
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(text, encoding="utf-8")
    options = Options(house="local", profile=PROFILE, data_dir=folder, seed=7, bankroll=4000)
    with closing(CommandQueue(open_session(options))) as queue:
        lines = [f"option {name} {value}" for name, value in OPTIONS.items()]
        lines += ["mate add three-point-molly", "mate add martingale 5000", "mate add mine"]
        assert all(queue.ask(line).ok for line in lines)
        learn(queue)
        for line in random_lines(queue.view.rules, 99, 300):
            queue.ask(line)
        while not queue.view.hand.point:
            queue.ask("roll")
        for line in "bet 10 on come", "bet 12 on place 8", "bet 5 on hard 6", "off hard 6":
            assert queue.ask(line).ok
        view = queue.view
    shutil.copytree(folder, RECORDINGS / "data", ignore=shutil.ignore_patterns("lock"))
    lines = ["undo", "redo", f"export {folder / 'out'}", *["roll"] * 30]
    said = answers([f"--profile={PROFILE}", "--seed=7"], folder, lines)
    with closing(open_session(Options(profile=PROFILE, data_dir=folder))) as session:
        racks = [player.rack for player in session.view.state.players]
    exports = {}
    for file in sorted((folder / "out").iterdir()):
        rows = list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines()))
        for row in rows:  # The time is local, and the other two are wording.
            for column in "time", "bets", "table":
                row.pop(column, None)
        exports[re.split("[-.]", file.name)[1]] = rows
    facts = {
        "name": PROFILE,
        "settings": {name: view.settings.shown(name) for name in SETTINGS},
        "lessons": sorted(lessons.finished(view)),
        "drills": drills.scores(view),
        "answers": said,
        "racks": racks,
        "exports": exports,
    }
    write("profile.json", [facts])


def parameters(thing):
    try:
        return list(inspect.signature(thing).parameters)
    except (TypeError, ValueError):
        return None


def public_names():
    engine = [each.name for each in pkgutil.walk_packages(game.engine.__path__, "game.engine.")]
    for path in [*engine, *MODULES, "game.analysis.lab", "game.analysis.strategy"]:
        module = importlib.import_module(path)
        own = re.findall(
            r"^(?:def |class )?([A-Za-z][\w, ]*?)(?:[(:]| =)", inspect.getsource(module), re.M
        )
        own = {name.strip() for names in own for name in names.split(",")}
        for name in sorted(own.intersection(vars(module)).union(getattr(module, "__all__", ()))):
            thing = getattr(module, name)
            yield path, name, parameters(thing) if callable(thing) else None
            members = vars(thing) if inspect.isclass(thing) else ()
            for member in (each for each in members if not each.startswith("_")):
                method = getattr(thing, member, None)
                if method is not None:
                    yield (
                        path,
                        f"{name}.{member}",
                        parameters(method) if inspect.isfunction(method) else None,
                    )


if __name__ == "__main__":
    assert game.__version__ == RECORDINGS.name
    RECORDINGS.mkdir()
    for record in record_play, record_figures, record_profile:
        with TemporaryDirectory() as folder:
            record(Path(folder))
    write("names.json", public_names())
    write("keys.json", [{name: each.key for name, each in INTENTIONS.items()}])
