pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Common
import Ratna.Eva

ColumnLayout {
    id: hud

    required property EvaModel game
    required property int aimed

    signal mapRequested
    signal pauseRequested
    signal restartRequested
    signal boosterChosen(booster: int)
    signal boosterConfirmed

    spacing: Metrics.px(6)

    RowLayout {
        spacing: Metrics.px(4)

        HomeButton {}

        IconButton {
            symbol: "map"
            text: qsTr("Map")

            onClicked: hud.mapRequested()
        }

        ColumnLayout {
            spacing: -Metrics.px(5)

            Paragraph {
                color: "white"
                size: 20
                text: qsTr("Level %1").arg(hud.game.level)
                weight: Font.ExtraBold
            }

            Paragraph {
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 10
                size: 13
                text: Story.levels[hud.game.level - 1]
                wrapMode: Text.NoWrap
            }
        }

        IconButton {
            symbol: "restart"
            text: qsTr("Restart")

            onClicked: hud.restartRequested()
        }

        IconButton {
            symbol: "pause"
            text: qsTr("Pause")

            onClicked: hud.pauseRequested()
        }

        PlayerButton {}
    }

    RowLayout {
        spacing: Metrics.px(6)
        uniformCellSizes: true

        Stat {
            emoji: "⭐"
            label: qsTr("SCORE")
            value: hud.game.score
        }

        Stat {
            emoji: "👟"
            ink: value <= 3 ? "#ff9db0" : "white"
            label: qsTr("MOVES")
            value: hud.game.movesLeft
        }
    }

    Glass {
        Layout.fillWidth: true
        border.color: hud.aimed >= 0 ? "#ff7ad9" : "#59a99bff"
        implicitHeight: Metrics.font(48)

        Goals {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: -Metrics.px(5)
            game: hud.game
            tight: hud.width < Metrics.px(450)
            visible: hud.aimed < 0
        }

        Meter {
            anchors {
                bottom: parent.bottom
                bottomMargin: Metrics.px(6)
                left: parent.left
                margins: Metrics.px(12)
                right: parent.right
            }
            fraction: hud.game.progress
            from: "#ff5fb0"
            implicitHeight: Metrics.px(6)
            to: "#4fe3ff"
            via: "#ffd45e"
            visible: hud.aimed < 0
        }

        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: Metrics.px(10)
            anchors.rightMargin: Metrics.px(2)
            spacing: Metrics.px(4)
            visible: hud.aimed >= 0

            Label {
                Layout.fillWidth: true
                size: 14
                text: [qsTr("Tap a crystal to break it. It costs one move."), qsTr("Tap a crystal to clear its row and column."), qsTr("Clears the most common crystals."), qsTr("Gives %1 more moves.").arg(hud.game.extraMoves), qsTr("Tap a crystal to blast all around it.")][hud.aimed] ?? ""
                weight: Font.Bold
            }

            Button {
                primary: true
                size: 15
                text: qsTr("Use")
                visible: hud.aimed === Lore.Orb || hud.aimed === Lore.Flower

                onClicked: hud.boosterConfirmed()
            }

            IconButton {
                symbol: "close"
                text: qsTr("Cancel")

                onClicked: hud.boosterChosen(hud.aimed)
            }
        }
    }

    RowLayout {
        Layout.topMargin: Metrics.px(2)
        spacing: Metrics.px(8)

        Repeater {
            model: Lore.boosters.length

            BoosterButton {
                Layout.fillWidth: true
                count: hud.game.stock[index]
                primary: hud.aimed === index

                onClicked: hud.boosterChosen(index)
            }
        }
    }

    component Stat: Glass {
        id: stat

        required property string emoji
        required property string label
        required property int value
        property color ink: "white"

        Accessible.name: `${label} ${value}`
        Accessible.role: Accessible.StaticText
        Layout.fillWidth: true
        implicitHeight: Metrics.font(40)

        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: Metrics.px(10)
            anchors.rightMargin: Metrics.px(12)

            Emoji {
                size: Metrics.px(19)
                text: stat.emoji
            }

            Paragraph {
                Accessible.ignored: true
                horizontalAlignment: Text.AlignLeft
                size: 13
                text: stat.label
                weight: Font.Bold
            }

            Label {
                Accessible.ignored: true
                color: stat.ink
                size: 23
                text: String(stat.value)
                weight: Font.ExtraBold
            }
        }
    }
}
