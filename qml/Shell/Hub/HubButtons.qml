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
    columns: Metrics.crowded ? 1 : Metrics.windowWidth < Metrics.font(600) ? 2 : 3
    rowSpacing: Metrics.px(8)

    TicketButton {
        id: tickets

        Layout.columnSpan: buttons.columns === 2 ? 2 : 1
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

    Demonstration {
        id: invitation

        mastered: buttons.fair.owned.length > 0
        mechanic: "fair/visit"
        relevant: buttons.visible && buttons.fair.canChoose
        target: tickets
        words: qsTr("You have won tickets! Tap here to build your own fair.")
    }
}
