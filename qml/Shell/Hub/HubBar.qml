pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Fair
import Shell
import Ui

GridLayout {
    id: bar

    // Not each time that a player comes back from a game.
    required property bool welcomes
    property list<string> lines: [qsTr("Welcome to the fair! Pick a stall and play.")]
    // None where the bar has no `HubButtons`.
    property FairModel fair: null
    readonly property color fill: Theme.fair.surface
    readonly property bool roomy: fair !== null && width >= Metrics.font(900)

    columnSpacing: Metrics.px(8)
    columns: roomy ? 3 : Metrics.crowded ? 1 : 2
    rowSpacing: Metrics.px(8)

    Button {
        Accessible.name: qsTr("Change player: %1").arg(Player.name)
        Layout.fillWidth: true
        Layout.maximumWidth: Math.min(Math.ceil(implicitWidth), Metrics.font(260))
        fill: bar.fill
        leftPadding: Metrics.px(9)
        radius: Metrics.px(22)
        verticalPadding: 0

        contentItem: RowLayout {
            spacing: Metrics.px(7)

            Emoji {
                size: Metrics.px(25)
                text: Player.avatar
            }

            Label {
                Accessible.ignored: true
                Layout.fillWidth: true
                size: Player.name.length > 14 ? 14 : 17
                text: Player.name
                weight: Font.Bold
            }
        }

        onClicked: Navigation.open(Navigation.Profiles)
    }

    Loader {
        Layout.alignment: Qt.AlignHCenter
        active: bar.roomy
        visible: active

        sourceComponent: HubButtons {
            fair: bar.fair
        }
    }

    RowLayout {
        Layout.alignment: Qt.AlignRight
        Layout.fillWidth: false
        spacing: Metrics.px(8)

        LanguageButton {}

        SpeakButton {
            automatic: bar.welcomes
            fill: bar.fill
            lines: bar.lines
        }

        IconButton {
            fill: bar.fill
            symbol: "settings"
            text: qsTr("Settings")

            onClicked: Navigation.open(Navigation.Settings)
        }
    }
}
