import pygame
import pytest

from game.engine.editions import EDITIONS
from game.engine.rules import Rules
from game.window.felt.miniature import Miniature
from game.window.felt.miniature_layout import MiniaturePlan
from tests.window.felt.tables import labels

SIZE = (450, 200)


def printed(*names):
    return {label.text for label in labels(MiniaturePlan(Rules(), names, SIZE, 1).marks)}


def test_only_the_areas_that_the_bets_need_are_printed():
    always = {"4", "5", "6", "8", "9", "10", "PASS LINE"}
    assert printed("pass", "place 6") == always | {"COME"}
    assert printed("field", "odds pass", "hard 8") == always | {"FIELD", "ODDS", "HARD 8"}


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_bet_has_a_place_inside_the_picture(edition):
    rules = Rules(edition=EDITIONS[edition])
    for name in rules.bets:
        places = MiniaturePlan(rules, [name], SIZE, 1).places
        place = places.get(name) or places[rules.front(name).id]
        assert pygame.Rect((0, 0), SIZE).collidepoint(place.foot), name


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_picture_of_every_bet_at_once_is_the_size_asked_for(edition):
    rules = Rules(edition=EDITIONS[edition])
    point = next(iter(rules.edition.numbers), None)
    every = Miniature.of(rules, point, dict.fromkeys(rules.bets, 5), lit=rules.bets)
    assert every.picture(SIZE, 1).size == SIZE


def test_the_words_say_all_that_the_picture_shows_and_no_bet_that_the_table_lacks():
    rules = Rules(edition=EDITIONS["crapless"])
    shown = Miniature.of(rules, 6, {"pass": 15, "dontpass": 5}, {"odds pass": 30}, ["field", 8])
    assert shown.words == (
        "The point is 6. $15 on pass line. Outlined: $30 on pass odds. Marked: field, the 8."
    )
