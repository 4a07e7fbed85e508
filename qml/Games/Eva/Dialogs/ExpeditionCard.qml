import QtQuick
import QtQuick.Layouts
import GameKit
import Ratna.Eva
import Ui

EndCard {
    id: card

    required property EvaModel game

    emblem: "🧭"
    onward: qsTr("Another →")
    onwardSymbol: ""
    spoken: [title]
    title: qsTr("Expedition complete!")

    onAboutToShow: {
        Audio.sound.play("win");
        confetti.burst();
    }

    Paragraph {
        color: Theme.gold
        size: 26
        text: qsTr("Score: %1").arg(card.game.score)
        weight: Font.ExtraBold

        Confetti {
            id: confetti

            anchors.centerIn: parent
        }
    }

    Paragraph {
        size: 17
        text: qsTr("Expeditions won: %1").arg(card.game.expeditionsWon)
    }

    Stamp {
        game: card.game
        visible: card.game.daily
    }

    BackToHubButton {
        Layout.fillWidth: true
        visible: card.game.daily
    }
}
