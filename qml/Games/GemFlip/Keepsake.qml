import QtQuick
import QtQuick.Layouts
import Ratna.Game
import Ratna.GemFlip
import Ui

// All the stars won so far.
Item {
    id: keepsake

    required property GemFlipModel game
    readonly property list<LevelRow> levels: game.levels
    readonly property int won: levels.reduce((sum, level) => sum + level.stars, 0)
    readonly property int possible: 3 * levels.length

    ColumnLayout {
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width

        Paragraph {
            color: Theme.gold
            text: qsTr("★ Stars: %1 of %2").arg(keepsake.won).arg(keepsake.possible)
            weight: Font.Bold
        }

        ProgressMeter {
            Layout.fillWidth: true
            fraction: keepsake.won / keepsake.possible
            from: Theme.gold
            to: "#ff9d1c"
        }
    }
}
