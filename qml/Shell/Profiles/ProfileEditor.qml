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
    // Empty for a new player.
    property string profileId
    property string savedName
    property string avatar
    property int problem: NameProblem.NONE

    signal added
    signal resetConfirmed
    signal deleteConfirmed

    function add(): void {
        begin("", "", "", profiles.spareAvatar());
    }

    // It takes copies, since the record goes when the roster changes.
    function edit(player: PlayerInfo): void {
        begin(player.id, Avatars.displayName(player), player.roll, player.avatar);
    }

    function begin(playerId: string, playerName: string, playerRoll: string, playerAvatar: string): void {
        profileId = playerId;
        name.text = savedName = playerName;
        name.input.selectAll();
        roll.text = playerRoll;
        avatar = playerAvatar;
        problem = NameProblem.NONE;
        open();
    }

    function save(): void {
        // An input method may still be holding the last letters.
        InputMethod.commit();
        problem = profiles.save(profileId, name.text, roll.text, avatar);
        if (problem !== NameProblem.NONE) {
            (problem === NameProblem.LONG_ROLL ? roll : name).input.forceActiveFocus();
            return;
        }
        close();
        if (!profileId)
            added();
    }

    closable: true
    firstFocus: name.input
    preferredWidth: 460
    title: profileId ? qsTr("Edit player") : qsTr("New player")

    GridLayout {
        columnSpacing: Metrics.px(10)
        columns: editor.width < Metrics.font(440) ? 1 : 2

        LabeledField {
            id: name

            Layout.preferredWidth: 3
            label: qsTr("Name")

            onAccepted: editor.save()
            onEdited: editor.problem = NameProblem.NONE
        }

        LabeledField {
            id: roll

            Layout.preferredWidth: 2
            label: qsTr("Roll number (optional)")

            onAccepted: editor.save()
            onEdited: editor.problem = NameProblem.NONE
        }
    }

    ErrorLabel {
        text: {
            switch (editor.problem) {
            case NameProblem.EMPTY:
                return qsTr("Type a name first.");
            case NameProblem.LONG_NAME:
                return qsTr("That name is too long. Use at most %1 characters.").arg(editor.profiles.nameLimit);
            case NameProblem.LONG_ROLL:
                return qsTr("That roll number is too long. Use at most %1 characters.").arg(editor.profiles.rollLimit);
            case NameProblem.FULL:
                return Avatars.tooMany(editor.profiles.limit);
            case NameProblem.TAKEN:
                return qsTr("A player with this name and roll number is already here. Change one of them.");
            default:
                return "";
            }
        }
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
        visible: editor.managing && editor.profileId !== ""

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
        message: qsTr("%1 will start every game from the beginning. This can't be undone.").arg(editor.savedName)
        title: qsTr("Reset progress?")

        onConfirmed: {
            editor.resetConfirmed();
            editor.close();
        }
    }

    ConfirmDialog {
        id: deleteQuestion

        action: qsTr("Yes, delete")
        message: qsTr("%1 and all their progress will be removed. This can't be undone.").arg(editor.savedName)
        title: qsTr("Delete player?")

        onConfirmed: {
            editor.deleteConfirmed();
            editor.close();
        }
    }
}
