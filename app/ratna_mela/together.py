"""Builds the model behind "Play together". It is imported when that is first chosen."""

from typing import Any

from ratna_mela.catalog import FEATURES, ROUNDS
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play import work_done
from ratna_models.play.feature import Feature
from ratna_models.playing_time.playing_time_model import PlayingTimeModel
from ratna_models.profiles.profile import Profile
from ratna_models.shell.games_model import GamesModel
from ratna_models.storage.app_store import AppStore
from ratna_models.together.together_model import TogetherModel


def model(
    store: AppStore, games: GamesModel, playing_time: PlayingTimeModel, seeds: SeededRandom
) -> TogetherModel:
    def features_of(child: Profile) -> tuple[Feature[Any], ...]:
        """A lesson counts towards the set work of the child who sorted it."""
        return *FEATURES, work_done.feature(lambda: store.roster.work_of(child))

    return TogetherModel(store, games, playing_time, ROUNDS, features_of, seeds.draw)
