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

    function explain(problem: int): void {
        tellFailed(({
                [FileProblem.MISSING]: qsTr("There is no such file."),
                [FileProblem.UNREADABLE]: qsTr("The file can't be read."),
                [FileProblem.UNWRITABLE]: qsTr("The file can't be written. Its folder is missing or read-only."),
                [FileProblem.DISK_FULL]: qsTr("The disk is full or read-only."),
                [FileProblem.OVERSIZED]: qsTr("A backup can be at most %1 MB.").arg(limitMegabytes),
                [FileProblem.FOREIGN]: qsTr("That file is not a Ratna Mela backup. Nothing was changed."),
                [FileProblem.DAMAGED]: qsTr("That backup is damaged or cut short. Nothing was changed. Make it again."),
                [FileProblem.NEWER]: qsTr("That backup is from a newer Ratna Mela. Nothing was changed. Update this one."),
                [FileProblem.NOBODY]: qsTr("There are no players to put in it."),
                [FileProblem.TOO_MANY]: Avatars.tooMany(playerLimit),
                [FileProblem.SAVES_BLOCKED]: qsTr("The saves here are read-only, unreadable or from a newer Ratna Mela."),
                [FileProblem.OUT_OF_MEMORY]: qsTr("The computer ran out of memory. Close other programs and try again."),
                [FileProblem.INTERRUPTED]: qsTr("The backup changed or went away during the merge. Nothing is lost. Merge it again."),
                [FileProblem.NO_MERGE]: qsTr("There is no merge that can be undone.")
            })[problem]);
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

    // `write` takes the file, and gives a `FileProblem`.
    function save(subject: string, suffix: string, write: var): void {
        pickTarget(subject, suffix, file => {
            const problem = write(file);
            if (problem !== FileProblem.NONE)
                explain(problem);
            else
                tellSaved(file);
        });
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

        interval: 60000
        repeat: true
        running: minutes < 8 && Boolean(browser.item?.["visible"])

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
