import QtQuick
import QtQuick.Layouts
import Ui

Button {
    property bool warm: false

    Layout.fillWidth: true
    fill: primary ? Theme.skin.accent : warm ? "#ffb0c0" : "white"
    fillEnd: primary ? Theme.skin.accentEnd : warm ? "#ffab98" : fill
    horizontalPadding: Metrics.px(4)
    implicitHeight: Math.max(Metrics.px(Metrics.low ? 46 : 52), implicitContentHeight + Metrics.px(8))
    size: parent.width < Metrics.font(272) ? 16 : 19
}
