import QtQuick
import Ui

// A soft shadow under its parent.
BorderImage {
    // How far the shadow fades on either side of the edge.
    property real blur: Metrics.px(28)
    property real drop: blur / 2

    border {
        bottom: 48
        left: 48
        right: 48
        top: 48
    }
    height: (parent.height + 2 * blur) / scale
    opacity: Theme.skin.shadow
    scale: Math.max(blur, 1) / 24
    source: Qt.resolvedUrl("shadow.svg")
    transformOrigin: Item.TopLeft
    width: (parent.width + 2 * blur) / scale
    x: -blur
    y: drop - blur
    z: -1
}
