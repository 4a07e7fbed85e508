pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Common
import Ratna.Corner
import Ratna.Shell
import Shell

Dialog {
    id: dialog

    required property ClassroomModel classroom
    required property ProfilesModel profiles
    required property Files files

    function save(subject: string, players: var): void {
        const ids = Array.from(players, each => each.id);
        if (ids.length)
            files.save(subject, "ratna", file => classroom.saveBackup(ids, file));
        else
            files.explain("nobody");
    }

    function read(file: url): void {
        const trouble = classroom.openBackup(file);
        if (trouble)
            files.explain(trouble);
        else
            arrivals.begin();
    }

    closable: true
    preferredWidth: 500
    spacing: Metrics.px(8)
    title: qsTr("Back up and merge")

    Signpost {
        detail: qsTr("One file, for a USB stick")
        emoji: "💾"
        text: qsTr("Back up everyone")

        onClicked: dialog.save("", dialog.profiles.all)
    }

    Signpost {
        detail: qsTr("One class, or a few of its children")
        emoji: "🏫"
        text: qsTr("Back up some")

        onClicked: some.open()
    }

    Signpost {
        detail: qsTr("Adds its progress to what is here. Nothing is lost, or counted twice.")
        emoji: "📥"
        text: qsTr("Merge a backup")

        onClicked: dialog.files.pickBackup(dialog.read)
    }

    Arrivals {
        id: arrivals

        classroom: dialog.classroom
        files: dialog.files
    }

    Dialog {
        id: some

        property string group: dialog.profiles.groups[0] ?? ""
        property var members: []
        property var chosen: []

        function fill(): void {
            members = Array.from(dialog.profiles.find(group, ""));
            chosen = members.map(each => each.id);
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
            on: some.chosen.length === some.members.length
            text: qsTr("All of them")

            onClicked: some.chosen = on ? [] : some.members.map(each => each.id)
        }

        Listing {
            id: list

            model: some.members
            reserve: 300

            delegate: Toggle {
                required property var modelData

                on: some.chosen.includes(modelData.id)
                text: Avatars.fullName(modelData)
                width: list.rowWidth

                onClicked: some.chosen = on ? some.chosen.filter(other => other !== modelData.id) : [...some.chosen, modelData.id]
            }
        }

        Button {
            Layout.fillWidth: true
            primary: true
            text: qsTr("Back up %1").arg(some.chosen.length)

            onClicked: dialog.save(some.group, some.members.filter(each => some.chosen.includes(each.id)))
        }
    }
}
