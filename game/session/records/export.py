"""`export`: writes the rolls and the per-bet statistics as two CSV files, while play goes on."""

import csv
import threading
import time
from pathlib import Path

from game.engine.refusal import Refusal
from game.engine.words import counted
from game.session.files.text import typed_path, unquoted
from game.session.records import export_files, export_rows
from game.session.records.book import Book, left_out
from game.session.saving.faults import FAULTS
from game.session.wording.page import Hint, Page

MOST_ROLLS_AT_ONCE = 2000  # So few take a moment, and are never exported in the background.
_BATCH = 100
_PAUSE = 0.002  # Seconds after each batch, in which the other threads have Python to themselves.
_CANCEL_WORDS = ("cancel", "stop")
_CANCELLED = "The export was cancelled, and no file was written."


class Export:
    """One export, of the history as it stood when this was made. Any thread may watch it."""

    def __init__(self, book: Book, folder: Path, journal: Path | None) -> None:
        self.done, self.total = 0, book.ledger.rolls
        self.outcome: Page | Refusal | None = None  # None until it has ended.
        self.is_reported = False  # Whether the player has been told the outcome.
        self._book, self._folder, self._journal = book, folder, journal
        self._bets = list(export_rows.bet_rows(book))
        self._cancelled = threading.Event()
        self._thread: threading.Thread | None = None

    @property
    def fraction(self) -> float:
        return self.done / max(self.total, 1)

    def progress(self) -> str:
        return f"{self.done:,} of {counted(self.total, 'roll')} written."

    def start(self) -> None:
        """Run on a thread of its own."""
        self._thread = threading.Thread(target=self.run, name="export", daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        """Ask it to stop. If its files are already being put in place, it finishes."""
        self._cancelled.set()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def run(self) -> None:
        """Write the files and set `outcome`."""
        outcome: Page | Refusal = Refusal("The export failed, and no file was written.")
        try:
            outcome = self._write()
        except Refusal as refusal:
            outcome = refusal
        except (OSError, ValueError) as error:
            why = getattr(error, "strerror", None) or "that is not a folder's name"
            lead = f"Nothing was exported to {self._folder}: {why.lower()}. Name another folder."
            outcome = Refusal(Hint("Type export FOLDER.", lead))
        except FAULTS:
            outcome = Refusal("Nothing was exported: the history cannot be read. Try again.")
        finally:
            self.outcome = outcome

    def _write(self) -> Page:
        self._folder.mkdir(parents=True, exist_ok=True)
        folder, rows = self._folder.absolute(), export_rows.RollRows(self._book)
        lost: list[int] = []
        with (
            export_files.nameless_file(folder) as rolls,
            export_files.nameless_file(folder) as bets,
        ):
            csv.writer(bets).writerows(self._bets)
            writer = csv.writer(rolls)
            writer.writerow(rows.HEADER)
            for first in range(1, self.total + 1, _BATCH):
                numbers = range(first, min(first + _BATCH, self.total + 1))
                records = self._book.rolls(numbers)
                writer.writerows(map(rows.row, records.values()))
                lost += (number for number in numbers if number not in records)
                self.done = numbers[-1]
                if self._thread:
                    time.sleep(_PAUSE)
                if self._cancelled.is_set():
                    raise Refusal(_CANCELLED)
            files = export_files.publish(rolls, bets, folder, self._journal)
        blocks = (
            f"{counted(self.total - len(lost), 'roll')}: {files.rolls}",
            f"Statistics: {files.bets}",
            *left_out(rolls=lost, tables=rows.lost_tables),
        )
        return Page("Exported", blocks, files)


class Exporter:
    """Answers the `export` command. One export runs at a time."""

    def __init__(self, book: Book, usual_folder: Path, journal: Path | None) -> None:
        # A front end for people sets this. A program is answered once the files are complete.
        self.in_background = False
        self._book, self._usual_folder, self._journal = book, usual_folder, journal
        self._latest: Export | None = None
        if journal:
            export_files.finish_interrupted(journal)

    def page(self, topic: str | None) -> Page:
        """Start an export, or report on or cancel the one that is running."""
        export = self._latest if self._latest and not self._latest.is_reported else None
        if self.in_background and (topic or "").strip().lower() in _CANCEL_WORDS:
            if not export:
                raise Refusal("No export is running.")
            self.stop()
            export.is_reported = True
            return (
                export.outcome
                if isinstance(export.outcome, Page)
                else Page("Export", (_CANCELLED,))
            )
        named = typed_path(topic) if topic and unquoted(topic) else None
        if export and named and not export.outcome:
            lead = f"An export is already running: {export.progress()}"
            raise Refusal(Hint("Wait for it, or type export cancel.", lead))
        if named or not export:
            export = Export(self._book, named or self._usual_folder, self._journal)
            if self.in_background and export.total > MOST_ROLLS_AT_ONCE:
                self._latest = export
                export.start()
            else:
                export.run()
        return _report(export)

    def take_notice(self) -> str:
        """Return, once, how a background export ended."""
        export = self._latest
        if not export or not export.outcome or export.is_reported:
            return ""
        export.is_reported = True
        outcome = export.outcome
        return (
            outcome.reason
            if isinstance(outcome, Refusal)
            else " ".join(outcome.plain().split("\n"))
        )

    def stop(self) -> None:
        """Cancel any running export, and wait until it has let go of its files."""
        if self._latest:
            self._latest.cancel()
            self._latest.wait()


def _report(export: Export) -> Page:
    outcome = export.outcome
    if outcome is None:
        how = "Type export to hear how far it is, or export cancel to stop it."
        lead = f"{export.progress()} You can play on. Quitting cancels it."
        return Page("Exporting", (Hint(how, lead),), export)
    export.is_reported = True
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome
