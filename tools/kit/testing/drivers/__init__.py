"""For each game, how to play it through its model and how to check its view."""

import pkgutil

from kit.testing.drivers.driver import Driver


def driver_of(game_id: str) -> Driver:
    """A game with no module here is an error, and is never played as another."""
    driver: Driver = pkgutil.resolve_name(f"{__name__}.{game_id.replace('-', '_')}:DRIVER")
    return driver
