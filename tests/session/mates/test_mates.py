from collections import Counter
from contextlib import ExitStack, closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.analysis.costing import CostRun
from game.engine.events import CASHIER, HOUSE, Moved
from game.session.mates import clock
from game.session.mates.clock import Phase
from game.session.mates.roster import seated, with_mate
from game.session.opening import Options, open_session


@pytest.fixture
def sit(tmp_path):
    with ExitStack() as stack:

        def opened(*lines, **options):
            options = {"seed": 1, "no_save": True, "data_dir": tmp_path} | options
            session = stack.enter_context(closing(open_session(Options(**options))))
            play(session, *lines)
            return session

        yield opened


def play(session, *lines):
    reply = None
    for line in lines:
        reply = session.handle(line)
        assert reply.ok, f"{line}: {reply.say}"
    return reply


def colours(session):
    return [mate.colour for mate in seated(session.view)]


def write(tmp_path, name, text):
    (tmp_path / "strategies").mkdir(exist_ok=True)
    path = tmp_path / "strategies" / f"{name}.txt"
    path.write_text(text)
    return path


def test_a_mate_bets_at_once_and_is_told_of_after_the_players_result(sit):
    session = sit("mate add pass-line 100", "mate add pass-line", "mate add dont-pass")
    assert session.view.state.players[1].layout.stakes == {"pass": 5}
    reply = play(session, "bet 10 on pass", "roll 3 4")
    assert reply.say.endswith("Rack $1,000. Pink and Teal win $5, Brown loses $5.")
    assert "1: Pink plays Pass Line. Rack $100, result +$5. Bets: $5 on pass line." in (
        play(session, "mates").say
    )


def test_a_made_point_keeps_the_dice_and_a_seven_out_passes_them(sit):
    session = sit("mate add pass-line", "roll 2 2", "roll 1 3")
    assert session.view.state.shooters == (0, 1)
    assert play(session, "roll 2 2", "roll 3 4").say.endswith("Pink has the dice.")
    play(session, "mate add pass-line")
    assert session.view.state.shooters == (1, 0, 2)
    play(session, "watch", "play")
    assert "Shooting order: Pink, Teal, you." in play(session, "mates").say


def test_a_colour_stays_with_its_mate_and_a_free_one_is_used_again(sit):
    session = sit(*["mate add pass-line"] * 3, "mate remove 1")
    assert colours(session) == ["Teal", "Brown"]
    play(session, "mate add dont-pass")
    assert colours(session) == ["Pink", "Teal", "Brown"]
    assert session.view.state.shooters == (0, 2, 3, 1)
    play(session, "mate remove TEAL", "mate remove all")
    assert len(session.view.state.players) == 1 and session.view.remembered.mates == ()


def test_a_shooter_who_is_removed_hands_the_dice_on(sit):
    session = sit("mate add pass-line", "mate add pass-line", "roll 2 2", "roll 3 4", "roll 3 3")
    said = play(session, "mate remove pink").say
    assert said == "Pink leaves with $995, down $5. Teal has the dice."


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("mate add iron-cros", "Did you mean iron-cross"),
        ("mate add pass-line 4", "$4 is too little"),
        ("mate add pass-line 0", "whole number"),
        ("mate add pass-line -5", "whole number"),
        ("mate add pass-line 2000000000", "A bankroll is from $1"),
        ("mate remove grey", "Name Pink (1) or all"),
        ("mate", "Say it like this"),
    ],
)
def test_a_slip_is_refused_with_what_would_work(sit, line, reason):
    session = sit("mate add pass-line")
    before, reply = session.view, session.handle(line)
    assert not reply.ok and reason in reply.say and session.view == before


def test_five_mates_fill_the_table(sit):
    assert "table is full" in sit(*["mate add pass-line"] * 5).handle("mate add pass-line").say


def test_a_mate_who_is_broke_or_finished_says_so_and_leaves(sit, tmp_path):
    write(tmp_path, "quick", "win goal 5\nbet 5 on field\n")
    session = sit("mate add pass-line 5", "mate add quick 50")
    assert play(session, "roll 1 2").notice == (
        "Pink went broke, and leaves with $0, down $5. "
        "Teal reached the win goal, and leaves with $55, up $5."
    )
    assert session.view.state.shooters == (0,)


def test_a_table_change_keeps_the_mates_who_can_play_there(sit, tmp_path):
    write(tmp_path, "field", "bet 1 unit on field\n")
    session = sit("mate add field", "mate add pass-line")
    assert "Pink cannot play" in play(session, "edition simplified").notice
    assert "cannot play at this table" in session.handle("mate add field").say
    play(session, "rule minimum=25")
    assert colours(session) == ["Teal"]
    assert session.view.state.players[2].layout.stakes == {"pass": 25}


def test_mates_follow_a_table_named_at_start_up(tmp_path):
    with closing(open_session(Options(data_dir=tmp_path))) as session:
        play(session, "mate add pass-line", "mate add pass-line 10")
    with closing(open_session(Options(data_dir=tmp_path, rules=("minimum=25",)))) as session:
        assert colours(session) == ["Pink"]
        assert session.view.state.players[1].layout.stakes == {"pass": 25}


def test_a_saved_game_resumes_its_mates_exactly_though_their_file_is_gone(sit, tmp_path):
    text = "counter n = 1\nif field lost: n = n + 1\nset n units on field\n"
    path = write(tmp_path, "climb", text)
    start = ["mate add across", "mate add climb 9000", "mate add paroli", "mate remove 1"]
    unbroken = sit(*start, *["roll"] * 30)
    with closing(open_session(Options(seed=1, data_dir=tmp_path))) as session:
        play(session, *start, *["roll"] * 15)
    path.unlink()
    resumed = sit(*["roll"] * 15, no_save=False)
    assert resumed.view.state == unbroken.view.state
    assert seated(resumed.view) == seated(unbroken.view) and len(seated(resumed.view)) == 2


def test_a_kept_text_that_no_longer_reads_does_not_stop_the_dice(sit):
    session = sit("mate add pass-line")
    session.view = with_mate(session.view, seated(session.view)[0]._replace(source="frobnicate"))
    assert "can no longer follow" in play(session, "roll").notice


def test_mates_change_nothing_in_the_players_game_or_statistics(sit):
    lines = ["autoplay iron-cross", *["roll"] * 40]
    alone, crowded = sit(*lines), sit("mate add across", "mate add martingale 20", *lines)
    assert alone.view.player == crowded.view.player
    assert play(alone, "stats").say == play(crowded, "stats").say


LINES = st.sampled_from(
    [
        *["roll"] * 8,
        *(f"mate add {name}" for name in ("three-point-molly", "martingale 15", "long-shots")),
        *("mate add buy-four-and-ten 90", "mate remove 1", "mate remove teal", "mate remove all"),
        *("house classic", "edition crapless", "edition simplified", "watch", "play", "stop"),
        *("bet 5 on pass", "autoplay across", "practise iron-cross", "follow", "undo"),
    ]
)


@settings(max_examples=40)
@given(st.lists(LINES, min_size=20, max_size=50), st.integers(0, 99))
def test_every_seats_money_is_what_came_in_less_what_went_out(tmp_path_factory, lines, seed):
    options = Options(seed=seed, no_save=True, data_dir=tmp_path_factory.getbasetemp())
    owned = Counter({0: 1000})
    with closing(open_session(options)) as session:
        for line in lines:
            for move in (e for e in session.handle(line).events if isinstance(e, Moved)):
                way = (move.source in (HOUSE, CASHIER)) - (move.target in (HOUSE, CASHIER))
                owned[move.seat] += way * move.chips.value
            state = session.view.state
            held = {seat: p.rack + p.layout.total for seat, p in enumerate(state.players)}
            assert Counter(held) == owned
            assert set(state.shooters) - {0} == {mate.seat for mate in seated(session.view)}


@pytest.mark.parametrize(
    ("lines", "waited", "expected"),
    [
        ((), 0, (Phase.BETS, 10)),
        ((), 6.9, (Phase.BETS, 4)),
        ((), 7, (Phase.LAST_CALL, 3)),
        ((), 10, (Phase.SHOOT, 60)),
        ((), 69.9, (Phase.SHOOT, 1)),
        ((), 70, (Phase.THROW, 0)),
        (("watch",), 10, (Phase.THROW, 0)),
        (("bet 5 on pass", "autoroll"), 10, (Phase.THROW, 0)),
        (("option clock slow",), 10, (Phase.BETS, 10)),
        (("option clock off",), 1000, None),
        (("mate remove all",), 1000, None),
    ],
)
def test_the_clock_gives_ten_seconds_to_bet_and_sixty_to_shoot(sit, lines, waited, expected):
    assert clock.reading(sit("mate add pass-line", *lines).view, waited) == expected


def test_an_autoroll_waits_out_the_time_to_bet_only_under_the_clock(sit):
    tables = sit(), sit("mate add pass-line"), sit("mate add pass-line", "option clock off")
    assert [clock.autoroll_seconds(session.view) for session in tables] == [3, 10, 3]


def test_the_strategies_are_listed_and_read_and_a_faulty_one_is_marked(sit, tmp_path):
    write(tmp_path, "oops", "bet 5 on pas\n")
    listing = play(sit(), "strategies").say
    assert "pass-line: Pass Line, cost an hour $2.10, swing $2" in listing
    assert "oops: Has a mistake. Line 1" in listing
    assert "\nbet 1 unit on pass\n" in play(sit(), "strategies Iron Cross").say


def test_a_player_at_a_terminal_gets_the_list_at_once_and_its_costs_later(sit, monkeypatch):
    session, runs = sit(), []
    session.strategy_list.costing = "after"

    def cost_the_pass_line(strategies, *rest):
        runs.append(CostRun([each for each in strategies if each.name == "pass-line"], *rest))
        return runs[-1]

    monkeypatch.setattr("game.analysis.costing.CostRun", cost_the_pass_line)
    first = play(session, "strategies").say
    assert "being worked out" in first and "cost an hour $" not in first
    runs[0].wait(120)
    assert runs[0].problem is None
    assert "pass-line: Pass Line, cost an hour $2.10" in play(session, "strategies").say
