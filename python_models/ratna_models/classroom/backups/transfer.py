"""Moving progress between computers. Merging twice, or in any order, gives the same progress."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from ratna_models.classroom.backups import backup_file, matching
from ratna_models.classroom.backups.backup_file import Backup, Record
from ratna_models.classroom.backups.last_merge import LastMerge
from ratna_models.classroom.backups.matching import Match, MatchedRow
from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.classroom.progress import ProgressFiles
from ratna_models.classroom.steps import Steps, counted
from ratna_models.play.game_entry import GameEntry
from ratna_models.profiles.names import tidy
from ratna_models.profiles.profile import Profile
from ratna_models.profiles.roster import PROFILE_LIMIT
from ratna_models.storage.app_store import AppStore

# The share of a merge that goes on checking the saves here.
_CHECKING = 0.15


class Preview(NamedTuple):
    backup: Backup
    arrivals: list[MatchedRow]

    @property
    def usually_apart(self) -> list[str]:
        return [each.profile.id for each in self.arrivals if each.match is Match.OTHER_CLASS]


class Transfer:
    def __init__(self, store: AppStore, catalog: Sequence[GameEntry]) -> None:
        self._store = store
        self._files = ProgressFiles(store, catalog)
        self._sections = self._files.sections
        self._last_merge = LastMerge(store, store.sections)

    @property
    def last_merged(self) -> str:
        """The name of the file whose merge can be undone, if any."""
        return self._last_merge.file_name

    @property
    def cut_short(self) -> str:
        return "" if self._last_merge.finished else self.last_merged

    def export(self, profiles: Sequence[Profile], path: Path) -> Steps[int]:
        """Gives how many players it wrote. An attempt under way stays on its computer."""
        chosen = [each for each in profiles if each.in_use]
        if not chosen:
            raise FileProblemError(FileProblem.NOBODY)
        records = (Record(each, self._files.portable(each)) for each in chosen)
        for written in backup_file.write(path, records, self._sections):
            yield written / len(chosen)
        return len(chosen)

    def preview(self, path: Path) -> Steps[Preview]:
        checked = yield from backup_file.check(path, self._sections)
        return Preview(checked, matching.match(checked.profiles, self._store.roster.players))

    def merge(self, preview: Preview, apart: Collection[str]) -> Steps[None]:
        """`apart` has the ids of namesakes who are other children. A refusal changes nothing."""
        store, players = self._store, self._store.roster.players
        profiles = matching.destinations(preview.arrivals, apart, store.roster, store.today())
        if len({each.id for each in (*players, *profiles)}) > PROFILE_LIMIT:
            raise FileProblemError(FileProblem.TOO_MANY)
        for done, profile in counted(profiles):
            yield done * _CHECKING
            self._files.claim(profile)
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
        self._files.claim()
        try:
            return (yield from self._last_merge.undo())
        finally:
            self._store.progressReplaced.emit()

    def _merge_into(self, profile: Profile, record: Record) -> None:
        with self._store.folder.briefly():
            before = self._files.read(profile)
            after = self._files.merged(before, record.values)
            self._last_merge.note(profile.id, before, after)
            self._files.write(profile, after)
