import QtQuick
import QtQuick.Templates as T
import Ui

// What every button does, whatever it looks like.
T.AbstractButton {
    id: control

    property real radius: Metrics.px(Theme.skin.buttonRadius)

    Accessible.name: text
    Accessible.role: Accessible.Button
    // A click leaves the keyboard where it was, which is usually on a board.
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: Math.max(Metrics.target, implicitContentHeight + topPadding + bottomPadding)
    implicitWidth: Math.max(Metrics.target, implicitContentWidth + leftPadding + rightPadding)

    Keys.onEnterPressed: click()
    Keys.onReturnPressed: click()

    HoverHandler {
        cursorShape: control.enabled ? Qt.PointingHandCursor : Qt.ArrowCursor
    }

    FocusRing {
        around: control
        innerRadius: control.radius
    }
}
