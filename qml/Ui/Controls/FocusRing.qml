import QtQuick
import Ui

// Marks the keyboard's place, once the keyboard is in use.
Rectangle {
    required property Item around
    property real innerRadius: 0

    anchors.fill: parent
    anchors.margins: -Metrics.px(4)
    border.color: Theme.skin.focus
    border.width: Metrics.px(3)
    color: "transparent"
    radius: innerRadius + Metrics.px(4)
    visible: around.activeFocus && (InputState.usingKeyboard || InputState.keyboardShared)
    z: 1
}
