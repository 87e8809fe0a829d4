"""Draws what floats over the table: offers, the coach's tip, a guide's words and refusals."""

from collections.abc import Callable, Iterator, Mapping

from pygame import Rect

from game.engine import ids, kinds
from game.session.mates.roster import seated
from game.window import stacks
from game.window.canvas import Piece
from game.window.chrome import Chrome
from game.window.dice import stick
from game.window.input.cursor import Cursor, Target, name_if
from game.window.input.gestures import Gestures
from game.window.play.arena import dice_home
from game.window.play.guide import Choice, Prompt
from game.window.play.moments import Occasion
from game.window.play.places import position, stack_room, stack_width
from game.window.play.prompts import REACTION, Prompts
from game.window.play.table import Table
from game.window.scene import mates, notes, prompt_cards
from game.window.scene.memo import Memo
from game.window.scene.placing import Obstacle
from game.window.scene.prompt_cards import Card
from game.window.state import WindowState
from game.window.theme.parts import px

TREMBLE = 6  # Units that the mouse may stray, as in a double click, without having moved.
_STACK = 60  # The cost of covering one of the player's stacks.
_IN_VIEW = 50  # Of a lane's name or a mate's stack. To stand apart from the bet costs less.
_NEVER = 1000  # The cost of covering something that an offer must leave clear.


def _ghosts(chrome: Chrome, stakes: Mapping[str, int], drawer_open: bool) -> list[Piece]:
    """The stakes that a call would leave. Zero marks a bet that it would take down."""
    pieces = []
    for name, stake in stakes.items():
        chip = stack_width(chrome.felt, (0, name), drawer_open)
        sprite = stacks.ghost(stake, chip) if stake else stacks.button("DOWN", chip)
        pieces.append(sprite.on(position(chrome, (0, name), 0, drawer_open)))
    return pieces


class PromptsLayer:
    def __init__(
        self,
        table: Table,
        cursor: Cursor,
        gestures: Gestures,
        prompts: Prompts,
        state: WindowState,
        results: Callable[[], list[Rect]],
    ) -> None:
        self._table, self._cursor, self._gestures = table, cursor, gestures
        self._prompts, self._state = prompts, state
        self._results = results  # Where the last roll's plaque and figures are.
        self._memo, self._notes = Memo(), notes.Notes(table, cursor)
        self._shown: Card | None = None  # The offer or the tip.
        self._placed_on: Chrome | None = None
        self._offered, self._last_text = False, ""
        self._still = Rect()  # Round a mouse that has not moved since a card came or went.
        self._unseen_until = 0.0  # Until then, the mouse passes through a new offer.
        self.needs_frame = False
        self.answers: dict[str, Rect] = {}  # The buttons that can be pressed, by key.
        self.panels: list[Rect] = []  # Where a click must not reach the felt.
        self.text = ""  # All the words on show.

    def warm_up(self) -> Iterator[None]:
        """Set a sample offer, so that the first real one does not wait for its fonts."""
        chrome, labels = self._table.chrome, ("Same bet", "Press to $1,234,567,890", "Take down")
        choices = tuple(map(Choice, ("escape", "shift+p", "x"), labels, [str] * len(labels)))
        sample = Prompt("Place 8 wins +$1,234,567,890. Or take odds, or go back up?", choices)
        prompt_cards.drawn(prompt_cards.offer(chrome, sample, chrome.felt.plaque, ()), None, False)
        yield

    def draw_ahead(self) -> Iterator[None]:
        """Work out the offer that will follow the roll, and set its words."""
        self._prompts.look_ahead()
        yield
        if offer := self._prompts.coming_offer:
            chrome = self._table.chrome
            card = prompt_cards.offer(chrome, offer, chrome.felt.plaque, ())
            yield
            prompt_cards.drawn(card, None, False)
            yield

    def advise_ahead(self) -> Iterator[None]:
        """Work out the tip that may follow the roll."""
        return self._prompts.study_ahead()

    def refusal(self, in_dialog: bool) -> str:
        """Return the words of the refusal on show, if there is one."""
        news, _ = self._notes.current(self._state.clock, in_dialog)
        return " ".join(news.sentences) if news.refused else ""

    def make_room(self) -> None:
        """Take an ordinary roll's plaque away from under a number whose bet has an offer."""
        showing, felt = self._table.shown.showing, self._table.chrome.felt
        offer = self._prompts.offer
        if showing and showing.lingers and showing.moment.occasion is Occasion.NONE and offer:
            spot = felt.spots.get(offer.points_at or "")
            if spot and any(box.collidepoint(spot.anchor) for box in felt.point_boxes.values()):
                showing.has_plaque = False

    def pieces(self, under: Target | None, in_dialog: bool, rail_used: int = 0) -> list[Piece]:
        """Return the cards and notes. The far rail is taken as far across as `rail_used`."""
        table, cursor, memo = self._table, self._cursor, self._memo
        chrome, said = table.chrome, self._prompts.from_guide
        asked = None if in_dialog else self._question(rail_used)
        clock = self._state.clock
        table.shown.stick_waits = self._prompts.offer is not None and table.shown.stick_time <= 0
        if asked:
            self._prompts.mark_drawn(clock)
        if asked and self._prompts.offer and not (self._offered and asked.text == self._last_text):
            self._unseen_until = clock + REACTION
        self._offered = bool(asked and self._prompts.offer)
        self._last_text = asked.text if asked else ""
        fresh = self._offered and clock < self._unseen_until
        self.needs_frame = fresh or (self._waits_for_plaque() and not in_dialog)
        unseen = fresh and not cursor.by_keys
        self._guard_still_pointer(None if unseen else asked)
        cards = [asked] if asked else []
        if said and said.text and chrome.guide:
            cards.insert(0, memo(prompt_cards.guide, chrome, said, chrome.guide))
        live = cards[:-1] if unseen else cards
        self.answers = {key: rect for card in live for key, (_, rect) in card.buttons.items()}
        self.panels = [asked.rect] if asked and not unseen else []
        if still := self._still:
            self.answers = {
                key: r for key, r in self.answers.items() if not r.collidepoint(cursor.pos)
            }
            self.panels.append(still)

        pieces = list(memo(_ghosts, chrome, self._state.ghosts, cursor.drawer_open))
        for card in cards:
            pieces += prompt_cards.drawn(card, name_if(under, "answer"), cursor.by_keys)
        tip = self._prompts.tip
        if tip and asked and asked.rect.collidepoint(cursor.pos) and tip.text not in asked.text:
            pieces.append(memo(prompt_cards.reason, chrome, tip.text, asked.rect))
        news = self._notes.current(clock, in_dialog)
        note = memo(notes.note, chrome, *news, cursor.drawer_open, bool(seated(table.shown.view)))
        self.text = " ".join(filter(None, [*(card.text for card in cards), note.text]))
        return pieces + note.pieces

    def _waits_for_plaque(self) -> bool:
        """Return whether the plaque is fading from where an offer is about to be."""
        showing, on_show = self._table.shown.showing, self._shown or self._offered
        return bool(showing and not showing.lingers and not on_show and self._prompts.offer)

    def _question(self, rail_used: int) -> Card | None:
        """Return the offer or else the tip. An offer stands aside while chips are in hand."""
        chrome = self._table.chrome
        if offer := self._prompts.offer:
            if self._waits_for_plaque():
                return None
            return None if self._gestures.hand else self._memo(self._place_offer, chrome, offer)
        tip, brief = self._prompts.tip, self._state.shows_edges
        return self._memo(prompt_cards.tip, chrome, tip, brief, rail_used) if tip else None

    def _guard_still_pointer(self, card: Card | None) -> None:
        """If a card comes or goes under the cursor, nothing there is pressed until it moves."""
        cursor, before, self._shown = self._cursor, self._shown, card
        aimed = bool(self._gestures.hand)  # Chips in hand always reach the felt.
        if aimed or not self._still.collidepoint(cursor.pos):
            self._still = Rect()
        changed = (before and (before.rect, before.text)) != (card and (card.rect, card.text))
        under_it = any(each and each.rect.collidepoint(cursor.pos) for each in (before, card))
        if changed and under_it and not aimed:
            side = px(TREMBLE, self._table.chrome.unit)
            self._still = Rect(0, 0, 2 * side, 2 * side).move_to(center=cursor.pos)

    def _place_offer(self, chrome: Chrome, offer: Prompt) -> Card:
        spot = offer.points_at
        anchor = (
            stack_room(chrome, spot)
            if spot and spot in chrome.felt.spots
            else chrome.button_or_rack("change")
        )
        obstacles = list(self._obstacles(chrome))
        card, before = prompt_cards.offer(chrome, offer, anchor, obstacles), self._shown
        same_layout, self._placed_on = self._placed_on is chrome, chrome
        if before and same_layout and before.text == card.text:
            # A bet elsewhere must not move the offer into the way of the next click.
            needed = [rect for rect, cost in obstacles if cost >= _STACK]
            return card if before.rect.collidelist(needed) >= 0 else before
        return card

    def _obstacles(self, chrome: Chrome) -> Iterator[Obstacle]:
        """Yield what an offer should leave clear: results, the pointer, bets and empty spots."""
        shown, felt = self._table.shown, chrome.felt
        chip, decided = felt.chip, {each.bet for each in shown.view.player.last.decided}
        yield Rect(0, 0, chip // 2, chip // 2).move_to(center=self._cursor.pos), 40
        if felt.puck_places:
            yield Rect(0, 0, chip, chip).move_to(center=felt.puck_at(shown.hand.point)), 12
        yield from ((rect, _NEVER) for rect in self._results())
        if shown.toss:
            yield (dice := shown.toss.rect(chrome.arena)), 60
            if 0 < shown.stick_time < stick.SECONDS:  # They are on their way home.
                bounds, (across, down) = chrome.arena.bounds, dice_home(chrome, shown)
                home = bounds.x + across * bounds.w, bounds.y + down * bounds.h
                yield dice.move_to(center=home), 60
        for name, word in felt.lane_names.items():
            yield word, 100 if name == ids.COME else _IN_VIEW
        for box in felt.point_boxes.values():
            yield Rect(0, 0, chip, chip).move_to(center=(box.centerx, box.top + chip)), 2
        yield chrome.coach, 50
        for plate in mates.plates(chrome, shown.view, mates.racks(shown)):
            yield plate.rect, 6
        for seat, name in shown.chips:
            if seat and name in felt.spots:
                foot = position(chrome, (seat, name))
                yield Rect(0, 0, felt.mate_chip, felt.mate_chip).move_to(center=foot), _IN_VIEW
        for name in (name for name, spot in felt.spots.items() if not spot.in_drawer):
            room = stack_room(chrome, name)
            if name in decided:
                yield room.union(room.move(0, -chip // 3)), _STACK
            elif name == ids.COME:
                yield room, _NEVER
            elif shown.at(name):
                yield room, _STACK
            elif (bet := felt.rules.bets.get(name)) and not (bet.travelled or bet.flat):
                # Another place bet is the likeliest next click.
                yield room, 30 if bet.kind is kinds.PLACE else 0.6
