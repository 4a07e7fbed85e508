"""The running app: the saves, the models over them and the window over those."""

import os
import sys
from functools import partial

import shiboken6
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow

# These register types that QML makes for itself.
import ratna_models.profiles.player_list_model
import ratna_models.shell.formats_model
import ratna_models.shell.licences_model  # noqa: F401
from ratna_mela import __version__, first_player, memory, resources
from ratna_mela.album.provider import AlbumPictures
from ratna_mela.catalog import FEATURES, GAMES, SECTIONS
from ratna_mela.clipboard import ClipboardGuard
from ratna_mela.command_line import SPEAK, Options
from ratna_mela.drawings import Drawings
from ratna_mela.error_log import ErrorLog
from ratna_mela.kiosk import KioskGuard
from ratna_mela.language import Translator
from ratna_mela.renderer import Renderer
from ratna_mela.scenes import Scenes
from ratna_mela.window_keeper import WindowKeeper
from ratna_models.audio.narrator_model import NarratorModel
from ratna_models.audio.sound_model import SoundModel
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.fair.fair_model import FairModel
from ratna_models.play import work_done
from ratna_models.playing_time.playing_time_model import PlayingTimeModel
from ratna_models.profiles.assignment import Assignment
from ratna_models.profiles.profiles_model import ProfilesModel
from ratna_models.profiles.settings_model import SettingsModel
from ratna_models.qt import messages
from ratna_models.shell.activity_model import ActivityModel
from ratna_models.shell.admin_lock_model import AdminLockModel
from ratna_models.shell.games_model import GamesModel
from ratna_models.shell.graphics_model import GraphicsModel
from ratna_models.shell.lazy_model import LazyModel
from ratna_models.shell.puzzles_model import PuzzlesModel
from ratna_models.shell.saves_model import SavesModel
from ratna_models.shell.tutorial_model import TutorialModel
from ratna_models.shell.visit_model import VisitModel
from ratna_models.shell.work_model import WorkModel
from ratna_models.storage.app_store import AppStore
from ratna_models.storage.save_folder import SaveFolder

# Qt 6.12 says this when a window closes after its last View3D has gone. Nothing is harmed.
_QUICK3D_AT_EXIT = "Pending resource cleanup queue not empty"
_FIRST_FRAMES_MS = 400
_START_UP_MS = 1000


class Application:
    """Needs a QGuiApplication, with the renderer already chosen."""

    def __init__(
        self, folder: SaveFolder, options: Options, renderer: Renderer | None = None
    ) -> None:
        resources.install()
        self.store = AppStore(folder, SECTIONS, kiosk=options.kiosk)
        first_player.seat(self.store, options)

        seeds = SeededRandom(
            int.from_bytes(os.urandom(8)) if options.seed is None else options.seed
        )
        features = (*FEATURES, work_done.feature(self._assignments))
        self.games = GamesModel(self.store, GAMES, features, seeds.draw)
        self.work = WorkModel(self.store, self.games, GAMES)
        self.profiles = ProfilesModel(self.store)
        self.settings = SettingsModel(self.store)
        self.saves = SavesModel(self.store, self.games)
        self.sound = SoundModel(self.store, options.mute)
        renderer = renderer or Renderer(software=False)
        self.graphics = GraphicsModel(
            self.store,
            f"{__version__} on {renderer.detail}",
            accelerated=renderer.accelerated,
            rich_lighting=renderer.rich_lighting,
        )
        self.activity = ActivityModel()
        self.narrator = NarratorModel(self.store, _voice_command(), options.mute)
        self.tutorial = TutorialModel(self.store, allowed=not options.no_host)
        self.puzzles = PuzzlesModel(self.store, self.games, GAMES)
        self.fair = FairModel(self.store, self.games, GAMES)
        self.album = LazyModel(self._make_album_model)
        self.together = LazyModel(partial(self._make_together_model, seeds))
        self.admin_lock = AdminLockModel(self.store, self._make_admin_model)
        self.visit = VisitModel(
            self.store, self.games, self.admin_lock, self.settings, self.work, options.idle_seconds
        )
        self.playing_time = PlayingTimeModel(
            self.store, self.games, self.work, self.visit, self.admin_lock, self.activity
        )
        self._clipboard = ClipboardGuard(self.admin_lock, self.visit)
        self.activity.inputSeen.connect(self.visit.noteInput)
        self.activity.inputSeen.connect(self.admin_lock.keepOpen)
        locked = options.kiosk and options.game is not None
        self.games.set_due(options.first_game, options.code, locked=locked)
        self.visit.begin(player_is_known=options.profile is not None)
        if options.lang:
            self.settings.chooseLanguage(options.lang)

        self._engine = QQmlApplicationEngine()
        self.errors = ErrorLog(folder.path, self._engine)
        self._language, self._translator = "", Translator(self._engine)
        self._follow_language()
        self.settings.changed.connect(self._follow_language)

        self.window = self._load_window()
        self.activity.watch(self.window)
        self.keeper = WindowKeeper(self.window, self.store, options)
        QTimer.singleShot(_FIRST_FRAMES_MS, self.narrator, self.narrator.begin)
        # A moment later, so that the pages that were closed have gone by then.
        self._tidy = QTimer(self._engine, singleShot=True, interval=0)
        self._tidy.timeout.connect(partial(memory.release, self._engine))
        self.visit.ended.connect(self._tidy.start)
        QTimer.singleShot(_START_UP_MS, self._tidy, self._tidy.start)
        if options.kiosk:
            self.guard = KioskGuard(self.window, self.activity, self.games)
            # Queued, because the page that failed is still at work.
            self.errors.failed.connect(self.guard.recover, Qt.ConnectionType.QueuedConnection)

    def close(self) -> None:
        self.keeper.remember()
        if self.games.current:
            self.games.current.leave()
        # The engine goes first, or its bindings would read models that are gone.
        with messages.intercepted(lambda _, message: message.startswith(_QUICK3D_AT_EXIT)):
            shiboken6.delete(self._engine)
        self.playing_time.close()
        self.errors.close()
        self.narrator.close()
        self.sound.close()
        self.store.folder.close()

    def _assignments(self) -> list[Assignment]:
        return self.store.roster.work_of(self.store.roster.current)

    def _make_admin_model(self) -> QObject:
        from ratna_mela import admin

        return admin.models(self.store, self._engine, self._clipboard)

    def _make_album_model(self) -> QObject:
        from ratna_models.album.album_model import AlbumModel

        return AlbumModel(self.store, self.games)

    def _make_together_model(self, seeds: SeededRandom) -> QObject:
        from ratna_mela import together

        return together.model(self.store, self.games, self.playing_time, seeds)

    def _follow_language(self) -> None:
        if self._language != self.settings.language:
            self._language = self.settings.language
            self._translator.use(self._language)
            self._engine.setUiLanguage(self._language)
            self._engine.retranslate()

    def _load_window(self) -> QQuickWindow:
        self._engine.addImportPath("qrc:/qml")
        self._engine.addImageProvider("drawing", Drawings())
        self._engine.addImageProvider("scene", Scenes())
        self._engine.addImageProvider("album", AlbumPictures())
        self._engine.setInitialProperties(
            {
                "emoji": resources.emoji(),
                "games": self.games,
                "fair": self.fair,
                "profiles": self.profiles,
                "settings": self.settings,
                "saves": self.saves,
                "sound": self.sound,
                "activity": self.activity,
                "graphics": self.graphics,
                "narrator": self.narrator,
                "tutorial": self.tutorial,
                "playingTime": self.playing_time,
                "puzzles": self.puzzles,
                "album": self.album,
                "together": self.together,
                "adminLock": self.admin_lock,
                "visit": self.visit,
                "work": self.work,
            }
        )
        self._engine.load("qrc:/qml/Main.qml")
        window = next(iter(self._engine.rootObjects()), None)
        if not isinstance(window, QQuickWindow):
            raise resources.BrokenInstallError("the window's QML did not load")
        return window


def _voice_command() -> list[str]:
    packaged = getattr(sys, "frozen", False)
    return [sys.executable, *([] if packaged else ["-P", "-m", "ratna_mela"]), SPEAK]
