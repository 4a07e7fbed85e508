"""Deals the lessons about things."""

from collections.abc import Sequence
from functools import partial

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content import CLUES
from ratna_models.games.jewel_sorter.content.path import GROUPS, PHRASES, THINGS, Group, tasks
from ratna_models.games.jewel_sorter.rules import explorer
from ratna_models.games.jewel_sorter.rules.lesson import look_of
from ratna_models.games.jewel_sorter.rules.path import faces, sorting
from ratna_models.games.jewel_sorter.rules.path.deal import (
    Arrangement,
    Face,
    Ink,
    Mark,
    Piece,
    Reason,
    Round,
    Sign,
    Words,
)
from ratna_models.games.jewel_sorter.rules.path.sorting import Choice

_ODD_ROUNDS = 8
_PATTERN_WIDTH = 7.5
# By the length of the unit. With these, copying the first bead is no better than a guess.
_LENGTHS = {2: range(5, 9), 3: range(6, 9), 4: range(8, 11)}


def sort(task: tasks.Sort, rng: SeededRandom) -> list[Round]:
    choose = _by_examples if task.secret else _by_label
    choices = [choose(GROUPS[group], rng) for group in task.groups]
    return sorting.rounds(lambda: choices, sorting.PLAIN, rng)


def hoops(task: tasks.Hoops, rng: SeededRandom) -> list[Round]:
    left, both, right = (_by_label(GROUPS[group], rng) for group in task.groups)
    face = faces.in_a_row([GROUPS[group].picture for group in task.groups[::2]], 2)
    choices = left, both._replace(box=both.box._replace(face=face)), right
    dealt = sorting.rounds(lambda: choices, sorting.PLAIN, rng)
    return [each._replace(arrangement=Arrangement.HOOPS) for each in dealt]


def odd_one_out(task: tasks.Odd, rng: SeededRandom) -> list[Round]:
    box = Sign(faces.pictured("odd-one"), Words(PHRASES.odd_box), labelled=True)
    member = {group: sorting.in_turn(GROUPS[group].members, rng) for group in task.groups}
    dealt = []
    for _ in range(_ODD_ROUNDS):
        usual, other, *_ = rng.shuffled(task.groups)
        alike = [_thing(member[usual](), GROUPS[usual].reason, PHRASES.not_odd) for _ in range(3)]
        odd = _thing(member[other](), GROUPS[other].reason)._replace(box=0)
        dealt.append(Round((box,), tuple(rng.shuffled([*alike, odd])), Arrangement.ODD))
    return dealt


def pattern(task: tasks.Pattern, rng: SeededRandom) -> list[Round]:
    """Every piece has every box's bead, and begins anywhere in its pattern."""

    def choose() -> list[Choice]:
        beads = rng.shuffled(GROUPS[task.beads].members)[: len(set(task.units[0]))]
        return [Choice(_naming_box(bead), partial(make, beads, bead)) for bead in beads]

    def make(beads: list[str], wanted: str) -> Piece:
        while True:
            bead_of, unit = (
                dict(zip("ABC", rng.shuffled(beads), strict=False)),
                rng.choice(task.units),
            )
            row = [bead_of[letter] for letter in unit * 5][rng.below(len(unit)) :]
            shown = rng.choice(_LENGTHS[len(unit)])
            if row[shown] == wanted:
                return _string_of(row[:shown], len(unit))

    return sorting.rounds(choose, sorting.DETAILED, rng)


def jewels(task: tasks.Jewels, rng: SeededRandom) -> list[Round]:
    secret = task.rule == "secret"
    kind = explorer.SECRET if secret else explorer.PAIR
    lesson = kind.generate(kind.puzzle(0, rng.draw()))
    hint = Words(PHRASES.like_examples if secret else PHRASES.two_things)

    def piece(*traits: str) -> Piece:
        face = _jewels_face([traits])
        return Piece(face, _jewels_name([traits]), Reason(face, (hint,)))

    def choice(box: int) -> Choice:
        examples = [look_of(each) for each in lesson.examples[box]]
        wanted = () if secret else lesson.boxes[box].values()
        said = tuple(Words(PHRASES.box_for, (CLUES[clue].name,)) for clue in wanted)
        own = [piece(j.color, j.shape, j.clue) for j in lesson.jewels if j.box == box]
        shown = Sign(_jewels_face(examples), _jewels_name(examples), not secret, said)
        return Choice(shown, sorting.in_turn(own, rng))

    choices = [choice(box) for box in range(len(lesson.boxes))]
    return sorting.rounds(lambda: choices, sorting.PLAIN, rng)


def _naming(name: str) -> Words:
    return Words(PHRASES.naming, (name,))


def _thing(name: str, *reasons: str) -> Piece:
    face, said = faces.pictured(THINGS[name].picture), (_naming(name),)
    return Piece(face, Words(name), Reason(face, (*said, *map(Words, reasons))), said)


def _naming_box(name: str) -> Sign:
    return Sign(faces.pictured(THINGS[name].picture), Words(name))


def _by_label(group: Group, rng: SeededRandom) -> Choice:
    said = (Words(PHRASES.box_for, (group.label,)),)
    box = Sign(faces.pictured(group.picture), Words(group.label), labelled=True, said=said)
    return Choice(box, sorting.in_turn((_thing(each, group.reason) for each in group.members), rng))


def _by_examples(group: Group, rng: SeededRandom) -> Choice:
    first, second, *others = rng.shuffled(group.members)
    face = faces.in_a_row([THINGS[name].picture for name in (first, second)], 2)
    pieces = (_thing(name, group.reason) for name in others)
    return Choice(Sign(face, Words("%1, %2", (first, second))), sorting.in_turn(pieces, rng))


def _string_of(beads: list[str], unit: int) -> Piece:
    pictures = [THINGS[bead].picture for bead in beads]
    row = faces.in_a_row([*pictures, "gap-mark"], _PATTERN_WIDTH)
    pitch = row.width / len(row.marks)
    repeats = (
        Mark(Ink.DRAWING, "repeat-band", (first + unit / 2) * pitch, 0.5, unit * pitch, 1)
        for first in range(0, len(beads) - unit + 1, unit)
    )
    reason = Reason(row._replace(marks=(*repeats, *row.marks)), (Words(PHRASES.pattern),))
    return Piece(row, Words(" ".join(pictures) + " ?"), reason)


def _jewels_face(all_traits: Sequence[tuple[str, ...]]) -> Face:
    marks = (
        Mark(Ink.JEWEL, " ".join(traits), place + 0.5, 0.5, 1, 1)
        for place, traits in enumerate(all_traits)
    )
    return Face(tuple(marks), len(all_traits))


def _jewels_name(all_traits: Sequence[tuple[str, ...]]) -> Words:
    names = [[CLUES[clue].name for clue in traits if clue] for traits in all_traits]
    places = iter(range(1, 10))
    text = "; ".join(" + ".join(f"%{next(places)}" for _ in each) for each in names)
    return Words(text, tuple(name for each in names for name in each))
