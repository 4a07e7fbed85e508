import QtQuick
import Ui

// Shows whose turn it is, and opens the settings.
Button {
    horizontalPadding: 0
    radius: height / 2
    text: qsTr("Settings for %1").arg(Player.name)
    verticalPadding: 0

    contentItem: Emoji {
        size: Metrics.px(25)
        text: Player.avatar
    }

    onClicked: Navigation.open(Navigation.Settings)
}
