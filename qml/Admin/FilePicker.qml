pragma ComponentBehavior: Bound
import QtQuick
import Ratna.Admin
import Shell
import Ui

// Finds the file to write or read, and says how that went. A kiosk opens no file dialog.
Item {
    id: files

    required property ClassroomModel classroom
    required property bool kiosk
    required property bool folderSet
    required property int limitMegabytes
    required property int playerLimit
    // The function that takes the file, once there is one.
    property var onward
    readonly property string noFolderText: qsTr("First set the folder for reports and backups, under This computer.")

    signal browsing

    function reasonFor(problem: int): string {
        switch (problem) {
        case FileProblem.MISSING:
            return qsTr("There is no such file.");
        case FileProblem.UNREADABLE:
            return qsTr("The file can't be read.");
        case FileProblem.UNWRITABLE:
            return qsTr("The file can't be written. Its folder is missing or read-only.");
        case FileProblem.DISK_FULL:
            return qsTr("The disk is full or read-only.");
        case FileProblem.IN_USE:
            return qsTr("That file is open in another program. Close it there, and try again.");
        case FileProblem.OVERSIZED:
            return qsTr("A backup can be at most %1 MB.").arg(limitMegabytes);
        case FileProblem.FOREIGN:
            return qsTr("That file is not a Ratna Mela backup. Nothing was changed.");
        case FileProblem.DAMAGED:
            return qsTr("That backup is damaged or cut short. Nothing was changed. Make it again.");
        case FileProblem.NEWER:
            return qsTr("That backup is from a newer Ratna Mela. Nothing was changed. Update this one.");
        case FileProblem.NOBODY:
            return qsTr("There are no players to put in it.");
        case FileProblem.TOO_MANY:
            return Avatars.tooMany(playerLimit);
        case FileProblem.SAVES_BLOCKED:
            return qsTr("The saves here are read-only, unreadable or from a newer Ratna Mela.");
        case FileProblem.OUT_OF_MEMORY:
            return qsTr("The computer ran out of memory. Close other programs and try again.");
        case FileProblem.INTERRUPTED:
            return qsTr("The backup changed or went away during the merge. Nothing is lost. Merge it again.");
        case FileProblem.NO_MERGE:
            return qsTr("There is no merge that can be undone.");
        default:
            return "";
        }
    }

    function explain(problem: int): void {
        tellFailed(reasonFor(problem));
    }

    function tell(heading: string, message: string): void {
        notice.tell(heading, message);
    }

    function tellFailed(reason: string): void {
        tell(qsTr("That didn't work"), reason);
    }

    function tellSaved(file: url): void {
        tell(qsTr("Saved"), classroom.pathOf(file));
    }

    function tellOutcome(problem: int, file: url): void {
        if (problem === FileProblem.NONE)
            tellSaved(file);
        else
            explain(problem);
    }

    // `write` takes the file, and gives a `FileProblem`.
    function save(subject: string, suffix: string, write: var): void {
        pickTarget(subject, suffix, file => tellOutcome(write(file), file));
    }

    function pickTarget(subject: string, suffix: string, write: var): void {
        onward = write;
        const suggestion = classroom.suggestFile(subject, suffix);
        if (!kiosk)
            browse(suggestion, true);
        else if (folderSet)
            onward(suggestion);
        else
            tellFailed(noFolderText);
    }

    function pickBackup(read: var): void {
        onward = read;
        if (!kiosk)
            return browse(classroom.suggestFile("", "ratna"), false);
        backupChoice.backups = folderSet ? classroom.backupsInFolder() : [];
        if (backupChoice.backups.length)
            backupChoice.open();
        else
            tellFailed(folderSet ? qsTr("The folder for reports and backups has no backup in it.") : noFolderText);
    }

    function browse(suggestion: url, saving: bool): void {
        patience.minutes = 0;
        browser.setSource("SystemFileDialog.qml", {
            onward,
            saving,
            suggestion
        });
    }

    visible: false

    Loader {
        id: browser
    }

    // The window sees no input while a file dialog has it, so this stands in for some minutes.
    Timer {
        id: patience

        property int minutes: 0
        // To name its type would load QtQuick.Dialogs in a kiosk.
        readonly property var fileDialog: browser.item

        interval: 60000
        repeat: true
        running: minutes < 8 && Boolean(fileDialog?.visible)

        onTriggered: {
            minutes++;
            files.browsing();
        }
    }

    NoticeDialog {
        id: notice
    }

    Dialog {
        id: backupChoice

        property list<url> backups

        closable: true
        preferredWidth: 520
        title: qsTr("Choose a backup")

        Repeater {
            model: backupChoice.backups

            MenuTile {
                required property url modelData

                emoji: "💾"
                text: files.classroom.pathOf(modelData).split(/[\\/]/).pop()

                onClicked: {
                    backupChoice.close();
                    files.onward(modelData);
                }
            }
        }
    }
}
