import QtQuick
import Ratna.Shell
import Shell
import Ui

// Takes a new PIN, twice.
Dialog {
    id: dialog

    required property AdminLockModel adminLock
    property string reason
    property string first
    property string problem

    function take(typed: string): void {
        const earlier = first;
        first = problem = "";
        if (!adminLock.isPin(typed))
            problem = "length";
        else if (!earlier)
            first = typed;
        else if (typed !== earlier)
            problem = "different";
        else {
            close();
            adminLock.setPin(typed);
        }
    }

    closable: true
    firstFocus: entry.input
    title: qsTr("Set a PIN")

    onAboutToShow: first = problem = ""

    Note {
        text: dialog.reason
        visible: text !== ""
    }

    DigitEntry {
        id: entry

        complaint: ({
                length: qsTr("A PIN is %1 to %2 digits.").arg(dialog.adminLock.shortestPin).arg(dialog.adminLock.longestPin),
                different: qsTr("The two were different. Start again.")
            })[dialog.problem] ?? ""
        label: dialog.first ? qsTr("The same PIN again") : qsTr("New PIN")
        secret: true

        onEntered: typed => dialog.take(typed)
    }
}
