pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Shell
import Shell
import Ui

// For a child, to say who is playing. For a grown-up, `managing`, to edit, reset and delete.
Dialog {
    id: dialog

    required property ProfilesModel profiles
    required property bool editable
    property bool managing: false

    signal resetConfirmed(profileId: string)
    signal deleteConfirmed(profileId: string)

    function refresh(): void {
        players.showEveryone(profiles, search.text);
    }

    closable: true
    preferredWidth: 460
    title: managing ? qsTr("Players") : qsTr("Who is playing?")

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

            current: !dialog.managing && record.id === dialog.profiles.current.id
            editable: dialog.editable
            profile: record
            width: list.rowWidth

            onChosen: {
                if (dialog.managing) {
                    editRequested();
                } else {
                    dialog.close();
                    dialog.profiles.switchTo(profile.id);
                }
            }
            onEditRequested: editor.edit(profile)
        }
    }

    Button {
        Layout.fillWidth: true
        primary: true
        text: qsTr("+ Add a player")
        visible: dialog.editable

        onClicked: editor.add()
    }

    ProfileEditor {
        id: editor

        managing: dialog.managing
        profiles: dialog.profiles

        onAdded: if (!dialog.managing)
            dialog.close()
        // The row that had the keyboard is rebuilt by any edit.
        onClosed: if (dialog.visible)
            dialog.takeFocus()
        onDeleteConfirmed: dialog.deleteConfirmed(profileId)
        onResetConfirmed: dialog.resetConfirmed(profileId)
    }
}
