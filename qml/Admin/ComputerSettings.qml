pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Admin
import Ratna.Admin
import Ratna.Shell
import Shell
import Ui

Sheet {
    id: page

    required property FilesModel files
    required property PolicyModel policy
    required property AdminLockModel adminLock
    required property bool kiosk

    spacing: Metrics.px(8)
    title: qsTr("This computer")

    Component.onCompleted: {
        folder.text = policy.exportFolder;
        name.text = policy.computerName;
    }

    LabeledField {
        id: name

        label: qsTr("Its name on the stick, such as PC 1")
        input.maximumLength: 40

        onEdited: page.policy.setComputerName(text)
    }

    ButtonRow {
        Button {
            id: pinButton

            Layout.fillWidth: true
            primary: !page.adminLock.hasPin
            text: page.adminLock.hasPin ? qsTr("Change the PIN") : qsTr("Set a PIN")

            onClicked: pin.open()
        }

        Button {
            Layout.fillWidth: true
            text: qsTr("Remove the PIN")
            visible: page.adminLock.hasPin && !page.kiosk

            onClicked: {
                pinButton.forceActiveFocus();
                page.adminLock.removePin();
            }
        }
    }

    VolumeSlider {
        label: qsTr("Loudest volume")
        percent: page.policy.volumeCap

        onChosen: percent => page.policy.setVolumeCap(percent)
    }

    SegmentedChoice {
        chosen: String(page.policy.idleSeconds)
        label: qsTr("Idle minutes before the next player's turn, in a kiosk or a class")
        labelled: true
        options: [1, 2, 5, 10, 30].map(minutes => ({
                    code: String(60 * minutes),
                    name: String(minutes)
                }))

        onPicked: code => page.policy.setIdleSeconds(Number(code))
    }

    Toggle {
        on: page.policy.kioskProfiles
        text: qsTr("A kiosk shows the players' names")

        onClicked: page.policy.setKioskProfiles(!on)
    }

    Toggle {
        on: page.policy.kioskVoice
        text: qsTr("A kiosk reads aloud to each visitor")

        onClicked: page.policy.setKioskVoice(!on)
    }

    LabeledField {
        id: folder

        readonly property string path: text.trim().replace(/^"(.*)"$/, "$1")
        readonly property bool usable: path === "" || page.files.isFolder(path)

        label: qsTr("Folder for reports and backups")
        latin: true

        onPathChanged: if (path !== page.policy.exportFolder && (path === "" || page.files.isFolder(path)))
            page.policy.setExportFolder(path)
    }

    ErrorLabel {
        text: folder.usable ? "" : qsTr("There is no such folder. Type its whole path.")
    }

    LazyDialog {
        id: pin

        PinDialog {
            adminLock: page.adminLock
        }
    }
}
