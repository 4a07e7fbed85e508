import QtQuick
import Ratna.NumberMagic
import Ui

IconButton {
    required property NumberMagicModel game

    enabled: game.canStepBack
    symbol: "undo"
    text: qsTr("Step back")

    onClicked: game.stepBack()
}
