import QtQuick
import Ui

// Lies over a button whose second press would undo its first, and takes that of a double tap.
MouseArea {
    anchors.fill: parent

    onPressed: mouse => mouse.accepted = InputState.doubleTap
}
