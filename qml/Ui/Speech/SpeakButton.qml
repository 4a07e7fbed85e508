import QtQuick
import Ui

// Silences the narrator while it speaks, and otherwise has this screen's lines said again.
IconButton {
    id: button

    required property list<string> lines
    // Said after `lines`, and shown by the host meanwhile.
    property list<string> unwrittenLines
    property bool automatic: true
    property bool inDialog: false
    readonly property bool busy: Speech.words !== ""
    readonly property Narration narration: Narration {
        active: button.visible
        automatic: button.automatic
        inDialog: button.inDialog
        lines: button.lines
    }
    readonly property Narration afterword: Narration {
        active: button.visible
        automatic: button.automatic && button.narration.alreadySaid === button.narration.wording
        inDialog: button.inDialog
        lines: button.unwrittenLines
        written: false
    }

    spokenOf: busy
    symbol: Speech.hushed ? "silence" : busy ? "stop" : "speaker"
    text: busy ? qsTr("Stop reading") : qsTr("Read aloud")

    onClicked: {
        if (busy) {
            Speech.hush();
        } else {
            narration.say(lines, true);
            afterword.add(unwrittenLines, true);
        }
    }

    DoubleTapGuard {}
}
