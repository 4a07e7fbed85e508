"""Whether what is drawn is what the model holds, with nothing left in mid-air."""

from kit.testing.drivers import driver_of
from kit.testing.robot import descendants
from ratna_mela.application import Application


def holds(app: Application) -> bool:
    game_id, items = app.games.currentId, list(descendants(app.window.contentItem()))
    return not game_id or driver_of(game_id).agrees(app.games.current, items)
