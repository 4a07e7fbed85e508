pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Admin
import Ratna.Admin
import Ratna.Shell
import Ui

Section {
    id: page

    required property StickSync stick
    required property JobDialog waiting
    required property bool kiosk
    readonly property BackupsModel backups: admin.backups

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

    Sheet {
        title: qsTr("Computers")

        Note {
            text: qsTr("Put the stick in, and tap Sync with the stick. Each computer takes in the others' news, and leaves its own.")
        }

        Repeater {
            model: page.admin.sync.computers

            AdaptiveRow {
                id: computer

                required property ComputerRow modelData
                readonly property string day: Formats.day(modelData.day, "medium", Qt.uiLanguage)

                rowSpacing: 0

                Heading {
                    Accessible.role: Accessible.RowHeader
                    Layout.preferredWidth: 1
                    size: 16
                    text: computer.modelData.isThis ? qsTr("%1 (this computer)").arg(computer.modelData.name) : computer.modelData.name
                }

                Note {
                    readonly property int daysAgo: computer.modelData.daysAgo

                    Layout.preferredWidth: 1
                    color: daysAgo > 14 || daysAgo < -1 ? Theme.skin.danger : Theme.skin.text
                    size: 15
                    text: daysAgo < -1 || daysAgo > 730 ? qsTr("Last seen on %1, by a clock that may be wrong").arg(computer.day) : daysAgo < 1 ? qsTr("Last seen today") : qsTr("Last seen %1").arg(`${Formats.daysAgo(daysAgo, Qt.uiLanguage)} (${computer.day})`)
                }
            }
        }

        Note {
            text: qsTr("The stick was last at %1").arg(page.admin.sync.place)
            visible: page.admin.sync.place !== ""
        }

        Action {
            Layout.maximumWidth: parent.width
            text: qsTr("Sync with another folder")
            visible: !page.kiosk

            onClicked: page.stick.choosePlace()
        }
    }

    Sheet {
        title: qsTr("Backups")

        Columns {
            MenuTile {
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                detail: qsTr("One file, to keep safe")
                emoji: "💾"
                text: qsTr("Back up everyone")

                onClicked: page.save("", page.profiles.ids())
            }

            MenuTile {
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                detail: qsTr("This class, or a few of its children")
                emoji: "🏫"
                text: qsTr("Back up some")

                onClicked: some.open()
            }

            MenuTile {
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                detail: qsTr("Adds its progress to what is here. Nothing is lost, or counted twice.")
                emoji: "📥"
                text: qsTr("Merge a backup")

                onClicked: page.files.pickSource(["ratna"], page.read)
            }

            MenuTile {
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                detail: qsTr("Takes back what it added. What was played since stays.")
                emoji: "🔄"
                text: qsTr("Undo the last merge")
                visible: page.backups.lastMerged !== ""

                onClicked: undoQuestion.open()
            }
        }
    }

    MergePreview {
        id: arrivals

        preview: page.backups.preview

        onAccepted: {
            page.waiting.begin(qsTr("Merging"), false);
            page.backups.merge();
        }
    }

    ConfirmDialog {
        id: undoQuestion

        action: qsTr("Yes, undo")
        message: `${page.backups.lastMerged}\n` + qsTr("The players and results that it added will go. You can merge the backup again later.")
        title: qsTr("Undo the last merge?")

        onConfirmed: {
            page.waiting.begin(qsTr("Undoing the merge"), false);
            page.backups.undo();
        }
    }

    Connections {
        function onSaved(file: url): void {
            page.files.tellSaved(file);
        }

        function onOpened(): void {
            arrivals.open();
        }

        function onMerged(): void {
            page.files.tell(qsTr("Merged"), qsTr("Players in the backup: %1").arg(page.backups.preview.arrivals.count));
        }

        function onUndone(playedSince: int): void {
            page.files.tell(qsTr("The merge is undone"), playedSince ? qsTr("Children who have played since: %1. They stay, and keep all their stars in the games that they played.").arg(playedSince) : qsTr("Everything is as it was before."));
        }

        target: page.backups
    }

    SomeChildren {
        id: some

        action: qsTr("Back up %n player(s)", "", chosen.length)
        group: page.group
        profiles: page.profiles
        title: qsTr("Back up some")

        onAccepted: page.save(group, chosen)
    }
}
