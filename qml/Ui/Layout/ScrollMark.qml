import QtQuick
import QtQuick.Templates as T
import Ui

// Always on show while there is more to see: a child won't guess that a page scrolls.
T.ScrollIndicator {
    implicitWidth: Metrics.px(7)
    padding: Metrics.px(1.5)
    visible: size < 0.995

    contentItem: Rectangle {
        color: Qt.alpha(Theme.skin.text, 0.4)
        radius: width / 2
    }
}
