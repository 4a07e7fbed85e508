import QtQuick
import Ui

ErrorLabel {
    required property list<string> names

    text: names.length ? qsTr("This computer has no font for some letters of %n name(s), so they show and print as boxes. Install a font for their script, or retype them.", "", names.length) : ""
}
