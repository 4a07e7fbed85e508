import QtQuick
import Ui

IconButton {
    symbol: "home"
    text: qsTr("Home")
    visible: !Navigation.locked

    onClicked: Navigation.homeRequested()
}
