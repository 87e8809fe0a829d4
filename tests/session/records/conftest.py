import pytest

from game.session.opening import Options, open_session


@pytest.fixture
def game(tmp_path):
    """Starts an unsaved game and says some lines that must be accepted."""
    sessions = []

    def started(*lines, **options):
        sessions.append(open_session(Options(no_save=True, data_dir=tmp_path, **options)))
        for line in lines:
            reply = sessions[-1].handle(line)
            assert reply.ok, reply.say
        return sessions[-1]

    yield started
    for session in sessions:
        session.close()
