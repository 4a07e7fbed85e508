import QtQuick
import Games.GemFlip
import Ui

// The mark of a win with no hint.
Picture {
    height: width
    source: Marks.crown
}
