pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Ratna.Shell
import Shell
import Ui

Dialog {
    id: editor

    required property ProfilesModel profiles
    required property bool managing
    property var profile: ({
            id: "",
            name: ""
        })
    property string avatar
    property string problem

    signal added
    signal resetConfirmed
    signal deleteConfirmed

    // A profile with no id is a new one.
    function edit(chosen: var): void {
        profile = chosen;
        name.text = chosen.id ? Avatars.displayName(chosen) : "";
        name.input.selectAll();
        roll.text = chosen.roll;
        avatar = chosen.avatar;
        problem = "";
        open();
    }

    function save(): void {
        // An input method may still be holding the last letters.
        InputMethod.commit();
        problem = profiles.save(profile.id, name.text, roll.text, avatar);
        if (problem) {
            (problem === "long-roll" ? roll : name).input.forceActiveFocus();
            return;
        }
        close();
        if (!profile.id)
            added();
    }

    closable: true
    firstFocus: name.input
    preferredWidth: 460
    title: profile.id ? qsTr("Edit player") : qsTr("New player")

    GridLayout {
        columnSpacing: Metrics.px(10)
        columns: editor.width < Metrics.font(440) ? 1 : 2

        LabeledField {
            id: name

            Layout.preferredWidth: 3
            label: qsTr("Name")

            onAccepted: editor.save()
            onEdited: editor.problem = ""
        }

        LabeledField {
            id: roll

            Layout.preferredWidth: 2
            label: qsTr("Roll number (optional)")

            onAccepted: editor.save()
            onEdited: editor.problem = ""
        }
    }

    ErrorLabel {
        text: ({
                "empty": qsTr("Type a name first."),
                "long-name": qsTr("That name is too long. Use at most %1 characters.").arg(editor.profiles.nameLimit),
                "long-roll": qsTr("That roll number is too long. Use at most %1 characters.").arg(editor.profiles.rollLimit),
                "full": Avatars.tooMany(editor.profiles.limit),
                "taken": qsTr("A player with this name and roll number is already here. Change one of them.")
            })[editor.problem] ?? ""
    }

    GridLayout {
        columnSpacing: Metrics.px(6)
        columns: 6
        rowSpacing: Metrics.px(6)

        Repeater {
            model: editor.profiles.avatars

            Button {
                id: choice

                required property string modelData

                Accessible.checkable: true
                Accessible.checked: primary
                Accessible.role: Accessible.RadioButton
                Layout.fillWidth: true
                implicitHeight: Metrics.px(52)
                implicitWidth: Metrics.target
                horizontalPadding: 0
                primary: editor.avatar === modelData
                text: Avatars.animal(modelData)

                contentItem: Emoji {
                    size: Metrics.px(choice.primary ? 34 : 27)
                    text: Avatars.emoji(choice.modelData)
                }

                onClicked: editor.avatar = modelData
            }
        }
    }

    Button {
        Layout.fillWidth: true
        primary: true
        text: qsTr("Save")

        onClicked: editor.save()
    }

    ButtonRow {
        visible: editor.managing && editor.profile.id !== ""

        Button {
            Layout.fillWidth: true
            ink: Theme.skin.danger
            size: 15
            text: qsTr("Reset progress")

            onClicked: resetQuestion.open()
        }

        Button {
            Layout.fillWidth: true
            ink: Theme.skin.danger
            size: 15
            text: qsTr("Delete player")

            onClicked: deleteQuestion.open()
        }
    }

    ConfirmDialog {
        id: resetQuestion

        action: qsTr("Yes, reset")
        message: qsTr("%1 will start every game from the beginning. This can't be undone.").arg(Avatars.displayName(editor.profile))
        title: qsTr("Reset progress?")

        onConfirmed: {
            editor.resetConfirmed();
            editor.close();
        }
    }

    ConfirmDialog {
        id: deleteQuestion

        action: qsTr("Yes, delete")
        message: qsTr("%1 and all their progress will be removed. This can't be undone.").arg(Avatars.displayName(editor.profile))
        title: qsTr("Delete player?")

        onConfirmed: {
            editor.deleteConfirmed();
            editor.close();
        }
    }
}
