import QtQuick
import QtQuick.Layouts
import Ratna.Shell
import Ui

// Tells of each save file that was not as it had been left.
Dialog {
    id: dialog

    required property SavesModel saves
    readonly property list<string> words: {
        switch (saves.faultyFile?.fault) {
        case Fault.RESTORED:
            return [qsTr("Your game is back"), qsTr("A save file was damaged, so its last good copy is in use. The damaged file is kept beside it.")];
        case Fault.LOST:
            return [qsTr("A saved game was damaged"), qsTr("A save file was damaged and had no good copy, so what could not be read starts afresh. The damaged file is kept beside it.")];
        case Fault.RECOVERED:
            return [qsTr("Your progress is back"), qsTr("An earlier Ratna Mela took a good save for a damaged one. Everything in it is back, with all that you have played since.")];
        case Fault.NEWER:
            return [qsTr("This save is newer"), qsTr("A newer Ratna Mela saved this game. It stays untouched, so what you play now is not kept. Ask a grown-up to update the app.")];
        case Fault.PARTLY_NEWER:
            return [qsTr("This save is newer"), qsTr("A newer Ratna Mela saved one of these games. That game stays untouched, so what you play in it now is not kept. The others are saved as usual.")];
        case Fault.UNREADABLE:
            return [qsTr("A save can't be read"), qsTr("This computer doesn't let Ratna Mela read a save file. It stays untouched, so what you play now is not kept.")];
        default:
            return ["", ""];
        }
    }

    emblem: "💾"
    firstFocus: confirm
    spoken: words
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
        symbol: "check"
        text: qsTr("OK")

        onClicked: dialog.close()
    }
}
