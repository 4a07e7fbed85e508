import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Ui

// A track's lessons as a row of dots.
AdaptiveRow {
    id: row

    required property Trail modelData
    // So that the dots of all tracks are of one size.
    readonly property int longest: 36

    Accessible.name: modelData.spoken
    Accessible.role: Accessible.ListItem
    rowSpacing: 0
    stacked: Metrics.windowWidth < Metrics.font(560)

    Note {
        Accessible.ignored: true
        Layout.fillWidth: row.stacked
        Layout.preferredWidth: Metrics.font(215)
        color: Theme.skin.text
        size: 15
        text: `${row.modelData.name} · ${row.modelData.mastered}/${row.modelData.stars.length}`
    }

    Item {
        Layout.fillWidth: true
        implicitHeight: Metrics.px(24)

        Drawing {
            anchors.verticalCenter: parent.verticalCenter
            canvas: Qt.size(Math.max(row.longest, row.modelData.stars.length), 1)
            elements: Array.from(row.modelData.stars, (stars, place) => `<circle cx="${place + 0.5}" cy="0.5" r="0.4" stroke-width="0.08" stroke="${stars ? "#564c76" : "#c9c3da"}" fill="${stars > 1 ? "#1f8a4c" : stars ? "#ffd45e" : "white"}"/>`).join("")
            height: width / canvas.width
            width: Math.min(parent.width, canvas.width * parent.height)
        }
    }
}
