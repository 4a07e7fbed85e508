pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import GameKit
import Games.Eva
import Ratna.Eva
import Ui

// The buttons, the counts, the goals and the boosters.
ColumnLayout {
    id: hud

    required property EvaModel game
    required property int aimed
    required property int movesShown
    // What EVA is saying.
    required property string story

    // After a win only the buttons stay, and the rest makes way for the scene.
    required property bool cleared
    readonly property bool stacked: width < Metrics.font(300)
    readonly property bool roomy: width >= Metrics.font(560)
    readonly property alias goals: panel.goals
    readonly property alias movesCounter: moves
    readonly property alias useButton: panel.useButton

    signal mapRequested
    signal pauseRequested
    signal restartRequested
    signal boosterChosen(booster: int)
    signal boosterConfirmed

    function boosterButton(booster: int): Item {
        return boosters.itemAt(booster);
    }

    spacing: Metrics.px(6)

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
            visible: !Navigation.atWork

            onClicked: hud.mapRequested()
        }

        Title {
            visible: !hud.stacked
        }

        IconButton {
            enabled: !hud.game.finished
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
        columnSpacing: Metrics.px(4)
        columns: hud.stacked ? 2 : 3
        Layout.alignment: Qt.AlignRight

        Stat {
            Layout.fillWidth: true
            Layout.preferredWidth: 2
            // A long score needs the room.
            emoji: hud.stacked || hud.width >= Metrics.font(330) ? "⭐" : ""
            visible: !hud.cleared
            label: qsTr("SCORE")
            roomy: hud.roomy
            value: hud.game.score
        }

        Stat {
            id: moves

            Layout.fillWidth: true
            Layout.preferredWidth: hud.game.inCampaign ? 3 : 2
            visible: !hud.cleared
            emoji: hud.game.zen ? "🌸" : "👟"
            ink: value <= 3 && !hud.game.zen && !hud.game.finished ? "#ff9db0" : "white"
            label: hud.game.zen ? qsTr("BLOOMS") : qsTr("MOVES")
            roomy: hud.roomy
            value: hud.game.zen ? hud.game.blooms : hud.movesShown

            StarMeter {
                game: hud.game
                visible: hud.game.inCampaign
            }
        }

        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.columnSpan: hud.stacked ? 2 : 1
            Layout.fillWidth: false
            spacing: Metrics.px(4)

            SpeakButton {
                lines: [hud.game.zen ? panel.zenLine : hud.story]
                unwrittenLines: hud.game.searching || hud.game.finished ? [] : panel.goals.lines
            }

            HelpButton {}
        }
    }

    GoalPanel {
        id: panel

        Layout.fillWidth: true
        aimed: hud.aimed
        game: hud.game
        stacked: hud.stacked
        visible: !hud.cleared

        onCancelled: hud.boosterChosen(hud.aimed)
        onConfirmed: hud.boosterConfirmed()
    }

    RowLayout {
        Layout.topMargin: Metrics.px(2)
        spacing: Metrics.px(hud.stacked ? 4 : 8)
        visible: hud.game.inCampaign && !hud.cleared

        Repeater {
            id: boosters

            model: hud.game.stock.length

            BoosterButton {
                Layout.fillWidth: true
                count: hud.game.stock[index]
                enabled: count > 0 && hud.game.canBoost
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
}
