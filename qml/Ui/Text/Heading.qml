import QtQuick
import QtQuick.Layouts
import Ui

// Above a part of a dialog or a card.
Label {
    Accessible.role: Accessible.Heading
    Layout.fillWidth: true
    size: 18
    weight: Font.ExtraBold
}
