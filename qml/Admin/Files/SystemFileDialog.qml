import QtQuick
import QtQuick.Dialogs

// The system's file dialog. It is a file of its own, so that a kiosk never loads it.
FileDialog {
    required property var onward
    required property url suggestion
    required property list<string> suffixes
    required property bool saving
    readonly property string patterns: suffixes.map(suffix => `*.${suffix}`).join(" ")

    currentFolder: String(suggestion).replace(/[^/]*$/, "")
    defaultSuffix: suffixes[0]
    fileMode: saving ? FileDialog.SaveFile : FileDialog.OpenFile
    nameFilters: [`${patterns} (${patterns})`, qsTr("All files") + " (*)"]
    title: saving ? qsTr("Save") : qsTr("Choose a file")

    Component.onCompleted: {
        if (saving)
            selectedFile = suggestion;
        open();
    }
    // The admin page may lock while this is open.
    Component.onDestruction: close()
    onAccepted: onward(selectedFile)
}
