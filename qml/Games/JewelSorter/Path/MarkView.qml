pragma ComponentBehavior: Bound

import QtQuick
import Games.JewelSorter
import Ratna.JewelSorter
import Ui

// One thing on a face, and its count once the counting has reached it.
Item {
    id: view

    required property Mark modelData
    required property real unit
    required property bool reached
    required property bool latest
    readonly property bool thin: modelData.width !== modelData.height
    readonly property string what: modelData.what

    height: Math.round(modelData.height * unit)
    width: Math.round(modelData.width * unit)
    x: Math.round(modelData.x * unit - width / 2)
    y: Math.round(modelData.y * unit - height / 2)

    Loader {
        anchors.fill: parent
        opacity: view.modelData.crossed ? 0.6 : 1
        rotation: view.modelData.turn
        sourceComponent: view.modelData.ink === Ink.LETTERS ? letters : view.modelData.ink === Ink.JEWEL ? jewel : picture
    }

    Loader {
        active: view.modelData.crossed
        anchors.centerIn: parent

        sourceComponent: Picture {
            height: Math.max(view.width, view.height / 2)
            source: "art/cross-out.svg"
            width: Math.max(view.width, view.unit / 8)
        }
    }

    // Counts on thin things would hide each other, so only the latest of those shows.
    Loader {
        active: view.modelData.ink !== Ink.LETTERS && (view.latest || view.reached && !view.thin)
        anchors.horizontalCenter: view.thin ? parent.horizontalCenter : parent.right
        anchors.horizontalCenterOffset: view.thin ? 0 : -view.width / 8
        anchors.verticalCenter: parent.top
        anchors.verticalCenterOffset: view.height / 10

        sourceComponent: Rectangle {
            border.color: "#26305c"
            color: view.latest ? Theme.gold : "#e6ffffff"
            height: 1.25 * count.font.pixelSize
            objectName: "tally"
            radius: height / 2
            width: Math.max(height, count.width + height / 3)

            Text {
                id: count

                Accessible.ignored: true
                anchors.centerIn: parent
                color: "#26305c"
                font.family: "Mela Text"
                font.pixelSize: Math.max(10, Math.round(view.unit * (view.latest ? 0.19 : 0.12)))
                font.weight: Font.ExtraBold
                text: String(view.modelData.tally)
            }
        }
    }

    Component {
        id: picture

        Picture {
            source: view.modelData.ink === Ink.EMOJI ? EmojiPictures.source(view.what) : `art/${view.what}${view.reached && view.what.startsWith("bundle-") ? "-open" : ""}.svg`
        }
    }

    Component {
        id: letters

        // Its size is the mark's, and not the player's text size: it is part of a picture.
        Item {
            Text {
                Accessible.ignored: true
                anchors.centerIn: parent
                anchors.verticalCenterOffset: font.pixelSize * 0.05
                color: view.modelData.stressed || view.latest ? "#c2185b" : "#26305c"
                font.pixelSize: Math.max(1, Math.min(view.height, view.width * 100 / measure.advanceWidth))
                font.family: measure.font.family
                font.weight: measure.font.weight
                text: view.what
                textFormat: Text.PlainText
            }

            TextMetrics {
                id: measure

                font.family: "Mela Text"
                font.pixelSize: 104
                font.weight: Font.Bold
                text: view.what
            }
        }
    }

    Component {
        id: jewel

        JewelArt {
            readonly property list<string> traits: view.what.split(" ")

            badge: traits[0]
            clue: traits[2]
            marked: Lessons.markedBesideShape(clue)
            silhouette: traits[1] || "circle"
            tint: Themes.jewels[traits[0]] ?? Themes.sample
        }
    }
}
