import QtQuick
import Ui

IconButton {
    symbol: "help"
    text: qsTr("How to play")

    onClicked: Navigation.open(Navigation.Help)
}
