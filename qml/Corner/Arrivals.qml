pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Common
import Ratna.Corner
import Shell

// Who is in a backup, before anything is merged. Namesakes come first, for the teacher to confirm.
Dialog {
    id: dialog

    required property ClassroomModel classroom
    required property Files files
    property var rows: []
    property var apart: []

    function count(match: string): int {
        return rows.filter(row => row.match === match).length;
    }

    function begin(): void {
        const all = Array.from(classroom.arrivals());
        rows = [...all.filter(row => row.match === "by-name"), ...all.filter(row => row.match !== "by-name")];
        apart = [];
        open();
    }

    closable: true
    preferredWidth: 560
    spacing: Metrics.px(8)
    title: qsTr("In this backup")

    Note {
        color: Theme.skin.text
        size: 16
        text: qsTr("New: %1 · Already here: %2 · Same name and roll number: %3").arg(dialog.count("new")).arg(dialog.count("known")).arg(dialog.count("by-name"))
    }

    Listing {
        id: list

        model: dialog.rows
        reserve: 250

        delegate: Item {
            id: row

            required property var modelData

            height: namesake.visible ? namesake.height : plain.height
            width: list.rowWidth

            Toggle {
                id: namesake

                detail: on ? qsTr("The same child as the one here") : qsTr("Another child, to be added")
                on: !dialog.apart.includes(row.modelData.id)
                text: Avatars.fullName(row.modelData)
                visible: row.modelData.match === "by-name"
                width: parent.width

                onClicked: dialog.apart = on ? [...dialog.apart, row.modelData.id] : dialog.apart.filter(other => other !== row.modelData.id)
            }

            Note {
                id: plain

                size: 15
                text: `${namesake.text} · ` + (row.modelData.match === "new" ? qsTr("new") : qsTr("already here"))
                visible: !namesake.visible
                width: parent.width
            }
        }
    }

    Button {
        Layout.fillWidth: true
        primary: true
        text: qsTr("Merge")

        onClicked: {
            const trouble = dialog.classroom.mergeBackup(dialog.apart);
            dialog.close();
            if (trouble)
                dialog.files.explain(trouble);
            else
                dialog.files.tell(qsTr("Merged"), qsTr("Players in the backup: %1").arg(dialog.rows.length));
        }
    }
}
