"""The command line's choice of game. It imports little, so that `craps sim` starts quickly."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

from game.engine.frozen import frozen
from game.engine.rules import Rules
from game.session.files.houses import Houses

if TYPE_CHECKING:
    from game.session.saving.profiles import Profiles


@frozen
class Options:
    """What to open: the profile, the table, the seed and where the data is kept."""

    house: str | None = None
    edition: str | None = None
    rules: tuple[str, ...] = ()
    bankroll: int | None = None
    seed: int | None = None
    profile: str | None = None
    data_dir: Path | None = None
    no_save: bool = False
    # The chosen way out: the backup, a new game, the game that is older than its backup, or
    # to write nothing.
    recover: Literal["backup", "afresh", "older", "unsaved"] | None = None

    @property
    def folder(self) -> Path:
        if self.data_dir:
            return self.data_dir
        import platformdirs

        return platformdirs.user_data_path("hardway", appauthor=False)

    @property
    def houses(self) -> Houses:
        return Houses(self.folder / "houses")

    @property
    def profiles(self) -> "Profiles":
        from game.session.saving.profiles import Profiles

        return Profiles(self.folder)

    def table(self, current: Rules) -> Rules:
        """Return the current rules, changed as these options ask."""
        return self.houses.table(current, self.house, self.edition, self.rules)
