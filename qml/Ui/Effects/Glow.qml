import QtQuick
import Ui

// A round pool of light. Qt's blur effects vanish on the software renderer; this doesn't.
Drawing {
    property color color: "white"

    height: width
    opacity: color.a
    canvas: Qt.size(2, 2)
    elements: `<radialGradient id="g">${[[0, 1], [0.35, 0.62], [0.7, 0.15], [1, 0]].map(stop => `<stop offset="${stop[0]}" stop-color="${paint(color)}" stop-opacity="${stop[1]}"/>`).join("")}</radialGradient><rect width="2" height="2" fill="url(#g)"/>`
    sourceSize: Qt.size(192, 192)
}
