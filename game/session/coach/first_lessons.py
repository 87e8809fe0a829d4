"""The scripts of lessons 1 to 4: the pass line, odds, place bets and come bets."""

from game.engine import commands as c
from game.session.coach import illustrations as show
from game.session.coach.script import COMPLETE, Step, ask, bet, roll, tell

_ROUND = show.round_of("pass")
_ODDS_PRICES = show.prices(
    ("odds come 4", 10, "4 or 10"), ("odds come 5", 10, "5 or 9"), ("odds come 6", 10, "6 or 8")
)
_PLACE_PRICES = show.prices(
    ("place 6", 6, "6 or 8"), ("place 5", 5, "5 or 9"), ("place 4", 5, "4 or 10")
)

# fmt: off
PASS_LINE = (
    tell("Two dice, one total",
         "Craps is betting on the total of two dice. Some totals roll more often than others, and "
         "7 most of all.", show.all_throws),
    bet("pass", 10, "One bet is enough",
        "The long strip nearest you is the *pass line*, the only bet you need. These are practice "
        "chips, and the dice are fixed to show you each case.", show.chip_colours),
    roll(3, 4, "The first roll",
         "A round starts with a roll called the *come-out*. On it, {naturals} wins at once, and "
         "{craps} loses at once.", _ROUND),
    roll(1, 2, "A {total}: you win {won[pass]}",
         "You are paid as much as you bet, and it joins your own chips, called your *rack*. The "
         "bet stays for a new come-out.", show.last_roll),
    bet("pass", 10, "A {total}: you lose {lost}",
        "On the come-out, {craps} is called *craps*, and the dealer takes your bet. Make it again "
        "to play on.", show.last_roll),
    roll(2, 4, "Any other number",
         "Most come-outs neither win nor lose. They are {numbers}, and they start stage 2.",
         _ROUND),
    roll(4, 5, "{point} is now the point",
         "That number is the *point*, and the white disc, the *puck*, marks it. You win if {point} "
         "rolls again before a 7.", _ROUND),
    roll(1, 5, "A {total} does nothing",
         "Only two totals matter now: {point} wins and 7 loses. Your bet must stay until one of "
         "them rolls.", show.throws("pass")),
    roll(1, 3, "{total} again: you win {won[pass]}",
         "The point came before a 7, so the round is over. The puck turns OFF, and the next roll "
         "is a come-out.", show.last_roll),
    roll(2, 5, "The point is {point}",
         "A new round has a new point. Now you want another {point} before a 7.", _ROUND),
    tell("A 7 came first",
         "That is a *seven-out*, and you lose {lost}. It ends the turn, or *hand*, of the "
         "*shooter*, the player who throws.", show.last_roll),
    tell("That is the whole game",
         "On average the casino keeps {cost[pass]} here. That share is the *house edge*, and few "
         "bets have a smaller one.", show.costs("pass", untaught="seven")),
    ask("You are on the pass line, and the come-out is a 7. What happens?",
        ("You win", "You lose", "7 becomes the point"), 1,
        "On the come-out, {naturals} wins and {craps} loses.",
        show.scene(None, {"pass": 10}, roll=(3, 4))),
    ask("The point is 8, and an 11 rolls. What happens?",
        ("You win", "You lose", "Nothing"), 3,
        "Once there is a point, only that number and 7 matter.",
        show.scene(8, {"pass": 10}, roll=(5, 6))),
    ask("The point is 5, and a 7 rolls. What happens?",
        ("You win", "You lose", "Nothing"), 2,
        "A 7 before the point loses, and ends the round.",
        show.scene(5, {"pass": 10}, roll=(1, 6))),
    COMPLETE,
)

ODDS = (
    bet("pass", 10, "Back up your bet",
        "*Odds* are a second bet behind your pass line bet, with no house edge at all. First you "
        "need the pass line bet.", _ROUND),
    roll(2, 4, "Wait for a point",
         "You can add odds only once there is a point. Until then the puck says OFF.", _ROUND),
    bet("odds pass", 10, "Why odds pay {pays[odds pass]}",
        "There are *{ways[7]} ways to roll a 7*, and only *{ways[6]} to roll your {point}*. So "
        "{amount} in odds wins {wins[odds pass]}: a fair price.",
        show.throws("odds pass"), "How much odds can I take?"),
    tell("How much you may take",
         "The cloth says *{odds_sign}*: the point decides how many times your pass line bet you "
         "may add. Here the limit is {limit[odds pass]}.", show.most_odds("pass")),
    roll(3, 3, "Two bets, one result",
         "Odds win and lose together with the pass line bet. Another {point} pays both, and a 7 "
         "takes both.", _ROUND),
    roll(1, 3, "Both bets win",
         "The pass line wins {won[pass]}, and the odds win {won[odds pass]}. The odds go back to "
         "your rack until there is a new point.", show.last_roll),
    bet("odds pass", 10, "A harder point pays more",
        "The point is {point}, which only {ways[4]} throws make. So these odds pay "
        "{pays[odds pass]}, twice what you bet.", _ODDS_PRICES),
    roll(1, 6, "Odds are yours to take back",
         "Unlike the pass line bet, odds can be picked up at any time. Leave them there for now.",
         show.throws("odds pass")),
    tell("Fair does not mean safe",
         "Seven-out: both bets lose, {lost} in all. Odds add nothing to your average loss, but "
         "they make wins and losses bigger.", show.last_roll),
    tell("Small bet, then odds",
         "The casino earns only on the pass line part. Of what you mean to bet, put the least on "
         "the line and the rest in odds.", show.costs("pass", with_odds=True)),
    ask("When can you add odds to your pass line bet?",
        ("Before the come-out", "Once there is a point", "Only after a win"), 2,
        "Odds go behind the pass line once there is a point.",
        show.scene(None, {}, "odds pass")),
    ask("The point is 4, and it rolls. What does {dollars[10]} in odds win?",
        ("{dollars[10]}", "{pays_on[odds come 6 at 10]}", "{pays_on[odds come 4 at 10]}"), 3,
        "Odds pay {pays[odds come 4]} on 4 and 10, and less on the easier points.",
        show.scene(4, {"pass": 10, "odds pass": 10}, roll=(1, 3))),
    ask("What is the house edge on odds?",
        ("None", "The same as the pass line", "More than the pass line"), 1,
        "Odds have no house edge, but a 7 still takes them.",
        show.scene(6, {"pass": 10, "odds pass": 10}, "odds pass")),
    COMPLETE,
)

PLACE = (
    tell("Pick your own number",
         "A *place bet* on {numbers} wins each time that number rolls, and loses on a 7. You need "
         "no pass line bet.", _PLACE_PRICES),
    bet("place 6", 6, "Place the 6",
        "It pays {pays[place 6]}: every {unit[place 6]} wins {wins[place 6]}. Bet it in steps of "
        "{unit[place 6]}, because the casino pays no cents.", show.throws("place 6"),
        "{amount} on the six, please."),
    bet("place 9", 5, "Now place the 9",
        "The 9 rolls less often, so it pays more: {pays[place 9]}. Bet the 4, 5, 9 and 10 in steps "
        "of {unit[place 9]}.", show.throws("place 9"), "{amount} on the nine, please."),
    roll(2, 4, "Two numbers of your own",
         "A 6 or a 9 pays you, and a 7 takes both bets. The point, {point}, makes no difference to "
         "them.", _PLACE_PRICES),
    Step("A {total} wins {won[place 6]}",
         "The bet stays, and can win again. Doubling it is called *pressing*: try it "
         "here.", show.last_roll, "place 6", c.Press("place 6"), "Press my six."),
    roll(1, 3, "Twice the bet, twice the risk",
         "Your 6 is now {stake[place 6]}, and would win {wins[place 6]}. A 7 would take all "
         "{stake[place 6]}.", show.throws("place 6")),
    roll(3, 4, "Your bets take a rest",
         "That {total} was the point, so a come-out is next. For a come-out, place bets are *off*: "
         "they cannot win or lose.", show.last_roll),
    roll(4, 6, "A 7, and no harm done",
         "Your bets were off, so they are safe. They are *working* again as soon as there is a "
         "point.", show.last_roll),
    Step("Take a bet back",
         "A place bet is yours to *take down* whenever you like. Its chips go back to your rack.",
         show.throws("place 9"), "place 9", c.Down("place 9"), "Take down my nine."),
    roll(2, 5, "One number left",
         "The point is {point}, so your 6 is working. It needs a 6 before a 7.",
         show.throws("place 6")),
    tell("Favour the 6 and 8",
         "A 7 takes every working place bet: {lost} here. The 6 and 8 cost far less than the "
         "other numbers.", show.costs("pass", "place 6", "place 5", "place 4")),
    ask("Which is the right amount to place on the 8?",
        ("{dollars[5]}", "{dollars[10]}", "{dollars[12]}"), 3,
        "Place the 6 and 8 in steps of {unit[place 8]}, to be paid in full.",
        show.scene(4, {}, "place 8")),
    ask("The puck is OFF, and a 7 rolls. What happens to your place bets?",
        ("Nothing", "They lose", "They win"), 1,
        "Place bets are off for the come-out.",
        show.scene(None, {"place 6": 6, "place 9": 5}, roll=(2, 5))),
    ask("Which numbers are the cheapest to place?",
        ("4 and 10", "6 and 8", "5 and 9"), 2,
        "The 6 and 8 have the lowest edge: {edge[place 6]}.",
        show.scene(None, {}, "place 4", "place 5", "place 6", "place 8", "place 9", "place 10")),
    COMPLETE,
)

COME = (
    bet("come", 10, "A round of your own",
        "You have a pass line bet, and the point is {point}. A *come bet* is the same bet, started "
        "in the middle of a round.", show.journey("come", 9)),
    roll(5, 6, "Its own first roll",
         "The next roll is a come-out for this bet alone. So {naturals} wins, and {craps} loses.",
         show.throws("come")),
    bet("come", 10, "{total} wins {won[come]}",
        "The bet and its winnings come back to your rack. Your pass line bet is still waiting for "
        "a {point}.", show.last_roll),
    roll(4, 5, "Any other number moves it",
         "On {numbers} the dealer moves the bet to that number. It becomes this bet's own point.",
         show.journey("come", 9)),
    bet("odds come 9", 10, "It moved to the {total}",
        "It wins if {total} rolls before a 7. It can take odds too, which pay {pays[odds come 9]}.",
        show.journey("come", 9), "Odds on my nine, please."),
    roll(3, 6, "Now you have two numbers",
         "A {point} wins your pass line bet, and a 9 wins your come bet. A 7 would take both.",
         show.throws("odds come 9")),
    bet("come", 10, "A {total}: the come bet wins",
        "It wins {won[come 9]}, and its odds win {won[odds come 9]}. It all comes back to your "
        "rack.", show.last_roll),
    roll(1, 3, "One more come bet",
         "This one will show you the catch. First it needs a number.", show.journey("come", 4)),
    roll(3, 3, "It moved to the {total}",
         "Like a pass line bet, it must now stay until it wins or loses. Your pass line point is "
         "still {point}.", show.journey("come", 4)),
    roll(3, 4, "The pass line wins {won[pass]}",
         "That round is over, but your come bet still waits on the 4. It does not rest for the "
         "come-out.", show.throws("come 4")),
    tell("One 7, two results",
         "This come-out 7 wins on the pass line, but takes your come bet. Any odds on it would "
         "have been off, and returned.", show.last_roll),
    ask("You have just made a come bet, and a 7 rolls. What happens to it?",
        ("It loses", "It wins", "It moves to the 7"), 2,
        "On a come bet's first roll, {naturals} wins.",
        show.scene(6, {"come": 10}, roll=(3, 4))),
    ask("Your come bet has moved to the 5. What wins it?",
        ("A 5 before a 7", "The pass line's point", "A 7 or an 11"), 1,
        "Once it has moved, it needs its own number before a 7.",
        show.scene(8, {"come 5": 10})),
    ask("You have come bets on three numbers, and a 7 rolls. How many lose?",
        ("None", "One", "All three"), 3,
        "Come bets cost as little as the pass line, but one 7 takes them all.",
        show.scene(6, {"come 4": 10, "come 5": 10, "come 9": 10}, roll=(2, 5))),
    COMPLETE,
)
# fmt: on
