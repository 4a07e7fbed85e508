import QtQuick
import QtQuick.Layouts
import Ratna.Shell
import Ui

// Tells of each save file that was not as it had been left.
Dialog {
    id: dialog

    required property SavesModel saves
    readonly property list<string> words: ({
            [Fault.RESTORED]: [qsTr("Your save is back"), qsTr("A save file was damaged, so its last good copy is in use. The damaged file is kept beside it.")],
            [Fault.LOST]: [qsTr("A save was damaged"), qsTr("A save file was damaged and had no good copy, so what could not be read starts afresh. The damaged file is kept beside it.")],
            [Fault.RECOVERED]: [qsTr("Your progress is back"), qsTr("An earlier Ratna Mela took a good save for a damaged one. Everything in it is back, with all that you have played since.")],
            [Fault.NEWER]: [qsTr("This save is newer"), qsTr("A newer Ratna Mela wrote this save. It stays untouched, so what you play now is not kept. Update the app to use it.")],
            [Fault.PARTLY_NEWER]: [qsTr("This save is newer"), qsTr("A newer Ratna Mela saved one of these games. That game stays untouched, so what you play in it now is not kept. The others are saved as usual.")],
            [Fault.UNREADABLE]: [qsTr("A save can't be read"), qsTr("This computer doesn't let Ratna Mela read a save file. It stays untouched, so what you play now is not kept.")]
        })[saves.faultyFile?.fault] ?? ["", ""]

    emblem: "💾"
    firstFocus: confirm
    title: words[0]

    onClosed: saves.acknowledge()

    Paragraph {
        text: dialog.words[1]
    }

    Paragraph {
        size: 13
        text: dialog.saves.faultyFile?.path ?? ""
    }

    Button {
        id: confirm

        Layout.fillWidth: true
        primary: true
        text: qsTr("OK")

        onClicked: dialog.close()
    }
}
