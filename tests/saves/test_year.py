"""What the app writes, it can read: every game to its far end, in a short year."""

import pytest

from kit.testing.drivers import driver_of
from kit.testing.endurance import year
from ratna_mela.catalog import GAME_IDS, GAMES
from ratna_models.core.seeded_random import SeededRandom


@pytest.mark.parametrize("game", GAMES, ids=GAME_IDS)
def test_every_state_of_a_year_reads_back(qapp, tmp_path, game):
    year.run(tmp_path, 6, SeededRandom(1), [game])


def test_a_game_with_no_driver_is_refused():
    with pytest.raises(ModuleNotFoundError, match=r"drivers\.ludo"):
        driver_of("ludo")
