import QtQuick
import QtQuick.Layouts
import Ui

// Says one thing.
Dialog {
    id: notice

    property string message

    function tell(heading: string, words: string): void {
        title = heading;
        message = words;
        open();
    }

    firstFocus: understood

    Paragraph {
        text: notice.message
    }

    Button {
        id: understood

        Layout.fillWidth: true
        primary: true
        symbol: "check"
        text: qsTr("OK")

        onClicked: notice.close()
    }
}
