"""Guided prompts, which ask for one kind of bet spot by spot."""

from game.console import props
from game.console.prompt_codes import Code, codes_for, side_letters
from game.console.shortcuts import GUIDES, LEAVE, YES
from game.console.table_link import TableLink
from game.engine import commands as c
from game.engine import kinds
from game.engine.bets import Bet
from game.engine.notation import whole_number
from game.engine.targets import COVERS
from game.engine.words import dollars, sentence
from game.session.view import View

_BASICS = "Type the total you want. Enter keeps, 0 takes down, x leaves, h lists codes."
_ODDS_SIZES: dict[str, c.OddsSize] = {
    "s": "single",
    "single": "single",
    "double": "double",
    "m": "max",
    "max": "max",
}
_SIDE_BETS = {"ats": ("small", "tall", "all"), "fire": ("fire",)}
_SIDE_NAMES = {"pass": "p", "come": "c", "dont": "d", "don't": "d"}


def _spots(view: View, code: str) -> list[Bet]:
    """Every bet at this table that a main-prompt code stands for, open or not."""
    rules = view.rules
    bets = rules.of_kind(GUIDES[code].kind)
    if code in ("o", "co"):
        flats = kinds.LINE if code == "o" else kinds.COME
        return [bet for bet in bets if rules.front(bet.id).kind is flats]
    if code in _SIDE_BETS:
        return [bet for bet in bets if bet.id in _SIDE_BETS[code]]
    return [bet for bet in bets if not bet.travelled]


def _can_change(view: View, name: str) -> bool:
    lowers = bool(view.layout.stake(name)) and not view.why_contract(name)
    return lowers or not view.why_closed(name)


def run(table: TableLink, code: str) -> None:
    """Ask for the bets that a main-prompt code, such as `p`, stands for."""
    if code == "pr":
        props.run(table)
        return
    view = table.view
    if code == "p" and not _spots(view, code) and _spots(view, "b"):
        table.say("Numbers are bought at this table, not placed.")
        code = "b"
    offered = _spots(view, code)
    spots = [bet for bet in offered if _can_change(view, bet.id)]
    if not offered:
        table.say(f"This table has no {GUIDES[code].title}. Type table for the bets that are open.")
    elif not spots and code == "co":
        table.say("Come odds need a come bet that has moved to its number. Type c to make one.")
    elif not spots:
        held = [bet for bet in offered if view.layout.stake(bet.flat or bet.id)]
        table.say(view.why_closed((held or offered)[0].id) or "")
    else:
        table.tip(_BASICS)
        _Prompts(table, code, offered).ask_each(spots)


def _prompt(view: View, bet: Bet) -> str:
    stake = view.layout.stake(bet.id)
    now = f", now {dollars(stake)}" if stake else ""
    most = f", up to {dollars(view.stakes(bet.id).limit)}" if bet.flat else ""
    return f"{sentence(bet.title)}{now}{most}: "


def _split(answer: str, prompt: str) -> tuple[str, str]:
    """An answer's first word as a code of this prompt, and the rest."""
    word, _, rest = answer.lower().replace("’", "'").partition(" ")
    if prompt in ("l", "c", "o"):  # Elsewhere those letters mean other things, such as "down".
        word = _SIDE_NAMES.get(word, word)
    return "a" if word == "all" else word, rest.strip()


class _Prompts:
    """The questions for one kind of bet. `offered` holds all of its spots, open or not."""

    def __init__(self, table: TableLink, code: str, offered: list[Bet]) -> None:
        self._table, self._code, self._offered = table, code, offered
        self._sides = side_letters(code, offered)
        self._chose_side = False

    def ask_each(self, spots: list[Bet]) -> None:
        for bet in spots:
            if not self._ask_spot(bet):
                return
            if self._chose_side:
                self._ask_sides()
                return

    def _ask_sides(self) -> None:
        """Go on choosing by letter. At the main prompt the next `p` would open the place bets."""
        letters = {("d" if bet.wrong else bet.title[0]): bet for bet in self._offered}
        choices = ", ".join(f"{letter} for {bet.title}" for letter, bet in letters.items())
        while answer := self._table.ask(f"{choices}, or Enter to leave: "):
            word, _ = _split(answer, self._code)
            if word == LEAVE:
                return
            if word not in letters and answer.lower() != "td":
                self._table.terminal.type_ahead(f"{answer}\n")
                return
            if not self._ask_spot(self._offered[0], answer):
                return

    def _ask_spot(self, bet: Bet, answer: str | None = None) -> bool:
        """Ask until an answer is accepted. Returns whether to go on to the next spot."""
        table = self._table
        while answer or (answer := table.ask(_prompt(table.view, bet))) is not None:
            typed, answer = answer, None
            word, rest = _split(typed, self._code)
            amount = whole_number(typed)
            codes = codes_for(table.view, self._code, self._offered)
            if not typed or amount == table.view.layout.stake(bet.id):
                return True
            if word == LEAVE:
                break
            if amount is not None:
                if table.call(c.SetTo(bet.id, amount)).ok:
                    return True
            elif word in self._sides:
                side, self._chose_side = self._sides[word], True
                if not _can_change(table.view, side.id):
                    table.say(table.view.why_closed(side.id) or "")
                    return True
                bet, answer = side, rest if whole_number(rest) is not None else None
            elif bet.flat and word in _ODDS_SIZES:
                if table.call(c.TakeOdds(_ODDS_SIZES[word], bet.flat)).ok:
                    return True
            elif word in codes and (codes[word].asks or not rest):
                if self._use(codes[word], rest):
                    if word == "o":
                        self._ask_second_o()
                    break
            elif word in ("h", "help", "?"):
                table.say(self._help(bet, codes))
            elif word in YES:
                table.say("How much? Type the total you want.")
            else:
                table.say("Type whole dollars, h for the codes, or x to leave these prompts.")
        return False

    def _ask_second_o(self) -> None:
        """Let another `o` reverse the call. At the main prompt it would open the line odds."""
        table = self._table
        while True:
            code = codes_for(table.view, self._code, self._offered)["o"]
            answer = table.ask(f"o for {code.meaning}, or Enter to leave: ") or LEAVE
            if answer.lower() != "o" or not self._use(code, ""):
                break
        if answer.lower() not in ("o", LEAVE):
            table.terminal.type_ahead(f"{answer}\n")

    def _help(self, bet: Bet, codes: dict[str, Code]) -> str:
        meanings: dict[str, list[str]] = {}
        for letter, side in self._sides.items():
            meanings.setdefault(side.title, []).append(letter)
        for name, code in codes.items():
            meanings.setdefault(code.meaning, []).append(name)
        sizes = ["single, double or max: that much odds."] if bet.flat else []
        listing = [f"{' or '.join(names)}: {meaning}." for meaning, names in meanings.items()]
        return "\n".join([*sizes, *listing, _BASICS])

    def _use(self, code: Code, typed: str) -> bool:
        """Carry out a code, asking for what it needs. Returns whether it was done."""
        table = self._table
        number = (whole_number(typed) or props.ask_number(table, code.asks)) if code.asks else 1
        if not number:
            return False
        command, point = code.command(number), table.view.hand.point
        if command == c.Cover("across", number) and point in COVERS["across"]:
            include = table.confirm(f"Include the point, {point}?")
            if include is None:
                return False
            command = c.Cover("across", number, except_point=not include)
        return table.call(command).ok
