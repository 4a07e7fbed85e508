import QtQuick
import Ui

// An SVG, drawn once at the size at which it shows. It looks the same on both renderers.
Image {
    id: picture

    property size pixels: Qt.size(1, 1)

    signal due

    sourceSize: pixels

    Component.onCompleted: PaintScheduler.add(picture)
    onDue: pixels = Qt.size(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)))
    onHeightChanged: PaintScheduler.add(picture)
    onWidthChanged: PaintScheduler.add(picture)
}
