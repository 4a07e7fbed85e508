import QtQuick
import GameKit
import Games.Eva
import Ratna.Eva

// All that the hand can show to one player: the swaps, the boosters and the way on.
SwapLessons {
    id: root

    required property Hud panel
    // EVA's words after a win, while they show.
    required property Item epilogue

    Demonstration {
        main: true
        mastered: true
        mechanic: "go-on"
        patience: 9000
        relevant: root.epilogue !== null
        target: root.epilogue
        words: qsTr("Tap here to go on.")
    }

    Demonstration {
        id: choose

        mechanic: "eva/booster"
        ready: root.swapping && root.game.canBoost && root.game.movesLeft <= 3 && root.game.stock[Booster.WAND] > 0
        target: active ? root.panel.boosterButton(Booster.WAND) : null
        words: qsTr("Few moves are left. Try a booster!")
    }

    Demonstration {
        id: use

        main: true
        mechanic: "eva/use-booster"
        ready: root.still
        relevant: root.field.aimed >= 0
        target: !active ? null : root.panel.useButton.visible ? root.panel.useButton : root.field.cellAt(root.game.advice.goodSwap()[0])
        words: qsTr("Now tap here!")
    }

    Connections {
        function onAimedChanged(): void {
            if (root.field.aimed >= 0)
                choose.performed();
            else
                use.learn();
        }

        target: root.field
    }
}
