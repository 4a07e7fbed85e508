import QtQuick
import QtQuick.Layouts
import GameKit
import Games.Eva
import Ratna.Eva
import Ui

EndCard {
    id: card

    required property EvaModel game

    onward: qsTr("Try Again")
    onwardSymbol: "restart"
    spoken: [title]
    won: false
    title: qsTr("Out of Moves")

    onAboutToShow: Audio.sound.play("lose")

    Goals {
        id: goals

        Layout.alignment: Qt.AlignHCenter
        game: card.game
        columns: Metrics.crowded || !card.game.inCampaign ? 1 : 3
    }

    Paragraph {
        size: 17
        text: qsTr("%1 more to go.").arg(goals.target - goals.have)
        visible: card.game.inCampaign
    }

    Button {
        Layout.fillWidth: true
        text: qsTr("🌸 Time Flower: +%1 moves").arg(card.game.extraMoves)
        visible: card.game.stock[Booster.FLOWER] > 0 && card.game.inCampaign

        onClicked: {
            card.close();
            card.game.boost(Booster.FLOWER, 0);
        }
    }
}
