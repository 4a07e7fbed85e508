import QtQuick
import QtQuick.Layouts
import Ui

// On the card that ends a puzzle which was opened from the hub.
Button {
    Layout.fillWidth: true
    primary: true
    symbol: "home"
    text: qsTr("Other games")
    visible: !Navigation.locked

    onClicked: Navigation.homeRequested()
}
