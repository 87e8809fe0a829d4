"""Opens a session from the command line's options."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple

from game.engine.apply import move_to_table
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import BANKROLL, new_game
from game.engine.words import counted, dollars
from game.session.dice import Dice
from game.session.mates import seating
from game.session.records.ledger import new_ledger
from game.session.records.rolls import bankroll
from game.session.saving import database, mending, recovery
from game.session.saving.backup import is_small
from game.session.saving.faults import FAULTS, InUse, TooNew, is_damage, why_unsaved
from game.session.saving.options import Options as Options
from game.session.saving.profiles import Profile
from game.session.saving.save import FileSave, Game, Save, commit_or_mend, put_game, stamp
from game.session.saving.store import Store
from game.session.session import Session
from game.session.turn import Turn
from game.session.view import View

_OTHERS_OFFERED = 3


class WayOut(NamedTuple):
    """A choice offered when a save will not open, with the options to open again with."""

    label: str
    options: Options


class Obstacle(Refusal):
    """The saved game cannot be opened. Each of `ways_out` is a choice to offer the player."""

    def __init__(
        self,
        reason: str,
        *ways_out: WayOut,
        advice: str = "",
        title: str = "The saved game cannot be opened",
    ) -> None:
        super().__init__(reason)
        self.title = title
        self.ways_out = ways_out
        self.advice = advice  # How to get past it from the command line.


class AlreadyOpen(Obstacle):
    """Another copy of the game has the profile open."""


def is_new_player(options: Options) -> bool:
    """Whether opening would start a game, and not resume one."""
    return options.no_save or not _profile(options).has_played


def wait_notice(options: Options) -> str | None:
    """Return what to tell the player first, if opening must go through a long history."""
    with suppress(*FAULTS, TooNew):  # `open_session` reports these.
        if is_new_player(options) or is_small((profile := _profile(options)).game):
            return None
        if database.is_outdated(profile.game):
            return "Bringing your saved game up to date. This happens once, and may take a minute."
        if profile.check_marker.exists():
            return "Checking your saved game. This may take a minute."
    return None


def open_session(options: Options) -> Session:
    """Resume or start a game.

    Raises a `Refusal` for a wrong option, and an `Obstacle` for a save that will not open.
    """
    if options.no_save:
        return _session(options, _new_game(options), Save())
    profile = _profile(options)
    if not profile.has_played:
        _new_game(options)  # A wrong option must not leave a profile behind.
    try:
        return (_open_unsaved if options.recover == "unsaved" else _open_saved)(options, profile)
    except InUse:
        raise _already_open(options, profile) from None
    except TooNew:
        raise _unknown_format_obstacle(options, profile) from None
    except FAULTS as error:
        raise _unwritable_obstacle(options, profile, error) from error


def _profile(options: Options) -> Profile:
    return options.profiles.named(options.profile or options.profiles.last_used())


def _new_game(options: Options) -> Game:
    return Game(new_game(options.table(Rules()), options.bankroll or BANKROLL))


def _resumed(options: Options, profile: Profile, game: Game) -> Game:
    if options.bankroll is not None:
        raise Refusal(
            f"--bankroll is for a new player, and {profile.name} has a saved game. For more "
            f"money, type rebuy {options.bankroll} in the game, or start another with --profile."
        )
    moved = move_to_table(game.state, options.table(game.state.rules))
    if isinstance(moved, Refusal):
        raise Refusal(f"{moved.reason} To resume, leave out --house, --edition and --rule.")
    turn = Turn(View(moved.state, remembered=game.preferences.remembered))
    if moved.state.rules != game.state.rules:
        seating.change_tables(turn)
    preferences = game.preferences._replace(remembered=turn.view.remembered)
    return Game(turn.view.state, preferences, game.drawn)


def _session(options: Options, game: Game, save: Save, profile: str | None = None) -> Session:
    state, (settings, notes, remembered), drawn = game
    view = View(
        state,
        settings,
        state.player.net,
        options.seed,
        profile=profile,
        notes=notes,
        remembered=remembered,
    )
    return Session(view, Dice(options.seed, drawn), options.houses, save)


def _open_unsaved(options: Options, profile: Profile) -> Session:
    if not profile.has_played:
        return _session(options, _new_game(options), Save())
    game = _resumed(options, profile, recovery.read(profile.game).game)
    return _session(options, game, Save(Store(database.open_to_read(profile.game))))


def _open_saved(options: Options, profile: Profile) -> Session:
    profile.make_folder()
    with ExitStack() as on_failure:
        lock = on_failure.enter_context(closing(profile.lock()))
        on_failure.enter_context(_setting_aside_on_damage(options, profile))
        is_new = not profile.game.exists() and _start_if_no_backup(options, profile)
        game, notice = _game_or_backup(options, profile)
        game = game if is_new else _resumed(options, profile, game)
        check = _is_check_due(profile)
        if check:
            notice = f"{notice} {mending.check_and_mend(profile)}".strip()
            profile.check_marker.unlink(missing_ok=True)
        store = Store(database.open_to_write(profile.game), profile.backup)
        on_failure.callback(lambda: store.db.close())  # Mending replaces the connection.
        put_game(store, game)
        stamp(store)  # Writing something finds a full or read-only disk before play begins.
        notice = f"{notice} {commit_or_mend(store, profile)}".strip()
        save = FileSave(store, profile, lock, notice, check)
        session = _session(options, game, save, profile.name)
        on_failure.pop_all()
    return session


def _is_check_due(profile: Profile) -> bool:
    path = profile.game
    if is_small(path) or profile.check_marker.exists():
        return True
    return database.is_outdated(path) or not database.has_intact_parts(path)


def _start_if_no_backup(options: Options, profile: Profile) -> bool:
    """Write a new game, unless there is a backup to offer first. Returns whether it did."""
    if options.recover != "afresh" and profile.backup.exists():
        return False
    game = _new_game(options)
    recovery.start_afresh(profile, game, new_ledger(game.state))
    return True


def _game_or_backup(options: Options, profile: Profile) -> tuple[Game, str]:
    """Return the game to play and any notice, or raise an `Obstacle` that offers the backup."""
    if not profile.game.exists():
        backup = recovery.good_backup(profile) if options.recover == "backup" else None
        if not backup:
            raise _lost_save_obstacle(options, profile, "was damaged or is missing")
        return backup.game, recovery.restore(profile)
    try:
        saved = recovery.read(profile.game)
    except TooNew:
        if options.recover != "backup" or not (backup := recovery.readable_backup(profile)):
            raise
        database.set_aside(profile.game, "unknown-format")
        return backup.game, recovery.restore(profile)
    newer = recovery.newer_backup(profile, saved)
    if not newer:
        return saved.game, ""
    if options.recover == "backup":
        notice = f"The newer backup was restored, {_described(newer)}. {recovery.restore(profile)}"
        return newer.game, notice.strip()
    if options.recover != "older":
        raise _newer_backup_obstacle(options, profile, saved, newer)
    database.set_aside(profile.backup, "old-backup")
    return saved.game, ""


@contextmanager
def _setting_aside_on_damage(options: Options, profile: Profile) -> Iterator[None]:
    """Turn damage that cannot be mended into an `Obstacle` that offers the backup."""
    try:
        yield
    except FAULTS as error:
        if not is_damage(error):
            raise
        aside = database.set_aside(profile.game, "damaged")
        raise _lost_save_obstacle(
            options, profile, f"is damaged, and has been set aside as {aside}"
        ) from error


def _described(saved: recovery.Snapshot) -> str:
    money, rolls = dollars(bankroll(saved.game.state.player)), counted(saved.rolls, "roll")
    return f"from {saved.when:%Y-%m-%d at %H:%M}, with {money} after {rolls}"


def _newer_backup_obstacle(
    options: Options, profile: Profile, saved: recovery.Snapshot, newer: recovery.Snapshot
) -> Obstacle:
    missing = newer.rolls - saved.rolls
    lacks = f"its last {counted(missing, 'roll')}" if missing else "its latest changes"
    return Obstacle(
        f"The saved game of {profile.name} has lost {lacks}, as can happen after a crash. It is "
        f"{_described(saved)}. The backup is newer: {_described(newer)}. The one that you do "
        "not choose is kept in the profile's folder.",
        WayOut("Restore the newer backup", replace(options, recover="backup", bankroll=None)),
        WayOut("Keep the older game", replace(options, recover="older", bankroll=None)),
        title="The backup is newer than the saved game",
    )


def _lost_save_obstacle(options: Options, profile: Profile, what: str) -> Obstacle:
    reason = f"The saved game of {profile.name} {what}."
    afresh = WayOut("Start a new game", replace(options, recover="afresh"))
    found = recovery.good_backup(profile)
    if not found:
        return Obstacle(f"{reason} There is no good backup, so a new game is next.", afresh)
    reason = f"{reason} The last good backup is {_described(found)}."
    return Obstacle(reason, _restore(options), afresh)


def _unknown_format_obstacle(options: Options, profile: Profile) -> Obstacle:
    """Offer any backup too: a newer version would have upgraded it, so this may be damage."""
    lead, backup = f"The profile {profile.name}", None
    with suppress(*FAULTS):
        backup = recovery.readable_backup(profile)
    if not backup:
        reason = f"{lead} was saved by a newer version of Hardway, and has been left untouched."
        return _other_profile_obstacle(options, profile, f"{reason} Use that version")
    reason = (
        f"{lead} is damaged or was saved by a newer version of Hardway, and has been left "
        f"untouched. Its backup is {_described(backup)}. Restore that, use the newer version"
    )
    obstacle = _other_profile_obstacle(options, profile, reason)
    obstacle.ways_out = (_restore(options), *obstacle.ways_out)
    return obstacle


def _restore(options: Options) -> WayOut:
    return WayOut("Restore the backup", replace(options, recover="backup", bankroll=None))


def _already_open(options: Options, profile: Profile) -> AlreadyOpen:
    reason = f"The profile {profile.name} is open in another copy of Hardway. Play there"
    others = _other_profile_obstacle(options, profile, f"{reason}, or close it and try again")
    ways = WayOut("Try again", options), *others.ways_out
    return AlreadyOpen(others.reason, *ways, advice=others.advice, title="Hardway is already open")


def _other_profile_obstacle(options: Options, profile: Profile, reason: str) -> Obstacle:
    profiles, options = options.profiles, replace(options, recover=None)
    others = [name for name in profiles.names() if name != profile.name][:_OTHERS_OFFERED]
    new = profiles.unused_name()
    return Obstacle(
        f"{reason}, or play as someone else.",
        *(WayOut(f"Play as {n}", replace(options, profile=n, bankroll=None)) for n in others),
        WayOut(f"Start a new profile, {new}", replace(options, profile=new)),
        _play_without_saving(options),
        advice=f'For a new profile, add --profile "{new}".',
    )


def _unwritable_obstacle(options: Options, profile: Profile, error: Exception) -> Obstacle:
    advice = "Put that right, name another folder with --data-dir, or play with --no-save."
    again = WayOut("Try again", options)
    if options.recover == "unsaved":
        reason = f"The saved game in {profile.folder} cannot be read."
        return Obstacle(reason, _play_without_saving(options), again, advice=advice)
    return Obstacle(
        f"The game cannot be saved in {options.folder}, because {why_unsaved(error)}.",
        WayOut("Play on unsaved", replace(options, recover="unsaved")),
        again,
        advice=advice,
    )


def _play_without_saving(options: Options) -> WayOut:
    return WayOut("Play a new game without saving", replace(options, no_save=True))
