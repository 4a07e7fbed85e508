import QtQuick
import Ui

// A puzzle's code, to be copied on to a blackboard.
Paragraph {
    required property string code

    size: 16
    text: qsTr("Code: %1").arg(code)
    visible: code !== ""
    weight: Font.Bold
}
