"""Draws EVA's solids as the pictures of the flat board and the HUD."""

import math
import re
from collections.abc import Iterator

from kit import ROOT
from ratna_models.games.eva.board_view import solids
from ratna_models.games.eva.board_view.solids import Facet, Vector, dot, mix, unit
from ratna_models.games.eva.rules.board import Kind, Special

ART = ROOT / "qml" / "Games" / "Eva" / "art"

_NAMESPACE = 'xmlns="http://www.w3.org/2000/svg"'
_GLINT = '<path d="M-34-62q3 21 22 24q-19 3-22 24q-3-21-22-24q19-3 22-24Z" fill="#fff"/>'
_TILT = math.radians(14)
_TO_EYE = (0.0, math.cos(_TILT), math.sin(_TILT))
_DOWN_SCREEN = (0.0, -math.sin(_TILT), math.cos(_TILT))
_LIGHT = unit((-0.55, 0.7, -0.45))
_WHITE, _GOLD = (1.0, 1.0, 1.0), (1.0, 0.8, 0.2)


def pictures() -> Iterator[tuple[str, str]]:
    palette = (ROOT / "qml" / "Games" / "Eva" / "CrystalCatalog.qml").read_text("utf-8")
    for name, code in re.findall(r'art: "(\w+)",\s+color: "#(\w{6})"', palette):
        red, green, blue = (channel / 255 for channel in bytes.fromhex(code))
        for special in Special:
            facets = solids.crystal(Kind[name.upper()]) + solids.regalia(special)
            yield f"crystal-{name}-{special.name.lower()}.svg", _svg(facets, (red, green, blue))


def _svg(facets: list[Facet], colour: Vector) -> str:
    facing = [facet for facet in facets if dot(facet.normal, _TO_EYE) > 0.01]
    facing.sort(key=lambda facet: round(sum(dot(corner, _TO_EYE) for corner in facet.corners), 6))
    paths = []
    for facet in facing:
        points = " ".join(
            f"{round(c[0] * 200)},{round(dot(c, _DOWN_SCREEN) * 200)}" for c in facet.corners
        )
        paint = _paint(facet, colour)
        # The stroke hides the hairlines between facets.
        paths.append(f'<path d="M{points}Z" fill="{paint}" stroke="{paint}" stroke-width="2"/>')
    head = f'<svg {_NAMESPACE} viewBox="-120 -120 240 240" stroke-linejoin="round">'
    return "\n".join([head, *paths, _GLINT, "</svg>\n"])


def _paint(facet: Facet, colour: Vector) -> str:
    body = mix(mix(colour, 1 - facet.white - facet.gold, _WHITE, facet.white), 1, _GOLD, facet.gold)
    facing = max(dot(facet.normal, _LIGHT), 0)
    lit = min(1.0, 0.02 + 0.55 * facing + 0.7 * facet.shade + 0.4 * (facet.white + facet.gold))
    shadow = (body[0] ** 2 * 0.42, body[1] ** 2 * 0.42, body[2] ** 2 * 0.42)
    gleam = min(0.85, 1.1 * facing**6 * facet.shade + 0.1 * (facet.shade == 1))
    painted = mix(mix(shadow, 1 - lit, body, lit), 1 - gleam, _WHITE, gleam)
    return "#" + bytes(round(255 * channel) for channel in painted).hex()


if __name__ == "__main__":
    for name, picture in pictures():
        (ART / name).write_text(picture, "utf-8", newline="\n")
