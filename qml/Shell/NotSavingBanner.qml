import QtQuick
import Ui

// Stays above every page for as long as play is not being saved.
Rectangle {
    id: strip

    required property string obstacle

    color: "#ffd45e"
    height: message.height + Metrics.px(8)
    visible: obstacle !== ""

    Label {
        id: message

        Accessible.role: Accessible.AlertMessage
        anchors.centerIn: parent
        color: "#3a1400"
        horizontalAlignment: Text.AlignHCenter
        size: 14
        text: ({
                disk: qsTr("Not saving: the disk is full or the save folder is read-only. You can keep playing."),
                newer: qsTr("Not saving: this save is from a newer Ratna Mela."),
                unreadable: qsTr("Not saving: a save file can't be read.")
            })[strip.obstacle] ?? ""
        weight: Font.Bold
        width: parent.width - Metrics.px(20)
    }
}
