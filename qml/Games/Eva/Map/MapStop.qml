import QtQuick
import Games.Eva
import Ui

// A button on the road, with its name on a plaque below it.
Pressable {
    id: stop

    required property string title
    required property real labelWidth
    required property point place
    // Whether it is near enough to the view to be worth drawing.
    required property bool near
    readonly property bool onRoad: true

    signal reached

    // Tab's order is the road's. The arrows stop at its ends.
    function walk(onward: bool): void {
        const next = nextItemInFocusChain(onward);
        if ((next as MapStop)?.onRoad)
            next.forceActiveFocus();
    }

    height: width
    radius: width * 0.28
    width: Metrics.px(Metrics.narrow ? 44 : 50) + Metrics.font(12)
    x: Math.round(place.x - width / 2)
    y: Math.round(place.y - height / 2)

    Keys.onDownPressed: walk(true)
    Keys.onLeftPressed: walk(false)
    Keys.onRightPressed: walk(true)
    Keys.onUpPressed: walk(false)
    onActiveFocusChanged: if (activeFocus && InputState.usingKeyboard)
        reached()

    Label {
        id: caption

        Accessible.ignored: true
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: parent.bottom
        anchors.topMargin: Metrics.px(5)
        color: stop.enabled ? "white" : "#c3bbea"
        horizontalAlignment: Text.AlignHCenter
        lineHeight: 0.8
        size: Metrics.narrow ? 12 : 14
        text: stop.near ? stop.title : ""
        visible: stop.near
        weight: Font.Bold
        width: stop.labelWidth - Metrics.px(12)

        background: Rectangle {
            color: MapColors.plaque
            height: caption.contentHeight + caption.font.pixelSize * 0.25
            radius: Metrics.font(9)
            width: caption.contentWidth + Metrics.px(12)
            x: (caption.width - width) / 2
        }
    }
}
