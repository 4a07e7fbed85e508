import QtQuick
import Ratna.NumberMagic
import Ui

// One operation: its sign, and its number or a bag.
Rectangle {
    id: face

    required property int operation
    required property int operand
    // Its sign, its colour and its name.
    readonly property list<string> look: ({
            [Operation.ADD]: ["+", "#a5f2bd", qsTr("Add %1")],
            [Operation.SUBTRACT]: ["−", "#ffc1a8", qsTr("Take away %1")],
            [Operation.MULTIPLY]: ["×", "#ffe38f", qsTr("Multiply by %1")],
            [Operation.DIVIDE]: ["÷", "#a8e4ff", qsTr("Divide by %1")],
            [Operation.ADD_SECRET]: ["+", "#eadcff", qsTr("Add a bag")],
            [Operation.SUBTRACT_SECRET]: ["−", "#eadcff", qsTr("Take away a bag")],
            [Operation.THINK]: ["?", "#ffd9f4", qsTr("The secret number")]
        })[operation]
    readonly property string name: look[2].replace("%1", operand)
    readonly property real unit: Math.min(height, width * 0.8)

    border.color: Qt.darker(color, 1.35)
    border.width: unit / 18
    color: look[1]
    radius: unit / 4

    Row {
        anchors.centerIn: parent

        Lettering {
            color: "#2b1250"
            font.weight: Font.ExtraBold
            height: face.unit
            size: face.unit * 0.68
            text: face.look[0] + (face.operand || "")
        }

        Picture {
            anchors.verticalCenter: parent.verticalCenter
            height: width
            source: "../bag.svg"
            visible: !face.operand && face.operation !== Operation.THINK
            width: face.unit * 0.7
        }
    }
}
