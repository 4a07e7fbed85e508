"""One step of a show: what is said, what is on the stage, and what is asked."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ratna_models.games.number_magic.content.workshop import LINES


class Ask(StrEnum):
    NOTHING = "nothing"
    YES_OR_NO = "yes-or-no"
    NUMBER = "number"
    ANIMAL = "animal"


class Prop(StrEnum):
    EMBLEM = "emblem"
    HAT = "hat"
    CARDS = "cards"
    DICE = "dice"
    SLATE = "slate"
    BEADS = "beads"


class Prize(StrEnum):
    """What comes out of the hat."""

    ANSWER = "answer"
    ANIMAL = "animal"
    DOTS = "dots"


class Creature(NamedTuple):
    number: int
    name: str
    picture: str
    # Each card's sign, or "" where it is not on that card. None at all while they are a secret.
    signs: tuple[str, ...]
    gone: bool


class Reply(NamedTuple):
    sign: str
    yes: bool


class Cards(NamedTuple):
    animals: tuple[Creature, ...] = ()
    # Of the card that is held up, or "" for all the animals.
    sign: str = ""
    replies: tuple[Reply, ...] = ()


class Die(NamedTuple):
    top: int
    bottom: int
    front: int
    side: int


class Tower(NamedTuple):
    # From the top down.
    dice: tuple[Die, ...] = ()
    # Whether each die's top and bottom lie beside it, and whether the one in view is struck out.
    opened: bool = False
    struck: bool = False


class SlateRow(NamedTuple):
    sign: str
    digits: tuple[str, ...]
    # Whether it is a result, under a line. A result with no digits is the one that is asked for.
    ruled: bool = False


class Heap(NamedTuple):
    """Beads in rods of ten. The last few may have been taken away, or just have come."""

    beads: int
    gone: int = 0
    come: int = 0


class Scene(NamedTuple):
    line: str
    prop: Prop
    # The emblem, what comes out of the hat, or the sum under any other prop.
    text: str = ""
    ask: Ask = Ask.NOTHING
    # The right answer, where a number or an animal is asked for.
    wanted: int = 0
    cards: Cards = Cards()
    tower: Tower = Tower()
    slate: tuple[SlateRow, ...] = ()
    heaps: tuple[Heap, ...] = ()
    prize: Prize = Prize.ANSWER

    @property
    def words(self) -> str:
        return LINES[self.line].words

    @property
    def checked(self) -> bool:
        return self.ask in (Ask.NUMBER, Ask.ANIMAL)

    def takes(self, answer: int) -> bool:
        return answer in (0, 1) if self.ask is Ask.YES_OR_NO else answer == self.wanted

    def asking(self, number: int) -> "Scene":
        return self._replace(ask=Ask.NUMBER, wanted=number)


FIND_A_FRIEND = Scene("find-a-friend", Prop.EMBLEM, "👫")
BOW = Scene("bow", Prop.EMBLEM, "👏")


def hat(shown: object, prize: Prize = Prize.ANSWER) -> Scene:
    return Scene("abracadabra", Prop.HAT, str(shown), prize=prize)


def written(line: str, *numbers: object) -> Scene:
    return Scene(line, Prop.SLATE, slate=tuple(SlateRow("", tuple(str(x))) for x in numbers))


def column_sum(line: str, top: object, sign: str, bottom: object, result: object = "") -> Scene:
    rows = (
        SlateRow("", tuple(str(top))),
        SlateRow(sign, tuple(str(bottom))),
        SlateRow("", tuple(str(result)), ruled=True),
    )
    return Scene(line, Prop.SLATE, slate=rows)


def performance(steps: Sequence[Scene], answer: int) -> list[Scene]:
    """Where the answer never changes: the child foretells it, and a friend does the sums."""
    foretold = Scene("foretell", Prop.SLATE, slate=(SlateRow("🎩", (), ruled=True),))
    lead = Scene("say-each-step", Prop.EMBLEM, "💬")
    return [FIND_A_FRIEND, foretold.asking(answer), lead, *steps, hat(answer), BOW]
