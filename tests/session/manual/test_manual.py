import pytest

from game.engine.editions import EDITIONS
from game.engine.house import HOUSES
from game.engine.notation import VERBS, parse
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.session import manual
from game.session.manual.commands import COMMANDS
from game.session.manual.glossary import GLOSSARY
from game.session.manual.tables import empty_view
from game.session.opening import Options, open_session

VEGAS = empty_view(Rules())
TABLES = [Rules(edition=each) for each in EDITIONS.values()] + [Rules(HOUSES["classic"])]


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: rules.title)
def test_every_bet_edition_and_house_has_a_page_that_reads_aloud(rules):
    view = empty_view(rules)
    names = [topic.name for topic in manual.topics(view)]
    bets = {"any craps" if name == "craps" else name: bet for name, bet in rules.bets.items()}
    assert {*bets, *EDITIONS, *HOUSES, *COMMANDS} <= set(names)
    for name in names:
        text = manual.page(view, name).plain()
        assert text.count("\n") and text.isascii() and "None" not in text, name
    for name, bet in bets.items():
        assert manual.page(view, name).title.lower() == bet.title.lower()


def test_the_commands_in_the_manual_are_those_of_the_game(tmp_path):
    session = open_session(Options(data_dir=tmp_path))
    pages = session.pages
    session.close()
    assert set(COMMANDS) == {*VERBS, *pages, "lesson", "drill"}
    for word in COMMANDS.keys() - {"lesson", "drill"}:
        for example in COMMANDS[word].forms:
            assert parse(example, Rules(), pages)


@pytest.mark.parametrize(
    ("said", "title"),
    [
        ("Don’t Pass", "Don't pass"),
        ("yo", "Eleven"),
        ("hard ways", "Hard ways"),
        ("color up", "The color command"),
        ("Die Rich", "Die Rich Craps, Vegas rules"),
        ("seven out", "Seven-out"),
        ("getting started", "Getting started"),
    ],
)
def test_a_topic_is_found_as_people_say_it(said, title):
    assert manual.page(VEGAS, said).title == title


def test_every_word_of_the_glossary_has_an_answer():
    assert all(manual.page(VEGAS, term).blocks for term in GLOSSARY)


def test_a_bet_from_another_table_is_explained_as_such():
    page = manual.page(empty_view(Rules(edition=EDITIONS["crapless"])), "dontpass")
    assert page.blocks[0].startswith("Not offered at this table.")


def test_an_unknown_topic_gets_the_nearest():
    with pytest.raises(Refusal, match="Did you mean parlay"):
        manual.page(VEGAS, "parley")


@pytest.mark.parametrize(
    ("edition", "edge", "own"),
    [
        ("crapless", "5.38%", False),
        ("new-york", "1.41%", True),
        ("simplified", "2.78%", False),
        ("high-point", "2.36%", True),
        ("die-rich", "3.70%", False),
    ],
)
def test_an_editions_page_gives_its_edge_and_owns_up_to_its_choices(edition, edge, own):
    text = manual.page(VEGAS, edition).plain()
    assert f"Its house edge is {edge}." in text
    assert ("this game's own choice" in text) == own


def test_getting_started_bets_this_tables_minimum():
    assert "bet 5 on pass" in manual.page(VEGAS, "start").plain()
    assert "bet 1 on pass" in manual.page(empty_view(Rules(HOUSES["club"])), "start").plain()


def test_search_puts_the_named_page_first_and_finds_words_within_pages():
    def found(words):
        return [topic.name for topic in manual.search(VEGAS, words)]

    assert found("snake eyes") == ["aces", "glossary"]
    assert found("PLACE 6")[0] == "place 6"
    assert {"buy 4", "glossary", "this table"} <= set(found("commis"))
    assert found("roulette") == []
    assert manual.search(VEGAS, " (") == manual.topics(VEGAS)
