import QtQuick
import QtQuick.Templates as T
import Shell
import Ui

// Fills the window for as long as it exists. Nothing behind it can be seen or reached.
T.Popup {
    id: cover

    default property alias body: sheet.data
    required property string title

    closePolicy: T.Popup.NoAutoClose
    focus: true
    height: parent?.height ?? 0
    modal: true
    parent: T.Overlay.overlay
    popupType: T.Popup.Item
    visible: true
    width: parent?.width ?? 0

    background: Fairground {}
    contentItem: FocusScope {
        id: sheet

        Accessible.name: cover.title
        Accessible.role: Accessible.Dialog
        focus: true

        TapGuard {
            Component.onCompleted: raise()
        }
    }
}
