import QtQuick
import Ui

// The face of a stop. All of one look share a picture.
Picture {
    id: tile

    // "current", "open" or "locked".
    required property string look

    source: Qt.resolvedUrl(`tile-${look}.svg`)

    Loader {
        active: tile.look === "current"
        anchors.centerIn: parent
        height: width
        width: tile.width * 2.8
        z: -1

        sourceComponent: Glow {
            color: "#ffff9a8a"
        }
    }
}
