"""Uses all that a folder of saves holds, through the models and with no window."""

import inspect
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtCore import Property, QObject

from kit.testing import players
from kit.testing.endurance import duos, fairs
from kit.testing.players import Table
from ratna_mela import admin, together
from ratna_mela.catalog import GAME_IDS, GAMES, ROUNDS
from ratna_models.album.album_model import AlbumModel
from ratna_models.classroom.job_model import JobModel
from ratna_models.classroom.progress import ProgressFiles
from ratna_models.classroom.sync.sync_model import SyncModel
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.fair.fair_model import FairModel
from ratna_models.playing_time.playing_time_model import PlayingTimeModel
from ratna_models.playing_time.time_limits_model import TimeLimitsModel
from ratna_models.profiles.profile import GUEST
from ratna_models.profiles.profiles_model import ProfilesModel
from ratna_models.profiles.settings_model import SettingsModel
from ratna_models.qt.record_list import RecordList
from ratna_models.shell.activity_model import ActivityModel
from ratna_models.shell.admin_lock_model import AdminLockModel
from ratna_models.shell.puzzles_model import PuzzlesModel
from ratna_models.shell.visit_model import VisitModel
from ratna_models.shell.work_model import WorkModel


def use(table: Table, rng: SeededRandom) -> None:
    store, games = table
    album, fair, limits = AlbumModel(store, games), FairModel(*table, GAMES), TimeLimitsModel(store)
    album.refresh()
    limits.showClass(store.roster.current.group)
    sync = SyncModel(store, ProgressFiles(store, GAMES), JobModel())
    for model in (ProfilesModel(store), games, PuzzlesModel(*table, GAMES), album, fair, sync):
        read_all(model)
    _require_fit(limits, "the limits")
    fairs.move(fair, rng)
    for game_id in GAME_IDS:
        games.close()
        games.open(game_id)
        read_all(games.current or games)
        players.begin(table, game_id)()
    play_together(table, rng)
    limits.addTime(store.roster.current_id)
    admin.reports(store, lambda: "en").of(store.roster.current.group)


def play_together(table: Table, rng: SeededRandom) -> None:
    """A move in each round that was left, or else in a new one with a guest."""
    store, games = table
    with _playing_time(table) as playing_time:
        chooser = together.model(store, games, playing_time, rng)
        chooser.refresh()
        read_all(chooser)
        for section in ROUNDS:
            friend = store.progress().load(section).friend or GUEST
            duos.begin(games, chooser, section.game_id, friend, rng)()
            read_all(games.current or games)
        games.close()


def require_whole(folder: Path, rng: SeededRandom) -> None:
    """Whatever was let in must have been saved so that it opens."""
    with players.without_window(folder) as table:
        use(table, rng)
        if any(file.fault for file in table.store.folder.files):
            raise AssertionError("what was accepted left saves that don't open")


def read_all(model: QObject) -> None:
    """As QML would, so that a number too large for Qt shows."""
    for name, member in inspect.getmembers(type(model)):
        if isinstance(member, Property):
            _require_fit(getattr(model, name), f"{type(model).__name__}.{name}")


def _require_fit(value: object, name: str) -> None:
    if isinstance(value, RecordList):
        _require_fit(value.rows, name)
    elif isinstance(value, list | tuple):
        for each in value:
            _require_fit(each, name)
    elif isinstance(value, int) and not -(2**31) <= value < 2**31:
        raise OverflowError(f"{name} holds {value}")


@contextmanager
def _playing_time(table: Table) -> Iterator[PlayingTimeModel]:
    store, games = table
    work, lock = WorkModel(store, games, GAMES), AdminLockModel(store, QObject)
    visit = VisitModel(store, games, lock, SettingsModel(store), work, None)
    with closing(PlayingTimeModel(store, games, work, visit, lock, ActivityModel())) as model:
        model.review()
        read_all(work)
        read_all(model)
        yield model
