import QtQuick
import QtQuick.Layouts
import Ui

// Asks before something is lost. The safe answer has the keyboard.
Dialog {
    id: dialog

    required property string message
    required property string action

    signal confirmed

    firstFocus: cancel

    Paragraph {
        text: dialog.message
    }

    ButtonRow {
        Button {
            id: cancel

            Layout.fillWidth: true
            symbol: "close"
            text: qsTr("Cancel")

            onClicked: dialog.close()
        }

        Button {
            Layout.fillWidth: true
            fill: "#c81e45"
            ink: "white"
            text: dialog.action

            onClicked: {
                dialog.close();
                dialog.confirmed();
            }
        }
    }
}
