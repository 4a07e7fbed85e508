pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Shell
import Ui

// Who is in a backup, before anything is merged.
Dialog {
    id: dialog

    required property MergePreviewModel preview

    signal accepted

    closable: true
    preferredWidth: 560
    spacing: Metrics.px(8)
    title: qsTr("In this backup")

    Note {
        color: Theme.skin.text
        size: 16
        text: qsTr("New: %1 · Already here: %2 · Same name and roll number: %3").arg(dialog.preview.newCount).arg(dialog.preview.knownCount).arg(dialog.preview.sameChildCount)
    }

    LongList {
        id: list

        model: dialog.preview.arrivals
        reserve: 250

        delegate: Item {
            id: row

            required property int index
            required property Arrival record

            height: namesake.visible ? namesake.height : plain.height
            width: list.rowWidth

            Toggle {
                id: namesake

                detail: {
                    const group = row.record.groupHere;
                    const verdict = on ? qsTr("The same child as the one here") : qsTr("Another child, to be added");
                    return group === row.record.player.group ? verdict : `${verdict} · ` + (group ? qsTr("Class here: %1").arg(group) : qsTr("No class here"));
                }
                on: row.record.sameChild
                text: Avatars.fullName(row.record.player) + (row.record.player.group ? " · " + qsTr("Class: %1").arg(row.record.player.group) : "")
                visible: row.record.isNamesake
                width: parent.width

                onClicked: dialog.preview.setSameChild(row.index, !on)
            }

            Note {
                id: plain

                size: 15
                text: `${namesake.text} · ` + (row.record.match === Match.NEW ? qsTr("new") : qsTr("already here"))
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
            dialog.accepted();
        }
    }
}
