import QtQuick
import QtQuick.Layouts
import GameKit
import Ui

// The buttons that every screen has, on either side of this screen's own.
AdaptiveRow {
    default property alias actions: row.data

    Layout.fillWidth: true
    spacing: Metrics.px(6)
    stacked: width < Metrics.font(280)

    data: [
        RowLayout {
            Layout.fillWidth: false
            spacing: Metrics.px(4)

            HomeButton {
                fill: "white"
            }

            HelpButton {
                fill: "white"
            }
        },
        ButtonRow {
            id: row

            Layout.topMargin: 0
            spacing: Metrics.px(6)
        },
        PlayerButton {
            fill: "white"
        }
    ]
}
