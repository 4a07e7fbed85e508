import QtQuick
import QtQuick.Layouts
import Ui

// Running text in a column, with emoji among its `words`.
EmojiLabel {
    Layout.fillWidth: true
    color: Theme.skin.mutedText
    horizontalAlignment: Text.AlignHCenter
}
