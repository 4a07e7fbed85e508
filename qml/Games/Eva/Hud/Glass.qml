import QtQuick
import Ui

Rectangle {
    border.color: "#59a99bff"
    border.width: Metrics.px(1)
    color: "#e6120c3d"
    radius: Metrics.px(14)
}
