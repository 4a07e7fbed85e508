import QtQuick
import Ui

// A strand's landscape, along the foot of the page. A narrow window shows its middle.
Picture {
    required property string strand

    anchors.bottom: parent.bottom
    anchors.horizontalCenter: parent.horizontalCenter
    height: width / 4
    source: strand && Qt.resolvedUrl(`art/scene-${strand}.svg`)
    visible: strand !== ""
    width: Math.max(parent.width, 1.7 * parent.height)
}
