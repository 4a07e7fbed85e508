"""Story Merge as QML sees it."""

from typing import NamedTuple

from PySide6.QtCore import Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.story_merge import content
from ratna_models.games.story_merge.content import Chapter, Token, TrophyRecord
from ratna_models.games.story_merge.rules import garden, moves
from ratna_models.games.story_merge.rules.garden import GRID, Day
from ratna_models.games.story_merge.rules.goals import GARDEN
from ratna_models.games.story_merge.seasons_model import SeasonsModel
from ratna_models.games.story_merge.state import Attempt, State
from ratna_models.games.story_merge.yard_model import YardModel
from ratna_models.play.game_model import GameModel
from ratna_models.play.session import Session
from ratna_models.qt.properties import expose, qml_property

QML_IMPORT_NAME = "Ratna.StoryMerge"
QML_IMPORT_MAJOR_VERSION = 1

_NO_DAY = garden.new_day(0)


class GardenGoal(NamedTuple):
    token: Token
    target: int
    grown: int


expose(QML_IMPORT_NAME, Chapter, Token, TrophyRecord, GardenGoal)


@QmlElement
class StoryMergeModel(GameModel[State, Attempt]):
    changed = Signal()
    merged = Signal(int, int, int, int, arguments=["source", "target", "level", "points"])
    swapped = Signal(int, int, arguments=["source", "target"])
    refused = Signal()
    secretFound = Signal(str, arguments=["trophyId"])
    # A play has been put on the screen, in place of whatever was there.
    playShown = Signal()

    def __init__(self, session: Session[State, Attempt]) -> None:
        super().__init__(session)
        self._seasons, self._yard = SeasonsModel(self), YardModel(self)
        self.sessionChanged.connect(self.changed)

    @qml_property(constant=True)
    def seasons(self) -> SeasonsModel:
        return self._seasons

    @qml_property(constant=True)
    def yard(self) -> YardModel:
        return self._yard

    @qml_property(constant=True)
    def columns(self) -> int:
        return GRID.columns

    @qml_property(constant=True)
    def rows(self) -> int:
        return GRID.rows

    @qml_property(constant=True)
    def tokens(self) -> list[Token]:
        """A tile's level is how far along these it has grown."""
        return list(content.TOKENS)

    @qml_property(constant=True)
    def trophies(self) -> list[TrophyRecord]:
        return list(content.TROPHIES.values())

    @qml_property(notify=changed)
    def trophiesWon(self) -> list[str]:
        return [trophy.value for trophy in self.state.trophies]

    @qml_property(notify=changed)
    def goal(self) -> GardenGoal | None:
        if not GARDEN.makes(self.state.current.puzzle):
            return None
        goal = GARDEN.generate(self.state.current.puzzle).goal
        return GardenGoal(content.TOKENS[goal.token], goal.target, goal.grown(self._day))

    @qml_property(notify=changed)
    def tiles(self) -> list[int]:
        return list(self._day.tiles)

    @qml_property(notify=changed)
    def score(self) -> int:
        return self._day.score

    @qml_property(notify=changed)
    def bestScore(self) -> int:
        return self.state.best_score

    @qml_property(notify=changed)
    def combo(self) -> int:
        """That of the last merge. It lapses after `comboLeftMs`."""
        return self._day.combo

    @qml_property(notify=changed)
    def chapter(self) -> Chapter:
        return content.chapters_reached(self._day)[-1]

    @qml_property(notify=changed)
    def hasPair(self) -> bool:
        return bool(garden.pairs(self._day))

    @qml_property(notify=changed)
    def hasNews(self) -> bool:
        """Then a dialog is due, for either `newChapter` or `newTrophy`."""
        return bool(self._news)

    @qml_property(notify=changed)
    def newChapter(self) -> Chapter | None:
        return content.CHAPTERS.get(self._news)

    @qml_property(notify=changed)
    def newTrophy(self) -> TrophyRecord | None:
        return content.TROPHIES.get(self._news)

    @Slot(result=int)
    def comboLeftMs(self) -> int:
        return self._day.combo_left_ms(self.session.clock.elapsed_ms, self._window_ms)

    @Slot(int, int)
    def move(self, source: int, target: int) -> None:
        before, old = self.state, self._day
        self.commit(moves.move, source, target, self._window_ms)
        self._tell_of_secrets(before)
        new = self._day
        if new.merges > old.merges:
            self.merged.emit(source, target, old.tiles[source], new.score - old.score)
        elif new.tiles != old.tiles:
            self.swapped.emit(source, target)
        else:
            self.refused.emit()

    @Slot(result="QList<int>")
    def askHint(self) -> list[int]:
        before = self.state
        self.commit(moves.ask_hint)
        self._tell_of_secrets(before)
        return self.goodMove()

    @Slot(result="QList<int>")
    def goodMove(self) -> list[int]:
        return garden.hint(self._day)

    @Slot()
    def restart(self) -> None:
        """In the story this is a new day."""
        if self.inCampaign:
            self.commit(moves.drop_chapter_news)
        super().restart()

    @Slot()
    def dismissNews(self) -> None:
        self.commit(moves.dismiss_news)

    def _show_play(self) -> None:
        super()._show_play()
        self.playShown.emit()

    @property
    def _day(self) -> Day:
        """The story's view still reads this while it gives way to the seasons'."""
        attempt = self.state.attempt
        return attempt if isinstance(attempt, Day) else _NO_DAY

    @property
    def _window_ms(self) -> int:
        return garden.RELAXED_COMBO_MS if self.session.options.relaxed else garden.COMBO_MS

    @property
    def _news(self) -> str:
        return self.state.news[0] if self.state.news and self.inCampaign else ""

    def _tell_of_secrets(self, before: State) -> None:
        for trophy in self.state.trophies[len(before.trophies) :]:
            if content.TROPHIES[trophy].secret:
                self.secretFound.emit(trophy.value)
