"""The patterns of table talk. A new way to say something is one more pattern or alternative."""

from collections.abc import Callable
from functools import partial

from game.engine import commands as c
from game.engine import ids
from game.engine.notation.talk import amounts, bets
from game.engine.notation.talk import meanings as m
from game.engine.notation.talk.patterns import Found, Slot, words
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.talk import requests as r
from game.engine.targets import COVERS

Meaning = Callable[[Found, Rules], m.Requests]

# Politeness that may open or close any call.
OPENING = (
    "[ok | okay | hey | dealer | yes | also | then | lets | ill | i (want | will | need) [to]"
    " | (id | i would) like [to] | (can | could | may) (i | you) | would you | let me]"
)
CLOSING = "[thanks | thank you | dealer]"
JOINING = "and | , | then | with"

_COME_OUT = "(come out | comeout) [roll]"
WORD_SLOTS: dict[str, dict[str, object]] = {
    "VERB": {
        "bet | put | give | gimme | get | have | take | play | do | go | (throw | toss) [in]": "",
        "place": "place",
        "buy": "buy",
        "lay": "lay",
    },
    "EACH": {"each | [on] each (one | way | number) | a piece | on each [of] | per number": True},
    "SHARED": {"[in] total | in all | altogether | split | divided": True},
    "SPLIT": {"split | divide | spread": True},
    "NUMBER_VERB": {verb: verb for verb in ("place", "buy", "lay")},
    "COVER": {name: name for name in COVERS} | {"across board": "across"},
    "POINT": {
        "(including | include | with | and) point | point (included | too)": True,
        "(except [for] | excluding | without | [but] not | no | skip | leave out) point": False,
    },
    "SIDE": {"lay": "lay", "take | give | gimme | get | have | put | bet | add | place": "take"},
    "MULTIPLE": {"single": 1, "double": 2, "triple": 3, "max | maximum | full": -1},
    "FLAT": {
        "(pass [line] | front line) [bet]": (ids.PASS,),
        "line [bet] | point": (ids.PASS, ids.DONT_PASS),
        "(dont pass | dontpass | dp) [line] [bet]": (ids.DONT_PASS,),
        "dont": (ids.DONT_PASS, ids.DONT_COME),
        "come [bet]": (ids.COME,),
        "(dont come | dontcome | dc) [bet]": (ids.DONT_COME,),
    },
    "SIZE": {"full": "full", "half": "half", "power": "power"},
    "EVERY": {"everything | em all | it all": True},
    "MINE": {"[all [of]] bets": True},
    "ONCE": {"once | [for] (this | one | a | next) roll | this time": True},
    "COMEOUT": {f"[on | for | during] [this] {_COME_OUT}": True},
}
SLOTS: dict[str, Slot] = {
    "AMOUNT": amounts.amount,
    "MONEY": amounts.money,
    "COUNT": amounts.count,
    "NUMBER": bets.dice_number,
    "BETS": bets.bets,
    "TARGETS": bets.targets,
    **{name: words(meanings) for name, meanings in WORD_SLOTS.items()},
}

_STAKE = "(AMOUNT | COUNT unit)"
_BET = (
    f"[VERB] {_STAKE} [EACH] [bet | worth] [on | in | onto] [a] BETS [bet] [EACH]"
    f" | [VERB] [on] [a] BETS [bet] [EACH] [for | at | with] {_STAKE} [EACH]"
)
_ODDS_SIZE = "(AMOUNT [in | of] | MULTIPLE | COUNT (x | times))"
_ODDS_ON = "(on | behind | for) (FLAT [on] [NUMBER] | NUMBER [FLAT] | EVERY)"
_WHICH = "[TARGETS | MINE | EVERY]"
_THESE = "(TARGETS | MINE | EVERY)"
_PRESS = f"(press | raise | bump | increase) [up] {_WHICH} [up]"
_RAISE = f"({_PRESS} | [go | take | bring] {_WHICH} up [on {_THESE}])"
_LOWER = f"((regress | reduce | lower | drop | cut) {_WHICH} [down | back]"
_LOWER += f" | [go | come | take | bring] {_WHICH} down [on {_THESE}])"
_ON_THESE = f"[EACH] [on {_THESE}] [EACH]"
_TAKE = "(take | bring | pull)"
_TURN = "[turn | call | put | leave | keep]"
_ARE = "[is | are]"
_I_AM = "(im | i am | we are)"
_CREW = "(dealer | dealers | crew | boys | girls | guys | you guys | stickman)"
_THANKS = "That is kind, thank you. The dealers here take no tips, so it stays in your rack."
_OFF_AND_ON = (
    "No need to call it. When a come bet wins as another comes to its number, "
    "the winner is paid and the new bet takes its place."
)


def _always(request: r.Request) -> Meaning:
    return lambda _said, _rules: [request]


def _refuse(reason: str) -> Meaning:
    def refuse(_said: Found, _rules: Rules) -> m.Requests:
        raise Refusal(reason)

    return refuse


# Calls to the dealer, of which one line may hold several.
CALLS: tuple[tuple[str, Meaning], ...] = (
    (_BET, m.bet),
    (f"{_STAKE} [to] NUMBER_VERB (point | on BETS) [EACH]", m.bet_with_verb_apart),
    (
        f"{_STAKE} [EACH] [on] BETS [EACH] (NUMBER_VERB [bet | bets] | and NUMBER_VERB (it | em))"
        f" | BETS NUMBER_VERB [bet | bets] (for | at) {_STAKE} [EACH]",
        m.bet_with_verb_apart,
    ),
    (f"({_BET}) (with | and) [SIDE] odds", m.bet_and_unsized_odds),
    (
        "([VERB] AMOUNT SHARED | SPLIT AMOUNT) [on | between | among | over] BETS"
        " | [VERB] (AMOUNT [on] BETS | BETS [for] AMOUNT) SHARED",
        m.shared_bet,
    ),
    (f"[VERB] {_STAKE} [on] COVER [numbers] [POINT]", m.cover),
    (f"[VERB] COVER [numbers] [for] {_STAKE} [POINT] | [VERB] COVER POINT [for] {_STAKE}", m.cover),
    ("[VERB] (AMOUNT SHARED [on] COVER | (AMOUNT COVER | COVER [for] AMOUNT) SHARED)", m.cover),
    ("[VERB] (AMOUNT EACH [on] COVER | AMOUNT COVER EACH | COVER [for] AMOUNT EACH)", m.cover),
    (f"[SIDE] {_ODDS_SIZE} [on] [SIDE] odds [{_ODDS_ON}]", m.odds),
    (f"[SIDE] {_ODDS_SIZE} [on] (FLAT [NUMBER] odds | odds FLAT [NUMBER])", m.odds),
    (f"[SIDE] odds [{_ODDS_ON}] [for | of] {_ODDS_SIZE}", m.odds),
    (f"[SIDE] odds [for | of] {_ODDS_SIZE} {_ODDS_ON}", m.odds),
    ("[SIDE] AMOUNT behind [FLAT [NUMBER]] | back [up] [FLAT] [up] with AMOUNT", m.odds),
    ("double my odds", m.double_my_odds),
    (f"MULTIPLE out odds [{_ODDS_ON}]", m.odds),
    (
        f"[give | gimme] [a] [SIZE] {_PRESS} [on {_THESE}] | {_PRESS} [by] SIZE",
        partial(m.resize, "full"),
    ),
    (
        "(press | raise | bump | double) it all [up]",
        lambda _, rules: m.resize("full", {"every": True}, rules),
    ),
    (f"double ([up] {_THESE} | it | up) [up]", m.double),
    (
        f"{_RAISE} [by] COUNT [more] unit {_ON_THESE} | COUNT more unit {_ON_THESE}",
        partial(m.resize, "units"),
    ),
    (f"(add | press) COUNT unit [EACH] (to | on) {_THESE}", partial(m.resize, "units")),
    (f"{_RAISE} (by AMOUNT | [for] MONEY) [more] {_ON_THESE}", partial(m.resize, "by")),
    (
        "add AMOUNT [more] [EACH] [(to | on) (TARGETS | it)] [EACH] | [VERB] AMOUNT on it",
        partial(m.resize, "by"),
    ),
    (f"[VERB] (AMOUNT more | another AMOUNT) {_ON_THESE}", partial(m.resize, "by")),
    (
        f"({_RAISE} | {_LOWER} | (take | bring) {_WHICH}) to AMOUNT {_ON_THESE}"
        f" | go to MONEY {_ON_THESE}",
        partial(m.resize, "to"),
    ),
    (
        f"(make | set) ({_THESE} | it) [look like | to | a] AMOUNT [EACH]",
        partial(m.resize, "to"),
    ),
    (f"({_RAISE} to | {_LOWER} to | make [look like]) AMOUNT COVER [POINT]", m.cover),
    (f"{_LOWER} [by] COUNT unit {_ON_THESE}", partial(m.resize, "units", sign=-1)),
    (f"{_LOWER} by AMOUNT [EACH]", partial(m.resize, "by", sign=-1)),
    (
        "(take | bring | drop | lower | reduce | cut) (TARGETS down AMOUNT | down MONEY) [EACH]",
        partial(m.resize, "by", sign=-1),
    ),
    ("take AMOUNT (off [of] | from) [TARGETS] [EACH]", partial(m.resize, "by", sign=-1)),
    (f"regress {_WHICH} | {_LOWER} to [table] minimum", partial(m.resize, "regress")),
    ("(parlay | stack) [TARGETS] | let [TARGETS] ride", partial(m.resize, "parlay")),
    (f"{_TAKE} (TARGETS | it) down | {_TAKE} it back | pull it", m.down),
    (f"({_TAKE} down | [{_TAKE} me | come] down [on] | pull | remove | pick up) TARGETS", m.down),
    ("TARGETS [come | comes] down", m.down),
    (
        f"{_TAKE} (me | all | MINE | EVERY) down | [{_TAKE}] down [on] (MINE | EVERY)"
        f" | (MINE | EVERY | all) [come | comes] down | (pull | remove | pick up) (MINE | EVERY)",
        _always(c.Unbet()),
    ),
    (f"take {_WHICH} off | take off {_THESE}", m.down_or_off),
    (f"[{_TURN} {_THESE} {_ARE} | {_I_AM} | all | {_TURN} me] (off | not working) [ONCE]", m.off),
    ("(turn | call) it off", partial(m.resize, "off")),
    ("move it to NUMBER", lambda said, _: [r.Resize(None, "move", said["number"])]),
    (f"({_TURN} | {_I_AM}) off [on] {_THESE} [ONCE]", m.off),
    (f"({_TURN} {_THESE} {_ARE} | {_I_AM} | turn) [back] on [again] | back on", m.on),
    (f"(turn | call) [back] on {_THESE} | back on [with] TARGETS", m.on),
    (f"({_TURN} {_THESE} {_ARE} | {_I_AM} | all) (working | work) [COMEOUT]", m.working),
    (f"(work | working) {_THESE} [COMEOUT] | (work | working) COMEOUT", m.working),
    (f"({_TURN} {_THESE} {_ARE} | {_I_AM}) on COMEOUT", m.working),
    (f"({_TURN} {_WHICH} {_ARE} | {_I_AM}) (off | not working) COMEOUT", m.off_on_comeout),
    (f"[put] {_WHICH} back up | put {_WHICH} back | same again | TARGETS again", m.again),
    ("no action [on (NUMBER | dont come | dc)]", m.no_action),
    (
        "same [bet | bets | thing] | (leave | keep) (it [up] | up) | collect | pay me",
        _always(r.Acknowledge("Same bet.")),
    ),
    (
        f"[heres | here is | this is | thats | it is] [{_BET} | AMOUNT | one | this] for {_CREW}"
        f" | (tip | toke) [for] [{_CREW}] [AMOUNT]"
        f" | [heres] [AMOUNT | a] (tip | toke) [for {_CREW}]"
        f" | [put] {_CREW} on BETS [for AMOUNT] | keep change",
        _always(r.Acknowledge(_THANKS)),
    ),
    ("[VERB] [AMOUNT] [on] [a] two way BETS [for AMOUNT] | AMOUNT [on] BETS two way", m.two_way),
)

_WHAT_IS = "(whats | what is | what are)"
# What is said on a line of its own.
ALONE: tuple[tuple[str, Meaning], ...] = (
    ("[VERB] [on] [a] BETS [bet]", m.no_amount),
    (
        "(shoot | roll | throw | toss) [em | dice | again] | let (em | dice) (roll | fly)"
        " | dice out",
        _always(c.Roll()),
    ),
    (
        "color [chips] [up | out | [coming] in] [chips]",
        _always(c.ColorUp()),
    ),
    ("[give | gimme | get | have | make] change [for | of] AMOUNT | break AMOUNT", m.change),
    ("[VERB] [AMOUNT] [on] bonus [bet | bets] [[for] AMOUNT]", m.bonus),
    ("off and on [for AMOUNT]", _always(r.Acknowledge(_OFF_AND_ON))),
    (
        "(buy in | buyin | rebuy | buying in) [for | with] [another] AMOUNT [more]"
        " | [give | get] AMOUNT (in | of) chips",
        lambda said, _: [c.Rebuy(said["amount"])],
    ),
    (
        f"{_WHAT_IS} point [again] | is there a point | (which | wheres | where is) point",
        _always(r.TellPoint()),
    ),
    (f"{_WHAT_IS} [table] (minimum | maximum | limit | limits | rules)", _always(c.Look("rules"))),
    (
        f"{_WHAT_IS} (bet | bets | rack)"
        " | (what | how much) (do i have | have i got) [up | out | left]",
        _always(c.Look("bets")),
    ),
    ("(what | how much) (does | do) [a] BETS pay | how much (is | do i have) on BETS", m.info),
    (f"(take | lay | give | get | have | with) odds [{_ODDS_ON}]", m.odds_without_size),
    ("(seven | 7) out [line away]", _refuse("To enter a throw of your own dice, say: roll 7.")),
    (
        "[VERB] [AMOUNT] [on] iron cross [for AMOUNT]",
        _refuse("The iron cross is the 5, 6 and 8 with the field. Say each with its amount."),
    ),
    (
        "[VERB] [AMOUNT] [on] [a] horn high [for AMOUNT]",
        _refuse('High on which: 2, 3, 11 or 12? Say it like this: "$5 horn high 11".'),
    ),
    (
        "[VERB] [AMOUNT] [on] even numbers [for AMOUNT]",
        _refuse("Name the numbers, such as four and ten, and the amount on each."),
    ),
)
