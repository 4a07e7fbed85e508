import QtQuick
import Ui

// Letters that are part of a picture, and so follow neither the text scale nor a screen reader.
Text {
    property real size: Metrics.px(24)

    font.family: "Mela Text"
    font.pixelSize: Math.max(1, size)
    horizontalAlignment: Text.AlignHCenter
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
}
