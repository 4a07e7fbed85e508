pragma ComponentBehavior: Bound

import QtQuick
import Ui

Row {
    id: dots

    required property int count
    required property int reached

    Accessible.name: qsTr("Step %1 of %2").arg(reached).arg(count)
    Accessible.role: Accessible.ProgressBar
    spacing: Metrics.px(10)

    Repeater {
        model: dots.count

        Rectangle {
            id: dot

            required property int index
            readonly property bool active: index < dots.reached

            border.color: active ? "#ffd9f4" : "#99ffffff"
            border.width: Metrics.px(1.4)
            color: active ? "#ffb3ec" : "transparent"
            height: width
            radius: width / 2
            width: Metrics.px(11)

            Glow {
                anchors.centerIn: parent
                color: "#99ff7ad9"
                visible: dot.active
                width: dot.width * 2.8
                z: -1
            }
        }
    }
}
