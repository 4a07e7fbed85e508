pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.GemFlip
import Ui

GridLayout {
    id: header

    required property GemFlipModel game
    required property bool playing
    readonly property bool tight: width < Metrics.font(430)

    columnSpacing: Metrics.px(tight ? 5 : 10)
    columns: width < Metrics.font(320) ? 3 : 5
    rowSpacing: Metrics.px(4)

    Grid {
        Accessible.name: "GEM FLIP"
        Accessible.role: Accessible.Heading
        Layout.fillWidth: true
        Layout.leftMargin: Metrics.px(4)
        columnSpacing: Metrics.px(6)
        columns: header.tight ? 1 : 2
        rowSpacing: -Metrics.font(11)

        Repeater {
            model: [["GEM", "#ffffff"], ["FLIP", "#ff3ea5"]]

            Label {
                required property var modelData

                Accessible.ignored: true
                color: modelData[1]
                font.letterSpacing: Metrics.px(1)
                size: header.tight ? 21 : 30
                text: modelData[0]
                weight: Font.ExtraBold
            }
        }
    }

    Pill {
        Layout.column: header.columns > 3 ? 1 : 0
        Layout.row: header.columns > 3 ? 0 : 1
        text: header.game.inCampaign ? qsTr("Level %1").arg(header.game.level.number) : `${header.game.size}×${header.game.size}`
        opacity: header.playing ? 1 : 0
        Accessible.ignored: !header.playing
    }

    Pill {
        id: purse

        Accessible.name: qsTr("%n diamond(s)", "", header.game.diamonds)
        Layout.alignment: Qt.AlignRight
        Layout.columnSpan: header.columns > 3 ? 1 : 2
        leftPadding: rightPadding + gem.width + Metrics.px(4)
        text: String(header.game.diamonds)

        onTextChanged: bump.restart()

        Label {
            id: gem

            Accessible.ignored: true
            anchors.verticalCenter: parent.verticalCenter
            color: "#3fe0ff"
            size: 18
            text: "◆"
            x: purse.rightPadding
        }

        NumberAnimation on scale {
            id: bump

            duration: Motion.ms(300)
            easing.type: Easing.OutBack
            from: 1.2
            running: false
            to: 1
        }
    }

    HomeButton {
        Layout.alignment: Qt.AlignRight
        Layout.column: header.columns - 2
        Layout.row: 0
    }

    PlayerButton {
        Layout.column: header.columns - 1
        Layout.row: 0
    }

    component Pill: Label {
        Layout.preferredHeight: Math.max(implicitHeight, Metrics.px(38))
        leftPadding: rightPadding
        rightPadding: Metrics.px(Metrics.narrow ? 10 : 14)
        weight: Font.Bold

        background: Rectangle {
            color: Theme.skin.surface
            radius: height / 2

            TranslucentBorder {}
        }
    }
}
