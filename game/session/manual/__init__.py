"""The manual behind `help` and the window's Help screen, worked out from the table's rules."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from game.engine import kinds
from game.engine.editions import EDITIONS
from game.engine.house import HOUSES
from game.engine.notation import LONGEST_LINE, bet_named
from game.engine.notation.names import bet_names
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.targets import SPREADS
from game.engine.words import listed, quoted, sentence, suggestion
from game.session.manual import guide, language, school, tables, talk, wagers
from game.session.manual.commands import COMMANDS, command_page, commands_page
from game.session.manual.glossary import GLOSSARY
from game.session.view import View
from game.session.wording.page import Heading, Page

_MOST_SUGGESTED = 6
_OTHER_NAMES = {
    "getting started": "start",
    "basics": "start",
    "craps": "start",
    "table talk": "talk",
    "strategy": "language",
    "text": "codes",
    "text mode": "codes",
    "topics": "contents",
    "color up": "color",
    "colour up": "color",
    "lay across": "lay",
    "what if": "whatif",
    **dict.fromkeys(("plan a trip", "trip", "how much to bring", "rehearse"), "plan"),
    **dict.fromkeys(("cheat sheet", "cheatsheet", "pocket card"), "plan"),
    "lessons": "lesson",
    "drills": "drill",
    "school": "dealer school",
    "audition": "dealer school",
    "options": "option",
    "r": "roll",
    "q": "quit",
}


class Topic(NamedTuple):
    """An entry in the manual's list of pages."""

    name: str  # What `page` takes.
    title: str
    section: str


class _Entry(NamedTuple):
    topic: Topic
    write: Callable[[View], Page]


def _command(word: str, view: View) -> Page:
    """Return a command's page. For `odds` and `lay`, the kind of bet comes first."""
    about = command_page(word)
    if word not in view.rules.edition.groups:
        return about
    kind = wagers.kind_page(view, kinds.KINDS[word])
    return Page(kind.title, (*kind.blocks, Heading(about.title), *about.blocks))


def _rows(rules: Rules) -> Iterator[tuple[str, str, str, Callable[[View], Page]]]:
    first, bets, games = "Start here", "Bets", "Editions and houses"
    yield "start", "Getting started", first, guide.start
    yield "this table", "This table's rules", first, lambda view: tables.rules_page(view.rules)
    yield "wagers", "The bets at this table", first, wagers.overview
    yield "edge", "The house edge", first, guide.edge
    yield "glossary", "Glossary of table talk", first, guide.glossary
    yield "dealer school", "Dealer school", first, school.page
    yield "commands", "All commands", "Commands", lambda _: commands_page()
    yield "talk", "Talking to the dealer", "Commands", talk.page
    yield "language", "Writing a strategy", "Commands", language.page
    yield "codes", "Text mode and its short codes", "Commands", guide.codes
    yield "prop codes", "Prop codes", "Commands", guide.prop_codes
    for word in COMMANDS:
        yield word, word, "Commands", partial(_command, word)
    for kind in rules.kinds:
        if kind.name not in (*rules.bets, *COMMANDS):
            yield kind.name, sentence(kind.plural), bets, partial(wagers.kind_page, kind=kind)
    for name in bet_names(rules):
        title = name if name in SPREADS else rules.bets[name].title
        yield name, sentence(title), bets, partial(wagers.wager_page, name=name)
    yield "editions", "All editions", games, tables.editions_page
    for name, edition in EDITIONS.items():
        yield name, edition.title, games, partial(tables.edition_page, edition=edition)
    yield "houses", "All houses", games, tables.houses_page
    for name, house in HOUSES.items():
        yield name, f"The {name} house", games, partial(tables.house_page, house=house)


@lru_cache(maxsize=8)
def _entries(rules: Rules) -> dict[str, _Entry]:
    # "craps" means the game, so the bet with that id goes by its title.
    return {
        name: _Entry(Topic(title.lower() if name in _OTHER_NAMES else name, title, section), write)
        for name, title, section, write in _rows(rules)
    }


def topics(view: View) -> list[Topic]:
    """Return every topic in reading order, with each section's topics together."""
    return [entry.topic for entry in _entries(view.rules).values()]


def topic_for_spot(view: View, spot: str) -> str:
    """Return the name of the topic about a spot on the felt, which is usually the spot's own."""
    entry = _entries(view.rules).get(spot)
    return entry.topic.name if entry else spot


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['’]", "", text.casefold()))


def _key(text: str) -> str:
    return " ".join(_words(text))


def _entry_for(rules: Rules, words: str) -> _Entry | None:
    entries, key = _entries(rules), _key(words)
    by_title = {_key(entry.topic.title): entry for entry in entries.values()}
    by_name = {_key(name): entry for name, entry in entries.items()}
    if entry := (by_title | by_name).get(_OTHER_NAMES.get(key, key)):
        return entry
    with suppress(Refusal):
        return entries[bet_named(words, rules)]
    return None


def page(view: View, name: str) -> Page:
    """Return a topic's page by its name or a player's words for it, or raise a `Refusal`."""
    key = _key(name)
    if _OTHER_NAMES.get(key, key) in ("", "contents"):
        return guide.contents(view)
    terms = [term for term in GLOSSARY if key in (_key(term), f"{_key(term)}s")]
    if entry := _entry_for(view.rules, name):
        return entry.write(view)
    if terms:
        return Page(sentence(terms[0]), (GLOSSARY[terms[0]],))
    for elsewhere in (Rules(edition=edition) for edition in EDITIONS.values()):
        if entry := _entry_for(elsewhere, name):
            there = entry.write(tables.empty_view(elsewhere))
            lead = f"Not offered at this table. This is how it plays in {elsewhere.title}."
            return there._replace(blocks=(lead, *there.blocks))
    if found := [topic.name for topic in search(view, name)[:_MOST_SUGGESTED]]:
        raise Refusal(f"No page is called {quoted(name)}. Try help with {listed(found, 'or')}.")
    meant = suggestion(key, [*_entries(view.rules), *GLOSSARY], "Type help for the topics.")
    raise Refusal(f"There is no help on {quoted(name)}. {meant}")


@lru_cache(maxsize=2)
def _index(rules: Rules) -> list[tuple[Topic, str, str]]:
    """Return each topic with the words of its heading and page, a space before every word."""
    view = tables.empty_view(rules)
    return [
        (topic, f" {_key(f'{topic.name} {topic.title}')}", f" {_key(write(view).plain())}")
        for topic, write in _entries(rules).values()
    ]


def search(view: View, words: str) -> list[Topic]:
    """Return the topics in which each of these words begins a word, best first; all for none."""
    words = words[:LONGEST_LINE]
    wanted = [f" {word}" for word in _words(words)]
    if not wanted:
        return topics(view)
    named = _entry_for(view.rules, words)
    ranks = {
        topic: (-sum(word in heading for word in wanted), "".join(wanted) not in body)
        for topic, heading, body in _index(view.rules)
        if all(word in heading or word in body for word in wanted)
    }
    found = sorted(ranks, key=ranks.__getitem__)
    return list(dict.fromkeys([named.topic, *found])) if named else found
