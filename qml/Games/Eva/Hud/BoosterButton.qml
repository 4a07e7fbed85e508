import QtQuick
import Games.Eva
import Ui

Button {
    id: button

    required property int index
    required property int count

    Accessible.checkable: true
    Accessible.checked: primary
    // Light enough for the dark hammer and bomb to stand out.
    fill: primary ? Theme.skin.accent : "#54489c"
    horizontalPadding: 0
    implicitHeight: Metrics.target + topPadding
    topPadding: Metrics.font(24) - Metrics.px(24)
    text: qsTr("%1, %2 left").arg(CrystalCatalog.boosters[index].name).arg(count)
    verticalPadding: 0

    contentItem: Emoji {
        size: Metrics.px(button.primary ? 30 : 26)
        text: CrystalCatalog.boosters[button.index].emoji
    }

    DoubleTapGuard {}

    Label {
        Accessible.ignored: true
        anchors {
            right: parent.right
            rightMargin: -Metrics.px(3)
            top: parent.top
            topMargin: -Metrics.px(4)
        }
        color: "#2a0b52"
        height: Metrics.font(20)
        horizontalAlignment: Text.AlignHCenter
        size: 14
        text: String(button.count)
        weight: Font.ExtraBold
        width: height

        background: Rectangle {
            color: Theme.gold
            radius: height / 2
        }
    }
}
