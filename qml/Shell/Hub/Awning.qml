import QtQuick
import Ui

// A striped canopy with a scalloped edge.
Drawing {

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

    canvas: Qt.size(Math.max(1, width), Math.max(1, height))
    elements: [[Qt.darker(color, 1.22), 0, false], ["#ead7cf", 1, false], [color, 0, true], ["#fff7ea", 1, true]].map(cloth => `<path fill="${cloth[0]}" d="${outline(cloth[1], cloth[2])}"/>`).join("")
}
