pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Common
import Ratna.Shell

Dialog {
    id: dialog

    required property ProfilesModel profiles
    required property bool editable

    closable: true
    preferredWidth: 460
    title: qsTr("Who is playing?")

    onAboutToShow: list.positionViewAtIndex(profiles.currentRow, ListView.Center)

    ListView {
        id: list

        Layout.fillWidth: true
        // The rows' focus rings need room inside the clip.
        Layout.margins: -Metrics.px(4)
        Layout.preferredHeight: Math.min(count * Metrics.px(68), dialog.parent.height - Metrics.px(200))
        boundsBehavior: Flickable.StopAtBounds
        // Tab reaches only rows that exist, so the next ones must.
        cacheBuffer: Metrics.px(140)
        clip: true
        interactive: contentHeight > height
        model: dialog.profiles.all

        T.ScrollIndicator.vertical: ScrollMark {}
        delegate: ProfileRow {
            required property int index
            required property var modelData

            current: modelData.id === dialog.profiles.current.id
            editable: dialog.editable
            height: Metrics.px(68)
            profile: modelData
            width: list.width

            onActiveFocusChanged: if (activeFocus && Player.usingKeyboard)
                list.positionViewAtIndex(index, ListView.Contain)
            onChosen: {
                dialog.close();
                dialog.profiles.switchTo(profile.id);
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

        profiles: dialog.profiles

        onAdded: dialog.close()
        // The row that had the keyboard is rebuilt by any edit.
        onClosed: if (dialog.visible)
            dialog.takeFocus()
    }
}
