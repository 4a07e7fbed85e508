pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Common
import Ratna.Corner
import Ratna.Shell
import Shell

Dialog {
    id: dialog

    required property ClassroomModel classroom
    required property CornerModel corner
    required property GateModel gate
    required property bool kiosk

    closable: true
    preferredWidth: 500
    spacing: Metrics.px(8)
    title: qsTr("This computer")

    onAboutToShow: folder.text = corner.policy.export_folder

    ButtonRow {
        Button {
            Layout.fillWidth: true
            primary: !dialog.gate.hasPin
            text: dialog.gate.hasPin ? qsTr("Change the PIN") : qsTr("Set a PIN")

            onClicked: pin.open()
        }

        Button {
            Layout.fillWidth: true
            text: qsTr("Remove the PIN")
            visible: dialog.gate.hasPin && !dialog.kiosk

            onClicked: {
                dialog.takeFocus();
                dialog.gate.removePin();
            }
        }
    }

    Volume {
        label: qsTr("Loudest volume")
        percent: dialog.corner.policy.volume_cap

        onChosen: percent => dialog.corner.choose("volume_cap", percent)
    }

    Choice {
        chosen: String(dialog.corner.policy.idle_seconds)
        label: qsTr("Idle minutes before the next player's turn, in a kiosk or a class")
        labelled: true
        options: [1, 2, 5, 10, 30].map(minutes => ({
                    code: String(60 * minutes),
                    name: String(minutes)
                }))

        onPicked: code => dialog.corner.choose("idle_seconds", Number(code))
    }

    Rule {
        corner: dialog.corner
        field: "kiosk_profiles"
        text: qsTr("A kiosk shows the players' names")
    }

    Field {
        id: folder

        readonly property string path: text.trim().replace(/^"(.*)"$/, "$1")
        readonly property bool usable: path === "" || dialog.classroom.isFolder(path)

        label: qsTr("Folder for reports and backups")
        latin: true

        onPathChanged: if (path === "" || dialog.classroom.isFolder(path))
            dialog.corner.choose("export_folder", path)
    }

    Complaint {
        text: folder.usable ? "" : qsTr("There is no such folder. Type its whole path.")
    }

    LazyDialog {
        id: pin

        PinDialog {
            gate: dialog.gate
        }
    }
}
