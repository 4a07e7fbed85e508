import QtQuick
import Ui

// A thin translucent edge over its parent. A Rectangle's own border has no fill under it.
Rectangle {
    anchors.fill: parent
    border.color: Theme.skin.edge
    border.width: Metrics.px(1)
    color: "transparent"
    radius: (parent as Rectangle)?.radius ?? 0
}
