import QtQuick
import QtQuick.Layouts
import Ui

// What stands in the PIN's place after the saved one has been lost.
ColumnLayout {
    spacing: Metrics.px(10)

    Paragraph {
        text: qsTr("The saved PIN is damaged or missing, so this stays locked. Staff: close Ratna Mela, and set a new PIN with this command.")
    }

    Paragraph {
        color: Theme.skin.text
        size: 22
        text: "ratna-mela set-pin"
        weight: Font.ExtraBold
    }
}
