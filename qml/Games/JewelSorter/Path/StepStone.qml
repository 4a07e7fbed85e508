import QtQuick
import GameKit
import Games.JewelSorter
import Ratna.JewelSorter
import Ui

// A lesson on its strand's road.
Pressable {
    id: stone

    required property StepRow step
    required property bool next
    readonly property int side: Metrics.px(68)

    Accessible.description: step.stars ? stars.Accessible.name : ""
    Accessible.selected: next
    radius: Metrics.px(16)
    text: qsTr("Lesson %1: %2").arg(step.number).arg(title.text)

    background: Item {
        Glow {
            anchors.centerIn: gem
            color: "#ffc531"
            visible: stone.next
            width: 2 * stone.side
        }

        Gem {
            id: gem

            anchors.horizontalCenter: parent.horizontalCenter
            height: stone.side
            lit: stone.next
            scale: stone.down ? 0.94 : 1
            tint: stone.next ? "#ffc531" : stone.step.stars > 1 ? "#3fc9b0" : stone.step.stars ? "#ff9d5c" : "#c3bfe0"
            width: stone.side

            FaceView {
                anchors.fill: parent
                anchors.margins: gem.inset * 1.15
                face: stone.step.icon
            }
        }

        Stars {
            id: stars

            Accessible.ignored: true
            anchors.horizontalCenter: parent.horizontalCenter
            earned: stone.step.stars
            size: Metrics.px(19)
            visible: earned > 0
            y: stone.side - height * 0.7
        }

        Label {
            id: title

            Accessible.ignored: true
            anchors.fill: parent
            anchors.margins: Metrics.px(2)
            anchors.topMargin: stone.side + Metrics.px(4)
            fontSizeMode: Text.Fit
            horizontalAlignment: Text.AlignHCenter
            lineHeight: 0.75
            minimumPixelSize: 10
            size: 14
            text: Lessons.translated(stone.step.title)
            verticalAlignment: Text.AlignTop
            weight: Font.Bold
        }
    }
}
