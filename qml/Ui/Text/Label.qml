import QtQuick
import QtQuick.Templates as T
import Ui

T.Label {
    property real size: 16
    property int weight: Font.Medium

    color: Theme.skin.text
    font.family: "Mela Text"
    font.pixelSize: Metrics.font(size)
    font.weight: weight
    // The font's own spaces are too narrow for a new reader of Hindi.
    font.wordSpacing: Metrics.font(size) / 12
    // What a user typed must never be read as markup.
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
    wrapMode: Text.Wrap
}
