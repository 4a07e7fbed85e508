"""A generated puzzle, and its code. The codes are part of the interface: see docs/codes.md."""

import re
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from ratna_models.core.checks import require
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.profiles.names import name_key

LENGTH = 8
SEEDS = 1 << 22
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
# Without it, the many codes that hold small numbers would be mostly zeros.
_DISGUISE = 0x29321FA3


class CodeProblem(StrEnum):
    LENGTH = "length"
    CHARACTER = "character"
    SLIP = "slip"
    UNKNOWN = "unknown"
    HIDDEN = "hidden"


class CodeError(Exception):
    def __init__(self, problem: CodeProblem) -> None:
        super().__init__(problem)
        self.problem = problem


@dataclass(frozen=True)
class Puzzle:
    # Which generator makes it, as one character of the code.
    kind: str
    # Its difficulty or subject, from 0.
    setting: int = 0
    seed: int = 0
    version: int = 1
    # Set where it is that day's puzzle, and earns a stamp. This is no part of the code.
    day: date | None = None

    def __post_init__(self) -> None:
        require(len(self.kind) == 1 and self.kind in _ALPHABET, "a kind of puzzle")
        require(0 <= self.setting < 64 and 0 <= self.seed < SEEDS, "numbers that fit a code")
        require(1 <= self.version <= 4, "a version that fits a code")

    @property
    def code(self) -> str:
        bits = ((self.version - 1) << 28 | self.setting << 22 | self.seed) ^ _DISGUISE
        digits = [_ALPHABET.index(self.kind), *(bits >> shift & 31 for shift in range(25, -1, -5))]
        text = "".join(_ALPHABET[digit] for digit in (*digits, _remainder([*digits, 0])))
        return f"{text[:4]}-{text[4:]}"


class PuzzleKind(NamedTuple):
    """A generator, as a game declares it."""

    kind: str
    settings: int
    seeds: int = SEEDS

    def makes(self, puzzle: Puzzle) -> bool:
        known = puzzle.kind == self.kind and puzzle.version == 1
        return known and puzzle.setting < self.settings and puzzle.seed < self.seeds

    def puzzle(self, setting: int, seed: int, day: date | None = None) -> Puzzle:
        return Puzzle(self.kind, setting, seed % self.seeds, day=day)


def check(puzzle: Puzzle | None, *makers: PuzzleKind) -> None:
    require(puzzle is None or any(maker.makes(puzzle) for maker in makers), "a known puzzle")


def read_code(typed: str) -> Puzzle:
    text = re.sub(r"[\s\-‐-―−_.]", "", name_key(typed)).upper().translate(_LOOK_ALIKES)
    if any(character not in _ALPHABET for character in text):
        raise CodeError(CodeProblem.CHARACTER)
    if len(text) != LENGTH:
        raise CodeError(CodeProblem.LENGTH)
    digits = [_ALPHABET.index(character) for character in text]
    if _remainder(digits):
        raise CodeError(CodeProblem.SLIP)
    bits = sum(digit << 5 * place for place, digit in enumerate(digits[-2:0:-1])) ^ _DISGUISE
    return Puzzle(text[0], bits >> 22 & 63, bits % SEEDS, (bits >> 28) + 1)


def rng_for(day: date, maker: PuzzleKind) -> SeededRandom:
    """The same on every machine."""
    return SeededRandom(SeededRandom(day.toordinal() << 8 | ord(maker.kind)).draw())


def _remainder(digits: list[int]) -> int:
    """The digits as a polynomial over the field of 32, at x. Any one slip or swap changes it."""
    remainder = 0
    for digit in digits:
        remainder = (remainder << 1) ^ (0b100101 if remainder & 16 else 0) ^ digit
    return remainder
