import QtQuick
import QtQuick.Layouts
import Ui

EmojiLabel {
    id: chip

    property color fill: Theme.skin.control

    Layout.preferredHeight: Math.max(implicitHeight, Metrics.px(30))
    bottomPadding: topPadding
    horizontalAlignment: Text.AlignHCenter
    leftPadding: Metrics.px(11)
    rightPadding: leftPadding
    size: 14
    topPadding: Metrics.px(3)
    weight: Font.Bold

    background: Rectangle {
        color: chip.fill
        radius: Math.min(height / 2, Metrics.px(20))
    }
}
