import random
from contextlib import closing
from fractions import Fraction

import pytest

from game.engine import commands as c
from game.engine.editions import EDITIONS
from game.engine.house import HOUSES
from game.session.opening import Options, open_session
from game.session.records.book import Book
from game.session.records.grade import Grade
from game.session.records.graph import MOST_SAMPLES
from game.session.records.recap import grade_note

SEVENS = ("bet 5 seven", "roll 1 2") * 12
POINT_MADE = ("bet 10 pass", "roll 2 2", "roll 2 2", "unbet")


def recap(session, topic=""):
    return session.handle(f"recap {topic}").page.data


def test_twelve_any_sevens_cost_a_sixth_and_the_rest_is_luck(game):
    said = game(*SEVENS).handle("recap").say
    assert "Result -$60: the cost of your bets, -$10, plus luck, -$50." in said
    assert "any seven. 12 bets × $5 × 16.7% house edge = $10." in said
    assert "Grade F." in said
    assert "lesson props" in said


@pytest.mark.parametrize(
    ("percent", "letter"), [(2, "A"), ("2.01", "B"), (4, "B"), (7, "C"), (10, "D"), ("10.1", "F")]
)
def test_the_letters(percent, letter):
    assert Grade(Fraction(percent) / 100).letter == letter


@pytest.mark.parametrize(
    "lines",
    [
        POINT_MADE,
        POINT_MADE * 9,
        ("bet 500 pass", "roll 2 2", "roll 3 4"),
        ("bet 10 pass", "roll 2 2", "odds max", "roll 2 2"),
    ],
)
def test_luck_length_stakes_and_odds_do_not_move_the_grade(game, lines):
    figures = recap(game(*lines))
    assert (figures.grade.share, figures.habit) == (Fraction(7, 495), None)


def test_the_habit_says_what_dropping_it_would_do(game):
    assert recap(game(*POINT_MADE, *SEVENS)).habit.remedy == "Drop it and your grade is an A."
    short = recap(game("roll 2 2", "bet 5 place 6", "roll 3 3")).habit
    assert (short.practice, short.cost) == (("drill", "proper"), "$0.45")


@pytest.mark.parametrize(
    ("house", "edition"), [*((h, None) for h in HOUSES), *((None, e) for e in EDITIONS)]
)
def test_every_dollar_is_accounted_for(game, house, edition):
    session, chance = game(house=house, edition=edition, seed=3, bankroll=900), random.Random(2)
    for roll in range(40):
        for name in chance.choices(list(session.view.rules.bets), k=6):
            session.handle(c.SetTo(name, chance.choice((5, 7, 20))))
        session.handle("rebuy 200" if roll % 9 == 8 else "unbet" if roll % 7 == 6 else "bets")
        session.handle("roll")
    figures = recap(session)
    split, end = figures.outcome, figures.curve.samples[-1]
    assert split.opening + split.bought + split.luck - split.cost == split.bankroll == end.bankroll
    assert sum(row.cost for row in split.by_bet) == split.cost
    assert (end.put_in, end.average) == (900 + split.bought, end.put_in - split.cost)


def test_the_best_moment_is_a_whole_hand_or_else_one_roll(game):
    session = game("roll 2 2", "roll 3 4", *POINT_MADE * 2, "roll 2 2", "roll 3 4", "roll 1 2")
    assert recap(session).moment[:3] == (20, "Shooter 2 made 2 points in 6 rolls.", 3)
    assert recap(game(*SEVENS, *POINT_MADE)).moment[:2] == (10, "Roll 14 was your best.")
    assert recap(game(*SEVENS)).moment is None


def test_empty_and_one_roll_sessions(game):
    assert "Nothing to recap yet" in game().handle("recap").say
    assert "no earlier session" in game("roll 2 2").handle("recap last").say
    assert "No grade until" in game("bet 5 pass", "roll 2 2").handle("recap").say
    assert not game().handle("recap of what").ok


def test_an_unseen_recap_waits_for_the_next_start_and_grades_are_kept(tmp_path):
    def sit(*lines):
        with closing(open_session(Options(data_dir=tmp_path))) as session:
            return session.view.recap_waiting, [session.handle(line) for line in lines]

    sit(*SEVENS)
    assert sit("bets")[0]
    waiting, (reply,) = sit("recap")
    assert waiting and not reply.view.recap_waiting
    assert reply.say.startswith("Last session's recap.\nResult -$60")
    waiting, (*_, now, last) = sit(*POINT_MADE, "recap", "recap last")
    assert not waiting
    assert "F and A. Best yet." in now.say
    assert [each.letter for each in last.page.data.grades] == ["F"]
    assert last.page.data.curve.samples[-1][:2] == (12, 940)
    assert "Nothing to recap" in sit("stats clear yes", "recap")[1][-1].say


def test_a_long_session_reads_a_bounded_sample_and_survives_lost_rows(game, monkeypatch):
    session, asked = game(*("bet 1 seven", "roll 1 2") * 450), []
    monkeypatch.setattr(Book, "rolls", lambda _, numbers: asked.extend(numbers) or {})
    monkeypatch.setattr(Book, "hand", lambda *_: None)
    said = session.handle("recap").say
    assert len(asked) <= MOST_SAMPLES + 2
    assert "the cost of your bets, -$75" in said
    assert "Damaged, and left out" in said


def test_the_chart_never_shows_a_rebuy_as_a_win(game):
    session = game("rebuy 500", *SEVENS[:2], "rebuy 100", *SEVENS[:2], "rebuy 20")
    samples = recap(session).curve.samples
    assert samples[0][:3] == (0, 1500, 1500)
    assert all(each.bankroll - each.put_in == -5 * each.roll for each in samples)


def test_no_bet_is_called_costly_where_the_payouts_favour_the_player(game):
    session = game("rule field_2=10", "bet 100 field", "roll 1 4")
    outcome = session.handle("stats").page.data.outcome
    assert outcome.cost == -19  # 7 in 36: the usual field loses 1, and this 2 pays 8 more.
    assert outcome.costliest == "At this table's payouts, your bets win on average."


def test_a_recap_calls_a_gain_a_gain_where_the_payouts_favour_the_player(game):
    page = game("rule field_2=10", "bet 100 field", "roll 1 4").handle("recap").page
    assert "your bets win 19.4% of the money staked" in page.plain()
    assert "the gain from payouts, +$19" in page.plain()
    assert "-$19" not in page.plain()
    assert grade_note(page.data.grade) == "Gain $19.44 per $100 bet"
    assert grade_note(recap(game(*POINT_MADE)).grade) == "Cost $1.41 per $100 bet"
