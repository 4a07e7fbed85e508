"""Puts the admin page's models together. It is imported only when that page is first opened."""

from collections.abc import Callable

from PySide6.QtQml import QQmlEngine

from ratna_mela import catalog
from ratna_mela.clipboard import ClipboardGuard
from ratna_models.classroom.backups.backups_model import BackupsModel
from ratna_models.classroom.backups.transfer import Transfer
from ratna_models.classroom.children_model import ChildrenModel
from ratna_models.classroom.class_model import ClassModel
from ratna_models.classroom.files_model import FilesModel
from ratna_models.classroom.job_model import JobModel
from ratna_models.classroom.lists.class_list_model import ClassListModel
from ratna_models.classroom.progress import ProgressFiles
from ratna_models.classroom.register import Register
from ratna_models.classroom.reports.reports_model import ReportsModel
from ratna_models.classroom.reports.writer import ReportWriter
from ratna_models.classroom.set_work_model import SetWorkModel
from ratna_models.classroom.sync.sync_model import SyncModel
from ratna_models.playing_time.time_limits_model import TimeLimitsModel
from ratna_models.shell.admin_model import AdminModel, Parts
from ratna_models.shell.policy_model import PolicyModel
from ratna_models.storage.app_store import AppStore


def models(store: AppStore, engine: QQmlEngine, clipboard: ClipboardGuard) -> AdminModel:
    progress, job = ProgressFiles(store, catalog.GAMES), JobModel()
    register = Register(store, progress)
    shown_class, class_list = ClassModel(store, register), ClassListModel(store)
    class_list.pasted.connect(clipboard.note_list)
    lessons_first = sorted(catalog.GAMES, key=lambda game: game.id != catalog.syllabus().game_id)
    return AdminModel(
        Parts(
            PolicyModel(store, catalog.GAME_IDS),
            FilesModel(store),
            job,
            shown_class,
            ChildrenModel(store, register),
            class_list,
            SetWorkModel(store, register, shown_class, lessons_first),
            ReportsModel(store, reports(store, engine.uiLanguage)),
            BackupsModel(store, Transfer(store, catalog.GAMES), job),
            SyncModel(store, progress, job),
            TimeLimitsModel(store),
        )
    )


def reports(store: AppStore, language: Callable[[], str]) -> ReportWriter:
    return ReportWriter(store, catalog.GAMES, catalog.syllabus(), language)
