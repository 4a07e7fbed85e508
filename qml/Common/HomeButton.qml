import QtQuick

IconButton {
    symbol: "home"
    text: qsTr("Home")

    onClicked: Player.homeRequested()
}
