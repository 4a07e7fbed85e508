pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Shell
import Shell
import Ui

// Where there is no class: to say who is playing.
Dialog {
    id: dialog

    required property ProfilesModel profiles
    required property bool editable

    function refresh(): void {
        players.showEveryone(profiles, search.text);
    }

    closable: true
    preferredWidth: 460
    title: qsTr("Who is playing?")

    onAboutToShow: {
        search.text = "";
        refresh();
        list.positionViewAtIndex(players.ids().indexOf(profiles.current.id), ListView.Center);
    }

    Connections {
        function onChanged(): void {
            dialog.refresh();
        }

        target: dialog.profiles
    }

    LabeledField {
        id: search

        label: qsTr("Find a name or roll number")
        visible: dialog.profiles.count > 20

        onTextChanged: dialog.refresh()
    }

    LongList {
        id: list

        model: PlayerListModel {
            id: players
        }
        reserve: search.visible ? 280 : 200

        delegate: ProfileRow {
            required property PlayerInfo record

            current: record.id === dialog.profiles.current.id
            editable: dialog.editable
            profile: record
            width: list.rowWidth

            onChosen: {
                dialog.close();
                dialog.profiles.switchTo(profile.id);
            }
            onEditRequested: editor.edit(profile.id, name, profile.roll, profile.avatar, profile.group)
        }
    }

    Button {
        Layout.fillWidth: true
        primary: true
        text: qsTr("+ Add a player")
        visible: dialog.editable

        onClicked: editor.add("")
    }

    ProfileEditor {
        id: editor

        profiles: dialog.profiles

        onAdded: {
            dialog.close();
            dialog.profiles.switchToNewest();
        }
        // The row that had the keyboard is rebuilt by any edit.
        onClosed: if (dialog.visible)
            dialog.takeFocus()
    }
}
