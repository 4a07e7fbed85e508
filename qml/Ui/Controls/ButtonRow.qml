import QtQuick
import QtQuick.Layouts
import Ui

// Equal buttons side by side, or with large text one above another. Each sets `Layout.fillWidth`.
AdaptiveRow {
    Layout.fillWidth: true
    Layout.topMargin: Metrics.px(4)
    spacing: Metrics.px(10)
    uniformCellWidths: true
}
