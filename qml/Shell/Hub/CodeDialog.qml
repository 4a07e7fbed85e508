import QtQuick
import QtQuick.Layouts
import Ratna.Shell
import Ui

Dialog {
    id: dialog

    required property PuzzlesModel puzzles
    property int problem: CodeProblem.NONE

    function submit(): void {
        InputMethod.commit();
        problem = puzzles.openCode(field.text);
        if (problem !== CodeProblem.NONE)
            field.input.forceActiveFocus();
        else
            close();
    }

    closable: true
    firstFocus: field.input
    spoken: [complaint.text || invitation.text]
    title: qsTr("Puzzle code")

    onAboutToShow: {
        field.text = "";
        problem = CodeProblem.NONE;
    }

    Note {
        id: invitation

        size: 16
        text: qsTr("Type a code from your teacher or a friend, and play the very same puzzle.")
    }

    LabeledField {
        id: field

        label: qsTr("Code")
        latin: true

        onAccepted: dialog.submit()
        onEdited: dialog.problem = CodeProblem.NONE
    }

    ErrorLabel {
        id: complaint

        text: ({
                [CodeProblem.LENGTH]: qsTr("A code has 8 letters and digits. Count them again."),
                [CodeProblem.CHARACTER]: qsTr("One letter or digit is never used in codes. Look again."),
                [CodeProblem.SLIP]: qsTr("One letter or digit is wrong, or two have changed places. Look again."),
                [CodeProblem.UNKNOWN]: qsTr("That code has a mistake in it, or is from a newer Ratna Mela."),
                [CodeProblem.HIDDEN]: qsTr("That code is for a game that is switched off here.")
            })[dialog.problem] ?? ""
    }

    Button {
        Layout.fillWidth: true
        primary: true
        symbol: "play"
        text: qsTr("Play")

        onClicked: dialog.submit()
    }
}
