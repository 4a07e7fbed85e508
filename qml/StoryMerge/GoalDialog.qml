import QtQuick
import QtQuick.Layouts
import Common
import Ratna.StoryMerge

Dialog {
    id: dialog

    required property StoryMergeModel game

    emblem: Tale.tokens[game.puzzle.token] ?? ""
    firstFocus: story
    preferredWidth: 380
    title: qsTr("The garden has grown!")

    onAboutToShow: Player.sound.play("win")
    onDismissed: game.openCampaign()

    Paragraph {
        size: 18
        text: qsTr("Score: %1").arg(dialog.game.score)
    }

    Stamp {
        visible: dialog.game.puzzle.daily
    }

    FairButton {}

    Button {
        id: story

        Layout.fillWidth: true
        text: qsTr("Back to the story")

        onClicked: dialog.dismiss()
    }
}
