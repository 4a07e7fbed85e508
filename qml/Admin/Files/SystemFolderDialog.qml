import QtQuick
import QtQuick.Dialogs

// For a stick that can't be found by itself. A kiosk never loads it.
FolderDialog {
    required property var onward

    title: qsTr("Where is the stick?")

    Component.onCompleted: open()
    Component.onDestruction: close()
    onAccepted: onward(selectedFolder)
}
