"""Choosing a friend and a game, and opening that game for the two."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.game_entry import GameEntry
from ratna_models.playing_time.playing_time_model import PlayingTimeModel
from ratna_models.profiles.player_info import PlayerInfo
from ratna_models.profiles.profile import GUEST, Profile
from ratna_models.qt.properties import expose, qml_property
from ratna_models.qt.record_list import RecordList
from ratna_models.shell.games_model import GamesModel
from ratna_models.storage.app_store import AppStore
from ratna_models.together import friends
from ratna_models.together.duo import Duo, FeaturesOf
from ratna_models.together.duo_model import DuoModel
from ratna_models.together.rounds import RoundSection

QML_IMPORT_NAME = "Ratna.Together"
QML_IMPORT_MAJOR_VERSION = 1


class DuoGame(NamedTuple):
    id: str
    # Under qml/Games.
    folder: str
    # The friend with whom a round of it is under way, if any.
    waiting: PlayerInfo | None


expose(QML_IMPORT_NAME, DuoGame)


@QmlElement
class TogetherModel(QObject):
    changed = Signal()

    def __init__(
        self,
        store: AppStore,
        games: GamesModel,
        playing_time: PlayingTimeModel,
        sections: Sequence[RoundSection[Any]],
        features: FeaturesOf,
        next_seed: Callable[[], int],
    ) -> None:
        super().__init__()
        self._store, self._games, self._playing_time = store, games, playing_time
        self._sections = {section.game_id: section for section in sections}
        self._features, self._next_seed = features, next_seed
        self._friends = RecordList[PlayerInfo](self)
        self._offered: list[DuoGame] = []

    @qml_property(constant=True)
    def friends(self) -> RecordList[PlayerInfo]:
        return self._friends

    @qml_property(notify=changed)
    def games(self) -> list[DuoGame]:
        return self._offered

    @Slot()
    def refresh(self) -> None:
        """For a chooser that is about to show. Nothing changes while it does."""
        everyone = friends.candidates(self._store.roster, names_shown=self._store.shows_profiles)
        self._friends.show([self._info(each) for each in everyone if self._has_time(each)])
        self._offered = [self._row(entry) for entry in self._entries().values()]
        self.changed.emit()

    @Slot(str, str)
    def start(self, game_id: str, friend_id: str) -> None:
        """Goes on with the round that these two left, or else begins one."""
        if self._games.current or (entry := self._entries().get(game_id)) is None:
            return
        section, friend = self._sections[game_id], self._find(friend_id)
        if not self._has_time(friend):
            return
        if friend != self._waiting_at(game_id):
            self._store.progress().put(section, section.kind(friend=friend.id))
        if friend.id != GUEST:
            self._store.progress(friend.id).begin_turn()
            self._store.update(replace(friend, last_played=self._store.today()))
        self._games.open_duo(game_id, partial(self._make_model, entry))
        self._playing_time.add_friend(friend.id)

    def _has_time(self, friend: Profile) -> bool:
        return friend.id == GUEST or self._playing_time.has_time(friend)

    def _make_model(self, entry: GameEntry) -> DuoModel[Any] | None:
        """None if the round is gone, as when the host is reset or another player takes over."""
        section = self._sections[entry.id]
        if not self._store.progress().load(section).under_way:
            return None
        duo = Duo(self._store, section, SeededRandom(self._next_seed()), self._features)
        model: DuoModel[Any] = entry.load_duo_class()(duo)
        model.outdated.connect(self._games.reopen)
        return model

    def _entries(self) -> dict[str, GameEntry]:
        offered = {entry.id: entry for entry in self._games.offered()}
        return {game_id: offered[game_id] for game_id in self._sections if game_id in offered}

    def _row(self, entry: GameEntry) -> DuoGame:
        waiting = self._waiting_at(entry.id)
        info = self._info(waiting) if waiting and self._has_time(waiting) else None
        return DuoGame(entry.id, entry.name, info)

    def _waiting_at(self, game_id: str) -> Profile | None:
        saved = self._store.progress().load(self._sections[game_id])
        return self._find(saved.friend) if saved.under_way else None

    def _find(self, friend_id: str) -> Profile:
        return friends.find(self._store.roster, friend_id, names_shown=self._store.shows_profiles)

    def _info(self, profile: Profile) -> PlayerInfo:
        return PlayerInfo.of(profile, self._store.today())
