import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.StoryMerge
import Ui

Dialog {
    id: dialog

    required property StoryMergeModel game

    emblem: game.goal?.token.icon ?? ""
    firstFocus: Navigation.locked ? story : hub
    preferredWidth: 380
    spoken: [title]
    title: qsTr("The garden has grown!")

    onAboutToShow: Audio.sound.play("win")
    onDismissed: game.openCampaign()

    GoOn {
        popup: dialog
    }

    Paragraph {
        size: 18
        text: qsTr("Score: %1").arg(dialog.game.score)
    }

    Stamp {
        game: dialog.game
        visible: dialog.game.daily
    }

    BackToHubButton {
        id: hub
    }

    Button {
        id: story

        Layout.fillWidth: true
        symbol: "book"
        text: qsTr("Back to the story")

        onClicked: dialog.dismiss()
    }
}
