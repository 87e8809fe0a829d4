import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.analysis.strategy import Mistake, begin, next_turn, read_strategy
from game.analysis.strategy.formulas import FACTS
from game.engine.state import new_game

TEXT = """title Ann's #1
about Two lines
about of words.
unit 10
if puck is off:
    bet 2 units on dontpass  # the dark side
    if rack >= 1,000 - 20: bet 5 on field; bet 1 on hop 2 3
else:
    bet 5 on come
"""


def first_moves(text):
    strategy, state = read_strategy(text), new_game()
    return [str(command) for command in next_turn(strategy, begin(strategy, state), state).commands]


def test_the_title_and_description_are_kept_as_written():
    strategy = read_strategy(TEXT, "ann")
    assert (strategy.name, strategy.title) == ("ann", "Ann's #1")
    assert (strategy.description, strategy.source) == ("Two lines of words.", TEXT)
    assert read_strategy("bet 5 on pass", "plain").title == "plain"


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", "  \n\n"),
        "\ufeff" + TEXT.upper(),
        TEXT.replace("    ", "\t"),
        TEXT.replace(" ", "\xa0"),
        TEXT.replace(" ", "  "),
        "".join(f"  {line}\n" for line in TEXT.split("\n")),
        TEXT.replace("dontpass", "Don’t Pass").replace("hop 2 3", "hop 3-2"),
        TEXT.replace("bet 5 on", "bet $5.00").replace("unit 10", "Unit: $10"),
        TEXT.replace(">=", "≥").replace(" - ", " – ").replace("units on", "units"),
        TEXT.replace("off:", "off").replace("20:", "20 then"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved_or_typed(text):
    assert first_moves(text) == ["bet 20 on dontpass", "bet 5 on field", "bet 1 on hop 2 3"]


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("# nothing\n", 0, "empty"),
        ("\n\nbte 5 on pass", 3, "Did you mean bet?"),
        ("if rack > 5: stopp", 1, "Did you mean stop?"),
        ("qiut", 1, "Did you mean quit?"),
        ("bet 5 on feild", 1, "Did you mean field?"),
        ("bet 2 units on feild", 1, "Did you mean field?"),
        ("bet 2 unts on field", 1, "unts"),
        ("bet 5 on pass\nif rakc > 5: unbet", 2, "Did you mean rack?"),
        ("if place wun: press", 1, '"wun" cannot follow place. Did you mean won?'),
        ("if place 6 hits: press", 1, "Say won, lost or is up."),
        ("if puck is of: unbet", 1, "puck is off"),
        ("if rack: unbet", 1, "Compare it"),
        ("if rack > 5 unbet", 1, "colon"),
        ("if (rack > 5: unbet", 1, "Add a )"),
        ("if puck is on:\nunbet", 1, "indent"),
        ("unbet\n  unbet", 2, "line up"),
        ("if puck on:\n    unbet\n  unbet", 3, "line up"),
        ("else: unbet", 1, "no if"),
        ("if puck on: unbet\nelse: unbet\nelse: unbet", 3, "no if"),
        ("counter hits\nhit = 1", 2, "Did you mean hits?"),
        ("step = 1", 1, "counter step = 0"),
        ("counter rack", 1, "means something"),
        ("counter field", 1, "means something"),
        ("unit rack / 10", 1, "fixed before play"),
        ("stop loss -100", 1, "above zero"),
        ("win goal 5\nwin goal 6", 2, "twice"),
        ("if puck on:\n  stop loss 5", 2, "left margin"),
        ("bet 0 on pass", 1, "1 or more"),
        ("bet -5 on pass", 1, "1 or more"),
        ("bet 2.5 on pass", 1, "whole number"),
        ("bet 1 unit on place", 1, "such as place 4"),
        ("bet min(5,100) on pass", 1, "a space"),
        ("when point is on: bet 5 on field", 1, 'Write "if" for "when"'),
        ("if 6 hits: press", 1, "Say place 6 won, or roll is 6"),
        ("rebuy 500", 1, "cannot say"),
        ("roll 6 6", 1, "cannot say"),
        ("__import__('os').system('x')", 1, "cannot say"),
        ("#" * 20_001, 0, "20,000 characters"),
        ("bet 5 on pass" + " " * 1000, 1, "1,000 characters"),
        ("unbet\n" * 401, 401, "400 lines"),
        ("".join(f"{' ' * n}if puck on:\n" for n in range(9)) + " " * 9 + "unbet", 9, "8 deep"),
        (f"bet {'(' * 9}5{')' * 9} on pass", 1, "8 deep"),
        (f"if {'not ' * 200}puck on: unbet", 1, "120 words"),
        ("".join(f"counter n{n}\n" for n in range(17)), 17, "16 counters"),
        (f"if rack > {'9' * 900}: unbet", 1, "whole number"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_names_its_line_and_what_would_work(text, line, advice):
    with pytest.raises(Mistake) as caught:
        read_strategy(text)
    assert caught.value.line == line
    assert advice in caught.value.problem


def test_a_bet_of_another_edition_is_no_mistake():
    assert first_moves("bet 4 on place 2\nbet 1 on face 3\nbet 5 on pass") == ["bet 5 on pass"]


def test_a_strategy_can_be_sent_to_another_process():
    strategy = read_strategy(TEXT, "ann")
    assert pickle.loads(pickle.dumps(strategy)) == strategy


WORDS = [*FACTS, *"():;,<-/=6n", "if", "else", "bet", "set", "on", "pass", "units", "or", "is"]


@given(st.lists(st.sampled_from([*WORDS, "\n", "\n  "]) | st.text(max_size=3), max_size=12))
def test_any_text_is_a_strategy_that_plays_or_a_mistake(words):
    try:
        moves = first_moves(" ".join(words))
    except Mistake as mistake:
        assert mistake.problem
    else:
        assert all(move.startswith(("bet", "set")) for move in moves)
