import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.JewelSorter
import Ui

GridLayout {
    id: bar

    required property LessonView lesson
    required property int score
    required property real room
    readonly property bool narrow: room < Metrics.font(860)
    readonly property var theme: Themes.all[lesson.theme]
    readonly property bool cramped: room < Metrics.font(480)
    readonly property bool stacked: room < Metrics.font(280)

    signal levelsRequested

    columnSpacing: Metrics.px(12)
    columns: narrow ? 1 : 2
    rowSpacing: Metrics.px(4)

    AdaptiveRow {
        stacked: bar.stacked
        spacing: Metrics.px(4)

        Chip {
            Accessible.role: Accessible.Heading
            Layout.fillWidth: bar.narrow
            color: "white"
            fill: Theme.skin.accent
            leftPadding: Metrics.px(bar.cramped ? 6 : 14)
            size: bar.cramped ? 13 : 16
            words: Lessons.heading(bar.lesson)
            wrapMode: bar.narrow ? Text.Wrap : Text.NoWrap
        }

        Chip {
            Accessible.name: bar.theme.name
            fill: Theme.skin.surface
            leftPadding: Metrics.px(bar.cramped ? 6 : 11)
            words: bar.theme.emoji + (bar.cramped && !bar.stacked ? "" : ` ${bar.theme.name}`)
        }

        Chip {
            fill: Theme.skin.surface
            leftPadding: Metrics.px(bar.cramped ? 8 : 11)
            size: bar.cramped ? 14 : 16
            words: qsTr("Score: %1").arg(bar.score)
        }

        Item {
            Layout.fillWidth: true
            visible: !bar.narrow
        }
    }

    RowLayout {
        Layout.fillWidth: bar.narrow
        Layout.preferredWidth: Metrics.px(320) + Metrics.font(40)
        spacing: Metrics.px(4)

        IconButton {
            Accessible.checkable: true
            Accessible.checked: Player.settings.music
            enabled: !Player.settings.fixed.music
            fill: Theme.skin.surface
            symbol: Player.settings.music ? "music" : "noMusic"
            text: qsTr("Music")

            onClicked: Player.settings.playMusic(!Player.settings.music)

            DoubleTapGuard {}
        }

        VolumeSlider {
            Layout.rightMargin: Metrics.px(4)
            label: qsTr("Music volume")
            labelled: false
            percent: Player.settings.musicVolume

            onChosen: percent => Player.settings.setMusicVolume(percent)
        }

        IconButton {
            fill: Theme.skin.surface
            symbol: "levels"
            text: qsTr("All levels")
            visible: !Navigation.atWork

            onClicked: bar.levelsRequested()
        }

        HomeButton {
            fill: Theme.skin.surface
        }

        PlayerButton {
            fill: Theme.skin.surface
        }
    }
}
