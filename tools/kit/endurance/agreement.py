"""Whether what is drawn is what the model holds, with nothing left in mid-air."""

from typing import Any

from PySide6.QtQuick import QQuickItem

from kit.robot import area_of, descendants
from ratna_mela.application import Application
from ratna_models.eva import pieces


def holds(app: Application) -> bool:
    items = list(descendants(app.window.contentItem()))
    checks = {
        "gem-flip": _gem_flip,
        "jewel-sorter": _jewel_sorter,
        "eva": _eva,
        "number-magic": _number_magic,
        "story-merge": _story_merge,
    }
    return not app.games.currentId or checks[app.games.currentId](app.games.current, items)


def _having(items: list[QQuickItem], name: str) -> list[QQuickItem]:
    return [item for item in items if item.metaObject().indexOfProperty(name) >= 0]


def _named(items: list[QQuickItem], name: str) -> list[QQuickItem]:
    return [item for item in items if item.objectName() == name]


def _gem_flip(game: Any, items: list[QQuickItem]) -> bool:
    turns = [tile.property("turn") for tile in _having(items, "ringed")]
    return turns == [cell in game.lit for cell in range(game.size**2)]


def _jewel_sorter(game: Any, items: list[QQuickItem]) -> bool:
    jewels = _having(items, "nestedScale")
    placed = {jewel.property("index") for jewel in jewels if jewel.property("placed")}
    at_home = all(body.x() == body.y() == 0 for body in _named(items, "jewelBody"))
    whole = len(jewels) == game.level["count"] and placed == set(game.standing["placed"])
    return not jewels or (at_home and whole)


def _eva(game: Any, items: list[QQuickItem]) -> bool:
    # A cascade waits under a dialog.
    if game.playback.busy:
        return bool(game.paused)
    drawn = sorted(game.playback.pieces.pieces, key=lambda piece: piece.cell)
    named = [cell.property("kind") for cell in _having(items, "shimmer")]
    return drawn == pieces.at_rest(game._attempt.board) and named in ([], game.kinds)


def _number_magic(game: Any, items: list[QQuickItem]) -> bool:
    (card,) = _having(items, "instruction")
    return bool(card.property("step") == game.steps[game.stage - 1])


def _story_merge(game: Any, items: list[QQuickItem]) -> bool:
    faces = _named(items, "tileFace")
    return [token.property("level") for token in _named(items, "token")] == game.tiles and all(
        face.scale() == 1 and area_of(face.parentItem()).contains(area_of(face).center())
        for face in faces
    )
