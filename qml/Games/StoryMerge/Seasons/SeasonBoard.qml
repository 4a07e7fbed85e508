pragma ComponentBehavior: Bound

import QtQuick
import GameKit
import Games.StoryMerge
import Ratna.StoryMerge
import Ui

// The story's board with a season's garden on it, and a warning where weeds will spread.
Board {
    id: board

    required property SeasonsModel seasons
    readonly property int threatened: seasons.threatened

    columns: seasons.garden.columns
    levels: seasons.tiles
    rooted: seasons.rooted
    rows: seasons.garden.rows
    tokens: seasons.garden.tokens

    onMoveChosen: (source, target) => seasons.move(source, target)

    Item {
        Accessible.name: qsTr("Weeds reach row %1, column %2. Moves until then: %3").arg(Math.floor(board.threatened / board.columns) + 1).arg(board.threatened % board.columns + 1).arg(board.seasons.spreadsIn)
        Accessible.role: Accessible.Graphic
        height: board.pitchY
        visible: board.threatened >= 0
        width: board.pitchX
        x: board.inset + board.threatened % board.columns * board.pitchX
        y: board.inset + Math.floor(board.threatened / board.columns) * board.pitchY
        z: 2.5

        Picture {
            anchors.fill: parent
            source: "art/creeper.svg"
        }

        // A bud for each move that is left.
        Row {
            anchors.right: parent.right

            Repeater {
                model: board.seasons.spreadsIn

                Rectangle {
                    border.color: "white"
                    color: "#9a35b0"
                    height: width
                    radius: width / 2
                    width: Math.round(board.pitchX * 0.18)
                }
            }
        }
    }

    Connections {
        function onGardenChanged(): void {
            board.cell = 0;
            board.selected = -1;
            board.hinted = [];
        }

        function onMerged(source: int, target: int, level: int): void {
            board.showMerge(source, target, level);
            Audio.sound.play(level ? `combo-${level + 1}` : "bloom");
        }

        function onOvergrown(cell: int): void {
            board.tileAt(cell).pop();
            Audio.sound.play("vine");
        }

        function onPulled(cell: int, weedTile: int): void {
            board.tileAt(cell).merge(weedTile, true);
        }

        function onSwapped(source: int, target: int): void {
            board.showSwap(source, target);
            Audio.sound.play("slide");
        }

        function onWatered(plant: int, level: int, can: int, canTile: int): void {
            board.tileAt(plant).merge(level, false);
            board.tileAt(can).merge(canTile, true);
            Audio.sound.play("restore");
        }

        target: board.seasons
    }
}
