"""What Jewel Sorter's path says, beyond the sentences that the translation file shows."""

import zlib
from collections.abc import Iterator

from ratna_models.games.jewel_sorter.content.path import GROUPS, LESSONS, PHRASES, STRANDS, tasks
from ratna_models.games.jewel_sorter.content.path.phrases import NAMING

NUMBERS = (*range(1, 100), *range(100, 1000, 100))


def fills() -> Iterator[tuple[str, int | str]]:
    """A text, and something that can stand for its %1."""
    for task in (lesson.task for lesson in LESSONS.values()):
        if isinstance(task, tasks.Sort | tasks.Hoops | tasks.Odd):
            for group in map(GROUPS.__getitem__, task.groups):
                yield from ((PHRASES.naming, name) for name in group.members)
                if not isinstance(task, tasks.Odd):
                    yield PHRASES.box_for, group.label
        elif isinstance(task, tasks.Compare):
            for label in (PHRASES.fewer, PHRASES.same, PHRASES.more):
                yield from ((label, number) for number in task.middles)
    for label in (PHRASES.smallest, PHRASES.between, PHRASES.biggest):
        yield PHRASES.box_for, label


def in_one_language(language: str) -> dict[str, str]:
    """The words of that language's strand, by id."""
    strands = (each.about for each in STRANDS.values() if each.about.language == language)
    return {
        f"word-{word if word.isascii() else zlib.crc32(word.encode())}": NAMING[language].format(
            word
        )
        for strand in strands
        for word in strand.words
    }
