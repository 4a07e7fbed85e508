import QtQuick
import Ui

// Where the child's number is written. After two slips the right one shows in it, to be copied.
Rectangle {
    id: blank

    required property string typed
    required property string hint

    Accessible.name: qsTr("Answer: %1").arg(digits.text)
    Accessible.role: Accessible.StaticText
    border.color: Theme.gold
    border.width: Metrics.px(2)
    color: "#fff4fc"
    radius: height / 5

    Lettering {
        id: digits

        anchors.fill: parent
        color: blank.typed ? "#38105e" : "#8f78b8"
        font.weight: Font.ExtraBold
        size: blank.height * 0.76
        text: blank.typed || blank.hint || "?"
    }
}
