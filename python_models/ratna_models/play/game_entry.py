"""All that the shell knows of a game before it is opened."""

import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ratna_models.play.puzzle import CodeError, CodeProblem, Puzzle
from ratna_models.play.rules import GameRules
from ratna_models.play.state import GameSection, GameState
from ratna_models.play.summary import Summary


@dataclass(frozen=True)
class GameEntry:
    """The id "gem-flip" gives the package `gem_flip` and the name `GemFlip`."""

    title: str
    section: GameSection[Any]
    summarize: Callable[[Any], Summary]
    # What a state has earned for the fair. More progress must never give fewer.
    tickets: Callable[[Any], int]
    # Whether it has a puzzle in Today's Mela. Then its rules need `daily`.
    daily: bool = False

    @property
    def id(self) -> str:
        return self.section.key

    @property
    def name(self) -> str:
        """Of its folder under qml/Games, and of the context of its content's translations."""
        return self.id.title().replace("-", "")

    @property
    def package(self) -> str:
        return f"ratna_models.games.{self.id.replace('-', '_')}"

    def load_rules(self) -> GameRules[Any, Any]:
        """This reads the game's content."""
        rules: GameRules[Any, Any] = pkgutil.resolve_name(f"{self.package}.rules.game:RULES")
        return rules

    def feats_in(self, state: GameState[Any]) -> frozenset[str]:
        """What the player has done, by the names that the game's stickers ask for."""
        return frozenset(pkgutil.resolve_name(f"{self.package}.feats:feats")(state))

    def load_model_class(self) -> Any:
        module = self.package.rpartition(".")[2] + "_model"
        return pkgutil.resolve_name(f"{self.package}.{module}:{self.name}Model")

    def load_duo_class(self) -> Any:
        """Only for a game that two can play."""
        return pkgutil.resolve_name(f"{self.package}.duo_model:{self.name}DuoModel")


def game_of(puzzle: Puzzle, catalog: Iterable[GameEntry]) -> str:
    for entry in catalog:
        if entry.load_rules().makes(puzzle):
            return entry.id
    raise CodeError(CodeProblem.UNKNOWN)
