import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Eva
import Ui

Dialog {
    id: card

    required property EvaModel game
    required property string surgeRule

    signal menuChosen

    firstFocus: resume
    preferredWidth: 360
    title: qsTr("Paused")

    Paragraph {
        text: card.surgeRule
        visible: card.game.surges
    }

    Button {
        id: resume

        Layout.fillWidth: true
        primary: true
        symbol: "play"
        text: qsTr("Resume")

        onClicked: card.close()
    }

    Button {
        Layout.fillWidth: true
        symbol: "map"
        text: qsTr("Menu")
        visible: !Navigation.atWork

        onClicked: {
            card.close();
            card.menuChosen();
        }
    }
}
