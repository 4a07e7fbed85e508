import QtQuick

IconButton {
    symbol: "home"
    text: qsTr("Home")
    visible: !Player.locked

    onClicked: Player.homeRequested()
}
