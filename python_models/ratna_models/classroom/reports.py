"""Makes reports from the saves, for the screen or as a file."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ratna_models.classroom import figures, files, printout, spreadsheet
from ratna_models.classroom.files import Trouble, TroubleError
from ratna_models.classroom.wording import Syllabus, Vocabulary, Wording
from ratna_models.core.roster import Profile
from ratna_models.game_model import GameEntry
from ratna_models.storage.app_store import AppStore


class Reports:
    def __init__(
        self,
        store: AppStore,
        catalog: Sequence[GameEntry],
        syllabus: Syllabus,
        vocabulary: Callable[[], Vocabulary],
    ) -> None:
        self._store, self._catalog, self._syllabus = store, catalog, syllabus
        self._vocabulary = vocabulary

    def of(self, group: str, profiles: Sequence[Profile] | None = None) -> dict[str, Any]:
        """Of the whole class, unless some of it is given."""
        children = [
            figures.gather(self._store, profile, self._catalog, self._syllabus.clues)
            for profile in profiles or self._store.roster.members(group)
            if profile.name or profile.last_played
        ]
        return Wording(self._syllabus, self._vocabulary(), self._store.today()).group(
            group, children
        )

    def write(self, groups: Sequence[str], path: Path) -> None:
        """CSV if the name ends so, and otherwise PDF."""
        reports = [report for group in groups if (report := self.of(group))["children"]]
        if not reports:
            raise TroubleError(Trouble.NOBODY)
        encode = spreadsheet.encode if path.suffix.lower() == ".csv" else printout.of_groups
        files.write(path, encode(reports))

    def write_child(self, profile: Profile, path: Path) -> None:
        files.write(path, printout.of_child(self.of(profile.group, [profile])))
