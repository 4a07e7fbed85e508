"""Draws EVA's solids as the pictures of the flat board and the HUD."""

import math
import re
from collections.abc import Iterable, Iterator

from kit import ROOT
from ratna_models.games.eva.board_view import solids
from ratna_models.games.eva.board_view.solids import Facet, Finish, Obstacle
from ratna_models.games.eva.board_view.solids.geometry import (
    WHITE,
    Colour,
    Vector,
    blend,
    dot,
    rgb,
    unit,
)
from ratna_models.games.eva.board_view.solids.relief import LEAN_DEGREES
from ratna_models.games.eva.rules.board import Special

ART = ROOT / "qml" / "Games" / "Eva" / "art"

# In the order of solids.crystal()'s kinds.
_CRYSTALS = ("ruby", "azure", "emerald", "gold", "violet", "pink")
_NAMESPACE = 'xmlns="http://www.w3.org/2000/svg"'
_GLINT = '<path d="M-34-62q3 21 22 24q-19 3-22 24q-3-21-22-24q19-3 22-24Z" fill="#fff"/>'
_CELL = 200
_CRYSTAL_TILT_DEGREES = 14
# A special crystal shrinks to make room for what it wears.
_SPECIAL_FIT = 0.85
_LIGHT = unit((-0.55, 0.7, -0.45))


class _View:
    """A view without perspective, tilted towards the player from straight above."""

    def __init__(self, degrees: float) -> None:
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        self.to_eye = (0.0, cos, sin)
        self._down = (0.0, -sin, cos)

    def depth(self, facet: Facet) -> float:
        """Greater for a facet nearer to the eye, and zero at the middle of a crystal."""
        return round(sum(dot(corner, self.to_eye) for corner in facet.corners), 6)

    def place(self, corner: Vector) -> complex:
        return complex(round(corner[0] * _CELL), round(dot(corner, self._down) * _CELL))


def pictures() -> Iterator[tuple[str, str]]:
    catalog = (ROOT / "qml" / "Games" / "Eva" / "CrystalCatalog.qml").read_text("utf-8")
    tints = dict(re.findall(r'art: "(\w+)",\s+color: "(#\w{6})"', catalog))
    for kind, name in enumerate(_CRYSTALS):
        for special in Special:
            picture = _svg(_dressed_crystal(kind, special, rgb(tints[name])))
            yield f"crystal-{name}-{special.name.lower()}.svg", picture
    for which in Obstacle:
        # The frosts are seen from straight above, so that they tile.
        view = _View(0 if which in (Obstacle.FROST, Obstacle.THICK_FROST) else LEAN_DEGREES)
        picture = _svg(_relief(enumerate(solids.obstacle(which)), view, WHITE))
        yield f"obstacle-{which.name.lower().replace('_', '-')}.svg", picture


def _svg(elements: Iterable[str]) -> str:
    head = f'<svg {_NAMESPACE} viewBox="-120 -120 240 240" stroke-linejoin="round">'
    return "\n".join([head, *elements, "</svg>\n"])


def _dressed_crystal(kind: int, special: Special, tint: Colour) -> Iterator[str]:
    if special is Special.NONE:
        yield from _crystal(kind, tint)
        return
    view = _View(LEAN_DEGREES)
    regalia = list(enumerate(solids.regalia(special)))
    yield from _relief((each for each in regalia if view.depth(each[1]) < 0), view, tint)
    yield from (f'<g transform="scale({_SPECIAL_FIT})">', *_crystal(kind, tint), "</g>")
    yield from _relief((each for each in regalia if view.depth(each[1]) >= 0), view, tint)


def _crystal(kind: int, tint: Colour) -> Iterator[str]:
    view = _View(_CRYSTAL_TILT_DEGREES)
    facing = [facet for facet in solids.crystal(kind) if dot(facet.normal, view.to_eye) > 0.01]
    for facet in sorted(facing, key=view.depth):
        yield _path(facet, view, _code(_gem_colour(facet, tint)))
    yield _GLINT


def _gem_colour(facet: Facet, tint: Colour) -> Colour:
    facing = max(dot(facet.normal, _LIGHT), 0)
    shadow = (tint[0] ** 2 * 0.42, tint[1] ** 2 * 0.42, tint[2] ** 2 * 0.42)
    gleam = min(0.85, 1.1 * facing**6 * facet.shade + 0.1 * (facet.shade == 1))
    return blend(blend(shadow, tint, 0.02 + 0.55 * facing + 0.7 * facet.shade), WHITE, gleam)


def _relief(numbered: Iterable[tuple[int, Facet]], view: _View, tint: Colour) -> Iterator[str]:
    for number, facet in numbered:
        colours = [
            blend(tint, WHITE, colour[0]) if facet.finish is Finish.ENAMEL else colour
            for colour in facet.colours
        ]
        gradient = _gradient(f"g{number}", [view.place(at) for at in facet.corners], colours)
        if gradient:
            yield gradient
        yield _path(facet, view, f"url(#g{number})" if gradient else _code(colours[0]))


def _gradient(name: str, places: list[complex], colours: list[Colour]) -> str | None:
    """SVG can't blend three corners, so this runs the way that their brightness rises."""
    corners = sorted(zip(places, colours, strict=True), key=lambda corner: round(sum(corner[1]), 6))
    (start, darkest), (middle, between), (end, lightest) = corners
    area = ((middle - start).conjugate() * (end - start)).imag
    if _code(darkest) == _code(lightest) or area == 0:
        return None
    share = (sum(between) - sum(darkest)) / (sum(lightest) - sum(darkest))
    slope = 1j * ((middle - start) - share * (end - start)) / area
    stop = start + 1 / slope.conjugate()
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{start.real:.0f}"'
        f' y1="{start.imag:.0f}" x2="{stop.real:z.2f}" y2="{stop.imag:z.2f}">'
        f'<stop offset="0" stop-color="{_code(darkest)}"/>'
        f'<stop offset="1" stop-color="{_code(lightest)}"/></linearGradient>'
    )


def _path(facet: Facet, view: _View, paint: str) -> str:
    points = " ".join(f"{at.real:.0f},{at.imag:.0f}" for at in map(view.place, facet.corners))
    # The stroke hides the hairlines between facets.
    return f'<path d="M{points}Z" fill="{paint}" stroke="{paint}" stroke-width="2"/>'


def _code(colour: Colour) -> str:
    return "#" + bytes(round(255 * channel) for channel in colour).hex()


if __name__ == "__main__":
    for name, picture in pictures():
        (ART / name).write_text(picture, "utf-8", newline="\n")
