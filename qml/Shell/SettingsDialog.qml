pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Common
import Ratna.Shell

Dialog {
    id: dialog

    required property SettingsModel settings
    required property bool fullScreen
    required property bool kiosk

    signal aboutRequested
    signal fullScreenToggled
    signal profilesRequested

    closable: true
    title: qsTr("Settings")

    RowLayout {
        spacing: Metrics.px(10)

        Emoji {
            size: Metrics.px(32)
            text: Player.avatar
        }

        Label {
            Layout.fillWidth: true
            size: 18
            text: Player.name
            weight: Font.Bold
        }

        Button {
            size: 15
            text: qsTr("Change player")

            onClicked: {
                dialog.close();
                dialog.profilesRequested();
            }
        }
    }

    ButtonRow {
        Accessible.name: qsTr("Language")
        Accessible.role: Accessible.Grouping

        Repeater {
            model: Languages.all

            Button {
                required property var modelData

                Accessible.checkable: true
                Accessible.checked: primary
                Accessible.name: modelData.name
                Accessible.role: Accessible.RadioButton
                Layout.fillWidth: true
                implicitHeight: Metrics.px(52)
                primary: dialog.settings.language === modelData.code
                size: 19
                text: (primary ? "✓ " : "") + modelData.name

                onClicked: dialog.settings.chooseLanguage(modelData.code)
            }
        }
    }

    Toggle {
        on: dialog.settings.reducedMotion
        text: qsTr("Less motion")

        onClicked: dialog.settings.reduceMotion(!on)
    }

    Toggle {
        on: dialog.settings.marks
        text: qsTr("Marks on EVA's crystals")

        onClicked: dialog.settings.showMarks(!on)
    }

    Toggle {
        on: dialog.settings.flatBoard
        text: qsTr("Flat board in EVA (2D)")
        visible: Graphics.capable

        onClicked: dialog.settings.useFlatBoard(!on)
    }

    Toggle {
        on: dialog.settings.richLighting
        text: qsTr("Rich lighting in EVA")
        visible: Graphics.accelerated && !Graphics.flat

        onClicked: dialog.settings.useRichLighting(!on)
    }

    Toggle {
        on: dialog.fullScreen
        text: qsTr("Full screen (F11)")
        visible: !dialog.kiosk

        onClicked: dialog.fullScreenToggled()
    }

    Button {
        Layout.fillWidth: true
        text: qsTr("About Ratna Mela")

        onClicked: dialog.aboutRequested()
    }
}
