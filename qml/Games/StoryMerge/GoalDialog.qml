import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.StoryMerge
import Ui

Dialog {
    id: dialog

    required property StoryMergeModel game

    emblem: game.goal?.token.icon ?? ""
    firstFocus: story
    preferredWidth: 380
    title: qsTr("The garden has grown!")

    onAboutToShow: Audio.sound.play("win")
    onDismissed: game.openCampaign()

    Paragraph {
        size: 18
        text: qsTr("Score: %1").arg(dialog.game.score)
    }

    Stamp {
        visible: dialog.game.daily
    }

    BackToHubButton {}

    Button {
        id: story

        Layout.fillWidth: true
        text: qsTr("Back to the story")

        onClicked: dialog.dismiss()
    }
}
