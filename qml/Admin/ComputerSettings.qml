pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Ratna.Shell
import Shell
import Ui

Dialog {
    id: dialog

    required property ClassroomModel classroom
    required property AdminModel admin
    required property AdminLockModel adminLock
    required property bool kiosk

    closable: true
    preferredWidth: 500
    spacing: Metrics.px(8)
    title: qsTr("This computer")

    onAboutToShow: folder.text = admin.policy.export_folder

    ButtonRow {
        Button {
            Layout.fillWidth: true
            primary: !dialog.adminLock.hasPin
            text: dialog.adminLock.hasPin ? qsTr("Change the PIN") : qsTr("Set a PIN")

            onClicked: pin.open()
        }

        Button {
            Layout.fillWidth: true
            text: qsTr("Remove the PIN")
            visible: dialog.adminLock.hasPin && !dialog.kiosk

            onClicked: {
                dialog.takeFocus();
                dialog.adminLock.removePin();
            }
        }
    }

    VolumeSlider {
        label: qsTr("Loudest volume")
        percent: dialog.admin.policy.volume_cap

        onChosen: percent => dialog.admin.choose("volume_cap", percent)
    }

    SegmentedChoice {
        chosen: String(dialog.admin.policy.idle_seconds)
        label: qsTr("Idle minutes before the next player's turn, in a kiosk or a class")
        labelled: true
        options: [1, 2, 5, 10, 30].map(minutes => ({
                    code: String(60 * minutes),
                    name: String(minutes)
                }))

        onPicked: code => dialog.admin.choose("idle_seconds", Number(code))
    }

    PolicyToggle {
        admin: dialog.admin
        field: "kiosk_profiles"
        text: qsTr("A kiosk shows the players' names")
    }

    LabeledField {
        id: folder

        readonly property string path: text.trim().replace(/^"(.*)"$/, "$1")
        readonly property bool usable: path === "" || dialog.classroom.isFolder(path)

        label: qsTr("Folder for reports and backups")
        latin: true

        onPathChanged: if (path === "" || dialog.classroom.isFolder(path))
            dialog.admin.choose("export_folder", path)
    }

    ErrorLabel {
        text: folder.usable ? "" : qsTr("There is no such folder. Type its whole path.")
    }

    LazyDialog {
        id: pin

        PinDialog {
            adminLock: dialog.adminLock
        }
    }
}
