import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Fair
import Shell
import Ui

// The hub's ways to anything but a game.
GridLayout {
    id: buttons

    required property FairModel fair

    columnSpacing: Metrics.px(8)
    columns: Metrics.crowded ? 1 : Metrics.windowWidth < Metrics.font(680) ? 2 : 4
    rowSpacing: Metrics.px(8)

    TicketButton {
        id: tickets

        Layout.fillWidth: true
        fair: buttons.fair
        text: qsTr("My fair")

        onClicked: {
            invitation.performed();
            Navigation.fairRequested();
        }
    }

    Button {
        Accessible.name: qsTr("Today's Mela")
        Layout.fillWidth: true
        fill: "#c2187c"
        fillEnd: "#7b2fe0"
        radius: height / 2
        text: `🎪 ${Accessible.name}`

        onClicked: Navigation.open(Navigation.Today)
    }

    Button {
        Accessible.name: qsTr("Play together")
        Layout.fillWidth: true
        fill: Theme.fair.surface
        radius: height / 2
        text: `🤝 ${Accessible.name}`

        onClicked: Navigation.open(Navigation.Together)
    }

    // In one row with the others it has room only for its picture.
    Button {
        Accessible.name: qsTr("Puzzle code")
        Layout.fillWidth: text !== ""
        fill: Theme.fair.surface
        leftPadding: Metrics.px(14)
        radius: height / 2
        rightPadding: Metrics.px(text ? 14 : 9)
        symbol: "keyboard"
        text: buttons.columns < 4 ? Accessible.name : ""

        onClicked: Navigation.open(Navigation.Code)
    }

    Demonstration {
        id: invitation

        mastered: buttons.fair.owned.length > 0
        mechanic: "fair/visit"
        relevant: buttons.visible && buttons.fair.canChoose
        target: tickets
        words: qsTr("You have won tickets! Tap here to build your own fair.")
    }
}
