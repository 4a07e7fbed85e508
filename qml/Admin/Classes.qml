pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Ratna.Shell
import Ui

Dialog {
    id: dialog

    required property ClassListModel classList
    required property ClassroomModel classroom
    required property ProfilesModel profiles

    closable: true
    preferredWidth: 500
    spacing: Metrics.px(8)
    title: qsTr("Classes")

    Note {
        text: qsTr("With a class, the app begins by asking who is playing, and asks again when it is left idle.")
    }

    Repeater {
        model: dialog.profiles.classes

        RowLayout {
            id: row

            required property ClassInfo modelData

            MenuTile {
                detail: qsTr("Children: %1. Tap to add more.").arg(row.modelData.size)
                emoji: "🏫"
                text: row.modelData.name

                onClicked: names.begin(row.modelData.name)
            }

            IconButton {
                ink: Theme.skin.danger
                symbol: "bin"
                text: qsTr("Delete the class %1").arg(row.modelData.name)

                onClicked: {
                    question.group = row.modelData.name;
                    question.open();
                }
            }
        }
    }

    Button {
        Layout.fillWidth: true
        primary: true
        text: qsTr("+ New class")

        onClicked: names.begin("")
    }

    ClassList {
        id: names

        classList: dialog.classList
        profiles: dialog.profiles

        onClosed: dialog.takeFocus()
    }

    ConfirmDialog {
        id: question

        property string group

        action: qsTr("Yes, delete")
        message: qsTr("Every child in %1 and all their progress will be removed. This can't be undone, so back them up first.").arg(group)
        title: qsTr("Delete the class?")

        onConfirmed: {
            dialog.takeFocus();
            dialog.classroom.deleteClass(group);
        }
    }
}
