import QtQuick
import QtQuick.Layouts
import Ui

// A row, which becomes a column where large text leaves it no room.
GridLayout {
    property bool stacked: Metrics.crowded
    property real spacing: Metrics.px(6)

    columnSpacing: spacing
    flow: stacked ? GridLayout.TopToBottom : GridLayout.LeftToRight
    rowSpacing: spacing
}
