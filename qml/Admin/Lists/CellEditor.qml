import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Ui

// Enter goes on down the column, and after the last row begins a new one.
Dialog {
    id: dialog

    required property ClassListModel list
    property int row: 0
    property int column: 0

    function edit(atRow: int, atColumn: int): void {
        row = atRow;
        column = atColumn;
        field.text = list.cell(row, column);
        field.input.selectAll();
        open();
        takeFocus();
    }

    function save(goOn: bool): void {
        InputMethod.commit();
        list.setCell(row, column, field.text);
        if (goOn && row < list.rows.count)
            edit(row + 1, column);
        else
            close();
    }

    closable: true
    firstFocus: field.input
    title: qsTr("Row %1, column %2").arg(row + 1).arg(column + 1)

    LabeledField {
        id: field

        label: qsTr("What the cell holds")

        onAccepted: dialog.save(true)
    }

    ButtonRow {
        Button {
            Layout.fillWidth: true
            text: qsTr("Next row")

            onClicked: dialog.save(true)
        }

        Button {
            Layout.fillWidth: true
            primary: true
            text: qsTr("Save")

            onClicked: dialog.save(false)
        }
    }
}
