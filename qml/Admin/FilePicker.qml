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
    property var onward

    signal browsing

    function explain(problem: string): void {
        notice.tell(qsTr("That didn't work"), ({
                "missing": qsTr("There is no such file."),
                "unreadable": qsTr("The file can't be read."),
                "unwritable": qsTr("The file can't be written. Its folder is missing or read-only."),
                "disk-full": qsTr("The disk is full or read-only."),
                "oversized": qsTr("A backup can be at most %1 MB.").arg(limitMegabytes),
                "foreign": qsTr("That file is not a Ratna Mela backup. Nothing was changed."),
                "damaged": qsTr("That backup is damaged or cut short. Nothing was changed. Make it again."),
                "newer": qsTr("That backup is from a newer Ratna Mela. Nothing was changed. Update this one."),
                "nobody": qsTr("There are no players to put in it."),
                "too-many": Avatars.tooMany(playerLimit),
                "saves-blocked": qsTr("The saves here are read-only, unreadable or from a newer Ratna Mela."),
                "out-of-memory": qsTr("The computer ran out of memory. Close other programs and try again."),
                "interrupted": qsTr("The backup changed or went away during the merge. Nothing is lost. Merge it again."),
                "no-merge": qsTr("There is no merge that can be undone."),
                "no-folder": qsTr("First set the folder for reports and backups, under This computer."),
                "no-backups": qsTr("The folder for reports and backups has no backup in it.")
            })[problem]);
    }

    function tell(heading: string, message: string): void {
        notice.tell(heading, message);
    }

    function tellSaved(file: url): void {
        tell(qsTr("Saved"), classroom.pathOf(file));
    }

    // `write` takes the file, and gives its trouble or "".
    function save(subject: string, suffix: string, write: var): void {
        pickTarget(subject, suffix, file => {
            const problem = write(file);
            if (problem)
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
            explain("no-folder");
    }

    function pickBackup(read: var): void {
        onward = read;
        if (!kiosk)
            return browse(classroom.suggestFile("", "ratna"), false);
        shelf.backups = folderSet ? classroom.backupsInFolder() : [];
        if (shelf.backups.length)
            shelf.open();
        else
            explain(folderSet ? "no-backups" : "no-folder");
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
        id: shelf

        property var backups: []

        closable: true
        preferredWidth: 520
        title: qsTr("Choose a backup")

        Repeater {
            model: shelf.backups

            MenuTile {
                required property url modelData

                emoji: "💾"
                text: files.classroom.pathOf(modelData).split(/[\\/]/).pop()

                onClicked: {
                    shelf.close();
                    files.onward(modelData);
                }
            }
        }
    }
}
