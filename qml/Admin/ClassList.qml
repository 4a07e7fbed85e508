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

    required property ClassListModel classList
    required property ProfilesModel profiles
    property bool checking: false
    property int problem: ClassListProblem.NONE

    function begin(group: string): void {
        name.text = group;
        pasted.text = "";
        problem = ClassListProblem.NONE;
        checking = false;
        classList.setNumbersAreRolls(false);
        open();
    }

    function check(): void {
        InputMethod.commit();
        problem = classList.check(name.text, pasted.text);
        checking = problem === ClassListProblem.NONE;
        takeFocus();
    }

    closable: true
    firstFocus: checking ? back : name.input
    preferredWidth: 560
    spacing: Metrics.px(8)
    title: checking ? qsTr("Check the list") : qsTr("Class list")

    Component.onDestruction: classList?.clear()
    onCheckingChanged: if (!checking)
        classList.clear()

    LabeledField {
        id: name

        label: qsTr("Name of the class")
        visible: !dialog.checking
    }

    PasteArea {
        id: pasted

        label: qsTr("Names, one a line. Roll numbers may stand beside them.")
        visible: !dialog.checking

        onTextChanged: dialog.classList.edited(text)
    }

    Toggle {
        on: dialog.classList.numbersAreRolls
        text: qsTr("The list's numbers are roll numbers")
        visible: dialog.classList.numbered

        onClicked: dialog.classList.setNumbersAreRolls(!on)
    }

    ErrorLabel {
        text: dialog.classList.flaggedCount ? qsTr("Lines to look at: %1").arg(dialog.classList.flaggedCount) : ""
    }

    LongList {
        id: list

        model: dialog.classList.lines
        reserve: 240
        visible: dialog.checking

        delegate: Toggle {
            required property int index
            required property ClassListLine record

            detail: {
                switch (record.problem) {
                case LineProblem.EMPTY:
                    return qsTr("No name, so it is left out.");
                case LineProblem.LONG_NAME:
                    return qsTr("The name is over %1 characters, so it is left out.").arg(dialog.profiles.nameLimit);
                case LineProblem.LONG_ROLL:
                    return qsTr("The roll number is over %1 characters, so it is left out.").arg(dialog.profiles.rollLimit);
                case LineProblem.ALREADY_HERE:
                    return qsTr("Already on this computer. For another child of this name, add a surname or a roll number.");
                case LineProblem.REPEATED:
                    return qsTr("Repeated. Two children of one name need roll numbers.");
                case LineProblem.SAME_ROLL:
                    return qsTr("Another child has this roll number.");
                default:
                    return "";
                }
            }
            on: record.chosen
            text: [record.name.slice(0, 60), record.roll ? qsTr("Roll no. %1").arg(record.roll.slice(0, 20)) : ""].filter(Boolean).join(", ") || "–"
            width: list.rowWidth

            onClicked: dialog.classList.setChosen(index, !on)
        }
    }

    ErrorLabel {
        text: {
            switch (dialog.problem) {
            case ClassListProblem.CLASS_NAME:
                return qsTr("Give the class a name of up to %1 characters.").arg(dialog.profiles.nameLimit);
            case ClassListProblem.NO_NAMES:
                return qsTr("Paste or type some names first.");
            case ClassListProblem.TOO_MANY:
                return Avatars.tooMany(dialog.profiles.limit);
            default:
                return "";
            }
        }
    }

    ButtonRow {
        Button {
            id: back

            Layout.fillWidth: true
            text: dialog.checking ? qsTr("Back") : qsTr("Paste")

            onClicked: {
                dialog.problem = ClassListProblem.NONE;
                if (dialog.checking)
                    dialog.checking = false;
                else
                    pasted.paste();
            }
        }

        Button {
            Layout.fillWidth: true
            enabled: !dialog.checking || dialog.classList.chosenCount > 0
            primary: true
            text: dialog.checking ? qsTr("Add %n name(s)", "", dialog.classList.chosenCount) : qsTr("Check the list")

            onClicked: {
                if (!dialog.checking)
                    return dialog.check();
                dialog.problem = dialog.classList.add();
                if (dialog.problem === ClassListProblem.NONE)
                    dialog.close();
            }
        }
    }
}
