import random
from itertools import pairwise, product

import pygame
import pytest
from pygame import Rect, Vector3

from game.window.dice import Arena, Fling, Thrower, face_icon, flight, held
from game.window.dice.pips import face_at, numberings
from game.window.theme import fonts

TABLE = Arena(Rect(50, 110, 1820, 750), Rect(450, 360, 448, 140), 80)
SMALL = Arena(Rect(30, 70, 1220, 560), Rect(320, 260, 300, 94), 53)
WIDE = Arena(Rect(60, 140, 3320, 1000), Rect(900, 480, 600, 188), 107)
ROLLS = list(product(range(1, 7), repeat=2))
FELT = (0, 90, 0)
TAKEN = [Rect(300, 110, 1100, 310), Rect(430, 420, 830, 140), Rect(200, 560, 180, 100)]


def drawn(surface, pieces):
    return [surface.blit(image, at, None, blend) for image, at, blend in pieces]


@pytest.fixture(scope="module", autouse=True)
def typefaces():
    pygame.font.init()
    fonts.font.cache_clear()


def ready(thrower):
    while thrower.prepare(TABLE):
        pass
    return True


@pytest.fixture(scope="module")
def throws():
    thrower = Thrower(random.Random(7))
    return [thrower.toss(faces, TABLE, dark=True, avoid=TAKEN) for faces in ROLLS if ready(thrower)]


def picture(toss, arena, time):
    surface = pygame.Surface(arena.bounds.inflate(200, 200).bottomright)
    surface.fill(FELT)
    return surface, drawn(surface, toss.pieces(arena, time))


def alone(piece):
    surface = pygame.Surface(piece.image.size)
    surface.blit(piece.image, (0, 0), None, piece.blend)
    return surface


def blobs(surface, colour, least):
    mask = pygame.mask.from_threshold(surface, colour, (50, 50, 50))
    return len(mask.connected_components(least))


def corners(pose, half):
    x, y, z = (axis * half for axis in pose.axes)
    return [pose.centre + x * i + y * j + z * k for i, j, k in product((1, -1), repeat=3)]


def assert_at_rest_within_the_walls(toss, arena):
    width, depth = (side / arena.size for side in arena.bounds.size)
    for track in toss.flight.tracks:
        for pose in track[::3]:
            for point in corners(pose, 0.44):
                assert 0 < point.x < width and 0 < point.y < depth and point.z > -0.01
        assert track[-1].centre.z == pytest.approx(0.5)
        assert max(abs(axis.z) for axis in track[-1].axes) == pytest.approx(1)
    assert any(knock.kind == "wall" for knock in toss.knocks)


def test_the_pips_seen_on_top_are_the_roll(throws):
    for faces, toss in zip(ROLLS, throws, strict=True):
        dice = [alone(piece) for piece in toss.pieces(TABLE, 99)[2:]]
        seen = [blobs(die, (255, 255, 255), 30) for die in dice]
        assert sorted(seen) == sorted(faces)


def test_every_die_is_the_same_proper_die():
    for face, axis, sign in product(range(1, 7), range(3), (1, -1)):
        for numbering in numberings(face, axis, sign):
            way = {
                face_at(numbering, index, end): Vector3([end * (index == i) for i in range(3)])
                for index, end in product(range(3), (1, -1))
            }
            assert way[face][axis] == sign
            assert all(way[each] == -way[7 - each] for each in range(1, 7))
            assert way[1].cross(way[2]) == way[3]


def test_dice_hit_the_back_wall_and_rest_flat_and_apart_on_the_clear_felt(throws):
    for toss in throws:
        assert_at_rest_within_the_walls(toss, TABLE)
        one, other = toss.flight.tracks
        assert all(min(pose.centre.x for pose in track) < 0.87 for track in (one, other))
        assert one[-1].centre.distance_to(other[-1].centre) > 2**0.5
        assert all(track[0].centre.x * TABLE.size > 0.85 * TABLE.bounds.w for track in (one, other))
        for die in toss.pieces(TABLE, 99)[2:]:
            assert die.rect.inflate(-8, -8).collidelist(TAKEN) < 0
        assert 1.2 <= toss.duration <= 1.9


def test_dice_knock_together_but_never_pass_through_each_other(throws):
    assert any(knock.kind == "die" for toss in throws for knock in toss.knocks)
    for toss, frame in product(throws, range(115)):
        pair = toss.flight.pose(0, frame / 60), toss.flight.pose(1, frame / 60)
        if pair[0].centre.distance_to(pair[1].centre) < 1.8:
            for one, other in (pair, pair[::-1]):
                for point in corners(one, 0.44):
                    assert max(abs((point - other.centre) * axis) for axis in other.axes) > 0.44


def test_dice_stop_without_a_snap(throws):
    for toss in throws:
        for track in toss.flight.tracks:
            for before, after in pairwise(track[-2:]):
                pairs = zip(corners(before, 0.5), corners(after, 0.5), strict=True)
                assert max(a.distance_to(b) for a, b in pairs) * TABLE.size < 1


def test_no_two_throws_are_alike(throws):
    assert len({tuple(toss.rect(TABLE)) for toss in throws}) == len(throws)
    across, down = zip(*(toss.rect(TABLE).center for toss in throws), strict=True)
    assert max(across) - min(across) > 400 and max(down) - min(down) > 400


def test_a_player_who_rolls_faster_than_throws_are_made_never_waits(monkeypatch):
    thrower = Thrower(random.Random(9))
    ready(thrower)
    monkeypatch.delattr(flight.Body, "advance")
    places = [thrower.toss((3, 3), TABLE).rect(TABLE) for _ in range(12)]
    assert all(one != other for one, other in pairwise(places))


def test_the_stick_brings_the_dice_home_in_a_row():
    toss = Thrower(random.Random(4)).toss((3, 4), TABLE)
    toss.draw_back((0.5, 0.5), 1)
    assert toss.rect(TABLE).center == pytest.approx(TABLE.bounds.center, abs=2)
    assert toss.rect(TABLE).h < 1.6 * TABLE.size


def test_knocks_come_in_order_and_in_range(throws):
    for toss in (*throws, Thrower(random.Random(1)).toss((1, 2), TABLE, cards=True)):
        times = [knock.time for knock in toss.knocks]
        assert times == sorted(times) and times[-1] <= toss.duration
        assert all(0 < knock.strength <= 1 and -1 <= knock.pan <= 1 for knock in toss.knocks)


@pytest.mark.parametrize("arena", [SMALL, WIDE])
@pytest.mark.parametrize("faces", [(4,), (6, 1)])
def test_one_die_or_two_suit_any_table(arena, faces):
    toss = Thrower(random.Random(3)).toss(faces, arena)
    assert len(toss.flight.tracks) == len(faces)
    assert_at_rest_within_the_walls(toss, arena)
    assert arena.bounds.contains(toss.rect(arena))


@pytest.mark.parametrize("at", [(900, 500), (-40, 5000), (1860, 120)])
@pytest.mark.parametrize("velocity", [(0, 0), (-30, 2), (90000, 0), (0, -800), (700, 700)])
def test_any_fling_reaches_a_wall_and_stays_on_the_table(at, velocity):
    toss = Thrower(random.Random(5)).toss((2, 3), TABLE, fling=Fling(at, velocity))
    assert_at_rest_within_the_walls(toss, TABLE)


def test_a_fling_leaves_the_hand_the_way_it_was_thrown():
    toss = Thrower(random.Random(5)).toss((2,), TABLE, fling=Fling((900, 500), (600, -600)))
    start, later = (toss.flight.pose(0, time).centre.xy for time in (0, 0.05))
    assert (start * TABLE.size + TABLE.bounds.topleft).distance_to((900, 500)) < 1
    assert abs((later - start).angle_to((1, -1))) < 3


def test_a_prepared_throw_is_the_same_throw_and_needs_no_more_simulation(monkeypatch):
    unprepared = Thrower(random.Random(9)).toss((3, 3), TABLE)
    thrower = Thrower(random.Random(9))
    for _ in range(1600):
        thrower.prepare(TABLE)
    monkeypatch.delattr(flight.Body, "advance")
    assert thrower.toss((3, 3), TABLE).flight == unprepared.flight


@pytest.mark.parametrize("cards", [False, True])
def test_a_toss_follows_the_table_when_the_window_is_resized(cards):
    toss = Thrower(random.Random(2)).toss((5, 2), TABLE, cards=cards)
    picture(toss, TABLE, 99)
    surface, _ = picture(toss, SMALL, 99)
    bright = pygame.mask.from_threshold(surface, (245, 240, 225), (40, 40, 40)).get_bounding_rects()
    assert bright and toss.rect(SMALL).contains(bright[0].unionall(bright))
    assert SMALL.bounds.inflate(8, 8).contains(toss.rect(SMALL))


@pytest.mark.parametrize("cards", [False, True])
def test_drawing_reports_all_that_it_touches(cards):
    toss = Thrower(random.Random(2)).toss((5, 2), SMALL, cards=cards)
    for time in (0, 0.03, 0.4, 0.85, 0.93, 1.2, 99):
        surface, touched = picture(toss, SMALL, time)
        for rect in touched + drawn(surface, held((1, 6), (200, 200), 37, time, dark=False)):
            surface.fill(FELT, rect)
        untouched = pygame.mask.from_threshold(surface, FELT, (1, 1, 1)).count()
        assert untouched == surface.width * surface.height


@pytest.mark.parametrize("face", range(2, 7))
def test_a_card_shows_its_pips_only_once_it_is_turned(face):
    toss = Thrower(random.Random(2)).toss((face,), TABLE, cards=True, dark=True)
    middle = toss.rect(TABLE).inflate(-46, -10)
    hearts = [
        blobs(picture(toss, TABLE, time)[0].subsurface(middle), (255, 150, 134), 120)
        for time in (0.6, toss.duration)
    ]
    assert hearts == [0, face]


@pytest.mark.parametrize("pixels", [17, 18, 26, 35, 52])
def test_an_icons_pips_can_be_counted(pixels):
    for face in range(1, 7):
        icon = face_icon(face, pixels, dark=True)
        assert icon.size == (pixels, pixels)
        assert blobs(icon, (255, 255, 255), 3) == face
