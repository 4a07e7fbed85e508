import QtQuick
import QtQuick.Layouts
import Common

RowLayout {
    id: bar

    readonly property color fill: "#2b1257"

    spacing: Metrics.px(8)

    Button {
        Accessible.name: qsTr("Change player: %1").arg(Player.name)
        Layout.fillWidth: true
        Layout.maximumWidth: Math.min(implicitWidth, Metrics.px(240))
        fill: bar.fill
        leftPadding: Metrics.px(9)
        radius: height / 2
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
                elide: Text.ElideRight
                size: 17
                text: Player.name
                weight: Font.Bold
                wrapMode: Text.NoWrap
            }
        }

        onClicked: Player.profilesRequested()
    }

    Item {
        Layout.fillWidth: true
    }

    // Written in the language that it leads to, for someone who can't read the present one.
    Button {
        readonly property var other: Languages.after(Player.settings.language)

        fill: bar.fill
        radius: height / 2
        text: other.name

        onClicked: Player.settings.chooseLanguage(other.code)
    }

    IconButton {
        fill: bar.fill
        symbol: "settings"
        text: qsTr("Settings")

        onClicked: Player.settingsRequested()
    }
}
