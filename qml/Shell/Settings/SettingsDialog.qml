import QtQuick
import QtQuick.Layouts
import GameKit
import Shell
import Ui

Dialog {
    id: dialog

    required property bool fullScreen
    required property bool gameOpen
    required property bool kiosk
    required property bool changeable

    closable: true
    spacing: Metrics.px(6)
    title: qsTr("Settings")

    AdaptiveRow {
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
            symbol: "person"
            text: qsTr("Change player")
            visible: dialog.changeable

            onClicked: {
                dialog.close();
                Navigation.open(Navigation.Profiles);
            }
        }
    }

    SegmentedChoice {
        chosen: Player.settings.language
        label: qsTr("Language")
        options: Languages.all
        visible: !Player.settings.fixed.language

        onPicked: code => Player.settings.chooseLanguage(code)
    }

    ClassToggle {
        fixed: Player.settings.fixed.music
        on: Player.settings.music
        text: qsTr("Music")

        onClicked: Player.settings.playMusic(!on)
    }

    VolumeSlider {
        label: qsTr("Music volume")
        percent: Player.settings.musicVolume

        onChosen: percent => Player.settings.setMusicVolume(percent)
    }

    VolumeSlider {
        label: qsTr("Effects volume")
        percent: Player.settings.effectsVolume

        onChosen: percent => {
            Player.settings.setEffectsVolume(percent);
            Audio.sound.play("pick");
        }
    }

    ClassToggle {
        fixed: Player.settings.fixed.readAloud
        on: Player.settings.readAloud
        text: qsTr("Read to me")

        onClicked: Player.settings.setReadAloud(!on)
    }

    SegmentedChoice {
        chosen: String(Player.settings.textPercent)
        label: qsTr("Text size")
        labelled: true
        options: [100, 125, 150, 200].map(percent => ({
                    code: String(percent),
                    name: `${percent}%`
                }))
        size: 15

        onPicked: code => Player.settings.setTextPercent(Number(code))
    }

    ClassToggle {
        fixed: Player.settings.fixed.relaxedTiming
        on: Player.settings.relaxedTiming
        text: qsTr("No hurry")
        explanation: qsTr("No timers, and more time for combos")

        onClicked: Player.settings.relaxTiming(!on)
    }

    Toggle {
        on: Player.settings.reducedMotion
        text: qsTr("Less motion")

        onClicked: Player.settings.reduceMotion(!on)
    }

    Toggle {
        on: Player.settings.host
        text: qsTr("Mitthu shows me how")

        onClicked: Player.settings.showHost(!on)
    }

    Toggle {
        on: Player.settings.marks
        text: qsTr("Marks on EVA's crystals")
        detail: qsTr("For colors that look alike")

        onClicked: Player.settings.showMarks(!on)
    }

    Toggle {
        on: Graphics.flat
        text: qsTr("Flat board in EVA (2D)")
        detail: Graphics.flat && !Player.settings.flatBoard ? qsTr("3D did not work on this computer") : ""
        visible: Graphics.capable

        onClicked: {
            const flat = !on;
            Player.settings.useFlatBoard(flat);
            if (!flat)
                Graphics.retry3d();
        }
    }

    Toggle {
        on: Player.settings.richLighting
        text: qsTr("Rich lighting in EVA")
        visible: Graphics.canBeRich && !Graphics.flat

        onClicked: Player.settings.useRichLighting(!on)
    }

    Toggle {
        on: dialog.fullScreen
        text: qsTr("Full screen (F11)")
        visible: !dialog.kiosk

        onClicked: Navigation.fullScreenToggled()
    }

    Button {
        Layout.fillWidth: true
        text: qsTr("Grown-ups' corner")

        onClicked: Navigation.open(Navigation.Admin)
    }

    Button {
        Layout.fillWidth: true
        text: qsTr("About Ratna Mela")

        onClicked: Navigation.open(Navigation.About)
    }

    Button {
        Layout.fillWidth: true
        ink: Theme.skin.danger
        text: qsTr("Reset this game")
        visible: dialog.gameOpen && !dialog.kiosk

        onClicked: Navigation.open(Navigation.ResetGame)
    }

    // One that a teacher may have set.
    component ClassToggle: Toggle {
        required property bool fixed
        property string explanation

        detail: fixed ? qsTr("Set for your class") : explanation
        enabled: !fixed
    }
}
