import QtQuick
import Ratna.Shell
import Shell
import Ui

// Takes a new PIN, twice.
Dialog {
    id: dialog

    enum Problem {
        None,
        Length,
        Different
    }

    required property AdminLockModel adminLock
    property string reason
    property string first
    property int problem: PinDialog.None

    function startOver(): void {
        first = "";
        problem = PinDialog.None;
    }

    function take(typed: string): void {
        const earlier = first;
        startOver();
        if (!adminLock.isPin(typed))
            problem = PinDialog.Length;
        else if (!earlier)
            first = typed;
        else if (typed !== earlier)
            problem = PinDialog.Different;
        else {
            close();
            adminLock.setPin(typed);
        }
    }

    closable: true
    firstFocus: entry.input
    title: qsTr("Set a PIN")

    onAboutToShow: startOver()

    Note {
        text: dialog.reason
        visible: text !== ""
    }

    DigitEntry {
        id: entry

        errorText: {
            switch (dialog.problem) {
            case PinDialog.Length:
                return qsTr("A PIN is %1 to %2 digits.").arg(dialog.adminLock.shortestPin).arg(dialog.adminLock.longestPin);
            case PinDialog.Different:
                return qsTr("The two were different. Start again.");
            default:
                return "";
            }
        }
        label: dialog.first ? qsTr("The same PIN again") : qsTr("New PIN")
        secret: true

        onEntered: typed => dialog.take(typed)
    }
}
