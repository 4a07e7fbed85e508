import QtQuick
import QtQuick.Layouts
import Ui

// A page's heading, with its buttons beside it or beneath.
AdaptiveRow {
    id: row

    default property alias buttons: flow.data
    required property string title

    Layout.fillWidth: true
    stacked: Metrics.windowWidth < Metrics.font(1000)

    Heading {
        size: 22
        text: row.title
    }

    Flow {
        id: flow

        Layout.fillWidth: row.stacked
        Layout.preferredWidth: row.stacked ? -1 : visibleChildren.reduce((sum, button) => sum + button.width + spacing, 0)
        spacing: Metrics.px(6)
    }
}
