import QtQuick
import Ui

// A key, as it looks on the keyboard.
Rectangle {
    property alias text: letter.text

    border.color: "#3a3350"
    border.width: Metrics.px(2)
    color: "white"
    height: width
    objectName: "keyCap"
    radius: width / 5

    Lettering {
        id: letter

        anchors.fill: parent
        color: "#3a3350"
        font.weight: Font.ExtraBold
        size: parent.width * 0.7
    }
}
