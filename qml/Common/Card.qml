import QtQuick

// A Panel that lies still on a page.
Item {
    property alias radius: panel.radius

    Still {
        Panel {
            id: panel

            anchors.fill: parent
        }
    }
}
