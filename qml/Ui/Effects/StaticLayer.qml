import QtQuick
import Ui

// A still background for its parent. Where it can, it is painted once into the page's CachedBackground,
// and then costs nothing in each frame.
Item {
    id: still

    default property alias content: painting.data
    // Null in a dialog, and where a scrolling view clips it, which the background would not.
    readonly property var place: {
        let x = 0, y = 0, depth = 0;
        for (let item = parent; item !== Theme.background?.parent; item = item.parent, depth++) {
            if (!item || item.clip)
                return null;
            x += item.x;
            y += item.y;
        }
        return Theme.background?.layer.enabled ? Qt.vector3d(x, y, depth) : null;
    }

    anchors.fill: parent
    z: -1

    Item {
        id: painting

        height: still.height
        parent: still.place ? Theme.background : still
        visible: still.visible
        width: still.width
        x: still.place?.x ?? 0
        y: still.place?.y ?? 0
        z: 1 + (still.place?.z ?? 0)
    }
}
