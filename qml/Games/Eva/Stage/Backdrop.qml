import QtQuick
import GameKit
import Ratna.Eva
import Ui

// The world behind everything.
CachedBackground {
    id: backdrop

    required property Scenery scenery
    readonly property alias reviving: revival.running
    property string lastWorld
    property int lastWon

    color: "#0a0a30"

    onSceneryChanged: {
        if (scenery.chapter.id === lastWorld && scenery.won === lastWon + 1) {
            Audio.sound.play("restore");
            revival.restart();
        }
        lastWorld = scenery.chapter.id;
        lastWon = scenery.won;
    }

    Timer {
        id: revival

        interval: Motion.reduced ? 600 : 1900
    }

    Scene {
        anchors.fill: parent
        levels: backdrop.scenery.levels
        won: backdrop.scenery.won
        world: backdrop.scenery.chapter.id
    }
}
