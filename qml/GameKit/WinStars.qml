import QtQuick
import QtQuick.Layouts
import Ui

// A win's stars, with confetti.
Item {
    property alias earned: stars.earned
    property alias size: stars.size

    function play(): void {
        Audio.sound.play("win");
        stars.celebrate();
        confetti.burst();
    }

    Layout.alignment: Qt.AlignHCenter
    implicitHeight: stars.height
    implicitWidth: stars.width

    Stars {
        id: stars
    }

    Confetti {
        id: confetti

        anchors.centerIn: parent
    }
}
