import QtQuick
import QtQuick.Layouts
import GameKit
import Ui

// The hub's ways to a puzzle that everyone shares.
AdaptiveRow {
    spacing: Metrics.px(8)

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
        Accessible.name: qsTr("Puzzle code")
        Layout.fillWidth: true
        fill: Theme.fair.surface
        radius: height / 2
        text: `🎟️ ${Accessible.name}`

        onClicked: Navigation.open(Navigation.Code)
    }

    Button {
        Accessible.name: qsTr("Play together")
        Layout.fillWidth: true
        fill: Theme.fair.surface
        radius: height / 2
        text: `🤝 ${Accessible.name}`

        onClicked: Navigation.open(Navigation.Together)
    }
}
