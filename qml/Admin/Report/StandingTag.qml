import QtQuick
import Admin
import Ui

Label {
    id: tag

    required property int standing

    bottomPadding: topPadding
    color: Shades.ink(standing)
    leftPadding: Metrics.px(10)
    rightPadding: leftPadding
    size: 14
    topPadding: Metrics.px(2)
    weight: Font.DemiBold
    width: Math.min(Math.ceil(implicitWidth), parent?.width ?? 0)

    background: Rectangle {
        color: Shades.fill(tag.standing)
        radius: Metrics.px(12)
    }
}
