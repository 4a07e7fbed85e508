"""What the last merge changed, and taking that back without losing what was played since."""

import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any, TypeVar

import msgspec

from ratna_models.classroom import files
from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.classroom.steps import Steps, counted
from ratna_models.core.section import Section
from ratna_models.play.history import HISTORY, History, Mark
from ratna_models.profiles.profile import Profile
from ratna_models.storage import ini_format
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.ini_format import DamagedError, NewerError
from ratna_models.storage.profile_store import ProfileStore

T = TypeVar("T")


class _Players(msgspec.Struct):
    # The backup's checksum.
    backup: int
    file_name: str
    # Each as it was, or None if the merge added it; and as the merge left it.
    profiles: list[tuple[Profile | None, Profile]]


class _Progress(msgspec.Struct):
    """Sections by their keys, each encoded as in a save."""

    before: dict[str, str]
    after: dict[str, str]
    # The history after the merge.
    marks: set[Mark]


class LastMerge:
    def __init__(self, store: AppStore, games: Sequence[Section[Any]]) -> None:
        self._store, self._games, self._folder = store, games, store.undo_folder
        self._players = self._folder / "all-players.json"
        self._end_mark = self._folder / "merge-finished"

    @property
    def file_name(self) -> str:
        """Empty if there is no merge to undo."""
        try:
            return self._read(self._players.stem, _Players).file_name
        except FileProblemError:
            return ""

    @property
    def finished(self) -> bool:
        return os.path.lexists(self._end_mark)

    def finish(self) -> None:
        files.write(self._end_mark, b"")

    def begin(self, backup: int, file_name: str, profiles: Sequence[Profile]) -> None:
        """The same backup again carries on the same merge, which may have been cut short."""
        with suppress(FileProblemError):
            if self._read(self._players.stem, _Players).backup == backup:
                return
        shutil.rmtree(self._folder, ignore_errors=True)
        with suppress(OSError):
            self._folder.mkdir()
        here = {each.id: each for each in self._store.roster.players}
        pairs = [(here.get(each.id), each) for each in profiles]
        files.write(self._players, msgspec.json.encode(_Players(backup, file_name, pairs)))

    def note(self, profile_id: str, before: dict[str, Any], after: dict[str, Any]) -> None:
        """Call it before the player's saves change."""
        path = self._folder / f"{profile_id}.json"
        if not path.exists():
            changed = [x for x in (*self._games, HISTORY) if before[x.key] != after[x.key]]
            noted = _Progress(
                {each.key: ini_format.encode(each, before[each.key]) for each in changed},
                {each.key: ini_format.encode(each, after[each.key]) for each in self._games},
                set(after[HISTORY.key].marks),
            )
            files.write(path, msgspec.json.encode(noted))

    def undo(self) -> Steps[int]:
        """Gives how many players have played since, and so keep some of what was merged."""
        store, played = self._store, 0
        here = {each.id: each for each in store.roster.players}
        restored, unwanted = [], []
        for done, (before, after) in counted(self._read(self._players.stem, _Players).profiles):
            yield done
            if after.id not in here:
                continue
            with store.folder.briefly():
                has_played = self._undo_progress(after.id, added=before is None)
                store.folder.flush()
            played += has_played
            if before:
                restored.append(_reverted(here[after.id], before, after))
            elif not has_played:
                unwanted.append(after.id)
        # Not as edits, which would spread.
        store.save_roster(store.roster.put(*restored))
        if store.folder.unsaved:
            raise FileProblemError(FileProblem.DISK_FULL)
        store.remove(*unwanted)
        shutil.rmtree(self._folder, ignore_errors=True)
        return played

    def _undo_progress(self, profile_id: str, *, added: bool) -> bool:
        if not (self._folder / f"{profile_id}.json").exists():
            return False
        noted, progress = self._read(profile_id, _Progress), self._store.progress(profile_id)
        try:
            since = progress.history.added_since(noted.marks)
            played = self._games_played(progress, noted, since)
            if added:
                return bool(played)
            for game in self._games:
                if game.key in noted.before and game.key not in played:
                    before, after = (
                        ini_format.decode(game, each[game.key])
                        for each in (noted.before, noted.after)
                    )
                    progress.put(game, _reverted(progress.load(game), before, after))
            if HISTORY.key in noted.before:
                progress.put_history(
                    ini_format.decode(HISTORY, noted.before[HISTORY.key]).merged(since)
                )
        except (DamagedError, NewerError, KeyError) as error:
            raise FileProblemError(FileProblem.NO_MERGE) from error
        return bool(played)

    def _games_played(self, progress: ProfileStore, noted: _Progress, since: History) -> set[str]:
        """There a star of the child's own can't be told from a merged one, so all stay."""
        return {entry.record.game for entry in since.timeline()} | {
            game.key
            for game in self._games
            if game.portable(progress.load(game))
            != game.portable(ini_format.decode(game, noted.after[game.key]))
        }

    def _read(self, name: str, kind: type[T]) -> T:
        try:
            return msgspec.json.decode((self._folder / f"{name}.json").read_bytes(), type=kind)
        except (OSError, msgspec.MsgspecError) as error:
            raise FileProblemError(FileProblem.NO_MERGE) from error


def _reverted(now: Any, before: Any, after: Any) -> Any:
    """Each field that is still as the merge left it goes back."""
    names = (each.name for each in fields(now))
    untouched = (name for name in names if getattr(now, name) == getattr(after, name))
    return replace(now, **{name: getattr(before, name) for name in untouched})
