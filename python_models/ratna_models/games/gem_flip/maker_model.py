"""A board in the making, as QML sees it. Whoever makes one says where its draft is kept."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.gem_flip.faces import BoardFace, face_of
from ratna_models.games.gem_flip.rules.board import cells
from ratna_models.games.gem_flip.rules.maker import FRAMES, Draft
from ratna_models.qt.properties import qml_property

QML_IMPORT_NAME = "Ratna.GemFlip"
QML_IMPORT_MAJOR_VERSION = 1


@QmlElement
class MakerModel(QObject):
    changed = Signal()

    def __init__(self, draft: Draft, keep: Callable[[Draft], object], parent: QObject) -> None:
        super().__init__(parent)
        self.draft, self._keep = draft, keep

    @qml_property(constant=True)
    def frames(self) -> list[BoardFace]:
        return [face_of(frame) for frame in FRAMES]

    @qml_property(notify=changed)
    def frame(self) -> int:
        return self.draft.frame

    @qml_property(notify=changed)
    def face(self) -> BoardFace:
        return face_of(self.draft.layout)

    @qml_property(notify=changed)
    def lit(self) -> list[int]:
        return cells(self.draft.board)

    @qml_property(notify=changed)
    def par(self) -> int:
        return self.draft.opening.par

    @qml_property(notify=changed)
    def code(self) -> str:
        """Empty while the board is dark."""
        puzzle = self.draft.puzzle
        return puzzle.code if puzzle else ""

    @Slot(int)
    def press(self, cell: int) -> None:
        self._change(self.draft.pressed(cell))

    @Slot(int)
    def chooseFrame(self, frame: int) -> None:
        self._change(self.draft.on_frame(frame))

    @Slot()
    def clear(self) -> None:
        self._change(self.draft.cleared())

    def _change(self, draft: Draft) -> None:
        self.draft = draft
        self._keep(draft)
        self.changed.emit()
