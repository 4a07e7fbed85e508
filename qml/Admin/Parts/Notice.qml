import QtQuick
import QtQuick.Layouts
import Ui

// Says how the last job went, above the page. It needs no answer.
Rectangle {
    id: notice

    property string heading
    property string message
    property bool bad: false

    signal shown

    function tell(title: string, words: string, failed: bool): void {
        heading = title;
        message = words;
        bad = failed;
        scroller.contentY = 0;
        Accessible.announce(`${title}. ${words}`);
        shown();
    }

    function clear(): void {
        heading = message = "";
    }

    Layout.fillWidth: true
    border.color: bad ? Theme.skin.danger : "#17854a"
    color: bad ? "#ffeef1" : "#e6f8ec"
    implicitHeight: Math.min(Math.max(column.height, Metrics.target), Metrics.windowHeight * 0.36) + Metrics.px(12)
    radius: Metrics.px(14)
    visible: heading !== ""

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Metrics.px(14)
        anchors.margins: Metrics.px(6)

        ScrollArea {
            id: scroller

            Layout.fillHeight: true
            Layout.fillWidth: true
            contentHeight: column.height

            ColumnLayout {
                id: column

                spacing: 0
                width: parent.width - Metrics.px(8)

                Heading {
                    Accessible.role: Accessible.AlertMessage
                    size: 17
                    text: notice.heading
                }

                Note {
                    color: Theme.skin.text
                    size: 15
                    text: notice.message
                }
            }
        }

        IconButton {
            Layout.alignment: Qt.AlignTop
            fill: "transparent"
            symbol: "check"
            text: qsTr("OK")

            onClicked: notice.clear()
        }
    }
}
