"""Makes reports from the saves, for the screen or as a file."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from pathlib import Path

from ratna_models.classroom import files
from ratna_models.classroom.files import FileProblem, FileProblemError
from ratna_models.classroom.reports import child_sheet, class_pages, figures, spreadsheet
from ratna_models.classroom.reports.child_texts import ChildTexts
from ratna_models.classroom.reports.class_texts import ClassTexts
from ratna_models.classroom.reports.records import ChildResults, Report, TurnRow
from ratna_models.classroom.reports.words import ReportWords
from ratna_models.classroom.steps import Steps, counted, finish
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.results import monday_of
from ratna_models.play.syllabus import Syllabus
from ratna_models.profiles.profile import Profile
from ratna_models.storage.app_store import AppStore

_RETIRED_DAYS = 90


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

    def of(self, group: str, weeks_back: int = 0) -> Report:
        return finish(self.preparing(group, weeks_back))

    def preparing(
        self, group: str, weeks_back: int, *, everyone: bool = False, with_rows: bool = True
    ) -> Steps[Report]:
        """As a rule it leaves out the player who has no name and has never played."""
        words = self._words()
        monday = monday_of(words.today) - timedelta(weeks=weeks_back)
        until = monday + timedelta(days=6) if weeks_back else date.max
        members = self._store.roster.members(group)
        children, rows, texts = [], [], ChildTexts(words)
        for share, each in counted([x for x in members if everyone or x.in_use]):
            yield share
            children.append(self._gather(each, until))
            if with_rows:
                rows.append(texts.results(children[-1]))
        summary = ClassTexts(words, children).results(group, monday, self._unheard(monday))
        return Report(summary, rows, words.today)

    def of_child(self, profile: Profile) -> tuple[ChildResults, list[TurnRow]]:
        texts, child = ChildTexts(self._words()), self._gather(profile)
        return texts.results(child), texts.turns(child, self._store.sightings)

    def write(self, groups: Sequence[str], path: Path, weeks_back: int = 0) -> None:
        """CSV if the name ends so, and otherwise PDF."""
        reports = [report for group in groups if (report := self.of(group, weeks_back)).rows]
        if not reports:
            raise FileProblemError(FileProblem.NOBODY)
        if path.suffix.lower() == ".csv":
            files.write(path, spreadsheet.encode(reports, self._syllabus))
        else:
            files.write(path, class_pages.pdf(reports, len(self._syllabus.ideas)))

    def write_children(self, profiles: Sequence[Profile], path: Path) -> None:
        """One sheet for each."""
        words = self._words()
        children = [ChildTexts(words).results(self._gather(each)) for each in profiles]
        files.write(path, child_sheet.pdf(children, words.day(words.today)))

    def _unheard(self, monday: date) -> list[str]:
        """The other computers that have not synced since the week began, but not long retired."""
        others = (x for x in self._store.sightings.latest if x.computer != self._store.computer_id)
        return [each.name for each in others if 0 < (monday - each.day).days <= _RETIRED_DAYS]

    def _words(self) -> ReportWords:
        return ReportWords(self._catalog, self._syllabus, self._language(), self._store.today())

    def _gather(self, profile: Profile, until: date = date.max) -> figures.Child:
        return figures.gather(self._store, profile, self._catalog, self._syllabus, until)
