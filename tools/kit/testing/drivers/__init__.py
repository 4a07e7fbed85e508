"""For each game, how to play it through its model and how to check its view."""

from kit.testing.drivers import eva, gem_flip, jewel_sorter, number_magic, story_merge
from kit.testing.drivers.driver import Driver

DRIVERS = {
    "gem-flip": gem_flip.DRIVER,
    "jewel-sorter": jewel_sorter.DRIVER,
    "eva": eva.DRIVER,
    "number-magic": number_magic.DRIVER,
    "story-merge": story_merge.DRIVER,
}


def driver_of(game_id: str) -> Driver:
    if game_id not in DRIVERS:
        raise LookupError(f"{game_id!r} has no driver in tools/kit/testing/drivers/")
    return DRIVERS[game_id]
