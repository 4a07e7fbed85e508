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
    readonly property var everyone: profiles.all

    signal resetConfirmed(profileId: string)
    signal deleteConfirmed(profileId: string)

    closable: true
    preferredWidth: 460
    title: managing ? qsTr("Players") : qsTr("Who is playing?")

    onAboutToShow: {
        search.text = "";
        list.positionViewAtIndex(everyone.findIndex(each => each.id === profiles.current.id), ListView.Center);
    }

    LabeledField {
        id: search

        label: qsTr("Find a name or roll number")
        visible: dialog.everyone.length > 20
    }

    LongList {
        id: list

        model: dialog.everyone.length && search.text.trim() ? dialog.profiles.find("", search.text) : dialog.everyone
        reserve: search.visible ? 280 : 200

        delegate: ProfileRow {
            required property var modelData

            current: !dialog.managing && modelData.id === dialog.profiles.current.id
            editable: dialog.editable
            profile: modelData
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

        onClicked: editor.edit({
            id: "",
            name: "",
            roll: "",
            avatar: dialog.profiles.spareAvatar()
        })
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
        onDeleteConfirmed: dialog.deleteConfirmed(profile.id)
        onResetConfirmed: dialog.resetConfirmed(profile.id)
    }
}
