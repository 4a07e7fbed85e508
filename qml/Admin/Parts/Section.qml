import QtQuick
import QtQuick.Layouts
import Admin
import Ratna.Admin
import Ratna.Shell
import Ui

// A page about the class that the side bar shows.
ColumnLayout {
    id: section

    required property AdminModel admin
    required property ProfilesModel profiles
    required property FilePicker files
    readonly property string group: admin.shownClass.name
    // What the page shows is worked out again whenever this changes.
    readonly property string subject: `${Qt.uiLanguage} ${group}`

    // At first, and once after any run of changes to the roster or the results.
    signal outdated

    spacing: Metrics.px(12)

    Component.onCompleted: outdated()
    onSubjectChanged: settle.restart()

    Timer {
        id: settle

        interval: 0

        onTriggered: if (!section.admin.job.busy)
            section.outdated()
    }

    Connections {
        function onChanged(): void {
            settle.restart();
        }

        target: section.admin.shownClass
    }

    Connections {
        function onBusyChanged(): void {
            settle.restart();
        }

        target: section.admin.job
    }
}
