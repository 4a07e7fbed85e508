import QtQuick
import QtQuick.Layouts
import Admin
import Ratna.Admin
import Shell
import Ui

// One child's daily playing time.
Sheet {
    id: card

    required property TimeLimitsModel limits
    required property TimeLimit record
    readonly property string name: Avatars.fullName(record.player)
    readonly property bool limited: record.daily > 0

    RowLayout {
        spacing: Metrics.px(10)

        Emoji {
            size: Metrics.px(32)
            text: card.record.player.emoji
        }

        Toggle {
            Accessible.name: qsTr("Daily playing time for %1").arg(card.name)
            detail: card.limited ? qsTr("Has a daily limit") : qsTr("No limit")
            on: card.limited
            text: card.name

            onClicked: card.limits.setDaily(card.record.player.id, on ? 0 : card.limits.usualMinutes)
        }
    }

    AdaptiveRow {
        id: details

        columnSpacing: Metrics.px(24)
        rowSpacing: Metrics.px(10)
        stacked: Metrics.windowWidth < Metrics.font(980)
        visible: card.limited

        RowLayout {
            Layout.fillWidth: true
            Layout.preferredWidth: Metrics.font(250)

            IconButton {
                opacity: card.record.shorter < card.record.daily ? 1 : 0.45
                symbol: "minus"
                text: qsTr("Less time each day for %1").arg(card.name)

                onClicked: card.limits.setDaily(card.record.player.id, card.record.shorter)
            }

            Heading {
                Accessible.role: Accessible.StaticText
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("%1 minutes a day").arg(card.record.daily)
            }

            IconButton {
                opacity: card.record.longer > card.record.daily ? 1 : 0.45
                symbol: "plus"
                text: qsTr("More time each day for %1").arg(card.name)

                onClicked: card.limits.setDaily(card.record.player.id, card.record.longer)
            }
        }

        ColumnLayout {
            Layout.fillWidth: true
            Layout.preferredWidth: Metrics.font(230)
            spacing: Metrics.px(4)

            Note {
                color: Theme.skin.text
                size: 15
                text: qsTr("Today: %1 min played, %2 min left").arg(card.record.played).arg(card.record.left)
            }

            ProgressMeter {
                Layout.fillWidth: true
                fraction: card.record.played / Math.max(1, card.record.played + card.record.left)
            }
        }

        Button {
            Accessible.name: `${text}: ${card.name}`
            Layout.fillWidth: details.stacked
            primary: card.record.left === 0
            size: 15
            text: qsTr("Add %1 minutes today").arg(card.limits.addedMinutes)

            onClicked: card.limits.addTime(card.record.player.id)

            DoubleTapGuard {}
        }
    }
}
