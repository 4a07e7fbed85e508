"""Deals the lessons about letters and words, which are in their strand's own language."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from itertools import chain

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content.path import PHRASES, Strand, tasks
from ratna_models.games.jewel_sorter.content.path.phrases import NAMING
from ratna_models.games.jewel_sorter.rules.path import faces, sorting
from ratna_models.games.jewel_sorter.rules.path.deal import Face, Piece, Reason, Round, Sign, Words
from ratna_models.games.jewel_sorter.rules.path.sorting import Choice

_BOXES, _WORDS_TO_READ = 3, 9


class Wordbook:
    def __init__(self, strand: Strand, rng: SeededRandom) -> None:
        self._language, self._pictures, self._rng = strand.about.language, strand.about.words, rng

    def letters(self, task: tasks.Letters) -> list[Round]:
        """No two are quite alike in size or slant, so that only the shape tells."""

        def piece(letter: str, written: str) -> Piece:
            height = (50 + self._rng.below(30)) / 100
            mark = faces.letters(written, 0.5, 0.5, 0.95, height)
            face = Face((mark._replace(turn=self._rng.below(17) - 8),))
            beside = faces.letters(letter, 1.2, 0.5, 0.8, 0.8)._replace(stressed=True)
            both = Face((faces.letters(written, 0.4, 0.5, 0.8, 0.8), beside), 1.6)
            return Piece(face, self._own(written), Reason(both, (Words(PHRASES.letter),)))

        return self._by_families(task.families, self._letter_box, piece)

    def spelling(self, task: tasks.Spelling) -> list[Round]:
        line = {"first": PHRASES.first, "last": PHRASES.last, "vowel": PHRASES.vowel}[task.part]

        def piece(letter: str, word: str) -> Piece:
            gapped = word.replace(letter, "_", 1)
            face = self._captioned(word, gapped) if task.part == "vowel" else self._pictured(word)
            marks = (
                faces.picture(self._pictures[word], 0.28, 0.3, 0.52),
                faces.letters(_alone(letter), 0.8, 0.3, 0.36, 0.4)._replace(stressed=True),
                faces.letters(word, 0.5, 0.8, 1, 0.34),
            )
            said = (self._naming(word),)
            return Piece(face, self._own(word), Reason(Face(marks), (*said, Words(line))), said)

        return self._by_families(task.families, self._letter_box, piece)

    def rhyme(self, task: tasks.Rhyme) -> list[Round]:
        """A word with no picture is written, and all are said."""

        def box(word: str) -> Sign:
            return Sign(self._pictured(word), self._own(word), True, (self._naming(word),))

        def piece(partner: str, word: str) -> Piece:
            face = self._pictured(word) if self._pictures[word] else faces.written(word, 1, 0.45)
            marks = (
                faces.letters(each, 0.5, y, 1, 0.4) for each, y in ((word, 0.27), (partner, 0.73))
            )
            lines = self._naming(word), self._naming(partner), Words(PHRASES.rhyme)
            return Piece(face, self._own(word), Reason(Face(tuple(marks)), lines), lines[:1])

        return self._by_families(task.families, box, piece)

    def reading(self, task: tasks.Reading) -> list[Round]:
        """A word is said only after a miss, since hearing it would be the answer."""
        wanted = sorting.in_turn(dict.fromkeys(chain(*task.sets)), self._rng)
        dealt = []
        for (box,) in sorting.answers_for(_BOXES, (1,) * _WORDS_TO_READ, self._rng):
            word = wanted()
            words = self._look_alikes(word, task)
            words.insert(box, word)
            boxes = tuple(
                Sign(self._pictured(each), self._own(each), said=(self._naming(each),))
                for each in words
            )
            picture = faces.picture(self._pictures[word], 0.4, 0.5, 0.75)
            both = Face((picture, faces.letters(word, 1.5, 0.5, 1.35, 0.55)), faces.WIDE)
            face = faces.written(word, faces.WIDE, 0.62)
            piece = Piece(face, self._own(word), Reason(both, (self._naming(word),)), box=box)
            dealt.append(Round(boxes, (piece,)))
        return dealt

    def _look_alikes(self, word: str, task: tasks.Reading) -> list[str]:
        """Two that begin with the same letter, as far as the strand has them."""
        same_start = (w for w, picture in self._pictures.items() if picture and w[0] == word[0])
        nearest = get_close_matches(word, [w for w in same_start if w != word], n=4, cutoff=0)
        own_set = next(each for each in task.sets if word in each)
        others = [*self._rng.shuffled(nearest), *self._rng.shuffled(own_set)]
        return [each for each in dict.fromkeys(others) if each != word][: _BOXES - 1]

    def _by_families(
        self,
        families: Mapping[str, Sequence[str]],
        box: Callable[[str], Sign],
        piece: Callable[[str, str], Piece],
    ) -> list[Round]:
        def choice(head: str) -> Choice:
            member = sorting.in_turn(families[head], self._rng)
            return Choice(box(head), lambda: piece(head, member()))

        choices, rng = [choice(head) for head in families], self._rng
        return sorting.rounds(lambda: sorting.some(choices, _BOXES, rng), sorting.PLAIN, rng)

    def _letter_box(self, letter: str) -> Sign:
        """It is not said: the voice can't say a bare letter."""
        shown = _alone(letter)
        return Sign(faces.written(shown, 1, 0.9 if shown == letter else 0.68), self._own(shown))

    def _pictured(self, word: str) -> Face:
        return faces.pictured(self._pictures[word])

    def _captioned(self, word: str, caption: str) -> Face:
        picture = faces.picture(self._pictures[word], 0.5, 0.32, 0.6)
        return Face((picture, faces.letters(caption, 0.5, 0.82, 1, 0.32)))

    def _own(self, text: str) -> Words:
        return Words(text, language=self._language)

    def _naming(self, word: str) -> Words:
        return self._own(NAMING[self._language].format(word))


def _alone(letter: str) -> str:
    """A matra needs something to stand on."""
    return f"◌{letter}" if unicodedata.category(letter[0]).startswith("M") else letter
