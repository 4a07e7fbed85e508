import QtQuick
import Ratna.Album
import Ui

// The tab by which one game's page is opened. It shows how full that page is.
Pressable {
    id: tab

    required property PageRow page
    required property bool current
    readonly property int total: page.stickers.length

    Accessible.description: qsTr("Stickers: %1 of %2").arg(page.found).arg(total)
    Accessible.role: Accessible.PageTab
    Accessible.selected: current
    implicitHeight: Metrics.px(58)
    text: page.title
    topInset: current ? 0 : Metrics.px(8)
    topPadding: topInset

    background: Rectangle {
        color: tab.current ? tab.page.color : Qt.darker(tab.page.color, 1.35)
        topLeftRadius: tab.radius
        topRightRadius: tab.radius
    }
    contentItem: Item {
        Emoji {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: -Metrics.px(5)
            size: Metrics.px(tab.current ? 28 : 22)
            text: tab.page.emblem
        }

        Rectangle {
            color: "#40ffffff"
            height: Metrics.px(5)
            radius: height / 2
            width: Math.round(parent.width * 0.6)
            x: Math.round(parent.width * 0.2)
            y: parent.height - Metrics.px(10)

            Rectangle {
                color: Theme.gold
                height: parent.height
                radius: parent.radius
                width: parent.width * tab.page.found / tab.total
            }
        }
    }
}
