import QtQuick
import Ui

// A Panel that lies still on a page.
Item {
    property alias radius: panel.radius

    StaticLayer {
        Panel {
            id: panel

            anchors.fill: parent
        }
    }
}
