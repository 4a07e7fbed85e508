import QtQuick
import QtQuick.Layouts
import Admin
import Ratna.Admin
import Ratna.Shell
import Shell
import Ui

Flow {
    id: actions

    required property AdminModel admin
    required property ProfilesModel profiles
    required property FilePicker files
    required property ChildPicker picker
    required property ChildResults child
    readonly property string name: child?.fullName ?? ""
    readonly property string spreads: qsTr("This can't be undone, and a sync takes it to the other computers.")

    function moveTo(group: string): void {
        const who = name;
        if (admin.pupils.move(child.id, group) === NameProblem.NONE)
            files.tell(qsTr("Moved"), `${who} → ${mover.nameOf(group)}`);
        else
            files.tellFailed(qsTr("That class has a child with this name and roll number. Change one of them, or join the two."));
    }

    function askToJoin(otherId: string, otherName: string): void {
        joinQuestion.otherId = otherId;
        joinQuestion.otherName = otherName;
        joinQuestion.open();
    }

    Layout.fillWidth: true
    spacing: Metrics.px(6)

    Action {
        symbol: "print"
        text: qsTr("Sheet for a parent")

        onClicked: actions.files.save(actions.name, "pdf", file => actions.admin.reports.saveSheets([actions.child.id], file))
    }

    Action {
        symbol: "edit"
        text: qsTr("Edit")

        onClicked: editor.edit(actions.child.id, actions.child.name, actions.child.roll, actions.admin.pupils.avatarOf(actions.child.id), actions.child.group)
    }

    GroupChoice {
        id: mover

        Accessible.name: text
        chosen: actions.child?.group ?? ""
        groups: actions.profiles.groups
        size: 15
        text: qsTr("Move to a class")
        visible: groups.length > 0
        width: Math.min(Math.ceil(implicitWidth), actions.width)

        onPicked: group => group === chosen || actions.moveTo(group)
    }

    Action {
        text: qsTr("Join two entries")
        visible: actions.profiles.count > 1

        onClicked: actions.picker.pick(qsTr("Which other entry is %1?").arg(actions.name), actions.askToJoin)
    }

    Action {
        ink: Theme.skin.danger
        text: qsTr("Reset progress")

        onClicked: resetQuestion.open()
    }

    Action {
        ink: Theme.skin.danger
        symbol: "bin"
        text: qsTr("Delete")

        onClicked: deleteQuestion.open()
    }

    ProfileEditor {
        id: editor

        profiles: actions.profiles
    }

    ConfirmDialog {
        id: joinQuestion

        property string otherId
        property string otherName

        action: qsTr("Yes, join")
        message: qsTr("%1 stays, with the progress of both.").arg(actions.name) + " " + qsTr("The entry %1 goes.").arg(otherName) + " " + actions.spreads
        title: qsTr("Are they one child?")

        onConfirmed: actions.files.tellDone(actions.admin.pupils.join(actions.child.id, otherId), qsTr("Joined"), actions.name)
    }

    ConfirmDialog {
        id: resetQuestion

        action: qsTr("Yes, reset")
        message: qsTr("%1 will start every game from the beginning.").arg(actions.name) + " " + actions.spreads + " " + qsTr("Sync them before this child plays again.")
        title: qsTr("Reset progress?")

        onConfirmed: actions.admin.pupils.reset(actions.child.id)
    }

    ConfirmDialog {
        id: deleteQuestion

        action: qsTr("Yes, delete")
        message: qsTr("%1 and all their progress will be removed.").arg(actions.name) + " " + actions.spreads
        title: qsTr("Delete player?")

        onConfirmed: actions.admin.pupils.remove(actions.child.id)
    }
}
