import QtQuick
import QtQuick.Shapes

// A striped canopy with a scalloped edge.
Shape {
    id: awning

    required property color color
    property int stripes: 7

    // Every second stripe from `first`: its slope, or the scallop that hangs from it.
    function outline(first: int, valance: bool): string {
        const inset = height * 0.3, fold = height * 0.55;
        const top = (width - 2 * inset) / stripes, bottom = width / stripes;
        let path = "";
        for (let i = first; i < stripes; i += 2) {
            path += `M${i * bottom} ${fold}h${bottom}`;
            path += valance ? `v${height * 0.1}a${bottom / 2} ${height * 0.35} 0 0 1 ${-bottom} 0Z` : `L${inset + (i + 1) * top} 0h${-top}Z`;
        }
        return path;
    }

    preferredRendererType: Shape.CurveRenderer

    Cloth {
        fillColor: Qt.darker(awning.color, 1.22)
        cut: awning.outline(0, false)
    }
    Cloth {
        fillColor: "#ead7cf"
        cut: awning.outline(1, false)
    }
    Cloth {
        fillColor: awning.color
        cut: awning.outline(0, true)
    }
    Cloth {
        fillColor: "#fff7ea"
        cut: awning.outline(1, true)
    }

    component Cloth: ShapePath {
        property alias cut: svg.path

        strokeWidth: -1

        PathSvg {
            id: svg
        }
    }
}
