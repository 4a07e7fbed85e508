pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Shell
import Ui

// Who is in a backup, before anything is merged. Namesakes come first, for the teacher to confirm.
Dialog {
    id: dialog

    required property BackupsModel backups
    property var rows: []
    property var apart: []

    signal accepted(apart: var)

    function count(match: string): int {
        return rows.filter(row => row.match === match).length;
    }

    function asks(row: var): bool {
        return row.match === "by-name" || row.match === "other-class";
    }

    function begin(): void {
        const all = Array.from(backups.arrivals());
        rows = [...all.filter(asks), ...all.filter(row => !asks(row))];
        apart = all.filter(row => row.match === "other-class").map(row => row.id);
        open();
    }

    closable: true
    preferredWidth: 560
    spacing: Metrics.px(8)
    title: qsTr("In this backup")

    Note {
        color: Theme.skin.text
        size: 16
        text: qsTr("New: %1 · Already here: %2 · Same name and roll number: %3").arg(dialog.count("new") + dialog.apart.length).arg(dialog.count("known")).arg(dialog.count("by-name") + dialog.count("other-class") - dialog.apart.length)
    }

    LongList {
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

                detail: {
                    const group = row.modelData.groupHere;
                    const verdict = on ? qsTr("The same child as the one here") : qsTr("Another child, to be added");
                    return group === row.modelData.group ? verdict : `${verdict} · ` + (group ? qsTr("Class here: %1").arg(group) : qsTr("No class here"));
                }
                on: !dialog.apart.includes(row.modelData.id)
                text: Avatars.fullName(row.modelData) + (row.modelData.group ? " · " + qsTr("Class: %1").arg(row.modelData.group) : "")
                visible: dialog.asks(row.modelData)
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
            dialog.close();
            dialog.accepted(dialog.apart);
        }
    }
}
