import QtQuick
import Ui

// A page's still background, which fills it. Without a GPU one opaque texture costs far less in
// each frame than its layers would.
Rectangle {
    id: background

    anchors.fill: parent
    layer.enabled: Graphics.capable && !Graphics.accelerated

    layer.effect: ShaderEffect {
        blending: false
    }

    Component.onCompleted: Theme.background = background
}
