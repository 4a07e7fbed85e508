"""Turns a glyph of a COLRv1 font into the plain SVG that Qt draws. It knows the paints of Noto."""

from typing import Any

from fontTools.misc.transform import Identity, Transform
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont


class Tracer:
    def __init__(self, font: TTFont) -> None:
        self._font, self._outlines = font, font.getGlyphSet()
        self._table = font["COLR"].table
        records = self._table.BaseGlyphList.BaseGlyphPaintRecord
        self._paints = {record.BaseGlyph: record.Paint for record in records}
        self._gradients: list[str] = []

    def svg(self, character: str) -> str:
        glyph, line = self._font.getBestCmap()[ord(character)], self._font["hhea"]
        side = self._outlines[glyph].width
        # A font's y runs up from the baseline. The square has the line in its middle.
        upright = Transform(1, 0, 0, -1, 0, (side + line.ascent + line.descent) / 2)
        self._gradients = []
        shapes = self._shapes(self._paints[glyph], upright)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">'
            f"<defs>{''.join(self._gradients)}</defs>{shapes}</svg>"
        )

    def _shapes(self, paint: Any, place: Transform) -> str:
        match paint.getFormatName():
            case "PaintGlyph":
                pen = SVGPathPen(self._outlines, ntos=lambda number: f"{number:.0f}")
                self._outlines[paint.Glyph].draw(TransformPen(pen, place))
                return f'<path d="{pen.getCommands()}" {self._fill(paint.Paint, place)}/>'
            case "PaintComposite":  # Only ever a group that is seen through.
                group = self._shapes(paint.SourcePaint, place)
                return f'<g opacity="{paint.BackdropPaint.Alpha:.2f}">{group}</g>'
            case _:
                inner = place.transform(paint.getTransform())
                return "".join(self._shapes(each, inner) for each in paint.getChildren(self._table))

    def _fill(self, paint: Any, place: Transform = Identity) -> str:
        match paint.getFormatName():
            case "PaintSolid":
                return self._colour(paint, "fill", "fill-opacity")
            case "PaintLinearGradient":
                return self._gradient("linearGradient", _line(paint), paint, place)
            case "PaintRadialGradient":
                circle = {"cx": paint.x1, "cy": paint.y1, "r": paint.r1}
                focus = {"fx": paint.x0, "fy": paint.y0}
                return self._gradient("radialGradient", circle | focus, paint, place)
            case _:
                return self._fill(paint.Paint, place.transform(paint.getTransform()))

    def _gradient(self, tag: str, shape: dict[str, float], paint: Any, place: Transform) -> str:
        name = f"g{len(self._gradients)}"
        geometry = " ".join(f'{key}="{value:g}"' for key, value in shape.items())
        matrix = " ".join(f"{number:g}" for number in place)
        stops = "".join(
            f'<stop offset="{stop.StopOffset:.3f}" '
            f"{self._colour(stop, 'stop-color', 'stop-opacity')}/>"
            for stop in paint.ColorLine.ColorStop
        )
        self._gradients.append(
            f'<{tag} id="{name}" gradientUnits="userSpaceOnUse" {geometry} '
            f'gradientTransform="matrix({matrix})">{stops}</{tag}>'
        )
        return f'fill="url(#{name})"'

    def _colour(self, paint: Any, shade_key: str, opacity_key: str) -> str:
        shade = self._font["CPAL"].palettes[0][paint.PaletteIndex]
        opacity = paint.Alpha * shade.alpha / 255
        return f'{shade_key}="{shade.hex()[:7]}" {opacity_key}="{opacity:.2f}"'


def _line(paint: Any) -> dict[str, float]:
    """A font gives a third point, for the slant of the bands. SVG's lie square to the line."""
    start = complex(paint.x0, paint.y0)
    across = (complex(paint.x2, paint.y2) - start) * 1j
    end = start + across * ((complex(paint.x1, paint.y1) - start) / across).real
    return {"x1": start.real, "y1": start.imag, "x2": end.real, "y2": end.imag}
