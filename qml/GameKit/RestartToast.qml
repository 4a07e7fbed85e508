import QtQuick
import Ratna.Game
import Ui

// Offers to take a restart back, until the next move.
Toast {
    id: toast

    required property GameModel game
    readonly property bool possible: game.canTakeBack

    onActionChosen: game.takeBack()
    onPossibleChanged: if (!possible)
        hide()

    Connections {
        function onRestarted(): void {
            if (toast.possible)
                toast.offer(qsTr("A fresh start"), qsTr("Take it back"));
        }

        target: toast.game
    }
}
