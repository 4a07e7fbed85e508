pragma ComponentBehavior: Bound
import QtQuick
import Ratna.Eva
import Ui

Dialog {
    id: dialog

    required property EvaModel game

    closable: true
    spacing: Metrics.px(6)
    spoken: [zen.detail, easy.detail, medium.detail, hard.detail]
    title: qsTr("Zen and Expeditions")

    MenuTile {
        id: zen

        detail: qsTr("No move limit, and no losing.")
        emoji: "🌸"
        text: qsTr("Zen")

        onClicked: {
            dialog.close();
            dialog.game.openZen();
        }
    }

    Expedition {
        id: easy

        detail: qsTr("Two goals, and plenty of moves.")
        difficulty: 0
        emoji: "🌿"
        text: qsTr("Easy expedition")
    }

    Expedition {
        id: medium

        detail: qsTr("More things are in your way.")
        difficulty: 1
        emoji: "☁️"
        text: qsTr("Medium expedition")
    }

    Expedition {
        id: hard

        detail: qsTr("Three goals, and few moves.")
        difficulty: 2
        emoji: "🌙"
        text: qsTr("Hard expedition")
    }

    MenuTile {
        detail: qsTr("Level %1").arg(dialog.game.level.number)
        emoji: "🗺️"
        text: qsTr("Back to the journey")
        visible: !dialog.game.inCampaign

        onClicked: {
            dialog.close();
            dialog.game.openCampaign();
        }
    }

    component Expedition: MenuTile {
        required property int difficulty

        onClicked: {
            dialog.close();
            dialog.game.openExpedition(difficulty);
        }
    }
}
