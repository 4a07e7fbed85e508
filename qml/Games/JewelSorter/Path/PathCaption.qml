import QtQuick
import Ui

// A lesson's instruction, or the reason for a miss. Give it one height whatever it says, so that
// the pieces never move under a finger.
Label {
    id: caption

    required property PathTable table

    color: table.reason ? "#7a2e00" : Theme.skin.text
    fontSizeMode: Text.Fit
    horizontalAlignment: Text.AlignHCenter
    leftPadding: Metrics.px(8)
    lineHeight: 0.8
    minimumPixelSize: 11
    rightPadding: leftPadding
    text: table.reason || table.instruction
    weight: Font.ExtraBold

    background: Rectangle {
        border.color: "#d18f00"
        border.width: caption.table.reason ? Metrics.px(2) : 0
        color: caption.table.reason ? "#fffbe6" : "#b3ffffff"
        radius: Metrics.px(16)
    }
}
