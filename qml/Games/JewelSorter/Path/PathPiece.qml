import QtQuick
import Games.JewelSorter
import Ratna.JewelSorter

// A piece of a lesson: its face, set in a stone whose colour means nothing.
Portable {
    id: piece

    required property Piece modelData
    required property bool explained
    required property int counted
    required property int shade
    readonly property list<color> tints: ["#b07af0", "#3fc9b0", "#ff8fc0", "#ff9d5c", "#7fc8ff"]

    Accessible.name: qsTr("Piece %1: %2").arg(index + 1).arg(Phrasing.written(modelData.name))

    Gem {
        id: gem

        anchors.fill: parent
        lit: piece.picked || piece.explained
        tint: piece.tints[piece.shade % piece.tints.length]
    }

    FaceView {
        anchors.fill: parent
        anchors.margins: gem.inset
        anchors.topMargin: gem.inset * 0.9
        anchors.bottomMargin: gem.inset * 1.1
        counted: piece.explained ? piece.counted : 0
        face: piece.explained ? piece.modelData.reason.face : piece.modelData.face
    }
}
