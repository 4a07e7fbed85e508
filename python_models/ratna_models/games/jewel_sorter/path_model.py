"""The learning path as QML sees it: the strands, and the lesson that is being played."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from ratna_models.games.jewel_sorter.content.path import LESSONS, STRANDS, Lesson, Strand
from ratna_models.games.jewel_sorter.rules.path import adapting, deal, dealer, faces, marking, moves
from ratna_models.games.jewel_sorter.rules.path.number_boxes import spoken
from ratna_models.games.jewel_sorter.state import Attempt, Drop, State
from ratna_models.play.game_model import GameModel
from ratna_models.play.state import Play
from ratna_models.qt.properties import expose, qml_property

QML_IMPORT_NAME = "Ratna.JewelSorter"
QML_IMPORT_MAJOR_VERSION = 1


class StepRow(NamedTuple):
    id: str
    strand: str
    number: int
    title: str
    instruction: str
    icon: deal.Face
    code: str
    stars: int


class StrandRow(NamedTuple):
    id: str
    name: str
    icon: deal.Face


class Table(NamedTuple):
    """The round on show. Two that happen to be dealt alike still differ by the first two."""

    seed: str
    first_piece: int
    arrangement: deal.Arrangement
    boxes: tuple[deal.Sign, ...]
    pieces: tuple[deal.Piece, ...]


expose(QML_IMPORT_NAME, deal.Ink, deal.Mark, deal.Face, deal.Words, deal.Sign, deal.Reason)
expose(QML_IMPORT_NAME, deal.Piece, deal.Arrangement, StepRow, StrandRow, Table)


@QmlElement
class PathModel(QObject):
    """A finished round stays on the table until the view asks for the next."""

    changed = Signal()
    tableChanged = Signal()
    pieceSorted = Signal()

    def __init__(self, game: GameModel[State, Attempt]) -> None:
        super().__init__(game)
        self._game, self._session = game, game.session
        self._table = Table("", 0, deal.Arrangement.SORT, (), ())
        game.sessionChanged.connect(self.changed)
        self.nextRound()

    @qml_property(constant=True)
    def strands(self) -> list[StrandRow]:
        return [
            StrandRow(strand.id, strand.about.name, faces.icon(strand.about.icon))
            for strand in STRANDS.values()
        ]

    @qml_property(notify=changed)
    def steps(self) -> list[StepRow]:
        """Of all the strands."""
        return [self._row(strand, each) for strand in STRANDS.values() for each in strand.levels]

    @qml_property(notify=changed)
    def begun(self) -> bool:
        return bool(self._game.state.lessons)

    @qml_property(notify=changed)
    def playing(self) -> bool:
        return self._play is not None

    @qml_property(notify=changed)
    def step(self) -> StepRow:
        """The lesson that is being played, or else the very first."""
        if play := self._play:
            return self._row(dealer.strand_of(play.puzzle), dealer.lesson_of(play.puzzle))
        first = next(iter(STRANDS.values()))
        return self._row(first, first.levels[0])

    @qml_property(notify=tableChanged)
    def table(self) -> Table:
        return self._table

    @qml_property(notify=changed)
    def placed(self) -> list[int]:
        """By their places on the table."""
        marks, first = self._marks, self._table.first_piece
        return [n for n in range(len(self._table.pieces)) if marks and first + n in marks.placed]

    @qml_property(notify=changed)
    def roundIsOver(self) -> bool:
        return all(
            place in self.placed or piece.box == deal.NO_BOX
            for place, piece in enumerate(self._table.pieces)
        )

    @qml_property(notify=changed)
    def questions(self) -> int:
        return len(marks.done) if (marks := self._marks) else 0

    @qml_property(notify=changed)
    def answered(self) -> int:
        return sum(marks.done) if (marks := self._marks) else 0

    @qml_property(notify=changed)
    def stars(self) -> int:
        return marks.stars if (marks := self._marks) else 0

    @Slot(str, result=str)
    def nextStrand(self, language: str) -> str:
        return adapting.next_strand(self._game.state.lessons, language, self._session.today).id

    @Slot(str, result=str)
    def nextLesson(self, strand_id: str) -> str:
        records, today = self._game.state.lessons, self._session.today
        return adapting.next_lesson(STRANDS[strand_id], records, today).id

    @Slot(str)
    def playNext(self, language: str) -> None:
        self.open(self.nextLesson(self.nextStrand(language)))

    @Slot(str)
    def open(self, lesson_id: str) -> None:
        lesson = LESSONS[lesson_id]
        strand = next(each for each in STRANDS.values() if lesson in each.levels)
        self._game.open_puzzle(strand.puzzle_of(lesson))

    @Slot(int, int, result=bool)
    def drop(self, piece: int, box: int) -> bool:
        """Whether the piece is now in its box."""
        made, before = Drop(self._table.first_piece + piece, box), self.placed
        self._game.commit(moves.drop, made, self._session.today)
        if self.placed != before:
            self.pieceSorted.emit()
        return piece in self.placed

    @Slot(int)
    def noteHelp(self, piece: int) -> None:
        self._game.commit(moves.note_help, self._table.first_piece + piece)

    @Slot(int, result=int)
    def misses(self, piece: int) -> int:
        """At that piece's question."""
        if (play := self._play) is None:
            return 0
        slot = marking.slots(marking.rounds_of(play))[self._table.first_piece + piece]
        return marking.marks_of(play).misses[slot.question]

    @Slot(int, result="QStringList")
    def spokenNumber(self, number: int) -> list[str]:
        return [words.text for words in spoken(number)]

    @Slot()
    def nextRound(self) -> None:
        if play := self._play:
            rounds = marking.rounds_of(play)
            at = min(marking.marks_of(play).round, len(rounds) - 1)
            first = sum(len(each.pieces) for each in rounds[:at])
            boxes, pieces, arrangement = rounds[at]
            self._table = Table(str(play.attempt.seed), first, arrangement, boxes, pieces)
            self.tableChanged.emit()
            self.changed.emit()

    @property
    def _play(self) -> Play[Attempt] | None:
        play = self._game.state.play
        return play if play and dealer.is_on_path(play.puzzle) else None

    @property
    def _marks(self) -> marking.Marks | None:
        return marking.marks_of(play) if (play := self._play) else None

    def _row(self, strand: Strand, lesson: Lesson) -> StepRow:
        record = self._game.state.lessons.get(lesson.id)
        return StepRow(
            id=lesson.id,
            strand=strand.id,
            number=lesson.number,
            title=lesson.title,
            instruction=lesson.instruction,
            icon=faces.icon(lesson.icon),
            code=strand.puzzle_of(lesson).code,
            stars=record.stars if record else 0,
        )
