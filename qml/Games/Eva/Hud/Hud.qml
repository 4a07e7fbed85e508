pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Games.Eva
import Ratna.Eva
import Ui

ColumnLayout {
    id: hud

    required property EvaModel game
    required property int aimed

    readonly property bool stacked: width < Metrics.font(300)
    readonly property alias useButton: use
    readonly property string boosterRule: ({
            [Booster.HAMMER]: qsTr("Tap a crystal to break it. It costs one move."),
            [Booster.WAND]: qsTr("Tap a crystal to clear its row and column."),
            [Booster.ORB]: qsTr("Clears the most common crystals."),
            [Booster.FLOWER]: qsTr("Gives %1 more moves.").arg(hud.game.extraMoves),
            [Booster.BOMB]: qsTr("Tap a crystal to blast all around it.")
        })[hud.aimed] ?? ""

    signal modesRequested
    signal mapRequested
    signal pauseRequested
    signal restartRequested
    signal boosterChosen(booster: int)
    signal boosterConfirmed

    function boosterButton(booster: int): Item {
        return boosters.itemAt(booster);
    }

    spacing: Metrics.px(6)

    onBoosterRuleChanged: if (boosterRule)
        narration.say([boosterRule], false)

    Narration {
        id: narration
    }

    Title {
        visible: hud.stacked
    }

    RowLayout {
        Layout.alignment: Qt.AlignHCenter
        spacing: Metrics.px(4)

        HomeButton {}

        IconButton {
            symbol: "map"
            text: qsTr("Map")

            onClicked: hud.mapRequested()
        }

        Title {
            visible: !hud.stacked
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

    GridLayout {
        columnSpacing: Metrics.px(6)
        columns: hud.stacked ? 2 : 3

        Stat {
            emoji: "⭐"
            label: qsTr("SCORE")
            value: hud.game.score
        }

        Stat {
            emoji: hud.game.zen ? "🌸" : "👟"
            ink: value <= 3 && !hud.game.zen ? "#ff9db0" : "white"
            label: hud.game.zen ? qsTr("BLOOMS") : qsTr("MOVES")
            value: hud.game.zen ? hud.game.blooms : hud.game.movesLeft
        }

        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.columnSpan: hud.stacked ? 2 : 1
            Layout.fillWidth: false
            spacing: Metrics.px(4)

            IconButton {
                fill: "#54489c"
                symbol: "more"
                text: qsTr("Zen and Expeditions")

                onClicked: hud.modesRequested()
            }

            SpeakButton {
                lines: [hud.game.zen ? unhurried.text : qsTranslate("Eva", hud.game.dialogue)]
                unwrittenLines: hud.game.searching ? [] : goals.lines
            }

            HelpButton {}
        }
    }

    Glass {
        Layout.fillWidth: true
        border.color: hud.aimed >= 0 ? "#ff7ad9" : "#59a99bff"
        implicitHeight: Math.max(Metrics.font(48), objective.height + Metrics.px(16), hud.aimed >= 0 ? aiming.implicitHeight : 0)

        Column {
            id: objective

            anchors.centerIn: parent
            anchors.verticalCenterOffset: -Metrics.px(5)
            visible: hud.aimed < 0

            Paragraph {
                anchors.horizontalCenter: parent.horizontalCenter
                color: "white"
                size: 14
                text: goals.caption
                visible: text !== ""
                weight: Font.Bold
                width: Math.min(implicitWidth, goals.room)
            }

            Goals {
                id: goals

                anchors.horizontalCenter: parent.horizontalCenter
                game: hud.game
                room: hud.width - Metrics.px(16)
                tight: hud.width < Metrics.px(450)
            }
        }

        Paragraph {
            id: unhurried

            anchors.fill: parent
            anchors.bottomMargin: Metrics.px(10)
            text: qsTr("Take your time.")
            visible: hud.game.zen
        }

        ProgressMeter {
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

        AdaptiveRow {
            id: aiming

            anchors.fill: parent
            anchors.leftMargin: Metrics.px(10)
            anchors.rightMargin: Metrics.px(2)
            stacked: hud.stacked
            spacing: Metrics.px(4)
            visible: hud.aimed >= 0

            Label {
                Layout.fillWidth: true
                size: 13
                text: hud.aimed < 0 ? "" : `${CrystalCatalog.boosters[hud.aimed].name}: ${hud.boosterRule}`
                weight: Font.Bold
            }

            Button {
                id: use

                primary: true
                size: 15
                symbol: "check"
                text: qsTr("Use")
                visible: hud.aimed === Booster.ORB || hud.aimed === Booster.FLOWER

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
        visible: hud.game.inCampaign

        Repeater {
            id: boosters

            model: hud.game.stock.length

            BoosterButton {
                Layout.fillWidth: true
                count: hud.game.stock[index]
                primary: hud.aimed === index

                onClicked: hud.boosterChosen(index)
            }
        }
    }

    component Title: ColumnLayout {
        spacing: -Metrics.px(5)

        Paragraph {
            color: "white"
            fontSizeMode: Text.HorizontalFit
            size: 20
            text: hud.game.zen ? qsTr("Zen") : hud.game.inCampaign ? qsTr("Level %1").arg(hud.game.level.number) : qsTr("Expedition")
            weight: Font.ExtraBold
            wrapMode: Text.NoWrap
        }

        Paragraph {
            Accessible.name: hud.game.code ? qsTr("Code: %1").arg(text) : text
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 9
            size: hud.game.code ? 17 : 13
            text: hud.game.code || qsTranslate("Eva", hud.game.level.title)
            wrapMode: Text.NoWrap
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
        Layout.preferredWidth: 1
        implicitHeight: Metrics.font(44)

        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: Metrics.px(10)
            anchors.rightMargin: Metrics.px(10)

            Emoji {
                size: Metrics.px(19)
                text: stat.emoji
            }

            AdaptiveRow {
                spacing: -Metrics.font(8)
                stacked: hud.width < Metrics.font(460)

                Note {
                    Accessible.ignored: true
                    size: 12
                    text: stat.label
                    weight: Font.Bold
                }

                Label {
                    Accessible.ignored: true
                    color: stat.ink
                    size: 22
                    text: String(stat.value)
                    weight: Font.ExtraBold
                }
            }
        }
    }
}
