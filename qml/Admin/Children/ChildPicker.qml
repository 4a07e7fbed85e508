pragma ComponentBehavior: Bound
import QtQuick
import Ratna.Shell
import Shell
import Ui

// Asks for another child: of this class, or of any once a name is typed.
Dialog {
    id: dialog

    required property ProfilesModel profiles
    required property string group
    required property string exceptId
    // Takes the child's id and name.
    property var onward

    function pick(question: string, then: var): void {
        title = question;
        onward = then;
        search.text = "";
        look();
        open();
    }

    function look(): void {
        players.showOthers(profiles, group, search.text, exceptId);
    }

    closable: true
    preferredWidth: 500

    LabeledField {
        id: search

        label: qsTr("Find a name or roll number, in any class")

        onTextChanged: dialog.look()
    }

    LongList {
        id: list

        model: PlayerListModel {
            id: players
        }
        reserve: 260

        delegate: ProfileRow {
            required property PlayerInfo record

            profile: record
            width: list.rowWidth

            onChosen: {
                dialog.close();
                dialog.onward(record.id, fullName);
            }
        }
    }
}
