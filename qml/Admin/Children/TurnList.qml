pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Admin
import Ratna.Admin
import Ui

// The child's latest turns. One that another child played can be given to them, or removed.
Sheet {
    id: list

    required property AdminModel admin
    required property FilePicker files
    required property ChildPicker picker
    required property ChildResults child
    // Of the turn that is being asked about.
    property string origin

    function give(ownerId: string, ownerName: string): void {
        files.tellDone(admin.pupils.moveTurn(child.id, origin, ownerId), ownerId ? qsTr("The turn is moved") : qsTr("The turn is removed"), ownerName);
    }

    title: qsTr("Latest turns")
    visible: turns.count > 0

    Note {
        text: qsTr("Did another child play under this name? Its results and stars can be moved or removed.")
    }

    Repeater {
        id: turns

        model: list.admin.reports.turns

        AdaptiveRow {
            id: turn

            required property TurnRow modelData

            stacked: Metrics.windowWidth < Metrics.font(560)

            Note {
                id: words

                color: Theme.skin.text
                text: `${turn.modelData.day} · ${turn.modelData.played}`
            }

            RowLayout {
                Layout.fillWidth: false

                Button {
                    Accessible.name: `${text}: ${words.text}`
                    size: 14
                    text: qsTr("Move")

                    onClicked: {
                        list.origin = turn.modelData.origin;
                        list.picker.pick(qsTr("Who played it?"), list.give);
                    }
                }

                IconButton {
                    ink: Theme.skin.danger
                    symbol: "bin"
                    text: qsTr("Remove: %1").arg(words.text)

                    onClicked: {
                        list.origin = turn.modelData.origin;
                        question.message = words.text;
                        question.open();
                    }
                }
            }
        }
    }

    ConfirmDialog {
        id: question

        action: qsTr("Yes, remove")
        message: ""
        title: qsTr("Remove this turn?")

        onConfirmed: list.give("", message)
    }
}
