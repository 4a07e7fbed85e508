pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Ratna.Shell
import Shell
import Ui

Dialog {
    id: dialog

    required property BackupsModel backups
    required property ProfilesModel profiles
    required property FilePicker files

    function save(subject: string, ids: list<string>): void {
        if (ids.length)
            files.pickTarget(subject, "ratna", file => {
                waiting.begin(qsTr("Backing up"), true);
                backups.save(ids, file);
            });
        else
            files.explain(FileProblem.NOBODY);
    }

    function read(file: url): void {
        waiting.begin(qsTr("Checking the backup"), true);
        backups.open(file);
    }

    closable: true
    preferredWidth: 500
    spacing: Metrics.px(8)
    title: qsTr("Back up and merge")

    MenuTile {
        detail: qsTr("One file, for a pen drive")
        emoji: "💾"
        text: qsTr("Back up everyone")

        onClicked: dialog.save("", dialog.profiles.ids())
    }

    MenuTile {
        detail: qsTr("One class, or a few of its children")
        emoji: "🏫"
        text: qsTr("Back up some")

        onClicked: some.open()
    }

    MenuTile {
        detail: qsTr("Adds its progress to what is here. Nothing is lost, or counted twice.")
        emoji: "📥"
        text: qsTr("Merge a backup")

        onClicked: dialog.files.pickBackup(dialog.read)
    }

    MenuTile {
        detail: qsTr("Takes back what it added. What was played since stays.")
        emoji: "🔄"
        text: qsTr("Undo the last merge")
        visible: dialog.backups.lastMerged !== ""

        onClicked: undoQuestion.open()
    }

    MergePreview {
        id: arrivals

        preview: dialog.backups.preview

        onAccepted: {
            waiting.begin(qsTr("Merging"), false);
            dialog.backups.merge();
        }
    }

    ConfirmDialog {
        id: undoQuestion

        action: qsTr("Yes, undo")
        message: `${dialog.backups.lastMerged}\n` + qsTr("The players and results that it added will go. You can merge the backup again later.")
        title: qsTr("Undo the last merge?")

        onConfirmed: {
            waiting.begin(qsTr("Undoing the merge"), false);
            dialog.backups.undo();
        }
    }

    JobDialog {
        id: waiting

        backups: dialog.backups
    }

    Connections {
        function onFailed(problem: int): void {
            dialog.files.explain(problem);
        }

        function onSaved(file: url): void {
            dialog.files.tellSaved(file);
        }

        function onOpened(): void {
            arrivals.open();
        }

        function onMerged(): void {
            dialog.files.tell(qsTr("Merged"), qsTr("Players in the backup: %1").arg(dialog.backups.preview.arrivals.count));
        }

        function onUndone(playedSince: int): void {
            dialog.files.tell(qsTr("The merge is undone"), playedSince ? qsTr("Children who have played since: %1. They stay, and keep all their stars in the games that they played.").arg(playedSince) : qsTr("Everything is as it was before."));
        }

        target: dialog.backups
    }

    Dialog {
        id: some

        property string group: dialog.profiles.groups[0] ?? ""
        property list<string> chosen

        function fill(): void {
            members.showClass(dialog.profiles, group, "");
            chosen = members.ids();
        }

        closable: true
        preferredWidth: 500
        spacing: Metrics.px(8)
        title: qsTr("Back up some")

        onAboutToShow: fill()
        onGroupChanged: fill()

        GroupChoice {
            Layout.fillWidth: true
            chosen: some.group
            groups: dialog.profiles.groups

            onPicked: name => some.group = name
        }

        Toggle {
            on: some.chosen.length === members.count
            text: qsTr("All of them")

            onClicked: some.chosen = on ? [] : members.ids()
        }

        LongList {
            id: list

            model: PlayerListModel {
                id: members
            }
            reserve: 300

            delegate: Toggle {
                required property PlayerInfo record

                on: some.chosen.includes(record.id)
                text: Avatars.fullName(record)
                width: list.rowWidth

                onClicked: some.chosen = on ? some.chosen.filter(other => other !== record.id) : [...some.chosen, record.id]
            }
        }

        Button {
            Layout.fillWidth: true
            primary: true
            text: qsTr("Back up %n player(s)", "", some.chosen.length)

            onClicked: dialog.save(some.group, some.chosen)
        }
    }
}
