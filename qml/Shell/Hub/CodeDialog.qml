import QtQuick
import QtQuick.Layouts
import Ratna.Shell
import Ui

Dialog {
    id: dialog

    required property PuzzlesModel puzzles
    property string problem

    function submit(): void {
        InputMethod.commit();
        problem = puzzles.openCode(field.text);
        if (problem)
            field.input.forceActiveFocus();
        else
            close();
    }

    closable: true
    firstFocus: field.input
    title: qsTr("Puzzle code")

    onAboutToShow: field.text = problem = ""

    Note {
        size: 16
        text: qsTr("Type a code from your teacher or a friend, and play the very same puzzle.")
    }

    LabeledField {
        id: field

        label: qsTr("Code")
        latin: true

        onAccepted: dialog.submit()
        onEdited: dialog.problem = ""
    }

    ErrorLabel {
        text: ({
                length: qsTr("A code has 8 letters and digits. Count them again."),
                character: qsTr("That has a character that no code has. Look again."),
                slip: qsTr("One character is wrong, or two have changed places. Look again."),
                unknown: qsTr("That code has a slip in it, or is from a newer Ratna Mela."),
                hidden: qsTr("That code is for a game that is switched off here.")
            })[dialog.problem] ?? ""
    }

    Button {
        Layout.fillWidth: true
        primary: true
        text: qsTr("Play")

        onClicked: dialog.submit()
    }
}
