pragma ComponentBehavior: Bound
import QtQuick
import Ratna.Eva
import Ui

Dialog {
    id: dialog

    required property EvaModel game

    closable: true
    spacing: Metrics.px(6)
    title: qsTr("Zen and Expeditions")

    MenuTile {
        detail: qsTr("No move limit, and no losing.")
        emoji: "🌸"
        text: qsTr("Zen")

        onClicked: {
            dialog.close();
            dialog.game.openZen();
        }
    }

    Repeater {
        model: [["🌿", qsTr("Easy expedition"), qsTr("Two goals, and plenty of moves.")], ["☁️", qsTr("Medium expedition"), qsTr("Two bigger goals.")], ["🌙", qsTr("Hard expedition"), qsTr("Three goals, and few moves.")]]

        MenuTile {
            required property int index
            required property var modelData

            detail: modelData[2]
            emoji: modelData[0]
            text: modelData[1]

            onClicked: {
                dialog.close();
                dialog.game.openExpedition(index);
            }
        }
    }

    MenuTile {
        detail: qsTr("Level %1").arg(dialog.game.level)
        emoji: "🗺️"
        text: qsTr("Back to the journey")
        visible: dialog.game.puzzle.code !== ""

        onClicked: {
            dialog.close();
            dialog.game.openCampaign();
        }
    }
}
