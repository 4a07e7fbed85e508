import QtQuick
import QtQuick.Layouts

// Equal buttons side by side, or with large text one above another. Each sets `Layout.fillWidth`.
Strip {
    Layout.fillWidth: true
    Layout.topMargin: Metrics.px(4)
    spacing: Metrics.px(10)
    uniformCellWidths: true
}
