import QtQuick

IconButton {
    symbol: "help"
    text: qsTr("How to play")

    onClicked: Player.ask("help")
}
