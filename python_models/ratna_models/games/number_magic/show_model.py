"""One act of a trick, as QML sees it."""

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.number_magic.content.workshop import SHOWS, Act
from ratna_models.games.number_magic.rules import game as rules
from ratna_models.games.number_magic.rules import moves
from ratna_models.games.number_magic.rules.shows import scene, script
from ratna_models.games.number_magic.rules.shows.scene import Scene
from ratna_models.games.number_magic.state import Attempt, State
from ratna_models.play.game_model import GameModel
from ratna_models.play.state import Mode, Play
from ratna_models.qt.properties import expose, qml_property

QML_IMPORT_NAME = "Ratna.NumberMagic"
QML_IMPORT_MAJOR_VERSION = 1

expose(QML_IMPORT_NAME, Act, scene.Ask, scene.Prop, scene.Creature, scene.Reply, scene.Cards)
expose(QML_IMPORT_NAME, scene.Die, scene.Tower, scene.SlateRow, scene.Heap, scene.Prize, Scene)


@QmlElement
class ShowModel(QObject):
    changed = Signal()
    # After a number or an animal has been checked.
    judged = Signal(bool)

    def __init__(self, game: GameModel[State, Attempt]) -> None:
        super().__init__(game)
        self._game = game
        # The last show stays when something else is opened, since its view takes a moment to go.
        self._play = Play(SHOWS.kind.puzzle(), Mode.PATH, Attempt())
        game.sessionChanged.connect(self._follow)
        self._follow()

    @qml_property(notify=changed)
    def act(self) -> Act:
        return script.act_of(self._play)

    @qml_property(notify=changed)
    def scene(self) -> Scene:
        return script.scene_of(self._play)

    @qml_property(notify=changed)
    def words(self) -> str:
        return self.scene.words

    @qml_property(notify=changed)
    def place(self) -> int:
        return min(len(self._play.attempt.answers), self.length - 1)

    @qml_property(notify=changed)
    def length(self) -> int:
        return len(script.scenes_of(self._play))

    @qml_property(notify=changed)
    def givesAnswer(self) -> bool:
        return script.gives_answer(self._play.attempt)

    @Slot(int)
    def answer(self, given: int) -> None:
        asked = self.scene
        self._game.commit(moves.answer, given)
        if asked.checked:
            self.judged.emit(asked.takes(given))

    @Slot()
    def _follow(self) -> None:
        if rules.is_show(play := self._game.state.current):
            self._play = play
            self.changed.emit()
