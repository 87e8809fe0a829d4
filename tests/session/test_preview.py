from game.engine import commands as c
from game.session.opening import Options, open_session
from game.session.preview import preview


def test_the_preview_for_autoroll_is_what_the_session_then_does(tmp_path):
    session = open_session(Options(no_save=True, data_dir=tmp_path))
    assert preview(session.view, c.Autoroll()).refused and not session.handle("autoroll").ok
    waiting = session.handle(c.Autoplay("patient", "if puck is on: set 5 on field")).view
    assert waiting.following and not waiting.layout.wagers
    assert not preview(waiting, c.Autoroll()).refused and session.handle("autoroll").ok
