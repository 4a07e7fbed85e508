import QtQuick
import QtQuick.Layouts

// Equal buttons side by side. Each sets `Layout.fillWidth`.
RowLayout {
    Layout.fillWidth: true
    Layout.topMargin: Metrics.px(4)
    spacing: Metrics.px(10)
    uniformCellSizes: true
}
