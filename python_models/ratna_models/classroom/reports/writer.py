"""Makes reports from the saves, for the screen or as a file."""

from collections.abc import Callable, Sequence
from pathlib import Path

from ratna_models.classroom import files
from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.classroom.reports import figures, pdf, spreadsheet
from ratna_models.classroom.reports.records import ClassResults
from ratna_models.classroom.reports.texts import ReportTexts
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.syllabus import Syllabus
from ratna_models.profiles.roster import Profile
from ratna_models.storage.app_store import AppStore


class ReportWriter:
    def __init__(
        self,
        store: AppStore,
        catalog: Sequence[GameEntry],
        syllabus: Syllabus,
        language: Callable[[], str],
    ) -> None:
        self._store, self._catalog, self._syllabus = store, catalog, syllabus
        self._language = language

    def of(self, group: str, profiles: Sequence[Profile] | None = None) -> ClassResults:
        """Of the whole class, unless some of it is given."""
        children = [
            figures.gather(self._store, profile, self._catalog, self._syllabus.clues)
            for profile in profiles or self._store.roster.members(group)
            if profile.name or profile.last_played
        ]
        return ReportTexts(self._syllabus, self._language(), self._store.today()).group(
            group, children
        )

    def write(self, groups: Sequence[str], path: Path) -> None:
        """CSV if the name ends so, and otherwise PDF."""
        reports = [report for group in groups if (report := self.of(group)).rows]
        if not reports:
            raise FileProblemError(FileProblem.NOBODY)
        if path.suffix.lower() == ".csv":
            files.write(path, spreadsheet.encode(reports, self._syllabus))
        else:
            files.write(path, pdf.of_groups(reports))

    def write_child(self, profile: Profile, path: Path) -> None:
        files.write(path, pdf.of_child(self.of(profile.group, [profile])))
