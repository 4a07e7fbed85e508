import QtQuick
import QtQuick.Layouts
import Ui

// A white card with a heading.
Rectangle {
    id: sheet

    default property alias body: column.data
    property string title
    property alias spacing: column.spacing
    readonly property int padding: Metrics.px(Metrics.narrow ? 10 : 14)

    Layout.fillWidth: true
    border.color: "#dcd4ee"
    color: Theme.skin.surface
    implicitHeight: column.implicitHeight + 2 * padding
    radius: Metrics.px(16)

    ColumnLayout {
        id: column

        spacing: Metrics.px(6)
        width: parent.width - 2 * sheet.padding
        x: sheet.padding
        y: sheet.padding

        Heading {
            text: sheet.title
            visible: text !== ""
        }
    }
}
