import QtQuick
import QtQuick.Layouts
import Ui

// Running text in a column.
Label {
    Layout.fillWidth: true
    color: Theme.skin.mutedText
    horizontalAlignment: Text.AlignHCenter
}
