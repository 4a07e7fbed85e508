import QtQuick
import QtQuick.Layouts
import Ratna.Shell
import Shell
import Ui

// Asks for the PIN; or, where there is none, for a long press and a sum.
Dialog {
    id: dialog

    required property AdminLockModel adminLock
    property bool held: false
    property bool wrong: false
    readonly property bool asking: adminLock.hasPin || held

    function ask(): void {
        held = true;
        entry.input.forceActiveFocus();
    }

    closable: true
    firstFocus: adminLock.pinLost ? null : asking ? entry.input : hold
    title: qsTr("For grown-ups")

    onAboutToShow: {
        held = wrong = false;
        entry.input.clear();
    }

    PinLostNote {
        visible: dialog.adminLock.pinLost
    }

    Button {
        id: hold

        property real progress: 0

        Layout.fillWidth: true
        text: qsTr("Press and hold")
        verticalPadding: Metrics.px(24)
        visible: !dialog.asking && !dialog.adminLock.pinLost

        // A screen reader can't hold a button down.
        Accessible.onPressAction: dialog.ask()
        onPressedChanged: progress = 0

        NumberAnimation on progress {
            duration: 1500
            from: 0
            running: hold.pressed
            to: 1

            onFinished: dialog.ask()
        }

        Rectangle {
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Metrics.px(10)
            color: Theme.skin.accent
            height: Metrics.px(6)
            radius: height / 2
            width: (parent.width - 2 * x) * hold.progress
            x: Metrics.px(16)
        }
    }

    DigitEntry {
        id: entry

        errorText: {
            if (waiting)
                return qsTr("Too many wrong tries. Wait %n second(s).", "", dialog.adminLock.waitSeconds);
            return !dialog.wrong ? "" : secret ? qsTr("That is not the PIN.") : qsTr("Not quite. Try this one.");
        }
        label: secret ? qsTr("PIN") : qsTr("What is %1?").arg(dialog.adminLock.sum)
        secret: dialog.adminLock.hasPin
        visible: dialog.asking
        waiting: dialog.adminLock.waitSeconds > 0

        onEntered: typed => dialog.wrong = !dialog.adminLock.unlock(typed)
    }
}
