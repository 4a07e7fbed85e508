import QtQuick
import QtQuick.Layouts
import Ratna.Admin
import Ui

// Shows how far a sync, a backup or a merge has got, and keeps other work from starting meanwhile.
Dialog {
    id: dialog

    required property JobModel job
    readonly property bool busy: job.busy

    function begin(heading: string, stoppable: bool): void {
        title = heading;
        escapable = stoppable;
        open();
    }

    firstFocus: escapable ? stop : share

    onBusyChanged: if (!busy)
        close()
    onDismissed: job.stop()

    ProgressMeter {
        Accessible.name: dialog.title
        Accessible.role: Accessible.ProgressBar
        Layout.fillWidth: true
        fraction: dialog.job.progress
        glides: false
        implicitHeight: Metrics.px(14)
    }

    Paragraph {
        id: share

        color: Theme.skin.text
        size: 20
        text: `${Math.floor(100 * dialog.job.progress)}%`
        weight: Font.Bold
    }

    Paragraph {
        text: qsTr("Leave the stick in until this is done.")
    }

    Button {
        id: stop

        Layout.fillWidth: true
        text: qsTr("Cancel")
        visible: dialog.escapable

        onClicked: dialog.dismiss()
    }
}
