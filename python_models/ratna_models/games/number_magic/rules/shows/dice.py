"""The hidden faces of three stacked dice. Opposite faces make 7, so the top one tells all."""

from collections.abc import Sequence

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.number_magic.content.workshop import Act
from ratna_models.games.number_magic.rules.shows import scene
from ratna_models.games.number_magic.rules.shows.scene import Die, Prize, Prop, Scene, Tower

_FACES = range(1, 7)
_OPPOSITES = 7
_HEIGHT = 3
_ALL = _OPPOSITES * _HEIGHT


def die(top: int, front: int) -> Die:
    taken = (top, front, _OPPOSITES - top, _OPPOSITES - front)
    return Die(top, _OPPOSITES - top, front, min(x for x in _FACES if x not in taken))


def foretold(top: int) -> int:
    return _ALL - top


def hidden_faces(dice: Sequence[Die]) -> list[int]:
    return [face for each in dice for face in (each.top, each.bottom)][1:]


def scenes(act: Act, rng: SeededRandom, _answers: Sequence[int]) -> list[Scene]:
    dice = tuple(_rolled(rng) for _ in range(_HEIGHT))
    top, faces = dice[0].top, hidden_faces(dice)
    answer = foretold(top)

    def shown(line: str, text: str = "", *, opened: bool = False, struck: bool = False) -> Scene:
        return Scene(line, Prop.DICE, text, tower=Tower(dice, opened, struck))

    count = f"{' + '.join(map(str, faces))} = {sum(faces)}"
    counted = shown("dice-count", count, opened=True, struck=True)
    match act:
        case Act.WATCH:
            roll = Scene("dice-roll", Prop.EMBLEM, "🎲")
            return [roll, shown("dice-hidden"), scene.hat(answer, Prize.DOTS), counted]
        case Act.WHY:
            return [
                shown("dice-seven", f"{top} + {dice[0].bottom} = {_OPPOSITES}", opened=True),
                shown(
                    "dice-all", f"{' + '.join([str(_OPPOSITES)] * _HEIGHT)} = {_ALL}", opened=True
                ),
                shown("dice-top", f"{_ALL} − {top} = {answer}", opened=True, struck=True),
                counted,
            ]
        case Act.REHEARSE:
            return [
                shown("dice-under", f"{_OPPOSITES} − {top} =").asking(dice[0].bottom),
                shown("dice-total", f"{_ALL} − {top} =").asking(answer),
                counted,
            ]
        case Act.PERFORM:
            return [
                scene.FIND_A_FRIEND,
                Scene("dice-friend", Prop.EMBLEM, "🎲"),
                # No sum is written or said, since the friend is watching.
                shown("dice-foretell").asking(answer),
                scene.hat(answer, Prize.DOTS),
                counted,
                scene.BOW._replace(line="dice-real"),
            ]


def _rolled(rng: SeededRandom) -> Die:
    top = rng.choice(_FACES)
    return die(top, rng.choice([x for x in _FACES if x not in (top, _OPPOSITES - top)]))
