pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Ratna.Shell
import Shell
import Ui

Dialog {
    id: editor

    required property ProfilesModel profiles
    // Empty for a new player.
    property string profileId
    property string group
    property string avatar
    property list<string> avatars
    property bool showsAll: false
    property int problem: NameProblem.NONE

    signal added

    function add(className: string): void {
        edit("", "", "", profiles.spareAvatar(className), className);
    }

    // It takes copies, since a player's record goes when the roster changes.
    function edit(playerId: string, playerName: string, playerRoll: string, playerAvatar: string, className: string): void {
        profileId = playerId;
        group = className;
        name.text = playerName;
        name.input.selectAll();
        roll.text = playerRoll;
        avatar = playerAvatar;
        avatars = profiles.avatarsFor(playerId, className);
        showsAll = !avatars.slice(0, 12).includes(avatar);
        problem = NameProblem.NONE;
        open();
    }

    function save(): void {
        // An input method may still be holding the last letters.
        InputMethod.commit();
        problem = profiles.save(profileId, name.text, roll.text, avatar, group);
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
            model: editor.showsAll ? editor.avatars : editor.avatars.slice(0, 12)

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
                text: Avatars.names[modelData]

                contentItem: Emoji {
                    size: Metrics.px(choice.primary ? 34 : 27)
                    text: editor.profiles.emojiOf(choice.modelData)
                }

                onClicked: editor.avatar = modelData
            }
        }
    }

    ButtonRow {
        Button {
            Layout.fillWidth: true
            text: qsTr("More pictures")
            visible: !editor.showsAll && editor.avatars.length > 12

            onClicked: {
                editor.showsAll = true;
                editor.takeFocus();
            }
        }

        Button {
            Layout.fillWidth: true
            primary: true
            text: qsTr("Save")

            onClicked: editor.save()
        }
    }
}
