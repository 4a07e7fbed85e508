"""What a lesson of the path can ask. docs/developers/games/jewel-sorter.md lists them."""

from typing import Annotated, Literal

import msgspec

from ratna_models.play.content import Count, Id, Record

_Groups = Annotated[tuple[Id, ...], msgspec.Meta(min_length=2, max_length=3)]
# The words or letters that belong to each box.
_Families = Annotated[dict[str, tuple[str, ...]], msgspec.Meta(min_length=3)]


class _Task(Record, frozen=True, kw_only=True, tag_field="kind", tag=str.lower):
    pass


class Sort(_Task, frozen=True, kw_only=True):
    groups: _Groups
    # Then each box shows two examples, and no label.
    secret: bool = False


class Hoops(_Task, frozen=True, kw_only=True):
    # The left hoop alone, both, and the right one alone.
    groups: tuple[Id, Id, Id]


class Odd(_Task, frozen=True, kw_only=True):
    groups: Annotated[tuple[Id, ...], msgspec.Meta(min_length=2)]


class Pattern(_Task, frozen=True, kw_only=True):
    # Such as "AAB". All of a lesson's have the same letters, and each letter has a box.
    units: tuple[Annotated[str, msgspec.Meta(pattern="^[ABC]{2,4}$")], ...]
    # The group whose things are the beads.
    beads: Id


class Jewels(_Task, frozen=True, kw_only=True):
    rule: Literal["two-at-once", "secret"]


class _Range(_Task, frozen=True, kw_only=True):
    least: Count = 1
    most: Count


class Counting(_Range, frozen=True, kw_only=True):
    scattered: bool = False


class Compare(_Range, frozen=True, kw_only=True):
    @property
    def middles(self) -> range:
        """The numbers to compare with, which have two more on each side."""
        return range(self.least + 2, self.most - 1)


class Bundles(_Range, frozen=True, kw_only=True):
    whole_tens: bool = False


class Order(_Range, frozen=True, kw_only=True):
    pass


class Onward(_Range, frozen=True, kw_only=True):
    steps: tuple[Count, ...]


class Sums(_Range, frozen=True, kw_only=True):
    sign: Literal["+", "−"]
    pictured: bool = False


class Ten(_Task, frozen=True, kw_only=True):
    pictured: bool = False


class Plates(_Task, frozen=True, kw_only=True):
    pictured: bool = False


class Money(_Range, frozen=True, kw_only=True):
    rupees: tuple[Literal[1, 2, 5, 10, 20, 50], ...]


class Length(_Task, frozen=True, kw_only=True):
    pass


class Clock(_Task, frozen=True, kw_only=True):
    halves: bool = False


class Letters(_Task, frozen=True, kw_only=True):
    families: _Families


class Spelling(_Task, frozen=True, kw_only=True):
    families: _Families
    # The part of a pictured word that its box shows.
    part: Literal["first", "last", "vowel"]


class Rhyme(_Task, frozen=True, kw_only=True):
    families: _Families


class Reading(_Task, frozen=True, kw_only=True):
    # The words to read. A set's words stand in for each other's wrong pictures, where the strand
    # has too few that begin alike.
    sets: tuple[Annotated[tuple[str, ...], msgspec.Meta(min_length=3)], ...]


WorldTask = Sort | Hoops | Odd | Pattern | Jewels
NumberTask = (
    Counting | Compare | Bundles | Order | Onward | Sums | Ten | Plates | Money | Length | Clock
)
WordTask = Letters | Spelling | Rhyme | Reading
Task = WorldTask | NumberTask | WordTask
