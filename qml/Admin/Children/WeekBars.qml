pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Ui

Row {
    id: chart

    required property list<WeekTotal> weeks

    Layout.fillWidth: true

    Repeater {
        model: chart.weeks

        Item {
            id: week

            required property WeekTotal modelData

            Accessible.name: `${modelData.label}: ${modelData.time}`
            Accessible.role: Accessible.ListItem
            height: Metrics.px(170)
            width: Math.floor(chart.width / Math.max(1, chart.weeks.length))

            Small {
                anchors.bottom: bar.top
                text: week.modelData.minutes ? qsTr("%1 min").arg(week.modelData.minutes) : ""
            }

            Rectangle {
                id: bar

                anchors.bottom: label.top
                anchors.horizontalCenter: parent.horizontalCenter
                color: Theme.skin.accent
                height: Math.max(1, week.modelData.share * Metrics.px(125))
                topLeftRadius: Metrics.px(4)
                topRightRadius: topLeftRadius
                width: 0.6 * parent.width
            }

            Small {
                id: label

                anchors.bottom: parent.bottom
                text: week.modelData.label
            }
        }
    }

    component Small: Lettering {
        color: Theme.skin.mutedText
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
        minimumPixelSize: 7
        size: Metrics.px(12)
        width: parent.width - 2
    }
}
