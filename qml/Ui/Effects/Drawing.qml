import QtQuick
import Ui

// SVG that is made in code. It is painted once, and costs no shader on either renderer.
Picture {
    id: drawing

    required property size canvas
    required property string elements

    // SVG has no place for a colour's alpha.
    function paint(shade: color): string {
        return String(Qt.alpha(shade, 1));
    }

    onCanvasChanged: PaintScheduler.add(drawing)
    onDue: source = "image://drawing/" + encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${canvas.width} ${canvas.height}">${elements}</svg>`)
    onElementsChanged: PaintScheduler.add(drawing)
}
