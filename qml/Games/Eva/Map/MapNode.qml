pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Ui

// A level on the road.
MapStop {
    id: node

    required property int level
    required property int stars
    required property bool current
    // Whether it is near enough to the view to be worth drawing.
    required property bool near
    readonly property bool rated: enabled && (stars > 0 || !current)

    Accessible.description: stars ? qsTr("%n star(s)", "", stars) : ""
    Accessible.selected: current
    text: (enabled ? qsTr("Level %1: %2") : qsTr("Level %1: %2, locked")).arg(level).arg(title)

    background: Loader {
        active: node.near
        scale: node.down ? 0.94 : 1

        sourceComponent: MapTile {
            look: node.current ? "current" : node.enabled ? "open" : "locked"

            Label {
                Accessible.ignored: true
                anchors.centerIn: parent
                anchors.verticalCenterOffset: -Metrics.px(!node.enabled ? 8 : node.rated ? 7 : 1)
                color: node.current ? "#3a0b3a" : node.enabled ? "white" : "#b4acdf"
                size: Metrics.textScale > 1 ? 19 : node.enabled ? 26 : 21
                text: String(node.level)
                weight: Font.ExtraBold
            }

            Loader {
                anchors.bottom: parent.bottom
                anchors.bottomMargin: Metrics.px(node.enabled ? -2 : 7)
                anchors.horizontalCenter: parent.horizontalCenter
                sourceComponent: !node.enabled ? lock : node.rated ? rating : null
            }
        }
    }

    Component {
        id: lock

        Icon {
            color: "#b4acdf"
            implicitHeight: Metrics.px(17)
            name: "lock"
        }
    }

    Component {
        id: rating

        Rectangle {
            color: "#2a0f55"
            height: row.height + Metrics.px(4)
            radius: height / 2
            width: row.width + Metrics.px(8)

            Stars {
                id: row

                Accessible.ignored: true
                anchors.centerIn: parent
                earned: node.stars
                size: Metrics.px(17)
            }
        }
    }
}
