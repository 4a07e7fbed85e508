import QtQuick
import GameKit
import Ratna.Game
import Ui

Pressable {
    id: choice

    required property LevelTile record
    // Where it stands among the steps that are chosen, from 1.
    required property list<int> places
    readonly property bool isNextStep: record.number === 0

    Accessible.checkable: true
    Accessible.checked: places.length > 0
    height: Metrics.px(54) + Metrics.font(40)
    text: LevelNames.title(record)

    background: Item {
        Rectangle {
            anchors.fill: parent
            anchors.margins: Metrics.px(2)
            border.color: choice.places.length ? Theme.skin.accent : "#dcd4ee"
            border.width: Metrics.px(choice.places.length ? 3 : 1)
            color: choice.isNextStep ? "#fff3cf" : choice.hovered ? Theme.skin.control : Theme.skin.well
            radius: choice.radius
        }

        LevelPicture {
            anchors.horizontalCenter: parent.horizontalCenter
            tile: choice.record
            width: Metrics.px(44)
            y: Metrics.px(8)
        }

        Label {
            Accessible.ignored: true
            anchors.fill: parent
            anchors.margins: Metrics.px(5)
            anchors.topMargin: Metrics.px(52)
            fontSizeMode: Text.Fit
            horizontalAlignment: Text.AlignHCenter
            lineHeight: 0.75
            minimumPixelSize: 8
            size: 13
            text: choice.text
            weight: Font.DemiBold
        }

        Rectangle {
            color: Theme.skin.accent
            height: Metrics.px(22)
            radius: height / 2
            visible: choice.places.length > 0
            width: Math.max(height, badge.width + Metrics.px(10))

            Lettering {
                id: badge

                anchors.centerIn: parent
                color: "white"
                size: Metrics.px(14)
                text: choice.places.join(" ")
            }
        }
    }

    DoubleTapGuard {}
}
