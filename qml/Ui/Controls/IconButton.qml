import QtQuick
import Ui

// Its text is what a screen reader says.
Button {
    id: control

    required symbol

    horizontalPadding: 0
    radius: height / 2

    contentItem: Item {
        Icon {
            anchors.centerIn: parent
            color: control.ink
            name: control.symbol
        }
    }
}
