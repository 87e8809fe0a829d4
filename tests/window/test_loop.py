import os
import subprocess
import sys

import pygame
import pytest

from game.cli import main
from game.window.canvas import Canvas, Piece
from game.window.display import Display, start_video
from game.window.loop import tidy
from game.window.theme import shapes


def craps(tmp_path, **environment):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "game", "--data-dir", str(tmp_path)]
    return subprocess.run(
        command, env=kept | environment, capture_output=True, text=True, timeout=60
    )


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can be without a display.")
def test_with_no_display_it_says_so_and_points_to_text_mode(tmp_path):
    done = craps(tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.splitlines()[-1].endswith("craps text")
    assert "Traceback" not in done.stderr


def test_the_loop_runs_until_the_window_is_closed(tmp_path, monkeypatch):
    monkeypatch.setattr(pygame, "quit", lambda: None)  # Other tests share pygame.
    monkeypatch.setattr(
        "game.window.loop.tune", lambda: pygame.event.post(pygame.Event(pygame.QUIT))
    )
    assert main(["--data-dir", str(tmp_path)]) == 0


def test_a_wrong_option_opens_no_window(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(pygame, "quit", lambda: None)
    monkeypatch.setattr(Display, "__init__", None)
    assert main(["--data-dir", str(tmp_path), "--house", "vegsa"]) == 2
    assert "vegas" in capsys.readouterr().err


def test_with_no_audio_device_the_game_runs_silent(sit_down, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none of them")
    player = sit_down()
    player.click("field")
    player.click("roll")
    assert (player.app.audio.available, player.view.state.rolls) == (False, 1)


def test_the_window_resumes_the_game_with_its_size_and_its_quiet(sit_down):
    first = sit_down((1366, 768), no_save=False)
    first.call("bet 10 on pass", "roll 4 4")
    first.press("m", "n")
    first.app.close()
    again = sit_down(None, no_save=False)
    assert (again.bets, again.view.hand.point) == ({"pass": 10, "odds pass": 50}, 8)
    assert (again.app.chrome.size, again.app.table.settings.noise) == ((1366, 768), False)
    assert again.felt_is_the_game()


def test_closing_the_game_destroys_its_window(player):
    player.app.close()
    assert pygame.display.get_surface() is None


def test_a_retina_screen_scales_the_mouse(monkeypatch):
    assert start_video()
    display = Display("1280x720", retina=True)
    monkeypatch.setattr(Display, "surface", pygame.Surface((2560, 1440)))
    assert display.in_pixels(pygame.Event(pygame.MOUSEMOTION, pos=(100, 50))).pos == (200, 100)
    display.close()


def test_the_canvas_paints_only_what_has_changed():
    screen, backdrop, chip = (pygame.Surface(size) for size in ((100, 100), (100, 100), (10, 10)))
    chip.fill("red")
    canvas, still = Canvas(), Piece(chip, (80, 80))
    assert canvas.paint(screen, backdrop, [still, Piece(chip, (0, 0))]) == [screen.get_rect()]
    assert canvas.paint(screen, backdrop, [still, Piece(chip, (0, 0))]) == []
    # Changes are repainted on a grid, here of 8 pixels.
    assert canvas.paint(screen, backdrop, [still, Piece(chip, (5, 0))]) == [(0, 0, 16, 16)]
    assert [screen.get_at((x, 0)).r for x in (4, 5)] == [0, 255]


def test_the_canvas_sees_a_change_of_order_and_a_picture_laid_twice():
    screen, backdrop, red, blue = (pygame.Surface((10, 10)) for _ in range(4))
    red.fill("red")
    canvas, pieces = Canvas(), [Piece(red, (0, 0)), Piece(blue, (0, 0))]
    canvas.paint(screen, backdrop, pieces)
    canvas.paint(screen, backdrop, pieces[::-1])
    assert screen.get_at((0, 0)).r == 255
    assert canvas.paint(screen, backdrop, [*pieces[::-1], pieces[0]]) == [screen.get_rect()]


def test_neither_a_screen_nor_the_lab_is_imported_before_it_is_opened():
    late = {"game.window.screens", "game.analysis.lab"}
    code = f"import sys, game.window.loop; sys.exit(bool({late} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0


def test_a_screens_pictures_are_let_go_only_once_it_has_closed(player, monkeypatch):
    monkeypatch.setattr("gc.freeze", lambda: None)
    player.app.screens.settings()
    player.rest()
    kept = shapes.backdrop((64, 36))
    tidy(player.app)
    assert shapes.backdrop((64, 36)) is kept
    player.app.dialogs.close_all()
    tidy(player.app)
    assert shapes.backdrop((64, 36)) is not kept
