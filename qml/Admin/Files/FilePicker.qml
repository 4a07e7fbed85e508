pragma ComponentBehavior: Bound
import QtQuick
import Admin
import Ratna.Admin
import Shell
import Ui

// Finds the file to write or read, and says how that went. A kiosk opens no file dialog.
Item {
    id: files

    required property FilesModel model
    required property Notice notice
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
        case FileProblem.NO_STICK:
            return qsTr("The stick can't be found. Put it in, wait a moment, and try again.") + (kiosk ? "" : " " + qsTr("If it is in, show where: Stick and backups, Sync with another folder."));
        case FileProblem.STICK_PULLED:
            return qsTr("The stick went away during the sync. Nothing is lost. Put it back, and sync again.");
        default:
            return "";
        }
    }

    function explain(problem: int): void {
        tellFailed(reasonFor(problem));
    }

    function tell(heading: string, message: string): void {
        notice.tell(heading, message, false);
    }

    function tellFailed(reason: string): void {
        notice.tell(qsTr("That didn't work"), reason, true);
    }

    function tellDone(problem: int, heading: string, message: string): void {
        if (problem === FileProblem.NONE)
            tell(heading, message);
        else
            explain(problem);
    }

    function tellSaved(file: url): void {
        tell(qsTr("Saved"), model.pathOf(file));
    }

    // `write` takes the file, and gives a `FileProblem`.
    function save(subject: string, suffix: string, write: var): void {
        pickTarget(subject, suffix, file => tellDone(write(file), qsTr("Saved"), model.pathOf(file)));
    }

    function pickTarget(subject: string, suffix: string, write: var): void {
        notice.clear();
        const suggestion = model.suggestFile(subject, suffix);
        if (!kiosk)
            browse(suggestion, [suffix], true, write);
        else if (folderSet)
            write(suggestion);
        else
            tellFailed(noFolderText);
    }

    function pickSource(suffixes: list<string>, read: var): void {
        notice.clear();
        if (!kiosk)
            return browse(model.suggestFile("", suffixes[0]), suffixes, false, read);
        onward = read;
        fileChoice.found = folderSet ? model.filesInFolder(suffixes) : [];
        if (fileChoice.found.length)
            fileChoice.open();
        else
            tellFailed(folderSet ? qsTr("The folder for reports and backups has no such file in it.") : noFolderText);
    }

    function pickFolder(use: var): void {
        patience.minutes = 0;
        browser.setSource("SystemFolderDialog.qml", {
            onward: use
        });
    }

    function browse(suggestion: url, suffixes: list<string>, saving: bool, use: var): void {
        patience.minutes = 0;
        onward = use;
        browser.setSource("SystemFileDialog.qml", {
            onward: takeAnswer,
            saving,
            suffixes,
            suggestion
        });
    }

    function takeAnswer(file: url): void {
        model.remember(file);
        onward(file);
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

    Dialog {
        id: fileChoice

        property list<url> found

        closable: true
        preferredWidth: 520
        title: qsTr("Choose a file")

        Repeater {
            model: fileChoice.found

            MenuTile {
                required property url modelData

                emoji: "💾"
                text: files.model.pathOf(modelData).split(/[\\/]/).pop()

                onClicked: {
                    fileChoice.close();
                    files.onward(modelData);
                }
            }
        }
    }
}
