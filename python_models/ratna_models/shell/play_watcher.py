"""Notices the natural pauses in whichever game is open."""

from collections.abc import Hashable

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ratna_models.shell.games_model import GamesModel

# How long the last stars stay on show when a child's time is up.
RESULT_SHOWS_MS = 5000


class PlayWatcher(QObject):
    finished = Signal()
    # The card that shows a finished play's stars has opened.
    resultShown = Signal()  # noqa: N815
    # To another play or none, and whether from a finished one. It comes once the page is at rest.
    movedOn = Signal(bool)  # noqa: N815

    def __init__(self, games: GamesModel) -> None:
        super().__init__(games)
        self._games = games
        self._shown: Hashable = None
        self._was_finished = self._left_finished = False
        self._settle = QTimer(self, singleShot=True, interval=0)
        self._settle.timeout.connect(self._tell)
        games.currentChanged.connect(self._follow_game)

    @Slot()
    def _follow_game(self) -> None:
        self._settle.stop()
        self._left_finished = False
        if game := self._games.current:
            self._shown, self._was_finished = game.on_show, game.finished
            game.sessionChanged.connect(self._follow_play)
            game.pausedChanged.connect(self._follow_pause)

    @Slot()
    def _follow_play(self) -> None:
        if (game := self._games.current) is None:
            return
        shown, was_finished = self._shown, self._was_finished
        self._shown, self._was_finished = game.on_show, game.finished
        if self._shown != shown or (was_finished and not game.finished):
            self._left_finished |= was_finished
            self._settle.start()
        elif game.finished and not was_finished:
            self.finished.emit()

    @Slot()
    def _follow_pause(self) -> None:
        if (game := self._games.current) and game.paused and game.finished:
            self.resultShown.emit()

    @Slot()
    def _tell(self) -> None:
        from_finished, self._left_finished = self._left_finished, False
        self.movedOn.emit(from_finished)
