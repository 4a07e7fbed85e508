"""A lesson, in records that QML can read."""

from typing import NamedTuple

from ratna_models.games.jewel_sorter.content import CLUES, IDEAS, Challenge, Clue
from ratna_models.games.jewel_sorter.rules.layout import Jewel
from ratna_models.games.jewel_sorter.rules.lesson import Lesson, LessonKind, Traits, look_of


class ExampleView(NamedTuple):
    """A jewel with just these traits. Those that it lacks are empty."""

    color: str
    shape: str
    clue: str
    names: list[str]


class BoxView(NamedTuple):
    wanted: list[Clue]
    examples: list[ExampleView]


class LessonView(NamedTuple):
    kind: LessonKind
    # These four are 0 or empty for a pair and a secret rule.
    number: int
    title: str
    instruction: str
    idea: str
    sorted_by: str
    theme: str
    variant: str
    jewel_count: int
    boxes: list[BoxView]
    challenge: Challenge | None


class JewelView(NamedTuple):
    box: int
    color: str
    shape: str
    size: str
    x: float
    y: float
    clue: str
    clue_name: str
    shape_name: str
    # Its colour's if it is mixed, and else its size's.
    look_name: str
    # Whether it shows colour, shape and a third trait all at once. The lesson would tell this
    # too, but the view sees a new lesson before its jewels.
    mixed: bool


def lesson_view(lesson: Lesson) -> LessonView:
    level = lesson.level
    return LessonView(
        kind=lesson.kind,
        number=level.number if level else 0,
        title=level.title if level else "",
        instruction=level.instruction if level else "",
        idea=level.idea if level else "",
        sorted_by=IDEAS[lesson.ideas[0]].sorted_by,
        theme=lesson.theme,
        variant=lesson.variant,
        jewel_count=len(lesson.jewels),
        boxes=[
            BoxView([CLUES[clue] for clue in box.values()], [_example(each) for each in examples])
            for box, examples in zip(lesson.boxes, lesson.examples, strict=True)
        ],
        challenge=lesson.challenge,
    )


def jewel_view(jewel: Jewel, lesson: Lesson) -> JewelView:
    mixed = lesson.level is None
    return JewelView(
        **vars(jewel),
        clue_name=CLUES[jewel.clue].name,
        shape_name=CLUES[jewel.shape].name,
        look_name=CLUES[jewel.color if mixed else jewel.size].name,
        mixed=mixed,
    )


def _example(traits: Traits) -> ExampleView:
    return ExampleView(*look_of(traits), [CLUES[clue].name for clue in traits.values()])
