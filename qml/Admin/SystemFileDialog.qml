import QtQuick
import QtQuick.Dialogs

// The system's file dialog. It is a file of its own, so that a kiosk never loads it.
FileDialog {
    required property var onward
    required property url suggestion
    required property bool saving

    currentFolder: String(suggestion).replace(/[^/]*$/, "")
    defaultSuffix: String(suggestion).split(".").pop()
    fileMode: saving ? FileDialog.SaveFile : FileDialog.OpenFile
    nameFilters: [`*.${defaultSuffix} (*.${defaultSuffix})`, qsTr("All files") + " (*)"]
    title: saving ? qsTr("Save") : qsTr("Choose a backup")

    Component.onCompleted: {
        if (saving)
            selectedFile = suggestion;
        open();
    }
    // The admin menu may lock while this is open.
    Component.onDestruction: close()
    onAccepted: onward(selectedFile)
}
