import QtQuick
import QtQuick.Layouts

// On the card that ends a puzzle which was opened from the hub.
Button {
    Layout.fillWidth: true
    primary: true
    text: qsTr("Back to the fair")
    visible: !Player.locked

    onClicked: Player.homeRequested()
}
