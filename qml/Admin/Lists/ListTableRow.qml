pragma ComponentBehavior: Bound
import QtQuick
import Ratna.Admin
import Ui

Column {
    id: row

    required property ListRow record
    required property list<ListColumn> columns
    required property int number
    required property int cellWidth
    required property int noteWidth
    required property int nameLimit
    required property int rollLimit
    readonly property bool chosen: record.problem !== RowProblem.LEFT_OUT
    readonly property bool added: [RowProblem.NONE, RowProblem.SAME_ROLL, RowProblem.NO_CLASS].includes(record.problem)
    readonly property string remark: ({
            [RowProblem.LEFT_OUT]: qsTr("Left out. If this is a child, tap the circle."),
            [RowProblem.MORE_THAN_A_NAME]: qsTr("This holds more than a name, so it is left out. Tap it, and keep only the name."),
            [RowProblem.LONG_NAME]: qsTr("The name is over %1 characters, so it is left out.").arg(nameLimit),
            [RowProblem.LONG_ROLL]: qsTr("The roll number is over %1 characters, so it is left out.").arg(rollLimit),
            [RowProblem.ALREADY_HERE]: qsTr("Already in this class. For another child of this name, add a surname or a roll number."),
            [RowProblem.REPEATED]: qsTr("Repeated. Two children of one name need roll numbers."),
            [RowProblem.SAME_ROLL]: qsTr("Another child has this roll number.")
        })[record.problem] ?? ""

    signal switched(chosen: bool)
    signal cellChosen(column: int)

    Row {
        Pressable {
            Accessible.checkable: true
            Accessible.checked: row.chosen
            Accessible.description: row.remark
            Accessible.role: Accessible.CheckBox
            text: qsTr("Row %1").arg(row.number)

            background: Item {
                Rectangle {
                    anchors.centerIn: parent
                    border.color: Theme.skin.mutedText
                    height: width
                    radius: width / 2
                    width: Metrics.px(24)
                }

                DoneMark {
                    anchors.centerIn: parent
                    visible: row.added
                    width: Metrics.px(28)
                }
            }

            onClicked: row.switched(!row.chosen)

            DoubleTapGuard {}
        }

        Repeater {
            model: row.columns.length

            Pressable {
                id: cell

                required property int index
                readonly property int number: row.number
                readonly property bool stored: (row.columns[index]?.role ?? Role.NONE) !== Role.NONE

                Accessible.name: qsTr("Row %1, column %2").arg(number).arg(index + 1) + `: ${text}`
                height: Metrics.font(44)
                horizontalPadding: Metrics.px(8)
                objectName: "cell"
                radius: 0
                text: row.record.cells[index] ?? ""
                width: row.cellWidth

                background: Rectangle {
                    border.color: "#e4def2"
                    color: cell.hovered ? Theme.skin.control : cell.stored && row.added ? "white" : "#f3f0f9"
                }
                contentItem: Label {
                    Accessible.ignored: true
                    color: cell.stored && row.added ? Theme.skin.text : Theme.skin.mutedText
                    elide: Text.ElideRight
                    font.strikeout: !row.chosen
                    fontSizeMode: Text.Fit
                    minimumPixelSize: 8
                    size: 15
                    text: cell.text
                    weight: cell.stored ? Font.Bold : Font.Normal
                }

                // A row that scrolls away under a finger goes a moment before its cells.
                onClicked: row?.cellChosen(index)
            }
        }
    }

    Note {
        color: Theme.skin.danger
        text: row.remark
        visible: text !== ""
        width: row.noteWidth
        x: Metrics.target
    }
}
