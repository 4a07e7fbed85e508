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
    required property PolicyModel policy
    required property AdminLockModel adminLock
    required property bool kiosk

    closable: true
    preferredWidth: 500
    spacing: Metrics.px(8)
    title: qsTr("This computer")

    onAboutToShow: folder.text = policy.exportFolder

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
        percent: dialog.policy.volumeCap

        onChosen: percent => dialog.policy.setVolumeCap(percent)
    }

    SegmentedChoice {
        chosen: String(dialog.policy.idleSeconds)
        label: qsTr("Idle minutes before the next player's turn, in a kiosk or a class")
        labelled: true
        options: [1, 2, 5, 10, 30].map(minutes => ({
                    code: String(60 * minutes),
                    name: String(minutes)
                }))

        onPicked: code => dialog.policy.setIdleSeconds(Number(code))
    }

    Toggle {
        on: dialog.policy.kioskProfiles
        text: qsTr("A kiosk shows the players' names")

        onClicked: dialog.policy.setKioskProfiles(!on)
    }

    Toggle {
        on: dialog.policy.kioskVoice
        text: qsTr("A kiosk reads aloud to each visitor")

        onClicked: dialog.policy.setKioskVoice(!on)
    }

    LabeledField {
        id: folder

        readonly property string path: text.trim().replace(/^"(.*)"$/, "$1")
        readonly property bool usable: path === "" || dialog.classroom.isFolder(path)

        label: qsTr("Folder for reports and backups")
        latin: true

        onPathChanged: if (path === "" || dialog.classroom.isFolder(path))
            dialog.policy.setExportFolder(path)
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
