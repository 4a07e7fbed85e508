import QtQuick
import Ui

// A stop's name, on a dark ground so that it can be read over any scene.
Label {
    id: plaque

    required property real room
    readonly property size extent: Qt.size(Math.ceil(contentWidth) + Metrics.px(12), Math.ceil(contentHeight + font.pixelSize * 0.25))

    // The stop itself says it.
    Accessible.ignored: true
    color: enabled ? "white" : "#c3bbea"
    horizontalAlignment: Text.AlignHCenter
    lineHeight: 0.8
    size: Metrics.narrow ? 12 : 14
    weight: Font.Bold
    width: room - Metrics.px(12)

    background: Rectangle {
        color: "#e0120b38"
        height: plaque.extent.height
        radius: Metrics.font(9)
        width: plaque.extent.width
        x: Math.round((plaque.width - width) / 2)
    }
}
