import QtQuick
import GameKit
import Shell
import Ui

// Written in the language that it leads to, for someone who can't read the present one.
Button {
    readonly property string other: Languages.after(Player.settings.language)

    fill: Theme.fair.surface
    radius: height / 2
    text: Languages.nameOf(other)
    visible: !Player.settings.fixed.language

    onClicked: Player.settings.chooseLanguage(other)

    DoubleTapGuard {}
}
