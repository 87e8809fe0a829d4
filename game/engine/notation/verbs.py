"""The verbs that a line can start with. A new command is one more row of `VERBS`."""

import re
from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from game.engine import commands as c
from game.engine.examples import fitted
from game.engine.notation import phrases
from game.engine.notation.line import Line, Misspoken
from game.engine.notation.names import unknown
from game.engine.notation.spelling import LONGEST_LINE, visible, whole_number, words_of
from game.engine.notation.talk.reader import not_understood, read_talk
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.targets import COVERS


class Verb(NamedTuple):
    read: Callable[[Line], c.Command]
    example: str
    # What may follow, for completion: capitals are its slots, and `|` parts alternatives.
    forms: tuple[str, ...] = ()


def _alone(command: c.Command) -> Verb:
    return Verb(lambda _: command, str(command))


_SIZE = "half|unit"
_BARE = (c.Unbet, c.Undo, c.Redo, c.Autoroll, c.Stop, c.Quit)

VERBS: dict[str, Verb] = {
    "bet": Verb(phrases.bet, "bet 10 on pass", ("N on BET", "N BET", "N COVER except point")),
    "set": Verb(phrases.set_to, "set 12 on place 6", ("N on BET", "N BET")),
    "down": Verb(lambda line: c.Down(line.targets()), "down place 6", ("TARGET",)),
    "shift": Verb(phrases.shift, "shift place 6 to place 8", ("BET to BET",)),
    "roll": Verb(phrases.roll, "roll 3 4"),
    "odds": Verb(
        phrases.odds,
        "odds max, or bet 30 on odds pass, or odds off",
        ("single|double|max FLAT", "on|off"),
    ),
    "off": Verb(phrases.call_off, "off place 6", ("TARGET once",)),
    "on": Verb(lambda line: c.CallOn(line.targets()), "on place 6", ("TARGET",)),
    "working": Verb(phrases.working, "working on, or working never lay", ("on|off|never RESTING",)),
    "press": Verb(phrases.press, "press place 6 half", (f"TARGET {_SIZE}", _SIZE)),
    "regress": Verb(lambda line: c.Regress(line.target()), "regress place 6", ("TARGET",)),
    "parlay": Verb(lambda line: c.Parlay(line.single_bet()), "parlay hard 8", ("BET",)),
    "always": Verb(
        phrases.always,
        "always press place 6, or always collect place",
        (f"press TARGET {_SIZE}", "collect TARGET"),
    ),
    **{
        name: Verb(partial(phrases.cover, name), f"{name} 2 except point", ("N except point",))
        for name in COVERS
    },
    "move": Verb(phrases.move, "move place 6 to 9", ("place NUMBER to NUMBER", "point to NUMBER")),
    "lay": Verb(phrases.lay_across, "lay across 2, or bet 40 on lay 4", ("across",)),
    "hardways": Verb(phrases.hardways, "hardways 5, or hardways 25 high 4", ("N high 4|6|8|10",)),
    "again": Verb(
        lambda line: c.Again(line.targets() if line.words else None), "again hard", ("TARGET",)
    ),
    "change": Verb(phrases.change, "change 1 x 25 to 5", ("N x N to",)),
    "color": Verb(phrases.color_up, "color up", ("up",)),
    "rebuy": Verb(lambda line: c.Rebuy(line.amount()), "rebuy 500"),
    "follow": Verb(lambda line: c.Follow(line.amount() if line.words else None), "follow 2"),
    "mate": Verb(
        phrases.mate,
        "mate add iron-cross 500, or mate remove pink",
        ("add", "remove all|pink|teal|brown|lime|grey"),
    ),
    "practise": Verb(lambda line: c.Practise(line.as_typed() or None), "practise pass-odds"),
    "autoplay": Verb(lambda line: c.Autoplay(line.as_typed() or None), "autoplay iron-cross"),
    "option": Verb(phrases.option, "option dice dark"),
    "house": Verb(lambda line: c.UseHouse(phrases.as_typed(line)), "house classic", ("HOUSE",)),
    "edition": Verb(
        lambda line: c.UseEdition(phrases.as_typed(line)), "edition crapless", ("EDITION",)
    ),
    "rule": Verb(lambda line: c.UseRule(phrases.as_typed(line)), "rule minimum=10", ("KEY",)),
    **{kind.word: _alone(kind()) for kind in _BARE},
    **{kind.word: Verb(partial(phrases.join, kind()), kind.word) for kind in (c.Watch, c.Play)},
}
_ALSO = {
    "r": "roll",
    "q": "quit",
    "exit": "quit",
    "clear": "unbet",
    "takedown": "down",
    "colour": "color",
    "practice": "practise",
    "strategy": "strategies",
    "centre": "center",
    "?": "help",
    "what": "whatif",
}
_ENDS_OF = dict.fromkeys(("single", "double", "max"), "odds") | {
    "half": "press place 6",
    "unit": "press place 6",
}
_ALSO_TALK = ("whatif", "bets", "dice")  # As in "what is the point", "bets off" and "dice out".
_FIRST_WORD = re.compile(
    r"(hard[\s-]ways\b|take\s+down\b|[^\s$0-9]+|\S+)\s*(.*)", re.IGNORECASE | re.DOTALL
)


class _NoVerb(Refusal):
    """The line does not start with a verb."""


def parse(line: str, rules: Rules, pages: Collection[str] = ()) -> c.Command:
    """The command that a line, typed or spoken, stands for. `Look` may carry any of `pages`."""
    try:
        command = parse_typed(line, rules, pages)
    except Refusal as refusal:
        if len(line.rstrip("\r\n")) > LONGEST_LINE:
            raise
        talk = read_talk(line, rules)
        if talk and not (isinstance(talk, c.Look) and talk.page not in pages):
            return talk
        raise (isinstance(refusal, _NoVerb) and not_understood(line)) or refusal from None
    if isinstance(command, c.Look) and command.topic and command.page in _ALSO_TALK:
        return read_talk(line, rules) or command
    return command


def parse_typed(line: str, rules: Rules, pages: Collection[str] = ()) -> c.Command:
    """As `parse`, but only for a line that starts with a verb or a page: no table talk."""
    if len(line.rstrip("\r\n")) > LONGEST_LINE:
        raise Refusal(f"That line is too long. A command is at most {LONGEST_LINE:,} characters.")
    match = _FIRST_WORD.fullmatch(visible(line))
    if match is None:
        bet = fitted(VERBS["bet"].example, rules)
        raise Refusal(f"Type a command, such as {bet}, roll or help.")
    word, rest = match[1].lower(), Line(match[2], rules)
    if word not in pages:
        word = "".join(words_of(word)) or word
        word = _ALSO.get(word, word)
    if word in VERBS:
        return _read(word, rest)
    if word == "info" and word in pages and rest.words:
        return c.Look(word, rest.single_bet())
    if word in pages:
        return c.Look(word, " ".join(rest.as_typed().lower().split()) or None)
    if word in _ENDS_OF:
        raise _NoVerb(f"Say the whole call, such as {_ENDS_OF[word]} {word}.")
    if whole_number(line):
        raise Refusal("A number alone is no command. Say the amount, and then the bet.")
    raise _NoVerb(unknown(word, "command", [*VERBS, *pages], "Type help for the commands.").reason)


def _read(word: str, line: Line) -> c.Command:
    verb = VERBS[word]
    try:
        command = verb.read(line)
        if line.words:
            raise Misspoken
    except Misspoken:
        if example := fitted(verb.example, line.rules):
            raise Refusal(f"Say it like this: {example}.") from None
        raise Refusal(f"That is not a whole command. Type help {word} for its forms.") from None
    return command
