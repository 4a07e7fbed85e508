"""Puts the admin menu's models together. It is imported only when that menu is first opened."""

from functools import partial

import shiboken6
from PySide6.QtQml import QQmlComponent, QQmlEngine

from ratna_mela import catalog
from ratna_mela.clipboard import ClipboardGuard
from ratna_mela.resources import BrokenInstallError
from ratna_models.classroom.backups.backups_model import BackupsModel
from ratna_models.classroom.backups.transfer import Transfer
from ratna_models.classroom.class_list_model import ClassListModel
from ratna_models.classroom.classroom_model import ClassroomModel
from ratna_models.classroom.reports.reports_model import ReportsModel
from ratna_models.classroom.reports.texts import Syllabus, Vocabulary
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
        ReportsModel(store, reports(store, engine)),
        BackupsModel(store, Transfer(store, catalog.GAMES)),
    )


def reports(store: AppStore, engine: QQmlEngine) -> ReportWriter:
    syllabus = Syllabus(catalog.IDEAS, catalog.IDEA_CODES)
    return ReportWriter(store, catalog.GAMES, syllabus, partial(_vocabulary, engine))


def _vocabulary(engine: QQmlEngine) -> Vocabulary:
    """The game's own words, so that a report calls things what the children see them called."""
    component = QQmlComponent(engine, catalog.IDEA_WORDS)
    words = component.create()
    if words is None:
        raise BrokenInstallError(component.errorString())
    ideas, clues = (words.property(name).toVariant() for name in ("ideas", "clues"))
    shiboken6.delete(words)
    return Vocabulary(engine.uiLanguage(), ideas, clues)
