import QtQuick

// SVG that is made in code. It is painted once, and costs no shader on either renderer.
Image {
    required property size canvas
    required property string elements

    // SVG has no place for a colour's alpha.
    function paint(shade: color): string {
        return String(Qt.alpha(shade, 1));
    }

    source: "data:image/svg+xml," + encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${canvas.width} ${canvas.height}">${elements}</svg>`)
    // Qt allows for a dense screen by itself only where the address ends in .svg.
    sourceSize: Qt.size(Math.max(1, Math.ceil(width * Screen.devicePixelRatio)), Math.max(1, Math.ceil(height * Screen.devicePixelRatio)))
}
