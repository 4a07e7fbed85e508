import QtQuick
import Ratna.Shell
import Ui

// Stays above every page for as long as play is not being saved.
Rectangle {
    id: banner

    required property int obstacle

    color: "#ffd45e"
    height: message.height + Metrics.px(8)
    visible: obstacle !== SaveObstacle.NONE

    Label {
        id: message

        Accessible.role: Accessible.AlertMessage
        anchors.centerIn: parent
        color: "#3a1400"
        horizontalAlignment: Text.AlignHCenter
        size: 14
        text: {
            switch (banner.obstacle) {
            case SaveObstacle.DISK:
                return qsTr("Not saving: the disk is full or the save folder is read-only. You can keep playing.");
            case SaveObstacle.NEWER:
                return qsTr("Not saving: this save is from a newer Ratna Mela.");
            case SaveObstacle.UNREADABLE:
                return qsTr("Not saving: a save file can't be read.");
            default:
                return "";
            }
        }
        weight: Font.Bold
        width: parent.width - Metrics.px(20)
    }
}
