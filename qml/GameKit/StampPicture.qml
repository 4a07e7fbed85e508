import QtQuick
import Ui

// One game's stamp for one day. Give it a width.
Picture {
    // As the models name it: the game's id and the day.
    required property string stamp
    // If not, it is the blank place where the stamp will go.
    property bool won: true

    height: width
    smooth: true
    source: stamp ? `image://album/${won ? "stamp" : "blank"}/${stamp}` : ""
}
