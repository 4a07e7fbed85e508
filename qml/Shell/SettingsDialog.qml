import QtQuick
import QtQuick.Layouts
import Common

Dialog {
    id: dialog

    required property bool fullScreen
    required property bool gameOpen
    required property bool kiosk

    signal aboutRequested
    signal fullScreenToggled
    signal gameResetRequested

    closable: true
    spacing: Metrics.px(6)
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
                Player.profilesRequested();
            }
        }
    }

    Choice {
        chosen: Player.settings.language
        label: qsTr("Language")
        options: Languages.all

        onPicked: code => Player.settings.chooseLanguage(code)
    }

    Toggle {
        on: Player.settings.music
        text: qsTr("Music")

        onClicked: Player.settings.playMusic(!on)
    }

    Volume {
        label: qsTr("Music volume")
        percent: Player.settings.musicVolume

        onChosen: percent => Player.settings.setMusicVolume(percent)
    }

    Volume {
        label: qsTr("Effects volume")
        percent: Player.settings.effectsVolume

        onChosen: percent => {
            Player.settings.setEffectsVolume(percent);
            Player.sound.play("pick");
        }
    }

    Toggle {
        on: Player.settings.reducedMotion
        text: qsTr("Less motion")

        onClicked: Player.settings.reduceMotion(!on)
    }

    Toggle {
        on: Player.settings.marks
        text: qsTr("Marks on EVA's crystals")

        onClicked: Player.settings.showMarks(!on)
    }

    Toggle {
        on: Player.settings.flatBoard
        text: qsTr("Flat board in EVA (2D)")
        visible: Graphics.capable

        onClicked: Player.settings.useFlatBoard(!on)
    }

    Toggle {
        on: Player.settings.richLighting
        text: qsTr("Rich lighting in EVA")
        visible: Graphics.accelerated && !Graphics.flat

        onClicked: Player.settings.useRichLighting(!on)
    }

    Label {
        Layout.fillWidth: true
        size: 17
        text: glow.label
        weight: Font.Bold
    }

    Choice {
        id: glow

        chosen: Player.settings.sortingGlow
        label: qsTr("The right box glows in Jewel Sorter")
        options: [
            {
                code: "always",
                name: qsTr("Always")
            },
            {
                code: "after-miss",
                name: qsTr("After a miss")
            },
            {
                code: "never",
                name: qsTr("Never")
            }
        ]
        size: 14

        onPicked: code => Player.settings.chooseSortingGlow(code)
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

    Button {
        Layout.fillWidth: true
        ink: Theme.skin.danger
        text: qsTr("Reset this game")
        visible: dialog.gameOpen && !dialog.kiosk

        onClicked: resetQuestion.open()
    }

    Confirmation {
        id: resetQuestion

        action: qsTr("Yes, reset")
        message: qsTr("%1 will start this game from the beginning. This can't be undone.").arg(Player.name)
        title: qsTr("Reset progress?")

        onConfirmed: {
            dialog.close();
            dialog.gameResetRequested();
        }
    }
}
