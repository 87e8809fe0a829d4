"""The scripts of lessons 5 to 9: the don't side, props, buy and lay, side bets and manners."""

from game.engine import commands as c
from game.session.coach import illustrations as show
from game.session.coach.script import COMPLETE, RACK, Step, ask, bet, roll, tell

_DONT_ROUND = show.round_of("dontpass")
_SMALL = show.checklist("small")

# fmt: off
DONT = (
    bet("dontpass", 10, "The other way round",
        "The *don't pass* is the pass line turned around. You bet that a 7 will come before the "
        "point.", _DONT_ROUND),
    roll(1, 2, "The come-out is the hard part",
         "Here 2 or 3 wins for you, and {naturals} loses. After it, the dice favour you.",
         show.throws("dontpass")),
    roll(6, 6, "A {total}: you win {won[dontpass]}",
         "The pass line lost, so you won. There is one exception, and it is next.", show.last_roll),
    roll(1, 3, "{total} is a tie",
         "A tie is called a *push*: no money moves. That is what BAR means on the cloth, and it "
         "gives the house its edge.", _DONT_ROUND),
    bet("odds dontpass", 20, "Now you are the favourite",
        "A 7 is likelier than the {point}, so your odds pay less than you bet. This is called "
        "*laying odds*.", show.throws("odds dontpass"), "How much can I lay?"),
    bet("dontcome", 10, "The don't come",
        "The *don't come* is the same bet, started in the middle of a round. It moves to a number, "
        "as a come bet does.", show.journey("dontcome", 9)),
    roll(4, 5, "Give it a number",
         "The next roll is a come-out for this bet alone. Most totals will move it.",
         show.journey("dontcome", 9)),
    roll(3, 4, "Against two numbers",
         "It moved behind the {total}, so you are against both {point} and {total}. One 7 would "
         "win everything.", show.journey("dontcome", 9)),
    tell("Seven-out: you win it all",
         "All three bets are paid. Most of the table has just lost, so collect quietly.",
         show.last_roll),
    tell("No better, no worse",
         "This side costs about the same as the pass line. You may take the bet down once there is "
         "a point, but by then it is the favourite.", show.costs("pass", "dontpass")),
    ask("You are on the don't pass, and the come-out is a 12. What happens?",
        ("You win", "You lose", "It is a push"), 3,
        "On the come-out, 2 or 3 wins and 12 is a push.",
        show.scene(None, {"dontpass": 10}, roll=(6, 6))),
    ask("The point is 6. What wins your don't pass bet?",
        ("A 7 before a 6", "A 6 before a 7", "A 2 or a 3"), 1,
        "Once there is a point, you win if 7 comes first.",
        show.scene(6, {"dontpass": 10})),
    ask("Why do your odds pay less than you bet?",
        ("The casino takes a fee", "You are likelier to win", "They are off"), 2,
        "Laid odds pay less because they win more often, and are still fair.",
        show.scene(4, {"dontpass": 10, "odds dontpass": 20})),
    COMPLETE,
)

PROPS = (
    bet("field", 5, "A bet for one roll",
        "The *field* wins if the next roll is one of the numbers printed on it. It loses on 5, 6, "
        "7 or 8.", show.throws("field")),
    roll(6, 6, "It looks better than it is",
         "Seven totals win and only four lose, but those four roll more often. It pays as much as "
         "you bet, and extra on 2 and 12.", show.throws("field")),
    roll(3, 5, "{total} pays {paid_at[field]}",
         "You win {won[field]}. The bet stays on the field unless you pick it up.", show.last_roll),
    bet("hard 8", 1, "The hard ways",
        "That {total} lost the field. A *hard way* is a bet on a pair: hard 8 is two 4s.",
        show.throws("hard 8"), "{amount} hard eight."),
    roll(4, 4, "One way to win",
         "It waits until two 4s win it. It loses to a 7, or to any other 8, called an *easy* 8.",
         show.throws("hard 8")),
    roll(2, 6, "Hard 8 pays {paid_at[hard 8]}",
         "You win {won[hard 8]}. The bet stays up for another try.", show.last_roll),
    bet("eleven", 1, "One roll, big prizes",
        "That easy 8 lost it. The bets below it are *props*, each for one roll, such as eleven, "
        "which dealers call *yo*.", show.throws("eleven"), "{amount} yo."),
    bet("horn", 4, "Four props in one",
        "The *horn* is shared equally between 2, 3, 11 and 12. If one of them rolls, that part is "
        "paid and the other three lose.", show.throws("horn"), "{amount} horn."),
    roll(5, 6, "A long shot",
         "Eleven pays {pays[eleven]}, but wins only {one_in[eleven]}. The casino keeps the "
         "difference.", show.throws("eleven")),
    roll(2, 3, "Yo eleven!",
         "Eleven wins {won[eleven]}, and the horn wins {won[horn]}. Both stay up for the next "
         "roll.", show.last_roll),
    tell("Keep these small",
         "That {total} lost both, as most rolls will. These bets cost up to nine times as much as "
         "the pass line.", show.costs("pass", "field", "hard 8", "eleven", "horn")),
    ask("You are on the field, and a 6 rolls. What happens?",
        ("You win", "You lose", "The bet waits"), 2,
        "The field lasts one roll, and loses on 5, 6, 7 or 8.",
        show.scene(None, {"field": 5}, roll=(2, 4))),
    ask("You are on hard 8, and the dice show 5 and 3. What happens?",
        ("You lose", "You win", "The bet waits"), 1,
        "A hard way loses to its easy number, or to a 7.",
        show.scene(6, {"hard 8": 1}, roll=(5, 3))),
    ask("Which of these costs you the most for each dollar bet?",
        ("The pass line", "The field", "The horn"), 3,
        "The horn's edge is {edge[horn]}, against {edge[pass]} on the pass line.",
        show.scene(None, {"pass": 5, "field": 5, "horn": 4})),
    COMPLETE,
)

BUY_AND_LAY = (
    tell("A fair price, for a fee",
         "A *buy bet* is a place bet that pays the fair odds. The house takes a {commission} fee, "
         "called the *commission* or the *vig*.",
         show.prices(("place 4", 15, "place 4"), ("buy 4", 15, "buy 4"))),
    bet("buy 4", 20, "Buy the 4",
        "It pays {pays[buy 4]} less the vig. Placing it would pay only {pays[place 4]}.",
        show.throws("buy 4"), "Buy the four for {amount}."),
    roll(1, 3, "When the vig is paid",
         "This table takes the vig only when you win. Some take it as you bet, which costs more.",
         show.throws("buy 4"), "Is the vig only on a win?"),
    tell("You win {won[buy 4]}, after {fee[buy 4]} vig",
         "On 4 and 10 buying beats placing, so from {bought_from} this dealer does it for you. On "
         "6 and 8, placing is better.", show.costs("buy 4", "place 4", "buy 6", "place 6")),
    Step("Take it down",
         "Like a place bet, it stays up after a win. You can take it back at any time.",
         show.last_roll, "buy 4", c.Down("buy 4"), "Take down my four."),
    bet("lay 10", 40, "Bet against a number",
        "A *lay bet* wins if 7 rolls before the number. That is likely, so it pays less than you "
        "bet.", show.throws("lay 10"), "{amount} no ten."),
    roll(2, 3, "Two totals matter",
         "A 7 wins {wins[lay 10]}, after the vig. A 10 would take the whole {stake[lay 10]}.",
         show.throws("lay 10")),
    roll(1, 6, "A {total} does nothing",
         "The bet waits for a 7 or a 10. It works on every roll, even a come-out.", show.last_roll),
    tell("A 7 wins {won[lay 10]}",
         "One loss would undo two of these wins, and the edge is {edge[lay 10]}. Winning often is "
         "not the same as coming out ahead.", show.last_roll),
    ask("What is the vig?",
        ("A tip for the dealer", "The house's fee", "The smallest bet allowed"), 2,
        "The vig is the {commission} fee on buy and lay bets.",
        show.scene(6, {"buy 4": 20, "lay 10": 40})),
    ask("Which numbers are better bought than placed?",
        ("4 and 10", "6 and 8", "All of them"), 1,
        "Buy the 4 and 10, but place the 6 and 8.",
        show.scene(None, {}, "buy 4", "buy 5", "buy 6", "buy 8", "buy 9", "buy 10")),
    ask("You lay the 10. What wins?",
        ("A 10 before a 7", "Any total but 10", "A 7 before a 10"), 3,
        "A lay bet wins if 7 rolls before its number.",
        show.scene(6, {"lay 10": 40})),
    COMPLETE,
)

SIDE_BETS = (
    bet("small", 1, "Collect the small numbers",
        "A *side bet* is a long shot, made before a new shooter's first roll. *Small* wins if 2, "
        "3, 4, 5 and 6 all roll before any 7.", _SMALL, "{amount} on the Small."),
    bet("fire", 1, "The Fire bet",
        "*Fire* wins if this shooter wins four or more different points. It is paid at the "
        "seven-out.", show.fire_prizes, "{amount} on the Fire."),
    roll(2, 4, "No changing your mind",
         "Once the dice are thrown, side bets are locked. The dealer marks each number as it "
         "rolls.", _SMALL),
    roll(1, 1, "The {total} is marked",
         "That is one of the five for Small. It is also the point.", _SMALL),
    roll(2, 3, "The {total} is marked",
         "The numbers can come in any order. Any 7 would end it.", _SMALL),
    roll(3, 3, "Three down, two to go",
         "Small still needs a 3 and a 4. Beside it, *Tall* is the same bet on 8 to 12, and *All* "
         "needs both sets.",
         show.prices(("small", 1, "Small"), ("tall", 1, "Tall"), ("all", 1, "All"))),
    roll(1, 2, "One point for Fire",
         "The shooter won the point, and Fire needs three more. A second {total} is no help to "
         "Small.", _SMALL),
    roll(1, 3, "One to go",
         "Small needs only the 4. A 7 is twice as likely.", _SMALL),
    roll(3, 4, "Small pays {paid_at[small]}",
         "You win {won[small]}, because these dice are fixed. With fair dice it happens about "
         "{one_in[small]}.", show.last_roll),
    tell("Seven-out: Fire loses",
         "Fire pays {fire_from} or more, but wins only about {one_in[fire]}. If you enjoy side "
         "bets, bet the least that the table takes.", show.costs("pass", "small", "all", "fire")),
    ask("When can you make a side bet?",
        ("Before a shooter's first roll", "Once there is a point", "At any time"), 1,
        "Side bets go down before a new shooter's first roll.",
        show.scene(None, {"small": 1, "fire": 1})),
    ask("Small needs one more number, and a 7 rolls. What happens?",
        ("It waits", "It pays a little", "It loses"), 3,
        "Any 7 ends Small, Tall and All.",
        show.scene(6, {"small": 1}, roll=(3, 4))),
    ask("How does the Fire bet's house edge compare with the pass line's?",
        ("It is lower", "It is far higher", "It is the same"), 2,
        "Fire's edge is {edge[fire]}, against {edge[pass]} on the pass line.",
        show.scene(None, {"pass": 5, "fire": 1})),
    COMPLETE,
)

MANNERS = (
    Step("Cash goes on the table",
         "Wait until the dice rest in the middle, then lay your cash on the cloth. A dealer may "
         "not take it from your hand.", show.crew("cash"), RACK, c.Rebuy(200),
         "Change only, please."),
    tell("Your chips and your place",
         "Your {rack} goes in the groove in the rail before you. A sign gives the smallest bet "
         "allowed, the *minimum*: {minimum} here.", show.chip_colours, "What is the minimum?"),
    bet("pass", 5, "Bets you make yourself",
        "You put down your own pass line, odds, come and field bets. If you arrive in the middle "
        "of a round, wait for the puck to say OFF.", show.crew("you")),
    roll(2, 3, "Your turn to throw",
         "The *stickman* pushes you the dice and calls each roll. Pick two with one hand, and toss "
         "them to hit the far wall.", show.crew("stickman")),
    bet("place 8", 6, "Bets the dealer makes",
        "For a place bet, set your chips down and tell the dealer nearest you. Hard ways and props "
        "go to the stickman.", show.crew("dealer"), "{amount} on the eight, please."),
    roll(4, 4, "Hands up",
         "\"Dice are out\" means no more bets. Keep hands, drinks and phones clear of the table.",
         show.crew("stickman")),
    tell("You win {won[place 8]}",
         "Wait until the dealer pushes it to you. Then say \"same bet\" to collect, \"press it\" "
         "to double the bet, or \"take me down\".", show.last_roll, "Same bet."),
    roll(1, 6, "One word to avoid",
         "Many players think it bad luck to say \"seven\" during a point. The dice cannot hear, "
         "but the players can.", show.crew("you")),
    Step("Time to leave",
         "Between shooters is the polite time to go. To *color up* is to swap your small chips for "
         "a few large ones.", show.chip_colours, RACK, c.ColorUp(), "Color me up, please."),
    tell("Before you go",
         "The cashier turns chips into cash, and a tip is a chip set on the cloth. Decide what you "
         "can afford to lose before you start.", show.crew("cash"), "For the dealers."),
    ask("How do you buy chips?",
        ("Hand cash to the dealer", "Lay cash on the table", "Ask the shooter"), 2,
        "Lay your cash on the cloth, and say \"change only, please\".",
        show.crew("you")),
    ask("How do you place the 6?",
        ("Set chips down and tell the dealer", "Reach over to the 6", "Tell the shooter"), 1,
        "Dealers handle place bets: set chips down and name the number.",
        show.scene(5, {}, "place 6")),
    ask("You hear \"dice are out\". What do you do?",
        ("Make a last bet", "Pick up your chips", "Keep your hands clear"), 3,
        "When the dice are out, keep your hands up and make no more bets.",
        show.crew("stickman")),
    COMPLETE,
)
# fmt: on
