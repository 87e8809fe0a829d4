import threading
from contextlib import closing

import pytest

from game.session.opening import Options, open_session
from game.session.queue import CommandQueue
from game.session.wording.page import Page


@pytest.fixture
def session(tmp_path):
    return open_session(Options(data_dir=tmp_path))


@pytest.fixture(params=[True, False], ids=["threaded", "threadless"])
def threaded(request):
    return request.param


def test_without_a_thread_the_reply_is_ready_at_once(session):
    session.pages["thread"] = lambda *_: Page("Thread", (), threading.current_thread())
    with closing(CommandQueue(session, threaded=False)) as queue:
        queue.put("thread")
        assert queue.poll().page.data is threading.current_thread()
        queue.close()  # Closing twice is harmless.


def test_every_command_gets_one_reply_in_order(session, threaded):
    with closing(CommandQueue(session, threaded=threaded)) as queue:
        for line in ("bet 10 on pass", "nonsense", "bet 5 on field"):
            queue.put(line)
        replies = [queue.poll(wait=30) for _ in range(3)]
        assert [(r.ok, r.view.player.rack) for r in replies] == [
            (True, 990),
            (False, 990),
            (True, 985),
        ]
        assert (queue.poll(), queue.view.player.rack) == (None, 985)


def test_a_slow_answer_does_not_hold_up_the_caller(session):
    done = threading.Event()
    session.pages["slow"] = lambda *_: Page("Slow", (str(done.wait(30)),))
    with closing(CommandQueue(session)) as queue:
        queue.put("slow")
        assert (queue.poll(), queue.waiting) == (None, 1)
        done.set()
        assert queue.poll(wait=30).page.blocks == ("True",)


def test_an_unforeseen_error_reaches_the_caller_and_the_game_goes_on(session, threaded):
    session.pages["broken"] = lambda *_: 1 / 0
    with closing(CommandQueue(session, threaded=threaded)) as queue:
        with pytest.raises(ZeroDivisionError):
            queue.ask("broken")
        assert queue.ask("bet 10 on pass").ok


def test_closing_saves_what_was_queued_and_frees_the_profile(session, tmp_path, threaded):
    with closing(CommandQueue(session, threaded=threaded)) as queue:
        queue.put("bet 10 on pass")
    with closing(open_session(Options(data_dir=tmp_path))) as again:
        assert again.view.layout.stakes == {"pass": 10}
