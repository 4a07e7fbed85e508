"""Puts the admin menu's models together. It is imported only when that menu is first opened."""

from collections.abc import Callable

from PySide6.QtQml import QQmlEngine

from ratna_mela import catalog
from ratna_mela.clipboard import ClipboardGuard
from ratna_models.classroom.backups.backups_model import BackupsModel
from ratna_models.classroom.backups.transfer import Transfer
from ratna_models.classroom.class_list_model import ClassListModel
from ratna_models.classroom.classroom_model import ClassroomModel
from ratna_models.classroom.reports.reports_model import ReportsModel
from ratna_models.classroom.reports.writer import ReportWriter
from ratna_models.shell.admin_model import AdminModel
from ratna_models.shell.policy_model import PolicyModel
from ratna_models.storage.app_store import AppStore


def models(store: AppStore, engine: QQmlEngine, clipboard: ClipboardGuard) -> AdminModel:
    class_list = ClassListModel(store)
    class_list.edited.connect(clipboard.note_list)
    return AdminModel(
        store,
        PolicyModel(store, catalog.GAME_IDS),
        ClassroomModel(store),
        class_list,
        ReportsModel(store, reports(store, engine.uiLanguage)),
        BackupsModel(store, Transfer(store)),
    )


def reports(store: AppStore, language: Callable[[], str]) -> ReportWriter:
    return ReportWriter(store, catalog.GAMES, catalog.syllabus(), language)
