import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.analysis.strategy.editing import Role, completions, declared_names, spans
from game.engine.rules import Rules

SOURCE = "counter Hits = 0\nlist steps = 1, 2"


@pytest.mark.parametrize(
    ("line", "coloured"),
    [
        (
            "if place won: add 1 to hits # n",
            "keyword:if command:add number:1 name:hits comment:# n",
        ),
        (
            "  Else If hits >= 2 then down place",
            "keyword:Else If name:hits number:2 keyword:then command:down",
        ),
        ("stop loss 40 units", "keyword:stop loss number:40"),
        ("title 6 and 8 # if", "keyword:title"),
        ("odds double; hits = $1,000", "command:odds number:double name:hits number:$1,000"),
    ],
)
def test_a_line_is_coloured_by_the_roles_of_its_words(line, coloured):
    pieces = (each for each in spans(line, declared_names(SOURCE)) if each.role is not Role.PLAIN)
    assert " ".join(f"{role.value}:{text.strip()}" for text, role in pieces) == coloured


@pytest.mark.parametrize(
    ("typed", "finished"),
    [
        ("cou", "counter"),
        ("if hi", "if hits"),
        ("if puck is o", "if puck is off"),
        ("if shooter p", "if shooter profit"),
        ("if place won: PRE", "if place won: press"),
        ("  press place r", "  press place roll"),
        ("bet 1 unit on dontp", "bet 1 unit on dontpass"),
        ("bet 2 un", "bet 2 units"),
        ("add 1 to ", "add 1 to hits"),
        ("set first of s", "set first of steps"),
        ("odds d", "odds double"),
    ],
)
def test_a_phrase_is_completed(typed, finished):
    start, options = completions(SOURCE, f"{typed} # more", len(typed), Rules())
    assert finished in [typed[:start] + option for option in options]


@pytest.mark.parametrize("typed", ["# be", "title be", "counter be"])
def test_the_players_own_words_are_not_completed(typed):
    assert not completions(SOURCE, typed, len(typed), Rules()).options


@settings(max_examples=60, derandomize=True)
@given(st.lists(st.sampled_from(["if ", "bet", ":", " on ", "#", "1"]) | st.text(max_size=3)))
def test_any_text_keeps_its_letters(pieces):
    line = "".join(pieces)
    assert "".join(span.text for span in spans(line, ["hits"])) == line
    assert 0 <= completions(SOURCE, line, len(line), Rules()).start <= len(line)
