import QtQuick
import Ui

// A world's picture. It starts grey, and each win brings back some of its colour and life.
Picture {
    id: scene

    required property string world
    required property int won
    required property int levels
    // What is on the screen, which lags behind until the next frame.
    property string paintedWorld: ""
    property int paintedWon: 0

    function repaint(): void {
        if (width <= 0 || height <= 0 || !world)
            return;
        const address = `image://scene/${won}/${levels}/qml/Games/Eva/art/scenes/${world}.svg`;
        if (address === String(source))
            return;
        fade.stop();
        if (world === paintedWorld && won > paintedWon && !Motion.reduced) {
            // Taken before this picture lets go of it, so that it comes from Qt's cache.
            before.source = source;
            fade.start();
        }
        source = address;
        paintedWorld = world;
        paintedWon = won;
    }

    onDue: repaint()
    onLevelsChanged: PaintScheduler.add(scene)
    onWonChanged: PaintScheduler.add(scene)
    onWorldChanged: PaintScheduler.add(scene)

    Image {
        id: before

        anchors.fill: parent
        sourceSize: scene.pixels
        visible: fade.running

        NumberAnimation on opacity {
            id: fade

            duration: Motion.ms(1200)
            easing.type: Easing.InOutQuad
            from: 1
            running: false
            to: 0

            onStopped: before.source = ""
        }
    }
}
