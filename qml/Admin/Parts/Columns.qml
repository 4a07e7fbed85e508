import QtQuick
import QtQuick.Layouts
import Ui

// Equal cards side by side, as many as fit.
GridLayout {
    property int most: 2
    property real least: 340

    Layout.fillWidth: true
    columnSpacing: Metrics.px(12)
    // Not by its own width, which a layout may work out from the number of columns.
    columns: Math.max(1, Math.min(most, Math.floor((Metrics.windowWidth - (Metrics.windowWidth >= Metrics.font(760) ? Metrics.font(226) : 0) - Metrics.px(22)) / Metrics.font(least))))
    rowSpacing: columnSpacing
    uniformCellWidths: true
}
