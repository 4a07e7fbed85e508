pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Admin
import Ratna.Admin
import Ratna.Shell
import Ui

// A list's cells. A heading says what its column is taken for, and a tap changes that or a cell.
Flickable {
    id: table

    required property ClassListModel list
    required property ProfilesModel profiles
    readonly property list<ListColumn> columns: list.columns
    readonly property int cellWidth: Math.max(Metrics.font(120), Math.min(Metrics.font(260), Math.floor((width - Metrics.target - Metrics.px(8)) / Math.max(1, columns.length))))
    readonly property Item focusedItem: Window.activeFocusItem
    readonly property var roleNames: ({
            [Role.NAME]: qsTr("Name"),
            [Role.SURNAME]: qsTr("Surname"),
            [Role.ROLL]: qsTr("Roll number"),
            [Role.CLASS]: qsTr("Class"),
            [Role.SECTION]: qsTr("Section"),
            [Role.NONE]: qsTr("Not stored")
        })

    function edit(row: int, column: int): void {
        cellEditor.edit(row, column);
    }

    Layout.fillWidth: true
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentWidth: body.width
    flickableDirection: Flickable.HorizontalFlick
    implicitHeight: body.height
    interactive: contentWidth > width

    T.ScrollBar.horizontal: T.ScrollBar {
        implicitHeight: Metrics.px(14)
        visible: size < 1

        contentItem: Rectangle {
            color: Theme.skin.mutedText
            radius: height / 2
        }
    }

    onFocusedItemChanged: if (InputState.usingKeyboard && focusedItem?.objectName === "cell")
        contentX = Math.max(0, Math.min(focusedItem.x - Metrics.target, contentWidth - width))

    ColumnLayout {
        id: body

        spacing: Metrics.px(4)
        width: Metrics.target + table.cellWidth * table.columns.length + Metrics.px(8)

        Row {
            Layout.leftMargin: Metrics.target + Metrics.px(4)
            Layout.topMargin: Metrics.px(4)

            Repeater {
                model: table.columns.length

                Button {
                    id: head

                    required property int index
                    readonly property ListColumn column: table.columns[index] ?? null
                    readonly property string heading: column?.heading || qsTr("Column %1").arg(index + 1)
                    readonly property string role: table.roleNames[column?.role ?? Role.NONE]

                    Accessible.name: `${heading}: ${role}`
                    height: Metrics.font(56)
                    horizontalPadding: Metrics.px(4)
                    objectName: "cell"
                    primary: Boolean(column) && column.role !== Role.NONE
                    width: table.cellWidth

                    contentItem: Label {
                        Accessible.ignored: true
                        color: head.ink
                        fontSizeMode: Text.Fit
                        horizontalAlignment: Text.AlignHCenter
                        lineHeight: 0.85
                        minimumPixelSize: 8
                        size: 14
                        text: head.text
                        weight: Font.Bold
                    }
                    text: `${heading.slice(0, 30)}\n→ ${role}`

                    onClicked: roleChoice.ask(index, heading)
                }
            }
        }

        LongList {
            id: rows

            Layout.margins: 0
            model: table.list.rows
            reserve: 330
            spacing: 0

            delegate: ListTableRow {
                required property int index

                cellWidth: table.cellWidth
                columns: table.columns
                nameLimit: table.profiles.nameLimit
                number: index + 1
                rollLimit: table.profiles.rollLimit
                noteWidth: table.width - Metrics.target - Metrics.px(16)
                width: rows.rowWidth

                onCellChosen: column => table.edit(index, column)
                onSwitched: chosen => table.list.setChosen(index, chosen)
            }
        }

        Item {
            implicitHeight: table.interactive ? Metrics.px(16) : 0
        }
    }

    CellEditor {
        id: cellEditor

        list: table.list
    }

    Dialog {
        id: roleChoice

        property int column: 0

        function ask(place: int, heading: string): void {
            column = place;
            title = heading.slice(0, 40);
            open();
        }

        closable: true
        spacing: Metrics.px(6)

        Repeater {
            model: [Role.NAME, Role.SURNAME, Role.ROLL, Role.CLASS, Role.SECTION, Role.NONE]

            Button {
                required property int modelData

                Layout.fillWidth: true
                primary: table.columns[roleChoice.column]?.role === modelData
                text: table.roleNames[modelData]

                onClicked: {
                    roleChoice.close();
                    table.list.setRole(roleChoice.column, modelData);
                }
            }
        }

        Note {
            text: qsTr("A surname is put after the name, and a section after the class.")
        }
    }
}
