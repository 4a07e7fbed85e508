import QtQuick
import QtQuick.Layouts
import Games.GemFlip
import Ratna.GemFlip
import Ui

// Beside a large board: the picture as it began, or how far Endless has got.
Item {
    id: standing

    required property GemFlipModel game

    BoardArt {
        anchors.centerIn: parent
        colours: standing.game.picture?.colours ?? []
        visible: standing.game.picture !== null
        width: Math.round(Math.min(standing.height * 0.8, standing.width * 0.6))
    }

    ColumnLayout {
        anchors.verticalCenter: parent.verticalCenter
        visible: standing.game.rung > 0 && implicitHeight <= standing.height
        width: parent.width

        Paragraph {
            color: Theme.gold
            text: qsTr("Boards solved: %1").arg(standing.game.boardsSolved)
            weight: Font.Bold
        }

        ProgressMeter {
            Layout.fillWidth: true
            fraction: standing.game.ladder.nextRung / standing.game.ladder.rungs.length
            from: Theme.gold
            to: "#ff9d1c"
        }

        Paragraph {
            size: 14
            text: qsTr("Play well, and the boards get bigger. \"Show me\" earns no reward.")
        }
    }
}
