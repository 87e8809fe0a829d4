"""The lessons, in the order in which they build on each other."""

from game.engine import commands as c
from game.session.coach.script import RACK, Lesson, Step, bet, roll, tell

# fmt: off
_PASS_LINE = (
    tell("Craps is betting on the total of two dice. One bet is enough to play, the pass line, "
         "so ignore all the others for now. These are practice chips, and the dice are fixed to "
         "show you each case.", RACK),
    bet("pass", 10, "Put {amount} on the pass line, the long strip nearest you. Any amount from "
        "the table minimum of {minimum} will do."),
    roll(3, 4, "The first roll of a round is called the come-out. On it, {naturals} wins at once "
         "and {craps} loses at once. Roll the dice."),
    roll(1, 2, "A {total}, which the dealer calls a front line winner. You win {won[pass]}, as "
         "much as you bet. That goes to your rack of chips, and your bet stays for a new "
         "come-out. Roll again."),
    bet("pass", 10, "A {total}. On the come-out {craps} is called craps, and the dealer takes "
        "your {lost}: \"line away\". Put {amount} on the pass line again."),
    roll(2, 4, "Most come-outs neither win nor lose: they are {numbers}. "
         "Roll, and see what happens then."),
    roll(4, 5, "{point} is now the point, and a disc called the puck is turned ON to mark it. You "
         "win if {point} rolls again before a 7. Until then your bet cannot be taken back. Roll."),
    roll(5, 6, "A {total} does nothing. Only two totals matter now: {point} wins and 7 loses. "
         "Roll again."),
    roll(1, 5, "Dealers call {total} \"yo\", so that it is not misheard as seven. It wins on "
         "the come-out, but does nothing now that there is a point. Roll again."),
    roll(1, 3, "{total}, the point! You win {won[pass]}. The puck goes OFF, so the next roll is "
         "a come-out again. Roll."),
    roll(2, 5, "The point is {point}. You want another {point} before a 7. Roll."),
    tell("A 7 before the point is a seven-out: you lose {lost}, and the dice go to a new shooter, "
         "the player who throws. So 7 wins on the come-out, and loses after it.", "pass"),
    tell("That is the whole game. On average the casino keeps {cost[pass]} on the pass line. That "
         "{edge[pass]} is called the house edge, and few casino bets have a smaller one."),
)

_ODDS = (
    bet("pass", 10, "Odds are a second bet that backs up your pass line bet, and the house has "
        "no edge on them. First put {amount} on the pass line."),
    roll(1, 3, "You can add odds only once there is a point. Roll."),
    bet("odds pass", 10, "The point is {point}. Put {amount} in odds just behind your pass line "
        "bet, on your side of the line. This table allows up to {limit[odds pass]}."),
    tell("Two dice can make 7 in {ways[7]} ways, but {point} in only {ways[4]}. So a fair payout "
         "is {pays[odds pass]}, or twice the bet, and odds pay just that: your "
         "{stake[odds pass]} would win {wins[odds pass]}.", "odds pass"),
    roll(2, 2, "Odds win and lose together with the pass line bet. Roll."),
    roll(3, 5, "The point! The pass line wins {won[pass]} and the odds win {won[odds pass]}. "
         "Your odds come back to your rack. Roll for a new point."),
    bet("odds pass", 10, "The point is {point}. It is easier to roll, so odds pay less: "
        "{pays[odds pass]}. Bet multiples of {unit[odds pass]} to be paid in full. Put {amount} "
        "in odds behind the line."),
    roll(1, 6, "Unlike the pass line bet, odds can be taken back at any time. Leave them, and "
         "roll."),
    tell("Seven-out: both bets lose, {lost} in all. Fair does not mean safe. Odds add nothing to "
         "your average loss, but they make wins and losses bigger."),
    tell("With full odds the house edge on all that you bet falls from {edge[pass]} to "
         "{with_odds[pass]}. To bet more, keep the pass line bet small and put the rest in odds."),
)

_PLACE = (
    tell("A place bet lets you pick your own number: {numbers}. It wins each time that number "
         "rolls, and loses on a 7. A round is under way here, with the point on {point}.",
         "place 6"),
    bet("place 6", 6, "Place the 6 for {amount}. It pays {pays[place 6]}, which means that "
        "{amount} wins {wins[place 6]}. Always bet it in multiples of {unit[place 6]}: there are "
        "no cents, and the casino keeps any fraction."),
    bet("place 9", 5, "Now place the 9 for {amount}. The 5 and 9 pay {pays[place 9]}, and the 4 "
        "and 10 pay {pays[place 4]}. Bet those in multiples of {unit[place 9]}."),
    roll(2, 4, "You have two numbers of your own. Roll."),
    Step("A {total} wins {won[place 6]}, and the bet stays to win again. Raising a bet is called "
        "pressing it. Press your 6: put more on it, in multiples of {unit[place 6]}.",
        "place 6", c.Press("place 6")),
    roll(1, 3, "Your 6 is now {stake[place 6]}, and would win {wins[place 6]}. Roll."),
    roll(3, 4, "That was the point, so the puck is OFF and a come-out is next. Place bets are off "
         "for a come-out: they cannot win or lose. Roll."),
    roll(4, 6, "A 7, but your bets were off, so they are safe. Roll for a new point."),
    Step("The point is {point}, and your bets are working again. You may take a place bet back "
        "whenever you like. Take down your 9.", "place 9", c.Down("place 9")),
    roll(2, 5, "Those chips are back in your rack. Roll."),
    tell("A 7 takes every working place bet: {lost} here. Favour the 6 and 8, where the edge is "
         "{edge[place 6]}. It is {edge[place 5]} on 5 and 9, and {edge[place 4]} on 4 and 10."),
)

_COME = (
    bet("come", 10, "You have a pass line bet, and the point is {point}. A come bet is the same "
        "bet, started in the middle of a round. Put {amount} on the come."),
    roll(5, 6, "The next roll is this bet's own come-out: {naturals} wins, {craps} loses, and "
         "anything else becomes its own point. Roll."),
    bet("come", 10, "{total} wins {won[come]}, and the bet comes back to your rack with it. Put "
        "{amount} on the come again."),
    roll(4, 5, "Roll, and see where the bet goes."),
    bet("odds come 9", 10, "The dealer moved your bet to the {total}. It wins if {total} rolls "
        "before a 7. It can take odds too, paying {pays[odds come 9]}: put {amount} in odds on "
        "your come 9."),
    roll(3, 6, "Now you have two numbers: {point} for the pass line, and 9 for the come bet. "
         "Roll."),
    bet("come", 10, "A {total}! The come bet wins {won[come 9]} and its odds win "
        "{won[odds come 9]}. It all comes back to your rack. Put {amount} on the come once more."),
    roll(1, 3, "Roll to give it a number."),
    roll(3, 3, "It moved to the {total}. Like a pass line bet, it must now stay until it wins or "
         "loses. Roll."),
    roll(3, 4, "The point! The pass line wins {won[pass]}. Your come bet still waits on the 4, "
         "even through the come-out. Roll."),
    tell("This 7 wins {won[pass]} on the pass line, but loses your {lost} on the 4. Any odds on "
         "it would have been returned, because come odds are off on a come-out."),
    tell("Come bets have the same low edge as the pass line, {edge[come]}. They give you more "
         "numbers at once, but a single 7 takes them all."),
)

_DONT = (
    bet("dontpass", 10, "The don't pass is the pass line turned around: you bet that the shooter "
        "will fail. Put {amount} on the don't pass bar."),
    roll(1, 2, "On the come-out, 2 or 3 wins for you and {naturals} loses. Roll."),
    roll(6, 6, "A {total}: you win {won[dontpass]} while the pass line loses. Roll again."),
    roll(1, 3, "{total} is a push, a tie: no money moves. That is what \"bar 12\" means, and it "
         "is how the house keeps an edge. Roll for a point."),
    bet("odds dontpass", 20, "The point is {point}. You win if 7 comes first, which is likelier, "
        "so your odds pay less than you bet: {pays[odds dontpass]}. This is called laying odds. "
        "Lay {amount} in odds on your don't pass."),
    bet("dontcome", 10, "The don't come is the same bet, started in the middle of a round. Put "
        "{amount} on the don't come bar."),
    roll(4, 5, "Roll to give that bet a number of its own."),
    roll(3, 4, "It moved behind the {total}. You are now against both {point} and {total}, and "
         "one 7 would win everything. Roll."),
    tell("Seven-out! Don't pass wins {won[dontpass]}, its odds {won[odds dontpass]} and don't "
         "come {won[dontcome 9]}. Most of the table has just lost, so collect quietly."),
    tell("The edge is {edge[dontpass]}, about the same as on the pass line. You may take a don't "
         "bet down after the point is set, but leave it: by then you are the favourite."),
)

_PROPS = (
    bet("field", 5, "Some bets last just one roll. The field wins on 2, 3, 4, 9, 10, 11 or 12. "
        "Put {amount} on the field."),
    roll(6, 6, "It pays as much as you bet, and extra on 2 and 12. Roll."),
    roll(3, 5, "{total} pays {paid_at[field]} here: you win {won[field]}. The bet stays on the "
         "field unless you pick it up. Roll again."),
    bet("hard 8", 1, "{total} loses. The field misses 5, 6, 7 and 8, which make up most rolls. "
        "Next, the hard ways, which are pairs: hard 8 is two 4s. Put {amount} on hard 8."),
    roll(4, 4, "It waits until two 4s win it, or until it loses to a 7 or to an easy 8, which "
         "is any other 8. Roll."),
    roll(2, 6, "Hard 8 pays {paid_at[hard 8]}: you win {won[hard 8]}. It stays up. Roll again."),
    bet("eleven", 1, "An easy 8, so it loses. The other bets beside it are propositions, or "
        "props: one roll each, with big payouts. Put {amount} on eleven, which dealers call yo."),
    bet("horn", 4, "Eleven pays {pays[eleven]}, but wins only {one_in[eleven]}. The horn is four "
        "props in one: 2, 3, 11 and 12. Put {amount} on the horn, shared equally."),
    roll(5, 6, "Roll."),
    roll(2, 3, "Yo! Eleven wins {won[eleven]}. The horn wins {won[horn]}: its part on 11 is paid, "
         "less the three parts that lost. Roll again."),
    tell("Both lose, as they mostly will. The edges: field {edge[field]}, hard 8 {edge[hard 8]}, "
         "eleven {edge[eleven]}, horn {edge[horn]}. The pass line's is {edge[pass]}, so keep "
         "these bets small."),
)

_BUY_AND_LAY = (
    tell("A buy bet is like a place bet: your number before a 7. It pays the fair odds, but the "
         "house takes a {commission} commission, which players call the vig.", "buy 4"),
    bet("buy 4", 20, "Buy the 4 for {amount}. It pays {pays[buy 4]} less the vig, where placing "
        "it pays {pays[place 4]}."),
    roll(1, 3, "This table takes the vig only when you win. Some take it as you bet, which "
         "costs more. Roll."),
    tell("Your {was[buy 4]} wins {won[buy 4]}, after {fee[buy 4]} vig. On 4 and 10 buying beats "
         "placing, with an edge of {edge[buy 4]} against {edge[place 4]}, so from {bought_from} "
         "this dealer does it for you. On 6 and 8, placing is better.", "buy 4"),
    Step("Like a place bet, it stays up, and you can take it back at any time. Take down your "
        "buy bet.", "buy 4", c.Down("buy 4")),
    bet("lay 10", 40, "A lay bet is the opposite: it wins if 7 rolls before the number. That is "
        "likely, so it pays less than you bet. Lay {amount} against the 10, at {pays[lay 10]}."),
    roll(2, 3, "Only two totals matter: 7 wins and 10 loses. Roll."),
    roll(1, 6, "A {total} does nothing. Roll again."),
    tell("A 7: your {was[lay 10]} wins {won[lay 10]}, after {fee[lay 10]} vig on the win. A 10 "
         "would have cost the whole stake. The edge is {edge[lay 10]}: winning often is not the "
         "same as coming out ahead."),
)

_SIDE_BETS = (
    bet("small", 1, "Side bets are long shots, made before a new shooter's first roll. Small wins "
        "if 2, 3, 4, 5 and 6 all roll before any 7. Put {amount} on Small."),
    bet("fire", 1, "Tall is the same for 8 to 12, and All needs both sets. The Fire bet wins if "
        "this shooter makes four or more different points. Put {amount} on Fire."),
    roll(1, 3, "Once the dice are thrown, side bets cannot be changed. Roll."),
    roll(1, 1, "The {total} is marked off for Small, and it is also the point. Roll."),
    roll(2, 3, "Small still {needs[small]}, in any order. Roll."),
    roll(2, 2, "Small {needs[small]}. Roll."),
    roll(1, 2, "The point is made: that is one for Fire. A second {total} is no help to Small, "
         "which {needs[small]}. Roll."),
    roll(2, 4, "Small {needs[small]}, and nothing else. Roll."),
    roll(3, 4, "Small pays {paid_at[small]}: you win {won[small]}! With fair dice that happens "
         "about {one_in[small]}. Fire is still alive. Roll."),
    tell("Seven-out with one point made, so Fire loses. It pays {fire_from} or more, but wins "
         "only about {one_in[fire]}.", "fire"),
    tell("The edges are steep: {edge[small]} on Small or Tall, {edge[all]} on All and "
         "{edge[fire]} on Fire. If you enjoy them, bet the least that the table takes."),
)

_MANNERS = (
    Step("At a casino, wait until the dice rest in the middle. Lay your cash on the table, never "
        "in a dealer's hand, and say \"change, please\". Try it: buy {amount} in chips.",
        RACK, c.Rebuy(200)),
    tell("Your {rack} goes in the rack, the groove in the rail before you. A sign gives the "
         "minimum bet, {minimum} here. Keep drinks and phones away from the table top.", RACK),
    bet("pass", 5, "You put down your own pass line, odds, come and field bets. If you arrive "
        "mid-round, wait for the puck to say OFF. Put {amount} on the pass line."),
    roll(2, 3, "The stickman, the dealer with the stick, pushes you the dice. Pick two with one "
         "hand, keep them over the table, and toss them to hit the far wall. Roll."),
    bet("place 8", 6, "Dealers handle place bets: set your chips down and say \"{amount} on the "
        "eight\". Hard ways and props go to the stickman. Place the 8 for {amount}."),
    roll(4, 4, "\"Dice are out\" means no more bets: keep your hands up and clear. Roll."),
    tell("You win {won[place 8]}. Tell the dealer \"same bet\" to collect, \"press it\" to double "
         "the bet, or \"take me down\" to get it back. Wait until your winnings are pushed to you.",
         "place 8"),
    roll(1, 6, "Many players think it bad luck to say \"seven\" during a point. The dice cannot "
         "hear, but it is polite not to. You may always pass up your turn to shoot. Roll."),
    Step("\"Seven out, line away\": the round is lost. Between shooters is the polite time to "
        "leave. Say \"color up\" to swap small chips for large ones. "
        "Try it with those in your rack.",
        RACK, c.ColorUp()),
    tell("The cashier turns chips into cash. To tip, set down a chip \"for the dealers\". Decide "
         "what you can afford to lose before you go, and ask questions: dealers like to help."),
)
# fmt: on

LESSONS = (
    Lesson("pass", "The pass line", _PASS_LINE),
    Lesson("odds", "Odds", _ODDS),
    Lesson("place", "Place bets", _PLACE, (c.Roll((1, 3)),)),
    Lesson("come", "Come bets", _COME, (c.AddTo("pass", 10), c.Roll((2, 4)))),
    Lesson("dont", "The don't side", _DONT),
    Lesson("props", "Field, hard ways and props", _PROPS, (c.Roll((1, 3)),)),
    Lesson("buy", "Buy and lay", _BUY_AND_LAY, (c.Roll((2, 4)),)),
    Lesson("side", "Side bets", _SIDE_BETS),
    Lesson("manners", "Buying in, table talk and manners", _MANNERS, chips=0),
)
