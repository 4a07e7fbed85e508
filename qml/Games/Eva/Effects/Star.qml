import QtQuick
import Ui

// A burst of light with thin points. It is drawn small once, and stretched as it grows.
Drawing {
    required property int points
    required property color tint
    // How deep the gaps between the points are.
    property real waist: 0.2

    canvas: Qt.size(200, 200)
    elements: {
        const corners = Array.from({
            length: 2 * points
        }, (_, corner) => [corner * Math.PI / points, corner % 2 ? 100 * waist : 100]).map(at => `${100 + at[1] * Math.sin(at[0])} ${100 - at[1] * Math.cos(at[0])}`);
        return `<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="100" cy="100" r="100"><stop offset=".12" stop-color="#fff"/><stop offset=".4" stop-color="${paint(tint)}"/><stop offset="1" stop-color="${paint(tint)}" stop-opacity=".5"/></radialGradient><path d="M${corners.join(" ")}Z" fill="url(#g)"/>`;
    }
    height: 256
    width: 256
}
