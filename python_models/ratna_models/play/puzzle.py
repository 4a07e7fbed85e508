"""Anything that can be played, and its code. Codes are an interface: docs/developers/codes.md."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Generic, TypeVar

from ratna_models.core.checks import require
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.profiles.names import name_key

T = TypeVar("T", covariant=True)

LENGTH = 8
SETTINGS = 64
SEEDS = 1 << 22
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
# Without it, the many codes that hold small numbers would be mostly zeros.
_DISGUISE = 0x29321FA3


class CodeProblem(StrEnum):
    NONE = "none"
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
    # The letter of its `PuzzleKind`.
    kind: str
    # Its level, difficulty or subject, from 0.
    setting: int = 0
    seed: int = 0
    version: int = 1
    # Set where it is that day's puzzle, and earns a stamp. This is no part of the code.
    day: date | None = None

    def __post_init__(self) -> None:
        require(len(self.kind) == 1 and self.kind in _ALPHABET, f"a kind from {_ALPHABET}")
        require(0 <= self.setting < SETTINGS and 0 <= self.seed < SEEDS, "numbers that fit a code")
        require(1 <= self.version <= 4, "a version that fits a code")

    @classmethod
    def of_level(cls, kind: str, number: int) -> "Puzzle":
        """A level has no seed of its own, so that part of its code counts on past 64."""
        seed, setting = divmod(number - 1, SETTINGS)
        return cls(kind, setting, seed)

    @property
    def level_number(self) -> int:
        return self.seed * SETTINGS + self.setting + 1

    @property
    def code(self) -> str:
        bits = ((self.version - 1) << 28 | self.setting << 22 | self.seed) ^ _DISGUISE
        digits = [_ALPHABET.index(self.kind), *(bits >> shift & 31 for shift in range(25, -1, -5))]
        text = "".join(_ALPHABET[digit] for digit in (*digits, _remainder([*digits, 0])))
        return f"{text[:4]}-{text[4:]}"


@dataclass(frozen=True)
class PuzzleKind(Generic[T]):
    """One sort of puzzle, and every generator that it has had."""

    letter: str
    settings: int
    # Version 1 first. Codes name what these give, so add one and never change one.
    generators: tuple[Callable[[Puzzle], T], ...]
    seeds: int = SEEDS

    def makes(self, puzzle: Puzzle) -> bool:
        known = puzzle.kind == self.letter and puzzle.version <= len(self.generators)
        return known and puzzle.setting < self.settings and puzzle.seed < self.seeds

    def generate(self, puzzle: Puzzle) -> T:
        return self.generators[puzzle.version - 1](puzzle)

    def puzzle(self, setting: int = 0, seed: int = 0, day: date | None = None) -> Puzzle:
        """Of the newest version, but a day's of the first, so that all releases agree on it."""
        version = 1 if day else len(self.generators)
        return Puzzle(self.letter, setting, seed % self.seeds, version, day)

    def random_for(self, day: date) -> SeededRandom:
        """The same on every machine."""
        return SeededRandom(SeededRandom(day.toordinal() << 8 | ord(self.letter)).draw())


def generate(puzzle: Puzzle, *kinds: PuzzleKind[T]) -> T:
    return next(kind for kind in kinds if kind.letter == puzzle.kind).generate(puzzle)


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


def _remainder(digits: list[int]) -> int:
    """The digits as a polynomial over the field of 32, at x. Any one slip or swap changes it."""
    remainder = 0
    for digit in digits:
        remainder = (remainder << 1) ^ (0b100101 if remainder & 16 else 0) ^ digit
    return remainder
