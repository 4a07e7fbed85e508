"""What the special crystals wear. It stays still while the crystal spins inside it."""

from collections.abc import Iterator

from ratna_models.games.eva.board_view.solids import relief
from ratna_models.games.eva.board_view.solids.geometry import BLACK, Colour, Facet, Finish, rgb
from ratna_models.games.eva.board_view.solids.relief import COAT, GOLD, INK, Point, Tones, polar
from ratna_models.games.eva.rules.board import Special

_PEARL = Tones.of("#b4bdee", "#ffffff", "#ffffff")
_ENAMEL = Tones(BLACK, BLACK, (0.6, 0.6, 0.6))
# Five stripes, because seven run together in a small cell.
_SPECTRUM = [rgb(code) for code in ("#a24bff", "#1fb0ff", "#2fe659", "#ffe321", "#ff3347")]


def regalia(special: Special) -> list[Facet]:
    match special:
        case Special.ROW:
            return relief.facing_camera(_line(heading=1))
        case Special.COLUMN:
            return relief.facing_camera(_line(heading=1j))
        case Special.NOVA:
            return relief.facing_camera(_nova())
        case Special.RAINBOW:
            return relief.facing_camera(_rainbow())
        case Special.NONE:
            return []


def _line(heading: complex) -> Iterator[Facet]:
    """A ring of the crystal's colour, and a two-headed arrow along the line it will clear."""
    ring = relief.oval(0, 0.44, 0.375, 20)
    path = [Point(place * heading, -0.02) for place in [*ring, ring[0]]]
    yield from relief.cord(path, 0.045, _ENAMEL, ink=0.025, finish=Finish.ENAMEL)
    shaft = [Point(0.085 * step * heading, 0.41 - 0.009 * step**2) for step in range(-4, 5)]
    yield from relief.cord(shaft, 0.036, _PEARL, ink=0.022)
    for way in (heading, -heading):
        head = [place * way for place in (0.32, 0.29 - 0.2j, 0.53, 0.29 + 0.2j)]
        yield from relief.stud(head, 0.3, Point(0.38 * way, 0.36), _PEARL, ink=0.032)


def _nova() -> Iterator[Facet]:
    """A star behind the crystal, which would be cut into a cross by spikes in front of it."""
    for corner in range(4):
        way = polar(1, 45 + 90 * corner)
        spike = [place * way for place in (0.14, 0.25 - 0.21j, 0.7, 0.25 + 0.21j)]
        yield from relief.stud(spike, -0.12, Point(0.3 * way, -0.01), _PEARL, ink=0.03)
    # The crystal's dark edge, without which gold and pink would melt into the white.
    yield from relief.patch(relief.oval(0, 0.365, 0.365, 20), -COAT / 2, INK)


def _rainbow() -> Iterator[Facet]:
    """A white ring inside a gold one, under an arch that stands on two clouds."""
    yield from _ring(0.41, 0.05, 0.04, GOLD)
    yield from relief.strip(_arc(0.32, 0.1, INK), _arc(0.56, 0.1, INK))
    for stripe, colour in enumerate(_SPECTRUM):
        inner, outer = (0.34 + 0.04 * edge for edge in (stripe, stripe + 1))
        yield from relief.strip(_arc(inner, 0.1 + COAT, colour), _arc(outer, 0.1 + COAT, colour))
    yield from _ring(0.315, 0.022, 0.15, _PEARL)
    for side in (-1, 1):
        yield from _cloud(complex(0.385 * side, -0.18), 0.2)
    yield from relief.sparkle(0.33 + 0.36j, 0.17, 0.2)


def _ring(radius: float, half_width: float, height: float, tones: Tones) -> Iterator[Facet]:
    path = [Point(polar(radius, 15 * step), height) for step in range(25)]
    return relief.cord(path, half_width, tones, ink=0.018)


def _arc(radius: float, height: float, colour: Colour) -> list[Point]:
    return [Point(polar(radius, degrees), height, colour) for degrees in range(-15, 196, 15)]


def _cloud(centre: complex, height: float) -> Iterator[Facet]:
    puffs = [centre + offset for offset in (0.045j, -0.065 - 0.02j, 0.065 - 0.02j)]
    for puff in puffs:
        yield from relief.patch(relief.oval(puff, 0.105, 0.1, 10), height - COAT, INK)
    for layer, puff in enumerate(puffs):
        edge = relief.contour(relief.oval(puff, 0.083, 0.078, 10), height + layer * COAT, _PEARL)
        yield from relief.peak(edge, Point(puff, height + layer * COAT))
