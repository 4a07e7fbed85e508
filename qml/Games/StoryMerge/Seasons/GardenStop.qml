import QtQuick
import GameKit
import Ratna.StoryMerge
import Ui

// A garden on the map. It shows the gift that it gives.
Pressable {
    id: stop

    required property GardenRow garden
    required property bool next

    Accessible.description: garden.stars ? stars.Accessible.name : ""
    Accessible.selected: next
    enabled: garden.open
    height: width
    radius: width / 2
    text: qsTr("Garden %1: %2").arg(garden.number).arg(qsTranslate("StoryMerge", garden.title))

    background: Rectangle {
        border.color: stop.next ? Theme.skin.accent : stop.garden.stars ? "#ffc23d" : "white"
        border.width: Metrics.px(stop.next ? 4 : 3)
        color: stop.garden.open ? "white" : "#ebe4ee"
        radius: width / 2
        scale: stop.down ? 0.94 : 1

        Picture {
            anchors.centerIn: parent
            height: width
            opacity: stop.garden.open ? 1 : 0.4
            source: EmojiPictures.source(stop.garden.gift)
            width: Math.round(stop.width * 0.64)
        }

        Rectangle {
            anchors.fill: stars
            anchors.margins: -Metrics.px(2)
            radius: height / 2
            visible: stars.visible
        }

        Stars {
            id: stars

            Accessible.ignored: true
            anchors.horizontalCenter: parent.horizontalCenter
            earned: stop.garden.stars
            size: stop.width * 0.26
            visible: earned > 0
            y: stop.height * 0.82
        }

        Loader {
            active: stop.next
            height: width * 0.8
            width: stop.width * 0.85
            x: -width * 0.45
            y: -height * 0.45

            sourceComponent: Picture {
                source: "../art/mira-face.svg"
            }
        }
    }
}
