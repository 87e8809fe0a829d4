import csv
import errno
import re
import threading
from pathlib import Path

import pytest

from game.engine.house import House
from game.session.records import export, export_files
from game.session.records.book import Book


def read(path):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_rolls_and_statistics_are_exported_with_plain_numbers(game, tmp_path):
    session = game("bet 1000 on pass", "roll 3 3", "roll 3 4")
    files = session.handle(f'export "{tmp_path}/My Games"').page.data
    assert files.rolls.parent == tmp_path / "My Games"
    last = read(files.rolls)[-1]
    assert [last[key] for key in ("roll", "source", "die_1", "point", "net", "bets")] == [
        "2", "entered", "3", "6", "-1000", "pass line $1,000 lost $1,000",
    ]  # fmt: skip
    assert list(read(files.bets)[0].values()) == [
        "all time", "every", "pass", "1", "0", "1", "0", "1000", "-1000", "-14.14", "-985.86",
    ]  # fmt: skip


def test_a_house_named_like_a_formula_stays_text(game):
    session, name = game(), '=SUM(1,2)+"é李"'
    session.houses.save(name, House(minimum=2))
    assert session.handle(f"house {name}").ok and session.handle("roll").ok
    (row,) = read(session.handle("export").page.data.rolls)
    assert name in row["table"]
    assert not any(re.match(r"[=+@]", cell) for cell in row.values())


def test_a_second_export_leaves_the_first_alone(game):
    session = game("roll")
    first = session.handle("export").page.data
    session.handle("roll")
    second = session.handle("export").page.data
    assert (len(read(first.rolls)), len(read(second.rolls))) == (1, 2)


def test_a_folder_that_cannot_be_made_is_refused(game, tmp_path):
    (tmp_path / "file").touch()
    reply = game("roll").handle(f"export {tmp_path}/file/below")
    assert not reply.ok and "Name another folder" in reply.say


@pytest.fixture
def exporting(game, monkeypatch):
    """A session whose background export has written one of three rolls, and waits for `go`."""
    session, waiting, go = game("roll", "roll", "roll"), threading.Event(), threading.Event()
    session.exporter.in_background = True
    rolls, cancel = Book.rolls, export.Export.cancel

    def held(book, numbers):
        if threading.current_thread().name == "export" and numbers.start == 2:
            waiting.set()
            go.wait()
        return rolls(book, numbers)

    monkeypatch.setattr(export, "MOST_ROLLS_AT_ONCE", 0)
    monkeypatch.setattr(export, "_BATCH", 1)
    monkeypatch.setattr(Book, "rolls", held)
    monkeypatch.setattr(export.Export, "cancel", lambda self: (cancel(self), go.set()))
    running = session.handle("export").page.data
    waiting.wait()
    return session, running, go


def test_play_goes_on_during_an_export_and_its_end_is_told_once(exporting, tmp_path):
    session, running, go = exporting
    assert session.handle("roll").ok
    assert "1 of 3 rolls written" in session.handle("export").say
    assert "already running" in session.handle(f"export {tmp_path}/other").say
    assert not list(tmp_path.glob("exports/*.csv"))
    go.set()
    running.wait()
    assert "Exported. 3 rolls" in session.handle("roll").notice
    assert session.handle("roll").notice is None
    assert len(read(running.outcome.data.rolls)) == 3


@pytest.mark.parametrize("line", ["export cancel", "export Stop", "quit"])
def test_a_cancelled_export_leaves_no_file(exporting, tmp_path, line):
    reply = exporting[0].handle(line)
    assert "cancelled" in f"{reply.say} {reply.notice}"
    assert not list((tmp_path / "exports").iterdir())


def test_a_program_is_answered_only_once_the_files_are_complete(game, monkeypatch):
    monkeypatch.setattr(export, "MOST_ROLLS_AT_ONCE", 0)
    assert len(read(game("roll", "roll").handle("export").page.data.rolls)) == 2


@pytest.mark.parametrize("failing", ["bets", "rolls"])
def test_if_either_file_cannot_be_put_in_place_neither_is(game, tmp_path, monkeypatch, failing):
    rename = Path.rename

    def full(path, target):
        if target.name.startswith(f"hardway-{failing}"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", full)
    assert "no space left" in game("roll").handle("export").say
    assert not list((tmp_path / "exports").iterdir())


@pytest.mark.parametrize(("renames_done", "files_left"), [(0, 0), (1, 2)])
def test_the_next_start_leaves_both_files_or_neither_after_a_kill(
    tmp_path, monkeypatch, renames_done, files_left
):
    folder, journal, rename = tmp_path / "exports", tmp_path / "journal", Path.rename
    folder.mkdir()
    at_each_rename = []

    def watched(path, target):
        at_each_rename.append({file: file.read_bytes() for file in (journal, *folder.iterdir())})
        return rename(path, target)

    with export_files.nameless_file(folder) as text, monkeypatch.context() as patch:
        text.write("whole")
        patch.setattr(Path, "rename", watched)
        files = export_files.publish(text, text, folder, journal)
    for file in files:
        file.unlink()
    for file, data in at_each_rename[renames_done].items():
        file.write_bytes(data)
    export_files.finish_interrupted(journal)
    assert sorted(folder.iterdir()) == sorted(files)[:files_left] and not journal.exists()
    assert all(file.read_text("utf-8-sig") == "whole" for file in folder.iterdir())
