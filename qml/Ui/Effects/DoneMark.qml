import QtQuick
import Ui

// A tick on a green disc.
Rectangle {
    border.color: "white"
    border.width: width / 14
    color: "#17854a"
    height: width
    radius: width / 2

    Icon {
        anchors.fill: parent
        anchors.margins: parent.width / 6
        color: "white"
        name: "check"
    }
}
