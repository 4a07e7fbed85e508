"""Moving progress between computers. Merging twice, or in any order, gives the same progress."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ratna_models.classroom.backups import backup_file, matching
from ratna_models.classroom.backups.backup_file import Backup, Record
from ratna_models.classroom.backups.last_merge import LastMerge
from ratna_models.classroom.backups.matching import Match, MatchedRow
from ratna_models.classroom.backups.steps import Steps, counted
from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.play.history import HISTORY
from ratna_models.profiles.names import tidy
from ratna_models.profiles.roster import PROFILE_LIMIT, Profile
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.profile_store import ProfileStore

# The share of a merge that goes on checking the saves here.
_CHECKING = 0.15


class Preview(NamedTuple):
    backup: Backup
    arrivals: list[MatchedRow]

    @property
    def usually_apart(self) -> list[str]:
        return [each.profile.id for each in self.arrivals if each.match is Match.OTHER_CLASS]


class Transfer:
    """It holds one player's progress at a time, so a school's backup takes little memory."""

    def __init__(self, store: AppStore) -> None:
        self._store = store
        self._progress = store.sections
        self._sections = [*self._progress, HISTORY]
        self._last_merge = LastMerge(store, self._progress)

    @property
    def last_merged(self) -> str:
        """The name of the file whose merge can be undone, if any."""
        return self._last_merge.file_name

    @property
    def cut_short(self) -> str:
        return "" if self._last_merge.finished else self.last_merged

    def export(self, profiles: Sequence[Profile], path: Path) -> Steps[int]:
        """Gives how many players it wrote. An attempt under way stays on its computer."""
        chosen = [each for each in profiles if each.name or each.last_played]
        if not chosen:
            raise FileProblemError(FileProblem.NOBODY)
        for written in backup_file.write(path, map(self._record, chosen), self._sections):
            yield written / len(chosen)
        return len(chosen)

    def preview(self, path: Path) -> Steps[Preview]:
        checked = yield from backup_file.check(path, self._sections)
        return Preview(checked, matching.match(checked.profiles, self._store.roster.players))

    def merge(self, preview: Preview, apart: Collection[str]) -> Steps[None]:
        """`apart` has the ids of namesakes who are other children. A refusal changes nothing."""
        store, players = self._store, self._store.roster.players
        profiles = matching.destinations(preview.arrivals, apart, players, store.today())
        if len({each.id for each in (*players, *profiles)}) > PROFILE_LIMIT:
            raise FileProblemError(FileProblem.TOO_MANY)
        for done, profile in counted(profiles):
            yield done * _CHECKING
            with store.folder.briefly():
                self._open(profile)
        self._claim()
        file_name = tidy(preview.backup.path.name)
        self._last_merge.begin(sum(preview.backup.checksums[-1:]), file_name, profiles)
        try:
            store.update(*profiles)
            for (done, profile), record in zip(
                counted(profiles), preview.backup.records(), strict=True
            ):
                yield _CHECKING + done * (1 - _CHECKING)
                self._merge_into(profile, record)
            self._last_merge.finish()
        finally:
            store.progressReplaced.emit()

    def undo(self) -> Steps[int]:
        """Gives how many players have played since, and so keep some of what was merged."""
        self._claim()
        try:
            return (yield from self._last_merge.undo())
        finally:
            self._store.progressReplaced.emit()

    def _record(self, profile: Profile) -> Record:
        with self._store.folder.briefly():
            progress = self._open(profile)
            values = {game.key: game.portable(progress.load(game)) for game in self._progress}
            values[HISTORY.key] = progress.history
            # What a newer release wrote can't be read here, and its default would be a lie.
            return Record(
                profile, {x.key: values[x.key] for x in self._sections if progress.keeps(x)}
            )

    def _merge_into(self, profile: Profile, record: Record) -> None:
        folder = self._store.folder
        with folder.briefly():
            progress = self._open(profile)
            before: dict[str, Any] = {game.key: progress.load(game) for game in self._progress}
            before[HISTORY.key] = progress.history
            after = {
                each.key: each.merged(before[each.key], record.values.get(each.key, each.kind()))
                for each in self._sections
            }
            self._last_merge.note(profile.id, before, after)
            for game in self._progress:
                progress.put(game, after[game.key])
            progress.put_history(after[HISTORY.key])
            folder.flush()
        if any(file.refused for file in folder.unsaved):
            raise FileProblemError(FileProblem.DISK_FULL)

    def _open(self, profile: Profile) -> ProfileStore:
        progress = self._store.progress(profile.id)
        if any(file.frozen for file in progress.open_all()):
            raise FileProblemError(FileProblem.SAVES_BLOCKED)
        return progress

    def _claim(self) -> None:
        if self._store.folder.frozen or not self._store.folder.claim():
            raise FileProblemError(FileProblem.SAVES_BLOCKED)
