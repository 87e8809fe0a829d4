import pytest

from game.session.opening import Options, open_session


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("bet 10 pass", "$10 on pass line."),
        ("bet 5 field; bet 5 field", "$5 more on field, now $10."),
        ("bet 4 yo; bet 15 ace deuce; bet 15 hez", "$15 on 15 bets, now $34 in all."),
        ("center 1; center 3", "$12 more each on place 6 and 8, now $18 each."),
        ("bet 12 on 6; center 3", "$6 more on place 6, now $18. $18 on place 8."),
        ("bet 30 on 6; center 2", "$18 back from place 6, now $12. $12 on place 8."),
        ("bet 45 hez; set 15 on hez", "$30 back from 15 bets, now $15 in all."),
        ("bet 12 on 6; press 6", "$12 more on place 6, now $24."),
        ("inside 2", "$10 each on place 5 and 9. $12 each on place 6 and 8."),
        ("center 1; down place", "Place 6 and 8 down, $12 back."),
        ("bet 15 hop easy", "$15 on 15 bets."),
        ("house classic; bet 20 buy 4", "$20 on buy 4. $1 commission paid."),
        ("bet 10 pass; r 2 4", "Six, the point is six."),
        ("r 2 2; bet 20 buy 10; r 4 6", "Buy 10 wins $39, after $1 commission. Rack $1,019."),
        ("r 2 2; center 1; r 3 4", "Place 6 and 8 lose $12. Rack $988."),
        ("bet 6 on 6; r 3 4", "Place 6 was off."),
        ("bet 5 dp; r 6 6", "Don't pass pushes."),
        ("r 2 2; bet 5 come; r 4 5", "Come moves to the 9."),
        ("r 2 2; bet 5 come; r 4 5; odds single", "$6 on come 9 odds."),
        (
            "r 2 2; bet 5 come; r 4 5; odds single; r 2 2; r 3 4",
            "Come 9 loses $5. Come 9 odds were off: $6 returned. Rack $995.",
        ),
        ("bet 1 tall; r 4 4", "Tall bet needs 9, 10, 11 and 12."),
        ("edition die-rich; r 3; r 4; r 5", "1 try left."),
    ],
)
def test_what_happened_is_told_in_plain_sentences(lines, said):
    session = open_session(Options(no_save=True))
    *_, last = (session.handle(line) for line in lines.split(";"))
    assert last.say.endswith(said)


def test_the_call_comes_first_then_winners_then_losers():
    session = open_session(Options(no_save=True))
    *_, last = map(session.handle, ("bet 5 field", "bet 1 seven", "roll 1 1"))
    assert last.say.startswith("Two")
    assert last.say.endswith("Field wins $10. Any seven loses $1. Rack $1,004.")
