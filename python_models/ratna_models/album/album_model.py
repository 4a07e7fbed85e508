"""The sticker album as QML sees it. What is found follows from the games' saves alone."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.album.pages import page_of
from ratna_models.play.game_entry import GameEntry
from ratna_models.qt.properties import expose, qml_property
from ratna_models.shell.games_model import GamesModel
from ratna_models.storage.app_store import AppStore

QML_IMPORT_NAME = "Ratna.Album"
QML_IMPORT_MAJOR_VERSION = 1


class StickerRow(NamedTuple):
    id: str
    name: str
    hint: str
    found: bool


class PageRow(NamedTuple):
    # The game's.
    id: str
    title: str
    # The game's QML folder, which is also the context of its stickers' translations.
    folder: str
    emblem: str
    color: str
    found: int
    stickers: tuple[StickerRow, ...]


expose(QML_IMPORT_NAME, StickerRow, PageRow)


@QmlElement
class AlbumModel(QObject):
    changed = Signal()

    def __init__(self, store: AppStore, games: GamesModel) -> None:
        super().__init__()
        self._store, self._games = store, games
        self._pages: list[PageRow] = []
        # The settings can be opened over the album, and change the player or the games on offer.
        store.progressReplaced.connect(self.refresh)
        games.entriesChanged.connect(self.refresh)

    @qml_property(notify=changed)
    def pages(self) -> list[PageRow]:
        return self._pages

    @Slot()
    def refresh(self) -> None:
        self._pages = [self._row(game) for game in self._games.offered()]
        self.changed.emit()

    def _row(self, game: GameEntry) -> PageRow:
        page, feats = page_of(game), game.feats_in(self._store.progress().load(game.section))
        stickers = tuple(
            StickerRow(each.id, each.name, page.hint_for(each), each.is_found(feats))
            for each in page.stickers
        )
        found = sum(each.found for each in stickers)
        return PageRow(game.id, game.title, game.name, page.emblem, page.color, found, stickers)
