import QtQuick
import Ratna.Fair
import Shell
import Ui

// The tickets that a win has just earned.
Rectangle {
    id: news

    required property FairModel fair

    Accessible.name: qsTr("New tickets: %1").arg(fair.news)
    Accessible.role: Accessible.StaticText
    border.color: Theme.gold
    border.width: Metrics.px(2)
    color: Theme.fair.surface
    height: meter.height + Metrics.px(10)
    radius: height / 2
    transformOrigin: Item.TopRight
    width: meter.width + Metrics.px(26)

    NumberAnimation on scale {
        duration: Motion.ms(500)
        easing.overshoot: 3
        easing.type: Easing.OutBack
        from: 0
        to: 1
    }

    Component.onCompleted: Accessible.announce(Accessible.name)

    TicketMeter {
        id: meter

        anchors.centerIn: parent
        fair: news.fair
        words: `+${news.fair.news}`
    }
}
