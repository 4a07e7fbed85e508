pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Ratna.Shell
import Shell
import Ui

// Takes pasted names, and shows what would be added before adding it.
Dialog {
    id: dialog

    required property ClassroomModel classroom
    required property ProfilesModel profiles
    property bool checking: false
    property bool numbersAreRolls: false
    property var leftOut: []
    property string problem
    readonly property var rows: checking ? classroom.readList(pasted.text, numbersAreRolls) : []
    readonly property var chosen: Array.from(rows).filter((row, index) => row.addable && !leftOut.includes(index))
    readonly property int flagged: Array.from(rows).filter(row => row.problem).length

    function begin(group: string): void {
        name.text = group;
        pasted.text = problem = "";
        checking = numbersAreRolls = false;
        open();
    }

    function check(): void {
        InputMethod.commit();
        leftOut = [];
        problem = !classroom.isClassName(name.text) ? "class-name" : classroom.readList(pasted.text, false).length ? "" : "no-names";
        checking = !problem;
        takeFocus();
    }

    closable: true
    firstFocus: checking ? back : name.input
    preferredWidth: 560
    spacing: Metrics.px(8)
    title: checking ? qsTr("Check the list") : qsTr("Class list")

    LabeledField {
        id: name

        label: qsTr("Name of the class")
        visible: !dialog.checking
    }

    PasteArea {
        id: pasted

        label: qsTr("Names, one a line. Roll numbers may stand beside them.")
        visible: !dialog.checking

        onTextChanged: dialog.classroom.listEdited(text)
    }

    Toggle {
        on: dialog.numbersAreRolls
        text: qsTr("The list's numbers are roll numbers")
        visible: Array.from(dialog.rows).some(row => row.number)

        onClicked: dialog.numbersAreRolls = !on
    }

    ErrorLabel {
        text: dialog.flagged ? qsTr("Lines to look at: %1").arg(dialog.flagged) : ""
    }

    LongList {
        id: list

        model: dialog.rows.length
        reserve: 240
        visible: dialog.checking

        delegate: Toggle {
            required property int index
            readonly property var row: dialog.rows[index] ?? {}

            detail: ({
                    "empty": qsTr("No name, so it is left out."),
                    "long-name": qsTr("The name is over %1 characters, so it is left out.").arg(dialog.profiles.nameLimit),
                    "long-roll": qsTr("The roll number is over %1 characters, so it is left out.").arg(dialog.profiles.rollLimit),
                    "already-here": qsTr("Already on this computer. For another child of this name, add a surname or a roll number."),
                    "repeated": qsTr("Repeated. Two children of one name need roll numbers."),
                    "same-roll": qsTr("Another child has this roll number.")
                })[row.problem] ?? ""
            on: Boolean(row.addable) && !dialog.leftOut.includes(index)
            text: [row.name?.slice(0, 60), row.roll ? qsTr("Roll no. %1").arg(row.roll.slice(0, 20)) : ""].filter(Boolean).join(", ") || "–"
            width: list.rowWidth

            onClicked: dialog.leftOut = on ? [...dialog.leftOut, index] : dialog.leftOut.filter(other => other !== index)
        }
    }

    ErrorLabel {
        text: ({
                "class-name": qsTr("Give the class a name of up to %1 characters.").arg(dialog.profiles.nameLimit),
                "no-names": qsTr("Paste or type some names first."),
                "too-many": Avatars.tooMany(dialog.profiles.limit)
            })[dialog.problem] ?? ""
    }

    ButtonRow {
        Button {
            id: back

            Layout.fillWidth: true
            text: dialog.checking ? qsTr("Back") : qsTr("Paste")

            onClicked: {
                dialog.problem = "";
                if (dialog.checking)
                    dialog.checking = false;
                else
                    pasted.paste();
            }
        }

        Button {
            Layout.fillWidth: true
            enabled: !dialog.checking || dialog.chosen.length > 0
            primary: true
            text: dialog.checking ? qsTr("Add %1").arg(dialog.chosen.length) : qsTr("Check the list")

            onClicked: {
                if (!dialog.checking)
                    return dialog.check();
                dialog.problem = dialog.classroom.addClass(name.text, dialog.chosen);
                if (!dialog.problem)
                    dialog.close();
            }
        }
    }
}
