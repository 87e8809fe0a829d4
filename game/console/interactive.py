"""Text mode for a person: prompts, the dealer's offers and autoroll."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.console import coaching, guided
from game.console.shortcuts import GUIDES, LEAVE, NO, YES, seed_label
from game.console.table_link import TableLink
from game.console.terminal import Terminal
from game.engine import commands as c
from game.engine import ids
from game.engine.notation import whole_number
from game.engine.shapes import NoPoint
from game.engine.words import dollars
from game.session import crash, pages
from game.session.coach.advice import advice, how_to_follow
from game.session.coach.pacing import Coach
from game.session.mates.clock import autoroll_seconds
from game.session.offers import HARD_WAYS, DeclinedOffers, Offer
from game.session.queue import CommandQueue
from game.session.records.recap import WAITING
from game.session.session import Reply


def _in_words(label: str) -> str:
    """An answer as it was read out, less its amount: "max", "half press"."""
    return re.sub(r"( to| for)? \$.*", "", label.lower())


class Conversation:
    """The main prompt's loop, from the greeting until the player quits."""

    def __init__(self, queue: CommandQueue, terminal: Terminal, folder: Path) -> None:
        self.table, self.terminal, self.folder = TableLink(queue, terminal), terminal, folder
        self.over = False
        self._declined = DeclinedOffers()
        self._coach = Coach()
        self._rolled_since_recap = False
        self._interrupted = False  # The last thing typed was Ctrl+C.
        self._stop_keys = ""  # What was typed to end the autoroll that has just ended.

    def play(self) -> None:
        self._greet()
        while not self.over:
            try:
                self._turn()
            except EOFError:
                self._leave()
            except KeyboardInterrupt:
                if self._interrupted:
                    self._leave()
                else:
                    self.table.say("To leave, type quit or press Control C again.")
                self._interrupted = True
                self._decline_all()
        view = self.table.view
        if view.profile and not view.unsaved and self._rolled_since_recap:
            self.table.say("For this session's result and grade, type recap when you return.")

    def _leave(self) -> None:
        with self._errors_logged():
            self._do(c.Quit())
        self.over = True

    @contextmanager
    def _errors_logged(self) -> Iterator[None]:
        """Log an unforeseen error, and let the game go on as it was."""
        try:
            yield
        except Exception as error:
            self.table.say(crash.report(error, self.folder))

    def _greet(self) -> None:
        view, say = self.table.view, self.table.say
        if view.state.rolls or view.layout.wagers:
            say(f"Welcome back to {view.rules.title}. {pages.puck(view)}")
            say("\n".join(map(str, pages.bets(view).blocks)))
        else:
            least, rack = dollars(view.rules.house.minimum), dollars(view.player.rack)
            say(f"Welcome to {view.rules.title}. Minimum {least}. Rack {rack}.")
            say("Type l for a line bet, r to roll, h for the codes. New to craps? Type lesson.")
        if view.recap_waiting:
            say(f"{WAITING}: type recap.")
        if view.seed is not None:
            say(seed_label(view.seed))

    def _turn(self) -> None:
        offer = self._declined.next_offer(self.table.view)
        if offer:
            self.table.say(offer.question)
            self.table.tip("Enter declines, and so does any other command.")
            if offer.name != ids.flat_id(offer.name):
                self._coach.rest(self.table.view, "odds")
        else:
            self._advise()
        line = self.terminal.read(self._prompt(offer))
        begun, self._stop_keys, self._interrupted = self._stop_keys, "", False
        if begun and (begun + line).lower() == "stop":
            return  # The rest of the word whose first letters stopped the dice.
        with self._errors_logged():
            if not (offer and self._answered(offer, line)) and line:
                self._command(line)

    def _advise(self) -> None:
        view = self.table.view
        if not view.following and (found := self._coach.new_line(view)):
            how = how_to_follow(found, advice(view).index(found) + 1)
            self.table.say(f"Coach: {found.reason} {how}")

    def _decline_all(self) -> None:
        self._declined.add_all(self.table.view)

    def _prompt(self, offer: Offer | None) -> str:
        view = self.table.view
        if offer:
            return ", ".join(f"{a.code} for {a.label.lower()}" for a in offer.answers) + ": "
        if view.hand.point is not None:
            return f"Point {view.hand.point}: "
        return "Next roll: " if isinstance(view.rules.edition.line, NoPoint) else "Come-out: "

    def _answered(self, offer: Offer, line: str) -> bool:
        """Carry out a line that answers the offer. Returns False for any other."""
        typed, amount = "y" if line.lower() in YES else line.lower(), whole_number(line)
        commands = {answer.code: answer.command for answer in offer.answers}
        commands |= {_in_words(answer.label): answer.command for answer in offer.answers}
        commands |= dict.fromkeys(("", *NO))
        for command in list(commands.values()):
            if isinstance(command, c.Down):
                commands |= {"td": command, "off": c.CallOff(command.target, once=True)}
            elif isinstance(command, c.Press) and command.size == "full":
                commands["y"] = command
        if amount and offer.name == HARD_WAYS:
            self.table.say(f"Type y for the same stakes, or hardways {amount} for that on each.")
            return True
        if amount is not None:
            is_bet = offer.name in self.table.view.rules.bets
            commands[typed] = c.SetTo(offer.name, amount) if is_bet else c.Rebuy(amount)
            if not (amount or self.table.view.layout.stake(offer.name)):
                commands[typed] = None
        if typed == LEAVE:
            self._decline_all()
        elif typed not in commands:
            if typed == "y":
                self.table.say("How much? Type one of the codes, or the total you want.")
            return typed == "y"
        elif (command := commands[typed]) is None or self.table.call(command).ok:
            self._declined.add(self.table.view, offer)
        return True

    def _command(self, line: str) -> None:
        self.terminal.remember(line)
        if line.lower() in GUIDES:
            self._decline_all()
            guided.run(self.table, line.lower())
        elif coaching.handles(line):
            self._decline_all()
            coaching.run(self.table.queue, line, self.table.ask, self.table.say)
        else:
            self._do(line)

    def _do(self, said: str | c.Command) -> None:
        reply = self._note_reply(self.table.call(said))
        if reply.view.autorolling:
            self._autoroll()

    def _note_reply(self, reply: Reply) -> Reply:
        self.over = isinstance(reply.command, c.Quit)
        if reply.roll or reply.command == c.Look("recap"):
            self._rolled_since_recap = bool(reply.roll)
        # A look or a typo keeps the offers, and a roll brings new ones.
        if reply.ok and reply.command and not (reply.page or reply.roll):
            self._decline_all()
        return reply

    def _autoroll(self) -> None:
        self.table.say("Any key stops it.")
        try:
            with self.terminal.keys() as key_within:
                while (
                    self._note_reply(self.table.call(c.Roll())).ok and self.table.view.autorolling
                ):
                    if keys := key_within(autoroll_seconds(self.table.view)):
                        first, *later = re.split(r"\r\n?|\n", keys)
                        self._stop_keys = "" if later else first
                        self.terminal.type_ahead("\n".join(later))
                        break
        finally:
            if self.table.view.autorolling:
                self.table.call(c.Stop())
