"""Whether what is drawn is what the model holds, with nothing left in mid-air."""

from typing import Any

from PySide6.QtQuick import QQuickItem

from kit.testing.drivers import driver_of
from kit.testing.drivers.driver import having
from kit.testing.robot import descendants
from ratna_mela.application import Application


def holds(app: Application) -> bool:
    game_id, items = app.games.currentId, list(descendants(app.window.contentItem()))
    if app.games.together:
        return _duo_agrees(game_id, app.games.current, items)
    return not game_id or driver_of(game_id).agrees(app.games.current, items)


def _duo_agrees(game_id: str, duo: Any, items: list[QQuickItem]) -> bool:
    driver = driver_of(game_id)
    if sides := having(items, "hasKeys"):
        pairs = zip((duo.hostSide, duo.friendSide), sides, strict=True)
        return all(driver.agrees(game, list(descendants(side))) for game, side in pairs)
    # A board in the making is no play yet.
    return bool(duo.property("making")) or driver.agrees(duo.board, items)
