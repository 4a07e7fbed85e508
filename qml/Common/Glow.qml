import QtQuick

// A round pool of light. Qt's blur effects vanish on the software renderer; this doesn't.
Image {
    property color color: "white"

    height: width
    opacity: color.a
    source: Svg.url(2, 2, `<radialGradient id="g">${[[0, 1], [0.35, 0.62], [0.7, 0.15], [1, 0]].map(stop => `<stop offset="${stop[0]}" stop-color="${Svg.paint(color)}" stop-opacity="${stop[1]}"/>`).join("")}</radialGradient><rect width="2" height="2" fill="url(#g)"/>`)
    sourceSize: Qt.size(256, 256)
}
