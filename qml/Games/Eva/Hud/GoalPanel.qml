import QtQuick
import QtQuick.Layouts
import Games.Eva
import Ratna.Eva
import Ui

// The goals and how far they are met, or else what the aimed booster does.
Glass {
    id: panel

    required property EvaModel game
    required property int aimed
    required property bool stacked
    readonly property alias goals: counts
    readonly property alias useButton: use
    readonly property alias zenLine: unhurried.text
    readonly property string boosterRule: ({
            [Booster.HAMMER]: qsTr("Tap a crystal to break it. It costs one move."),
            [Booster.WAND]: qsTr("Tap a crystal to clear its row and column."),
            [Booster.ORB]: qsTr("Clears the most common crystals."),
            [Booster.FLOWER]: qsTr("Gives %1 more moves.").arg(game.extraMoves),
            [Booster.BOMB]: qsTr("Tap a crystal to blast all around it.")
        })[aimed] ?? ""

    signal confirmed
    signal cancelled

    border.color: aimed >= 0 ? "#ff7ad9" : "#59a99bff"
    implicitHeight: Math.max(Metrics.font(48), objective.height + Metrics.px(16), aimed >= 0 ? aiming.implicitHeight : 0)

    onBoosterRuleChanged: if (boosterRule)
        narration.say([boosterRule], false)

    Narration {
        id: narration
    }

    Column {
        id: objective

        anchors.centerIn: parent
        anchors.verticalCenterOffset: -Metrics.px(5)
        visible: panel.aimed < 0

        Paragraph {
            anchors.horizontalCenter: parent.horizontalCenter
            color: "white"
            size: 14
            text: counts.caption
            visible: text !== ""
            weight: Font.Bold
            width: Math.min(implicitWidth, counts.room)
        }

        Goals {
            id: counts

            anchors.horizontalCenter: parent.horizontalCenter
            game: panel.game
            room: panel.width - Metrics.px(16)
            tight: panel.width < Metrics.px(450)
        }
    }

    Illustration {
        Accessible.ignored: true
        anchors.fill: objective
    }

    Paragraph {
        id: unhurried

        anchors.fill: parent
        anchors.bottomMargin: Metrics.px(10)
        text: qsTr("Take your time.")
        visible: panel.game.zen
    }

    ProgressMeter {
        anchors {
            bottom: parent.bottom
            bottomMargin: Metrics.px(6)
            left: parent.left
            margins: Metrics.px(12)
            right: parent.right
        }
        fraction: panel.game.progress
        from: "#ff5fb0"
        implicitHeight: Metrics.px(6)
        to: "#4fe3ff"
        via: "#ffd45e"
        visible: panel.aimed < 0
    }

    AdaptiveRow {
        id: aiming

        anchors.fill: parent
        anchors.leftMargin: Metrics.px(10)
        anchors.rightMargin: Metrics.px(2)
        stacked: panel.stacked
        spacing: Metrics.px(4)
        visible: panel.aimed >= 0

        Label {
            Layout.fillWidth: true
            size: 13
            text: panel.aimed < 0 ? "" : `${CrystalCatalog.boosters[panel.aimed].name}: ${panel.boosterRule}`
            weight: Font.Bold
        }

        Button {
            id: use

            primary: true
            size: 15
            symbol: "check"
            text: qsTr("Use")
            visible: panel.aimed === Booster.ORB || panel.aimed === Booster.FLOWER

            onClicked: panel.confirmed()
        }

        IconButton {
            symbol: "close"
            text: qsTr("Cancel")

            onClicked: panel.cancelled()
        }
    }
}
